"""The vocabulary in icons, for a card's face. `render.mars.icons` draws every name used here."""

import functools
from collections.abc import Iterable
from typing import TypeAlias

from engine.faces import Symbol
from games.mars.content import vocabulary as v
from games.mars.content.cards.card import Card, ColonyTile, Corporation
from games.mars.content.terms import OCEANS, RESOURCE_IDS, Tag, Tile, Token, Track
from games.mars.content.vocabulary import Target, Thing, When
from games.mars.text.phrases import number, signed

Icons: TypeAlias = list[Symbol | str]

TRACK_SYMBOLS = ("temperature", "oxygen", "ocean", "venus-scale")
ACTION = Symbol("action")
_CARD = Symbol("card")
_TILES = {Tile.OCEAN: "ocean", Tile.GREENERY: "greenery", Tile.CITY: "city-tile", Tile.SPECIAL: "special-tile"}
_THINGS = {
    Thing.TR: "tr",
    Thing.CITIES: "city-tile",
    Thing.MARS_CITIES: "city-tile",
    Thing.OWN_CITIES: "city-tile",
    Thing.ADJACENT_CITIES: "city-tile",
    Thing.OWN_GREENERIES: "greenery",
    Thing.FLOATERS: "floaters",
    Thing.EVENTS: "event",
    Thing.ADJACENT_OCEANS: "ocean",
    Thing.OPPONENT_SPACE_TAGS: "space",
    Thing.COLONIES: "colony",
    Thing.TAGLESS: "no-tag",
}
_COSTLY = Symbol("mc", f"{v.COSTLY_FROM}+")
_WHEN: dict[When, Icons] = {
    When.EVENT: [Symbol("event")],
    When.SPACE_EVENT: [Symbol("space"), Symbol("event")],
    When.PROJECT: ["project"],
    When.COSTLY: [_COSTLY],
    When.COSTLY_CARD: [_COSTLY],
    When.OCEAN: [Symbol("ocean")],
    When.GREENERY: [Symbol("greenery")],
    When.CITY: [Symbol("city-tile")],
    When.MARS_CITY: ["any", Symbol("city-tile")],
    When.METAL_TILE: ["on", Symbol("steel"), Symbol("titanium")],
    When.VENUS_STEP: [Symbol("venus-scale")],
    When.VP_CARD: ["VP"],
    When.NEW_TAG: ["new", Symbol("wild")],
    When.COLONY: [Symbol("colony")],
}
_FIXED_STEPS: dict[type[v.Step], Icons] = {
    v.ProdMetal: [Symbol("steel", "+1", framed=True), "or", Symbol("titanium", "+1", framed=True)],
    v.Discard: [Symbol("card", "−1")],
    v.MaySwap: [Symbol("card", "−1"), Symbol("card", "+1")],
    v.LookToBuy: ["buy", _CARD],
    v.ProdLowest: [Symbol("any", "+1", framed=True)],
    v.BuildColony: [Symbol("colony")],
    v.GainFleet: [Symbol("fleet", "+1")],
    v.FreeTrade: ["free", Symbol("fleet")],
    v.ColonyBonuses: ["bonus", "/", Symbol("colony")],
    v.ShiftMarkers: [Symbol("marker", "+1"), Symbol("marker", "−1")],
    v.AddColonyTile: [Symbol("marker", "+1")],
    v.Claim: [Symbol("special-tile")],
    v.CopyProduction: ["copy", Symbol("building", framed=True)],
    v.ReuseAction: ["again"],
    v.NeedsRaisedTR: [],
    v.Opponent: [],
    v.PlayFromHand: ["play", _CARD],
    v.DrawPreludes: ["prelude"],
}


def token_symbol(token: Token | None) -> str:
    """Plural, as a tag has the singular."""
    return "any" if token is None else f"{token}s"


def icons(card: Card) -> tuple[Symbol | str, ...]:
    """What the card does when played, then its action and its effects."""
    if isinstance(card, ColonyTile):
        return tuple(_track(card))
    play = of_steps(card.play, card)
    if isinstance(card, Corporation):
        play = [Symbol("mc", str(card.money)), *play, *of_steps(card.first_action, card)]
    lasting = [_action(card.action, card) if card.action else [], *(_effect(effect, card) for effect in card.effects)]
    return tuple(_joined([play, *lasting], "|"))


def of_steps(steps: v.Steps, card: Card) -> Icons:
    return [icon for step in steps for icon in _step(step, card)]


def _joined(parts: Iterable[Icons], word: str) -> Icons:
    return [icon for part in parts if part for icon in (word, *part)][1:]


@functools.cache
def incomes(tile: ColonyTile) -> tuple[Symbol, ...]:
    """What a trade pays at each place of the marker."""
    paid = [icon for steps in tile.incomes for icon in of_steps(steps, tile) if isinstance(icon, Symbol)]
    return (*[Symbol(paid[0].name, "0")] * (len(tile.incomes) - len(paid)), *paid)


def _track(tile: ColonyTile) -> Icons:
    paid = incomes(tile)
    if paid[0].framed:
        return list(dict.fromkeys(paid))
    return [Symbol(paid[0].name), " · ".join(income.count for income in paid)]


def _action(steps: v.Steps, card: Card) -> Icons:
    match steps:
        case [v.Either(sides)]:
            return _joined((_action(side, card) for side in sides), "or")
        case [v.NeedsRaisedTR(), *rest]:
            return _action(rest, card)
        case [v.Trade(give, get)]:
            return _action([give, get], card)
        case [cost, *rest] if rest and v.is_cost(cost):
            return [*_step(cost, card), ACTION, *of_steps(rest, card)]
    return [ACTION, *of_steps(steps, card)]


def _measure(what: v.Measure, card: Card, count: str = "") -> Symbol:
    if isinstance(what, v.ProductionOf):
        return Symbol(RESOURCE_IDS[what.resource], count, framed=True)
    if isinstance(what, Track):
        return Symbol(TRACK_SYMBOLS[what], count)
    if isinstance(what, Tag):
        return Symbol(what.value, count)
    return Symbol(token_symbol(card.holds) if what is Thing.HERE else _THINGS[what], count)


def _counted(name: str, amount: v.Amount, card: Card, *, framed: bool = False) -> Icons:
    printed = v.printed_amount(amount)
    symbol = Symbol(name, signed(printed) if framed else number(printed), framed)
    if isinstance(amount, int):
        return [symbol]
    return [symbol, "/", _measure(amount.what, card, str(amount.every) if amount.every > 1 else "")]


def _tokens(step: v.Add | v.Take, amount: v.Amount, card: Card) -> Icons:
    kinds: Iterable[Token | None] = step.kinds
    if not kinds:
        kinds = [card.holds if step.target is Target.THIS else None]
    return _joined((_counted(token_symbol(kind), amount, card) for kind in kinds), "or")


def _step(step: v.Step, card: Card) -> Icons:
    match step:
        case v.Prod(resource, amount):
            return _counted(RESOURCE_IDS[resource], amount, card, framed=True)
        case v.Gain(resource, amount):
            return _counted(RESOURCE_IDS[resource], amount, card)
        case v.Pay(resource, amount):
            return _counted(RESOURCE_IDS[resource], -amount, card)
        case v.GainTR(amount):
            return _counted("tr", amount, card)
        case v.Draw(cards):
            return _counted("card", cards, card)
        case v.Raise(track, steps):
            return [Symbol(TRACK_SYMBOLS[track])] * steps
        case v.Place(tile):
            return [Symbol(_TILES[tile])]
        case v.Add(amount):
            return _tokens(step, amount, card)
        case v.Take(amount):
            return _tokens(step, -amount, card)
        case v.Look(cards, keep):
            return [Symbol("card", f"{keep} of {cards}")]
        case v.Reveal(tag, then):
            return [_CARD, Symbol(tag.value), ":", *of_steps(then, card)]
        case v.Dig(cards, wanted):
            mark = token_symbol(wanted) if isinstance(wanted, Token) else wanted.value
            return [Symbol("card", str(cards)), "with", Symbol(mark)]
        case v.Either(sides):
            return _joined((of_steps(side, card) for side in sides), "or")
        case v.If(condition, then, otherwise):
            needed = _measure(condition.what, card, str(condition.limit))
            return [*of_steps(otherwise, card), "or", needed, ":", *of_steps(then, card)]
        case v.Trade(give, get):
            return of_steps([give, get], card)
        case v.NextCard(discount, flex):
            return ["next", _CARD, ":", Symbol("mc", number(-discount)) if discount else f"±{flex}"]
    return _FIXED_STEPS[type(step)]


def _effect(effect: v.Effect, card: Card) -> Icons:
    match effect:
        case v.Discount(amount, tag):
            return [Symbol(tag.value) if tag else _CARD, ":", Symbol("mc", number(-amount))]
        case v.ProjectDiscount(amount):
            return ["project", ":", Symbol("mc", number(-amount))]
        case v.MetalValue(metal):
            return [Symbol(RESOURCE_IDS[metal]), ":", Symbol("mc", "+1")]
        case v.Flex(steps, track):
            names = TRACK_SYMBOLS[: OCEANS + 1] if track is None else [TRACK_SYMBOLS[track]]
            return [*map(Symbol, names), f"±{steps}"]
        case v.HeatPays():
            return [Symbol("heat"), "=", Symbol("mc")]
        case v.FloatersPay(value, tag) | v.MicrobesPay(value, tag):
            return [Symbol(tag.value), ":", Symbol(token_symbol(card.holds)), "=", Symbol("mc", str(value))]
        case v.FloatersHeat(value):
            return [Symbol(token_symbol(card.holds)), "=", Symbol("heat", str(value))]
        case v.CardPrice(price):
            return [_CARD, "=", Symbol("mc", str(price))]
        case v.TradeDiscount(amount):
            return [Symbol("fleet"), ":", Symbol("any", number(-amount))]
        case v.TradeStep():
            return [Symbol("fleet"), ":", Symbol("marker", "+1")]
        case v.GreeneryCost(plants):
            return [Symbol("plants", str(plants)), "=", Symbol("greenery")]
        case v.ProductionPays():
            return [Symbol("any", "+1", framed=True), ":", Symbol("any", "1")]
        case v.Protect():
            return []
        case v.On(when, steps):
            return [*_WHEN[when], ":", *of_steps(steps, card)]
        case v.OnTag(tags, steps):
            return [*(Symbol(tag.value) for tag in tags), ":", *of_steps(steps, card)]
    raise TypeError(f"no icons for {effect}")
