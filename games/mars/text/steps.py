"""The vocabulary in English. Every card's text comes from here, so it cannot disagree with what the card does."""

from collections.abc import Sequence

from engine.names import counted, listed
from games.mars.content import vocabulary as v
from games.mars.content.cards.card import Card
from games.mars.content.catalogue import PROJECTS
from games.mars.content.grid import NOCTIS, OFF_MAP, space_name
from games.mars.content.terms import (
    CARD_PRICE,
    JOVIAN,
    OCEANS,
    PLANTS_PER_GREENERY,
    TEMPERATURE,
    Tag,
    Tile,
    Token,
    Track,
)
from games.mars.content.vocabulary import Target, Thing, When, Where
from games.mars.rules.counting import amount_of, targets
from games.mars.rules.placement import on_board
from games.mars.rules.tableau import tableau
from games.mars.state import Mars
from games.mars.text.phrases import (
    RESOURCE_NAMES,
    TRACK_NAMES,
    more,
    plural,
    production_name,
    reading,
    signed,
    some,
)

TILE_NAMES = {Tile.OCEAN: "an ocean", Tile.GREENERY: "a greenery", Tile.CITY: "a city", Tile.SPECIAL: "a special tile"}
PLACES = {
    Where.USUAL: "",
    Where.OCEAN_AREA: " on an ocean area",
    Where.LAND: " on land",
    Where.ISOLATED: " next to no other tile",
    Where.VOLCANO: " on a volcano",
    Where.NEXT_TO_CITY: " next to a city",
    Where.NEXT_TO_TWO_CITIES: " next to at least 2 cities",
    Where.NEXT_TO_GREENERY: " next to a greenery",
    Where.METAL: " on a steel or titanium bonus",
    Where.METAL_NEXT_TO_OWN: " on a steel or titanium bonus next to a tile of yours",
}
_TARGETS = {
    Target.THIS: "this card",
    Target.ANY: "any card",
    Target.OTHER: "another card",
    Target.ANY_VENUS: "any Venus card",
    Target.OTHER_VENUS: "another Venus card",
    Target.STOCKED: "a card that already has one",
    Target.PLAYED: "that card",
    Target.ANY_JOVIAN: "any Jovian card",
}
_THINGS = {
    Thing.TR: ("TR", "TR"),
    Thing.CITIES: ("city in play", "cities in play"),
    Thing.MARS_CITIES: ("city on Mars", "cities on Mars"),
    Thing.OWN_GREENERIES: ("greenery of yours", "greeneries of yours"),
    Thing.FLOATERS: ("floater", "floaters"),
    Thing.EVENTS: ("event played", "events played"),
    Thing.ADJACENT_OCEANS: ("ocean next to it", "oceans next to it"),
    Thing.ADJACENT_CITIES: ("city next to it", "cities next to it"),
    Thing.OPPONENT_SPACE_TAGS: ("space tag of the opponent, who has none", "space tags of the opponent"),
    Thing.COLONIES: ("colony", "colonies"),
    Thing.OWN_CITIES: ("city of yours", "cities of yours"),
    Thing.TAGLESS: ("card with no tag", "cards with no tag"),
}
_LOWER = {TEMPERATURE: "colder", OCEANS: "fewer"}
_ALL_TRACKS = "temperature, oxygen, ocean and Venus"
_WHEN = {
    When.EVENT: "after you play an event",
    When.SPACE_EVENT: "after you play a space event",
    When.PROJECT: "after a standard project other than selling",
    When.COSTLY: f"after a card or project with a printed cost of {v.COSTLY_FROM} or more",
    When.OCEAN: "when anyone places an ocean",
    When.GREENERY: "when you place a greenery",
    When.CITY: "when you place a city",
    When.MARS_CITY: "for each city placed on Mars, the neutral two included",
    When.METAL_TILE: "when you place a tile on a steel or titanium bonus",
    When.VENUS_STEP: "for each step anyone raises Venus",
    When.COSTLY_CARD: f"after a card with a printed cost of {v.COSTLY_FROM} or more",
    When.VP_CARD: "after you play a card that scores VP",
    When.NEW_TAG: "for each new kind of tag you put in play, events aside",
    When.COLONY: "for each colony built",
}


def noun(what: v.Measure, amount: int, card: Card) -> str:
    """What is counted, to follow a number: "science tags"."""
    if isinstance(what, v.ProductionOf):
        return production_name(what.resource)
    if isinstance(what, Track):
        return TRACK_NAMES[what]
    if isinstance(what, Tag):
        return plural(f"{what} tag", amount)
    if what is Thing.HERE:
        return f"{plural(str(card.holds), amount)} here"
    return _THINGS[what][amount != 1]


def requirement(need: v.Requirement, card: Card, limit: int | None = None) -> str:
    """To follow "needs": "6% oxygen", "-12 °C or colder". `limit` replaces the printed one."""
    limit = need.limit if limit is None else limit
    if not isinstance(need.what, Track):
        text = f"{limit} {noun(need.what, limit, card)}"
        return f"{text} or fewer" if isinstance(need, v.AtMost) else text
    text = reading(need.what, limit)
    if isinstance(need, v.AtLeast):
        return f"{text} or warmer" if need.what is TEMPERATURE else text
    return f"{text} or {_LOWER.get(need.what, 'less')}"


def per(amount: v.Amount, card: Card, s: Mars | None = None) -> str:
    """What follows a gain that depends on a count; with a state, also what it comes to now."""
    if isinstance(amount, int):
        return ""
    what = amount.what
    own = card.tags.count(what) if isinstance(what, Tag) else what is Thing.TAGLESS
    things = noun(what, amount.every, card)
    text = f" per {amount.every} {things}" if amount.every > 1 else f" per {things}"
    if amount.most is not None and amount is not card.vp:
        text += f", {amount.most} at most"
    if s is not None:
        return f"{text} ({signed(amount_of(s, amount, card))} now)"
    return f"{text} (this card's too)" if own else text


def points(card: Card) -> str:
    """A card's victory points: "1 VP per 2 animals here"."""
    vp = card.vp
    if isinstance(vp, v.Per) and vp.most is not None:
        return f"{vp.most} VP with any {noun(vp.what, 1, card)}"
    return f"{signed(v.printed_amount(vp)).lstrip('+')} VP{per(vp, card)}"


def tokens(step: v.Add | v.Take, card: Card) -> str:
    """The resources that the step moves: "2 microbes"."""
    kinds: Sequence[str] = step.kinds or [card.holds if step.target is Target.THIS and card.holds else "resource"]
    amount = v.printed_amount(step.amount)
    return f"{amount} " + " or ".join(plural(kind, amount) for kind in kinds)


def placement(step: v.Place) -> str:
    """To follow "place": "a city next to no other tile"."""
    if step.where == NOCTIS:
        return f"a city on its reserved space, {space_name(NOCTIS)}"
    if isinstance(step.where, int):
        return f"a city off Mars ({OFF_MAP[step.where]})"
    return TILE_NAMES[step.tile] + PLACES[step.where]


def _no_holder_note(step: v.Add, card: Card, s: Mars | None) -> str:
    """Resources go only on cards that collect them, so say when the player has none."""
    if s is None or step.target in (Target.THIS, Target.PLAYED) or targets(s, step, card):
        return ""
    itself = step.target in (Target.ANY, Target.ANY_VENUS) and card.holds in step.kinds
    itself = itself or (step.target is Target.ANY_JOVIAN and card.holds in step.kinds and JOVIAN in card.tags)
    return "" if itself else " (you have no card for that)"


def say(steps: v.Steps, card: Card, s: Mars | None = None) -> str:
    """Steps as one clause. What befalls the opponent is left out."""
    told = [step for step in steps if not isinstance(step, v.Opponent)]
    clauses: list[str] = []
    for step in told:
        clause = _clause(step, card, s)
        if clauses and clause == clauses[-1] == "place an ocean":
            clauses[-1] = "place 2 oceans"
        else:
            clauses.append(f"either {clause}" if isinstance(step, v.Either) and len(told) > 1 else clause)
    if len(told) > 1 and isinstance(told[0], v.Either):
        return "; then ".join(clauses)
    return ", ".join(clauses).replace(", either ", "; then either ")


def say_action(steps: v.Steps, card: Card, s: Mars | None = None) -> str:
    """An action as one clause, with an arrow from what it costs to what it brings."""
    if len(steps) == 1 and isinstance(steps[0], v.Either):
        return ", or ".join(say_action(side, card, s) for side in steps[0].sides)
    if isinstance(steps[0], v.NeedsRaisedTR):
        return f"{say(steps[:1], card)}, {say_action(steps[1:], card, s)}"
    if len(steps) > 1 and v.is_cost(steps[0]):
        return f"{say(steps[:1], card, s)} → {say(steps[1:], card, s)}"
    return say(steps, card, s)


def _clause(step: v.Step, card: Card, s: Mars | None) -> str:
    match step:
        case v.Prod(resource, amount):
            return f"{signed(v.printed_amount(amount))} {production_name(resource)}{per(amount, card, s)}"
        case v.Gain(resource, amount):
            return more(resource, v.printed_amount(amount)) + per(amount, card, s)
        case v.GainTR(amount):
            return f"{signed(v.printed_amount(amount))} TR{per(amount, card, s)}"
        case v.Pay(resource, amount, metal):
            return f"spend {some(resource, amount)}" + (f" ({RESOURCE_NAMES[metal]} may pay)" if metal else "")
        case v.Raise(track, steps):
            return f"raise {TRACK_NAMES[track]} {counted(steps, 'step')}"
        case v.Place():
            oxygen = " (raises oxygen)" if step.tile is Tile.GREENERY else ""
            return f"place {placement(step if s is None else on_board(step, s.board))}{oxygen}"
        case v.Add(amount, target):
            where = "here" if target is Target.THIS else f"to {_TARGETS[target]}"
            return f"add {tokens(step, card)}{per(amount, card, s)} {where}{_no_holder_note(step, card, s)}"
        case v.Take(_, target):
            return f"spend {tokens(step, card)} from {'here' if target is Target.THIS else _TARGETS[target]}"
        case v.Draw(cards):
            return f"draw {counted(v.printed_amount(cards), 'card')}{per(cards, card, s)}"
        case v.LookToBuy():
            price = CARD_PRICE if s is None else tableau(s).card_price
            return f"look at the top card and buy it for {price} M€ or discard it"
        case v.BuildColony(again):
            return "build a colony, even where you have one" if again else "build a colony"
        case v.DrawPreludes(cards):
            return f"draw {cards} preludes and play one"
        case v.PlayFromHand(discount):
            terms = f"for {discount} M€ less" if discount else f"ignoring {_ALL_TRACKS} requirements"
            return f"play a card from your hand now, {terms}"
        case v.Look(cards, keep):
            return f"look at {cards} cards and keep {keep}"
        case v.Reveal(tag, then):
            return f"reveal a card and, if it has a {tag} tag, {say(then, card, s)}"
        case v.Dig(cards, wanted):
            kind = f"that use {wanted}s" if isinstance(wanted, Token) else f"with a {wanted} tag"
            return f"take the deck's next {cards} cards {kind}"
        case v.Either(sides):
            return " or ".join(say_action(side, card, s) for side in sides)
        case v.If(condition, then, otherwise):
            return f"{say(otherwise, card, s)} (with {requirement(condition, card)}, {say(then, card, s)} instead)"
        case v.Trade(give, get):
            return f"{say_action([give, get], card)} (any number at once)"
        case v.NextCard(discount, flex):
            if discount:
                return f"your next card this generation costs {discount} M€ less"
            return f"for your next card this generation, {say_effect(v.Flex(flex), card)}"
    return _FIXED_CLAUSES[type(step)]


_FIXED_CLAUSES: dict[type[v.Step], str] = {
    v.ProdMetal: "+1 production of that metal",
    v.Discard: "discard a card",
    v.MaySwap: "you may discard a card to draw a card",
    v.ProdLowest: "+1 to one of your lowest productions",
    v.GainFleet: "+1 trade fleet",
    v.FreeTrade: "trade for free",
    v.ColonyBonuses: "take the colony bonus of each of your colonies",
    v.ShiftMarkers: "raise one colony tile's marker 1 step and lower another's",
    v.AddColonyTile: "put another colony tile into play",
    v.Claim: "reserve a land space (no effect solo)",
    v.CopyProduction: "repeat the production changes of one of your building cards",
    v.ReuseAction: "use another card's action a second time",
    v.NeedsRaisedTR: "if your TR has risen this generation",
}


def say_effect(effect: v.Effect, card: Card) -> str:
    """A lasting effect as one clause."""
    match effect:
        case v.Discount(amount, tag, per_tag):
            if per_tag:
                return f"cards cost {amount} M€ less per {tag} tag on them"
            return f"{tag or 'all'} cards cost {amount} M€ less"
        case v.ProjectDiscount(amount, project):
            return f"the {PROJECTS[project].name} project costs {amount} M€ less"
        case v.MetalValue(metal):
            return f"{RESOURCE_NAMES[metal]} is worth 1 M€ more"
        case v.Flex(steps, track):
            return f"{_ALL_TRACKS if track is None else TRACK_NAMES[track]} requirements are eased by {steps} steps"
        case v.HeatPays():
            return "you may spend heat as M€"
        case v.FloatersPay(value, tag):
            return f"floaters here pay {value} M€ each towards {tag} cards"
        case v.MicrobesPay(value, tag):
            return f"microbes here pay {value} M€ each towards {tag} cards"
        case v.FloatersHeat(value):
            return f"floaters here may be spent as {value} heat each"
        case v.CardPrice(price):
            return f"buying a card costs {price} M€ instead of {CARD_PRICE}, at the start too"
        case v.TradeDiscount(amount):
            return f"a trade costs {amount} less, however you pay"
        case v.TradeStep():
            return "when you trade, you may first raise the marker 1 step"
        case v.GreeneryCost(plants):
            return f"a greenery takes {plants} plants instead of {PLANTS_PER_GREENERY}"
        case v.ProductionPays():
            return "each step a production rises also gives 1 of that resource"
        case v.Protect(what):
            return f"opponents cannot take {what} (no effect solo)"
        case v.On(when, steps):
            own = when is When.CITY and any(isinstance(step, v.Place) for step in card.play)
            note = " (this one too)" if own else ""
            return f"{_WHEN[when]}{note}, {say(steps, card)}"
        case v.OnTag(tags, steps):
            note = " (this card too)" if any(tag in card.tags for tag in tags) else ""
            return f"for each {listed(tags, 'or')} tag you play{note}, {say(steps, card)}"
    raise TypeError(f"no words for {effect}")
