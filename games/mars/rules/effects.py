"""Carrying out a card's steps, with the tiles, track bonuses and triggers that they set off."""

from collections.abc import Callable, Set
from typing import Any

from engine.prompts import Flow, pick_one, pick_some
from games.mars.content import vocabulary as v
from games.mars.content.cards.card import Card, Corporation, Project
from games.mars.content.catalogue import CARDS
from games.mars.content.grid import ON_MARS, SPACE_NAMED
from games.mars.content.maps import POLE_PRICE, THARSIS, Board
from games.mars.content.terms import (
    BONUS_STEPS,
    HEAT,
    MC,
    OCEANS,
    OXYGEN,
    PRODUCTION_IDS,
    RESOURCE_IDS,
    STEP,
    TEMPERATURE,
    TRACK_IDS,
    VENUS_SCALE,
    Bonus,
    Resource,
    Tile,
    Track,
)
from games.mars.content.vocabulary import Place, Steps, When
from games.mars.rules import deck, trading
from games.mars.rules import events as ev
from games.mars.rules.counting import amount_of, meets, targets
from games.mars.rules.legality import copyable, most_trades, open_sides, reusable
from games.mars.rules.payment import pay, plain_bill, spend_heat
from games.mars.rules.placement import empty_land, legal_spaces, on_board, payout
from games.mars.rules.subjects import StepSubject, pick_card
from games.mars.rules.tableau import tableau
from games.mars.state import Mars

OCEAN = Place(Tile.OCEAN)
_SPACE_KEYS = {tile: f"{tile.name.lower()}-space" for tile in Tile}


def resolve(s: Mars, steps: Steps, card: Card) -> Flow[None]:
    """Carry out a card's steps in order. The caller has checked that they are possible."""
    for step in steps:
        flow = _HANDLERS[type(step)](s, step, card)
        if flow is not None:
            yield from flow


def fire(s: Mars, when: When) -> Flow[None]:
    """Carry out every effect in play that waits for this to happen."""
    for card, steps in tableau(s).triggers.get(when, ()):
        yield from resolve(s, steps, card)


def use_action(s: Mars, card: Card) -> Flow[None]:
    s.record(ev.UsedAction(card.number))
    yield from resolve(s, card.action, card)


# Gains. `source` is the number of the card to credit in the log, or None for the newest event.


def gain(s: Mars, resource: Resource, amount: int, source: int | None) -> None:
    if amount:
        s.stock[resource] += amount
        ev.record_change(s, source, RESOURCE_IDS[resource], amount)


def produce(s: Mars, resource: Resource, amount: int, source: int | None) -> None:
    if amount:
        s.production[resource] += amount
        ev.record_change(s, source, PRODUCTION_IDS[resource], amount)
    if amount > 0 and (payer := tableau(s).production_pays):
        gain(s, resource, amount, payer.number)


def gain_tr(s: Mars, amount: int, source: int | None) -> None:
    if amount:
        s.tr += amount
        s.tr_raised = True
        ev.record_change(s, source, "tr", amount)


# Terraforming


def raise_track(s: Mars, track: Track, steps: int, *, government: bool = False) -> Flow[None]:
    """The World Government's steps reward nobody, but bonuses that terraform still happen."""
    steps = min(steps, s.steps_left(track))
    if not steps:
        return
    before = s.levels[track]
    s.levels[track] = after = before + steps * STEP[track]
    s.record(ev.GovernmentRaised(TRACK_IDS[track], after) if government else ev.Raised(TRACK_IDS[track], after))
    bonuses = [bonus for level, bonus in BONUS_STEPS[track].items() if before < level <= after]
    if not government:
        gain_tr(s, steps + bonuses.count(Bonus.TR), None)
        produce(s, HEAT, bonuses.count(Bonus.HEAT_PRODUCTION), None)
        if Bonus.CARD in bonuses:
            deck.draw(s, 1)
    if track is VENUS_SCALE:
        for _ in range(steps):
            yield from fire(s, When.VENUS_STEP)
    if Bonus.TEMPERATURE in bonuses:
        yield from raise_track(s, TEMPERATURE, 1, government=government)
    if Bonus.OCEAN in bonuses:
        yield from government_ocean(s) if government else place(s, OCEAN, None)


def government_ocean(s: Mars) -> Flow[None]:
    """Place the World Government's ocean, if one is left. It gives no TR and no bonus."""
    if s.steps_left(OCEANS):
        space = yield from _pick_space("government-ocean", legal_spaces(s, OCEAN), StepSubject(None, OCEAN))
        s.tiles[space] = Tile.OCEAN
        s.levels[OCEANS] += 1
        s.record(ev.GovernmentPlacedOcean(space))
        yield from fire(s, When.OCEAN)


def place(s: Mars, step: Place, card: Card | None, *, oxygen: bool = True) -> Flow[None]:
    """Ask for a space unless it is reserved, place the tile, and give all that it brings."""
    board = s.board
    tile, step = step.tile, on_board(step, board)
    if tile is Tile.OCEAN and not s.steps_left(OCEANS):
        return
    if isinstance(step.where, int):
        space = step.where
    else:
        space = yield from _pick_space(_SPACE_KEYS[tile], legal_spaces(s, step), StepSubject(card, step))
    s.tiles[space] = tile
    if s.claim == space:
        s.claim = None
    if tile in (Tile.CITY, Tile.SPECIAL) and card and not isinstance(card, Project | Corporation):
        s.sites[card.number] = space
    s.record(ev.PlacedTile(int(tile), space))
    if tile is Tile.OCEAN:
        s.levels[OCEANS] += 1
        gain_tr(s, 1, None)
    if space in ON_MARS:
        for resource, amount in payout(s, space):
            gain(s, resource, amount, None)
        deck.draw(s, board.spaces[space].cards)
    if space == board.pole:
        bill = plain_bill(s, POLE_PRICE)
        bill.for_pole = True
        s.record(ev.PaidForPole(ev.flattened((yield from pay(s, bill)))))
    if tableau(s).triggers:
        for when in tile_triggers(tile, space, board):
            yield from fire(s, when)
    if space == board.pole:
        yield from place(s, OCEAN, None)
    if tile is Tile.GREENERY and oxygen:
        yield from raise_track(s, OXYGEN, 1)


def tile_triggers(tile: Tile, space: int, board: Board = THARSIS) -> list[When]:
    """What the player's placing this tile here sets off."""
    happenings = {
        When.OCEAN: tile is Tile.OCEAN,
        When.GREENERY: tile is Tile.GREENERY,
        When.CITY: tile is Tile.CITY,
        When.MARS_CITY: tile is Tile.CITY and space in ON_MARS,
        When.METAL_TILE: space in board.metal_spaces,
    }
    return [when for when, happened in happenings.items() if happened]


def _pick_space(key: str, spaces: Set[int], about: StepSubject) -> Flow[int]:
    return SPACE_NAMED[(yield from pick_one(key, [ON_MARS[space].name for space in sorted(spaces)], about=about))]


# One handler for each kind of step


def _produce_metal(s: Mars, step: v.ProdMetal, card: Card) -> None:
    produce(s, site_metal(s, card), 1, card.number)


def site_metal(s: Mars, card: Card) -> Resource:
    """The metal printed under the card's tile."""
    metal = s.board.spaces[s.sites[card.number]].metal
    assert metal is not None  # the card's own placement rule sees to it
    return metal


def _pay(s: Mars, step: v.Pay, card: Card) -> Flow[None]:
    if step.resource is MC:
        for what, amount in (yield from pay(s, plain_bill(s, step.amount, card, step.metal))):
            ev.record_change(s, card.number, what, amount)
    elif step.resource is HEAT:
        for what, amount in (yield from spend_heat(s, step.amount)):
            ev.record_change(s, card.number, what, amount)
    else:
        gain(s, step.resource, -step.amount, card.number)


def _move_tokens(s: Mars, step: v.Add | v.Take, card: Card) -> Flow[None]:
    amount, holders = amount_of(s, step.amount, card), targets(s, step, card)
    if amount and holders:
        key, change = ("add-to", amount) if isinstance(step, v.Add) else ("take-from", -amount)
        holder = yield from pick_card(key, holders, card, step)
        s.played[holder] += change
        ev.record_change(s, card.number, holder, change)


def _discard(s: Mars, step: v.Discard, card: Card) -> Flow[None]:
    if not s.hand:  # a colony bonus whose draw found no card left
        return
    number = yield from pick_card("discard", s.hand, card, step)
    deck.discard(s, number)
    s.record(ev.Discarded((number,)))


def _may_swap(s: Mars, step: v.MaySwap, card: Card) -> Flow[None]:
    choice = yield from pick_one("swap", ["none", *map(str, s.hand)], about=StepSubject(card, step))
    if choice != "none":
        deck.discard(s, int(choice))
        s.record(ev.Discarded((int(choice),)))
        deck.draw(s, 1)


def _look(s: Mars, step: v.Look, card: Card) -> Flow[None]:
    s.drawn += deck.take_top(s, step.count)
    picked = yield from pick_some("keep", list(map(str, s.drawn)), step.keep, step.keep, about=StepSubject(card, step))
    kept = [int(option) for option in picked]
    deck.keep(s, kept)
    s.record(ev.Kept(tuple(kept)))


def _look_to_buy(s: Mars, step: v.LookToBuy, card: Card) -> Flow[None]:
    s.drawn += deck.take_top(s, 1)
    options = ["buy", "discard"] if s.drawn and deck.affordable_cards(s) else ["discard"]
    if (yield from pick_one("buy", options, about=StepSubject(card, step))) == "buy":
        yield from deck.buy(s, list(s.drawn))
    else:
        s.record(ev.Declined(tuple(s.drawn)))
        deck.keep(s, [])


def _reveal(s: Mars, step: v.Reveal, card: Card) -> Flow[None]:
    for number in deck.take_top(s, 1):
        s.discards.append(number)
        s.record(ev.Revealed((number,)))
        if step.tag in CARDS[number].tags:
            yield from resolve(s, step.then, card)


def _claim(s: Mars, step: v.Claim, card: Card) -> Flow[None]:
    s.claim = yield from _pick_space("claim-space", empty_land(s), StepSubject(card, step))
    s.record(ev.Claimed(s.claim))


def _copy_production(s: Mars, step: v.CopyProduction, card: Card) -> Flow[None]:
    copied = CARDS[(yield from pick_card("copy", copyable(s), card, step))]
    for change in copied.production_box:
        if isinstance(change, v.Prod):
            produce(s, change.resource, amount_of(s, change.amount, copied), card.number)
        else:
            produce(s, site_metal(s, copied), 1, card.number)


def _help_next_card(s: Mars, step: v.NextCard | v.PlayFromHand, card: Card) -> None:
    s.next_card = card.number


def _produce_lowest(s: Mars, step: v.ProdLowest, card: Card) -> Flow[None]:
    lowest = [name for name, level in zip(RESOURCE_IDS, s.production, strict=True) if level == min(s.production)]
    name = yield from pick_one("lowest-production", lowest, about=StepSubject(card, step))
    produce(s, Resource(RESOURCE_IDS.index(name)), 1, card.number)


def _draw_preludes(s: Mars, step: v.DrawPreludes, card: Card) -> None:
    s.preludes += [s.chance.draw(s.prelude_deck) for _ in range(step.count)]


def _reuse_action(s: Mars, step: v.ReuseAction, card: Card) -> Flow[None]:
    yield from use_action(s, CARDS[(yield from pick_card("reuse", reusable(s, card), card, step))])


def _either(s: Mars, step: v.Either, card: Card) -> Flow[None]:
    sides = [str(index) for index in open_sides(s, step, card)]
    side = yield from pick_one("either", sides, about=StepSubject(card, step))
    yield from resolve(s, step.sides[int(side)], card)


def _trade(s: Mars, step: v.Trade, card: Card) -> Flow[None]:
    choices = [str(times) for times in range(1, most_trades(s, step, card) + 1)]
    times = int((yield from pick_one("amount", choices, about=StepSubject(card, step))))
    yield from resolve(s, step.repeated(times), card)


_HANDLERS: dict[type[v.Step], Callable[[Mars, Any, Card], Flow[None] | None]] = {
    v.Prod: lambda s, step, card: produce(s, step.resource, amount_of(s, step.amount, card), card.number),
    v.Gain: lambda s, step, card: gain(s, step.resource, amount_of(s, step.amount, card), card.number),
    v.GainTR: lambda s, step, card: gain_tr(s, amount_of(s, step.amount, card), card.number),
    v.Raise: lambda s, step, card: raise_track(s, step.track, step.steps),
    v.Draw: lambda s, step, card: deck.draw(s, amount_of(s, step.count, card)),
    v.Dig: lambda s, step, card: deck.search(s, step.count, step.wanted),
    v.If: lambda s, step, card: resolve(s, step.then if meets(s, step.condition, card) else step.otherwise, card),
    v.Opponent: lambda s, step, card: None,
    v.NeedsRaisedTR: lambda s, step, card: None,
    v.Place: place,
    v.ProdMetal: _produce_metal,
    v.Pay: _pay,
    v.Add: _move_tokens,
    v.Take: _move_tokens,
    v.Discard: _discard,
    v.MaySwap: _may_swap,
    v.Look: _look,
    v.LookToBuy: _look_to_buy,
    v.Reveal: _reveal,
    v.Claim: _claim,
    v.CopyProduction: _copy_production,
    v.NextCard: _help_next_card,
    v.ReuseAction: _reuse_action,
    v.Either: _either,
    v.Trade: _trade,
    v.ProdLowest: _produce_lowest,
    v.PlayFromHand: _help_next_card,  # `rules.preludes` goes on from these two, and plays the card
    v.DrawPreludes: _draw_preludes,
    v.BuildColony: lambda s, step, card: trading.build_colony(s, step, card, resolve),
    v.FreeTrade: lambda s, step, card: trading.free_trade(s, step, card, resolve),
    v.ColonyBonuses: lambda s, step, card: trading.take_bonuses(s, resolve),
    v.ShiftMarkers: trading.shift_markers,
    v.AddColonyTile: trading.add_tile,
    v.GainFleet: trading.gain_fleet,
}
