"""Why the coach chose as it did, in one line that a newcomer can follow."""

from collections.abc import Sequence

from engine.names import counted, listed
from engine.prompts import Answer, Prompt
from games.mars.coach.appraisal import Appraisal
from games.mars.coach.cards import Part, parts
from games.mars.coach.sites import FACE_VALUES, points, site
from games.mars.coach.traits import TRAITS
from games.mars.content import vocabulary as v
from games.mars.content.cards.card import Card, Corporation, EventCard, Project
from games.mars.content.catalogue import CARDS, PROJECTS
from games.mars.content.grid import space_name
from games.mars.content.maps import THARSIS, Board
from games.mars.content.terms import HEAT_PER_STEP, OXYGEN, PLANTS, Resource, Tile, Track
from games.mars.rules.legality import open_sides
from games.mars.rules.moves import (
    MENU_KEYS,
    ConvertPlants,
    FundProject,
    Move,
    PlayCard,
    UseAction,
    parse_move,
)
from games.mars.rules.payment import card_cost, project_cost
from games.mars.rules.placement import payout
from games.mars.rules.scoring import has_won

_RESOURCES = ("M€", "steel", "titanium", "plant", "energy", "heat")
_TRACKS = ("temperature", "oxygen", "ocean", "Venus")
_TILES = {Tile.OCEAN: "an ocean", Tile.GREENERY: "a greenery", Tile.CITY: "a city", Tile.SPECIAL: "a tile"}


def _units(resource: Resource, amount: int) -> str:
    return counted(amount, "plant") if resource is PLANTS else f"{amount} {_RESOURCES[resource]}"


def _benefit(a: Appraisal, part: Part, card: Card) -> str:
    """What a part of a card brings, as a noun phrase; empty for costs."""
    match part:
        case v.Prod(resource, amount) if (rise := a.amount(amount, card)) > 0:
            return f"+{rise} {_RESOURCES[resource]} production"
        case v.Gain(resource, amount):
            return _units(resource, a.amount(amount, card))
        case v.Raise(track, steps):
            return counted(steps, f"{_TRACKS[track]} step")
        case v.GainTR(amount):
            return f"{a.amount(amount, card)} TR"
        case v.Place(tile):
            return "metal production" if v.ProdMetal() in card.play else _TILES[tile]
        case v.Draw(count) | v.Dig(count) | v.Look(_, count):
            return counted(a.amount(count, card), "new card")
        case v.LookToBuy():
            return "a look at a card you may buy"
        case v.Add(amount, target, kinds):
            if target is not v.Target.THIS:
                return counted(a.amount(amount, card), kinds[0] if len(kinds) == 1 else "card resource")
            added = counted(a.amount(amount, card), card.holds or "card resource")
            return f"{added} towards points" if isinstance(card.vp, v.Per) else added
        case v.Either(sides):
            possible = [sides[index] for index in open_sides(a.s, part, card)] or sides
            return _benefits(a, max(possible, key=lambda steps: a.steps(steps, card, a.now)), card)
        case v.If(_, then, otherwise):
            met = a.steps([part], card, a.now) == a.steps(then, card, a.now)
            return _benefits(a, then if met else otherwise, card)
        case v.Trade(give, get):
            source = "its microbes" if isinstance(give, v.Take) else f"spare {_RESOURCES[give.resource]}"
            production = " production" if isinstance(get, v.Prod) else ""
            return f"{_RESOURCES[get.resource]}{production} for {source}"
        case v.BuildColony():
            return "a colony"
        case v.ProdLowest():
            return "a step of your lowest production"
        case v.Reveal():
            return "a chance of points"
        case v.CopyProduction():
            return "a building's production again"
        case v.ReuseAction():
            return "a second use of another action"
        case v.NextCard(discount) if discount:
            return f"{discount} M€ off a card"
        case v.Discount(amount, tag):
            return f"{amount} M€ off every {tag} card" if tag else f"{amount} M€ off every card"
        case v.On(when, steps):
            return f"{_benefits(a, steps, card)} for each {_HAPPENINGS[when]}"
        case v.OnTag(tags):
            return f"a reward for each {listed(tags, 'or')} tag"
        case v.MetalValue(metal):
            return f"more valuable {_RESOURCES[metal]}"
        case v.Effect():
            return _EFFECTS.get(type(part), "its lasting effect")
        case "action":
            if TRAITS[card.number].hoard:
                return "an action that collects microbes to sell"
            if cycle := TRAITS[card.number].cycle:
                return f"an action that builds up to {_benefits(a, cycle.reward, card)}"
            return f"an action that gives {_benefits(a, card.action, card)}"
        case "points":
            return counted(card.vp, "point") if isinstance(card.vp, int) else "points at the end"
        case "tags":
            if isinstance(card, EventCard) or not card.tags:
                return "a reward from your cards in play"
            named = f"its {listed(dict.fromkeys(card.tags))} {'tags' if len(card.tags) > 1 else 'tag'}"
            return "" if isinstance(card, Corporation) else named
    return ""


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
_EFFECTS: dict[type[v.Effect], str] = {
    v.Flex: "easier requirements",
    v.HeatPays: "heat that pays as M€",
    v.GreeneryCost: "cheaper greeneries",
    v.ProductionPays: "a resource for each rise in production",
    v.ProjectDiscount: "a cheaper standard project",
}


def _benefits(a: Appraisal, steps: v.Steps, card: Card) -> str:
    return listed(benefit for step in steps if (benefit := _benefit(a, step, card)))


def _best_of(a: Appraisal, card: Card, most: int = 2, otherwise: str = "help for other cards in your hand") -> str:
    """The parts of a card that count most."""
    ranked = sorted(parts(a, card, a.now), key=lambda found: -found[0])
    benefits = [
        benefit for value, part in ranked if value > max(0, ranked[0][0] / 6) and (benefit := _benefit(a, part, card))
    ]
    if benefits[:2] == [_TILES[Tile.OCEAN]] * 2:
        benefits[:2] = ["two oceans"]
    return listed(benefits[:most]) or otherwise


def _time_left(a: Appraisal) -> str:
    return f"with {counted(a.left, 'generation')} to come" if a.left else "in this last generation"


def corporation(a: Appraisal, card: Corporation) -> str:
    extras = _best_of(a, card, otherwise=_benefits(a, card.first_action, card) or "its ability")
    return f"With these ten cards, {card.name} is the stronger start: {card.money} M€, plus {extras}."


def purchase(a: Appraisal, cards: Sequence[Card]) -> str:
    if not cards:
        return f"Nothing here is likely to repay 3 M€ plus the cost of playing it, {_time_left(a)}."
    best = f"{cards[0].name} should repay its cost with {_best_of(a, cards[0])}"
    if len(cards) == 1:
        return f"{best}."
    others = listed(card.name for card in cards[1:]) if len(cards) < 4 else f"the other {len(cards) - 1}"
    return f"{best}; {others} should pay off too."


def spending(a: Appraisal, move: Move, card: Card) -> str:
    """Why to play, use or fund `card`; or, if the move is a project and the card is not, why to fund that first."""
    if isinstance(move, UseAction):
        return action(a, card)
    if isinstance(move, PlayCard):
        cost = card_cost(a.s, card, a.t)
        return f"For {cost} M€, {card.name} brings {_best_of(a, card)}: good value {_time_left(a)}."
    if not (isinstance(move, FundProject) and isinstance(card, Project)):
        return f"{card.name} is worth playing, but it needs more energy production first."
    cost = project_cost(move.project, a.t)
    for track, _ in TRAITS[card.number].raises:
        if not a.s.tr_goal and a.forecast.gap[track] >= 1:
            steps = counted(a.forecast.open[track], f"{_TRACKS[track]} step")
            pays = ", and its TR pays 1 M€ every generation" if a.left else " to win"
            return f"You still need {steps}. This buys one for {cost} M€{pays}."
    return f"The best use of {cost} spare M€ {_time_left(a)}: it brings {_best_of(a, card)}."


def action(a: Appraisal, card: Card) -> str:
    traits, held = TRAITS[card.number], a.s.played[card.number]
    if traits.cycle:
        reward = _benefits(a, traits.cycle.reward, card)
        tokens = counted(traits.cycle.takes, str(card.holds))
        if held >= traits.cycle.takes:
            return f"{card.name} is ready to turn {tokens} into {reward}."
        return f"{card.name} needs {tokens} for {reward}. It has {held or 'none'}, and can collect once a generation."
    if traits.hoard:
        return f"{card.name} collects microbes to sell all at once by the last generation, and has {held}."
    gives = _benefits(a, card.action, card) + _price(card.action)
    return f"{card.name} gives {gives}, and can be used once every generation."


def _price(steps: v.Steps) -> str:
    costs = listed(cost for step in steps if (cost := _cost(step)))
    return costs and f" for {costs}"


def _cost(step: v.Step) -> str:
    match step:
        case v.Pay(resource, amount):
            return _units(resource, amount)
        case v.Prod(resource, int(amount)) if amount < 0:
            return f"{-amount} {_RESOURCES[resource]} production"
    return ""


def heat(a: Appraisal) -> str:
    pays = ", which pays 1 M€ every generation" if a.left else ""
    return f"{HEAT_PER_STEP} heat buys a temperature step and 1 TR{pays}."


def plants(a: Appraisal) -> str:
    gives = "an oxygen step, 1 TR and a point" if a.forecast.open[OXYGEN] else "a point, even with oxygen complete"
    return f"{a.t.greenery_cost} plants make a greenery: {gives}."


def sale(sold: Card, wanted: Card) -> str:
    name = f"the {wanted.name} project" if isinstance(wanted, Project) else wanted.name
    return f"You are just short of the money for {name}, and {sold.name} is the card you will miss least."


def passing(a: Appraisal, awaited: Card | None) -> str:
    if not a.left:
        if has_won(a.s):
            return "The goal is met, and nothing you can afford adds a point."
        return "Nothing you can afford brings the goal closer."
    if awaited:
        return f"Nothing more is worth its price now. Your money carries over, and {awaited.name} is waiting for it."
    return "Nothing you can afford is worth its price now. Your money carries over to the next cards."


def government(a: Appraisal, track: Track, waiting: Sequence[Card]) -> str:
    steps = counted(a.forecast.open[track], f"{_TRACKS[track]} step")
    if waiting:
        return f"With {steps} to go, this one also brings {waiting[0].name} closer to being playable."
    if a.s.tr_goal:
        return "These steps give you no TR, so give away one that would be dear to take yourself."
    if a.forecast.gap[track] < 1:
        return "You can finish this track anyway, so the choice matters little."
    dear = ", the dearest kind to buy" if track is OXYGEN else ""
    covered = int(a.forecast.supply[track])
    return f"You have {steps} to go{dear}, and your production covers {f'only {covered}' if covered else 'none'}."


def government_ocean(space: int, board: Board = THARSIS) -> str:
    wasted = "wastes little" if FACE_VALUES[board][space] else "wastes none"
    return f"This ocean earns you no bonus, and {space_name(space)} {wasted}. Your tiles next to it will earn 2 M€."


def space(a: Appraisal, tile: Tile, number: int) -> str:
    here, printed = site(a.s, number), a.s.board.spaces[number]
    gains = [_units(resource, amount) for resource, amount in payout(a.s, number)]
    gains += [counted(printed.cards, "card")] if printed.cards else []
    if scored := points(here, tile):
        gains.append(f"{counted(scored, 'point')} from {'greenery' if tile is Tile.CITY else 'your cities'} beside it")
    later = ""
    if tile is Tile.OCEAN and a.left and here.land + here.ocean_areas:
        later = "later tiles next to it will earn 2 M€ each"
    elif tile is not Tile.OCEAN and here.land and (a.left or tile is Tile.CITY):
        later = f"it has {counted(here.land, 'free space')} around it for greeneries"
    if gains:
        gives = f"{printed.name} gives {listed(gains)}"
        return f"{gives}, and {later}." if later else f"{gives}."
    return f"{printed.name} pays nothing now, but {later}." if later else f"No space offers more than {printed.name}."


def holder(card: Card, *, adding: bool) -> str:
    return f"One {card.holds} is worth {'most' if adding else 'least'} on {card.name}."


def side(a: Appraisal, steps: v.Steps, card: Card) -> str:
    return f"Take {_benefits(a, steps, card)}{_price(steps)}: that is worth most {_time_left(a)}."


def trade(a: Appraisal, step: v.Trade, times: int, card: Card) -> str:
    return f"Take {_benefits(a, step.repeated(times), card)}: that amount gains most {_time_left(a)}."


def answer_name(prompt: Prompt, answer: Answer) -> str:
    """A purchase, a space or a move that the coach plays out, as the subject of a sentence."""
    if not isinstance(answer, str):
        return f"buying {listed(CARDS[int(option)].name for option in answer) or 'nothing'}"
    return move_name(parse_move(answer)) if prompt.key in MENU_KEYS else f"a tile on {answer}"


def move_name(move: Move) -> str:
    """Raises ValueError unless the move plays a card, funds a project or makes a greenery."""
    match move:
        case PlayCard(card):
            return f"playing {CARDS[card].name} now"
        case FundProject(project):
            return f"the {PROJECTS[project].name} project now"
        case ConvertPlants():
            return "making a greenery now"
    raise ValueError(f"{move} is never played out")
