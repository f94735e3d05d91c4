"""What a card or its steps would bring in this position, as noun phrases. What would come to nothing is left out."""

from engine.names import counted, listed
from games.mars.coach.appraisal import Appraisal
from games.mars.coach.cards import Part, parts
from games.mars.coach.inputs import at_hand, input_of, is_supplied
from games.mars.coach.traits import TRAITS
from games.mars.content import vocabulary as v
from games.mars.content.cards.card import Card, Corporation, EventCard
from games.mars.content.terms import OCEANS, PLANTS, Resource, Tile
from games.mars.rules.counting import meets
from games.mars.rules.legality import open_sides
from games.mars.rules.waste import gains_nothing

_RESOURCES = ("M€", "steel", "titanium", "plant", "energy", "heat")
TRACK_NAMES = ("temperature", "oxygen", "ocean", "Venus")
_LONGEST = 80  # characters for two benefits, so that a reason stays one line
_TILES = {Tile.OCEAN: "an ocean", Tile.GREENERY: "a greenery", Tile.CITY: "a city", Tile.SPECIAL: "a tile"}


def units(resource: Resource, amount: int) -> str:
    return counted(amount, "plant") if resource is PLANTS else f"{amount} {_RESOURCES[resource]}"


def _benefit(a: Appraisal, part: Part, card: Card) -> str:
    """What a part of a card brings, as a noun phrase; empty for costs, and for what would gain nothing."""
    if _is_wasted(a, part, card):
        return ""
    match part:
        case v.Prod(resource, amount) if (rise := a.amount(amount, card)) > 0:
            return f"+{rise} {_RESOURCES[resource]} production"
        case v.Gain(resource, amount):
            return units(resource, a.amount(amount, card))
        case v.Raise(track, steps):
            return counted(min(steps, a.forecast.open[track]), f"{TRACK_NAMES[track]} step")
        case v.GainTR(amount):
            return f"{a.amount(amount, card)} TR"
        case v.Place(tile):
            return "metal production" if v.ProdMetal() in card.play else _TILES[tile]
        case v.Draw(count) | v.Dig(count) | v.Look(_, count):
            return counted(a.amount(count, card), "new card")
        case v.Add(amount, target, kinds):
            if target is not v.Target.THIS:
                return counted(a.amount(amount, card), kinds[0] if len(kinds) == 1 else "card resource")
            added = counted(a.amount(amount, card), card.holds or "card resource")
            return f"{added} towards points" if isinstance(card.vp, v.Per) else added
        case v.Either(sides):
            possible = [sides[index] for index in open_sides(a.s, part, card)] or sides
            return benefits(a, max(possible, key=lambda steps: a.steps(steps, card, a.now)), card)
        case v.If(condition, then, otherwise):
            return benefits(a, then if meets(a.s, condition, card) else otherwise, card)
        case v.Trade(give, get):
            source = f"its {card.holds}s" if isinstance(give, v.Take) else f"spare {_RESOURCES[give.resource]}"
            production = " production" if isinstance(get, v.Prod) else ""
            return f"{_RESOURCES[get.resource]}{production} for {source}"
        case v.PlayFromHand(discount):
            return f"{discount} M€ off a card" if discount else "a card played whatever the global parameters"
        case v.Step() if type(part) in _STEPS:
            return _STEPS[type(part)]
        case v.NextCard(discount) if discount:
            return f"{discount} M€ off a card"
        case v.Discount(amount, tag):
            return f"{amount} M€ off every {tag} card" if tag else f"{amount} M€ off every card"
        case v.On(when, steps):
            return (gives := benefits(a, steps, card)) and f"{gives} for each {_HAPPENINGS[when]}"
        case v.OnTag(tags):
            return f"a reward for each {listed(tags, 'or')} tag"
        case v.MetalValue(metal):
            return f"more valuable {_RESOURCES[metal]}"
        case v.Effect():
            return _EFFECTS.get(type(part), "its lasting effect")
        case "action":
            return _action(a, card)
        case "points":
            return counted(card.vp, "point") if isinstance(card.vp, int) else "points at the end"
        case "tags":
            if isinstance(card, EventCard) or not card.tags:
                return "a reward from your cards in play"
            named = f"its {listed(dict.fromkeys(card.tags))} {'tags' if len(card.tags) > 1 else 'tag'}"
            return "" if isinstance(card, Corporation) else named
    return ""


def _is_wasted(a: Appraisal, part: Part, card: Card) -> bool:
    if isinstance(part, v.Add):  # a card that is not yet in play is not among the rules' targets
        to_itself = card.holds is not None and card.number not in a.s.played and a.steps([part], card, a.now) > 0
        return not (to_itself or part.target is v.Target.PLAYED) and gains_nothing(a.s, [part], card)
    return isinstance(part, v.Gain | v.GainTR | v.Draw | v.Raise | v.Place) and gains_nothing(a.s, [part], card)


_HAPPENINGS = {
    v.When.EVENT: "event",
    v.When.SPACE_EVENT: "space event",
    v.When.PROJECT: "standard project",
    v.When.COSTLY: f"card or project of {v.COSTLY_FROM} M€ or more",
    v.When.OCEAN: "ocean",
    v.When.GREENERY: "greenery",
    v.When.CITY: "city",
    v.When.MARS_CITY: "city on Mars",
    v.When.METAL_TILE: "tile on metal",
    v.When.VENUS_STEP: "Venus step",
    v.When.COSTLY_CARD: f"card of {v.COSTLY_FROM} M€ or more",
    v.When.VP_CARD: "card with points",
    v.When.NEW_TAG: "new kind of tag",
    v.When.COLONY: "colony",
}
_STEPS: dict[type[v.Step], str] = {
    v.LookToBuy: "a look at a card you may buy",
    v.Reveal: "a chance of points",
    v.CopyProduction: "a building's production again",
    v.ReuseAction: "a second use of another action",
    v.ProdLowest: "a step of your lowest production",
    v.DrawPreludes: "a prelude",
    v.BuildColony: "a colony",
    v.GainFleet: "a trade fleet",
    v.FreeTrade: "a trade without the fee",
    v.ColonyBonuses: "your colony bonuses",
    v.ShiftMarkers: "a better marker on a colony tile",
    v.AddColonyTile: "another colony tile",
}
_EFFECTS: dict[type[v.Effect], str] = {
    v.Flex: "easier requirements",
    v.HeatPays: "heat that pays as M€",
    v.GreeneryCost: "cheaper greeneries",
    v.ProductionPays: "a resource for each rise in production",
    v.ProjectDiscount: "a cheaper standard project",
    v.TradeDiscount: "cheaper trades",
    v.TradeStep: "better incomes from trades",
}


def benefits(a: Appraisal, steps: v.Steps, card: Card) -> str:
    return listed(benefit for step in steps if (benefit := _benefit(a, step, card)))


def best_of(a: Appraisal, card: Card, most: int = 2, otherwise: str = "help for other cards in your hand") -> str:
    """The parts of a card that count most. An action whose input is missing is named only if nothing else can be."""
    ranked = sorted(parts(a, card, a.now), key=lambda found: -found[0])
    named = [
        (part, benefit)
        for value, part in ranked
        if value > max(0, ranked[0][0] / 6) and (benefit := _benefit(a, part, card))
    ]
    if card.action and not _supplied_sides(a, card):
        named = [found for found in named if found[0] not in ("action", "tags")] or named[:1]
    phrases = [benefit for _, benefit in named]
    if phrases[:2] == [_TILES[Tile.OCEAN]] * 2:
        phrases[:2] = ["two oceans" if a.forecast.open[OCEANS] > 1 else phrases[0]]
    if phrases and len(listed(phrases[:most])) > _LONGEST:
        return phrases[0]
    return listed(sorted(phrases[:most], key=lambda phrase: phrase.startswith("an action"))) or otherwise


def _supplied_sides(a: Appraisal, card: Card) -> list[v.Steps]:
    traits = TRAITS[card.number]
    sides = [traits.cycle.price] if traits.cycle else traits.sides
    return [side for side in sides if is_supplied(a.s, side, card)]


def _action(a: Appraisal, card: Card) -> str:
    """The action with its price, and with what is lacking if the player could not pay that."""
    traits, supplied = TRAITS[card.number], _supplied_sides(a, card)
    if traits.hoard:
        return f"an action that collects {card.holds}s to sell"
    if traits.rent:
        return f"an action that pays M€ for its {card.holds}s"
    if traits.cycle:
        side, gives = traits.cycle.price, benefits(a, traits.cycle.reward, card)
        does = f"builds up to {gives}"
    else:
        side = max(supplied or traits.sides, key=lambda steps: a.steps(steps, card, a.now))
        gives = benefits(a, side, card)
        does = f"gives {gives}{price_of(side)}"
    if not gives:
        return ""
    if supplied or (cost := input_of(side)) is None:
        return f"an action that {does}"
    more = "more" if any(at_hand(a.s, cost.resource, card)) else "some"
    lacking = "plants" if cost.resource is PLANTS else _RESOURCES[cost.resource]
    return f"an action that {does} once you get {more} {lacking}"


def price_of(steps: v.Steps) -> str:
    costs = listed(cost for step in steps if (cost := _cost(step)))
    return costs and f" for {costs}"


def _cost(step: v.Step) -> str:
    match step:
        case v.Discard():
            return "a card from your hand"
        case v.Pay(resource, amount):
            return units(resource, amount)
        case v.Prod(resource, int(amount)) if amount < 0:
            return f"{-amount} {_RESOURCES[resource]} production"
    return ""
