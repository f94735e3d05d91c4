"""Why the coach chose as it did, in one line that a newcomer can follow."""

from collections.abc import Container, Sequence

from engine.names import counted, listed
from engine.prompts import Answer, Prompt
from games.mars.coach.appraisal import Appraisal
from games.mars.coach.benefits import TRACK_NAMES, benefits, best_of, price_of, units
from games.mars.coach.sites import FACE_VALUES, points, site
from games.mars.coach.traits import TRAITS
from games.mars.content import vocabulary as v
from games.mars.content.cards.card import Card, Corporation, Project
from games.mars.content.catalogue import CARDS, PROJECTS
from games.mars.content.grid import space_name
from games.mars.content.maps import POLE_PRICE, THARSIS, Board
from games.mars.content.terms import FAILED_PRELUDE_MC, HEAT_PER_STEP, OCEANS, OXYGEN, Tile, Track
from games.mars.rules.counting import targets
from games.mars.rules.legality import step_obstacle
from games.mars.rules.moves import (
    MENU_KEYS,
    ConvertPlants,
    FundProject,
    Move,
    PlayCard,
    TradeWith,
    UseAction,
    parse_move,
)
from games.mars.rules.payment import card_cost, project_cost
from games.mars.rules.placement import payout
from games.mars.rules.scoring import has_won


def _time_left(a: Appraisal) -> str:
    return f"with {counted(a.left, 'generation')} to come" if a.left else "in this last generation"


def corporation(a: Appraisal, card: Corporation) -> str:
    extras = best_of(a, card, otherwise=benefits(a, card.first_action, card) or "its ability")
    return f"With these ten cards, {card.name} is the stronger start: {card.money} M€, plus {extras}."


def purchase(a: Appraisal, cards: Sequence[Card]) -> str:
    if not cards:
        return f"Nothing here is likely to repay {a.t.card_price} M€ plus the cost of playing it, {_time_left(a)}."
    best = f"{cards[0].name} should repay its cost with {best_of(a, cards[0])}"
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
        return f"For {cost} M€, {card.name} brings {best_of(a, card)}: good value {_time_left(a)}."
    if not (isinstance(move, FundProject) and isinstance(card, Project)):
        return f"{card.name} is worth playing, but it needs more energy production first."
    cost = project_cost(move.project, a.t)
    for track, _ in TRAITS[card.number].raises:
        if not a.s.tr_goal and a.forecast.gap[track] >= 1:
            steps = counted(a.forecast.open[track], f"{TRACK_NAMES[track]} step")
            pays = ", and its TR pays 1 M€ every generation" if a.left else ""
            return f"You still need {steps} to win. This buys one for {cost} M€{pays}."
    return f"The best use of {cost} spare M€ {_time_left(a)}: it brings {best_of(a, card)}."


def action(a: Appraisal, card: Card) -> str:
    """Of the side that the coach will choose."""
    traits, held = TRAITS[card.number], a.s.played[card.number]
    sides = [side for side in traits.sides if step_obstacle(a.s, side, card) is None] or traits.sides
    side = max(sides, key=lambda steps: a.steps(steps, card, a.now))
    last = side[-1]
    holders = [CARDS[number] for number in targets(a.s, last, card)] if isinstance(last, v.Add) else []
    collects = max(holders, key=lambda holder: a.token(holder, a.now), default=None) is card
    if traits.cycle and (reward := benefits(a, traits.cycle.reward if collects else side, card)):
        tokens = counted(traits.cycle.takes, str(card.holds))
        if isinstance(side[0], v.Take):
            return f"{card.name} is ready to turn {tokens} into {reward}."
        if collects and held < traits.cycle.takes:
            return f"{card.name} needs {tokens} for {reward}. It has {held or 'none'}, and collects once a generation."
    if traits.hoard and collects:
        return f"{card.name} collects {card.holds}s to sell all at once by the last generation, and has {held}."
    if not (gives := benefits(a, side, card)):
        return f"{card.name} gains nothing right now."
    return f"{card.name} gives {gives}{price_of(side)}, and can be used once every generation."


def preludes(a: Appraisal, kept: Sequence[Card], failing: Container[Card] = ()) -> str:
    def brings(prelude: Card) -> str:
        if prelude in failing:
            return f"{FAILED_PRELUDE_MC} M€, as it cannot be carried out"
        plays_a_card = isinstance(prelude.play[-1], v.PlayFromHand)
        return benefits(a, prelude.play, prelude) if plays_a_card else best_of(a, prelude, otherwise="little")

    return "; ".join(f"{prelude.name} brings {brings(prelude)}" for prelude in kept) + "."


def played_by_prelude(a: Appraisal, card: Card) -> str:
    return f"{card.name} gains most from being played now: it brings {best_of(a, card, otherwise='its tags')}."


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
            return "The goal is met, and the coach finds no more points for the money you have."
        return "The coach finds no way closer to the goal with the money you have."
    if awaited:
        return f"Nothing more is worth its price now. Your money carries over, and {awaited.name} is waiting for it."
    return "Nothing you can afford is worth its price now. Your money carries over to the next cards."


def government(a: Appraisal, track: Track, waiting: Sequence[Card]) -> str:
    steps = counted(a.forecast.open[track], f"{TRACK_NAMES[track]} step")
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
    gains = [units(resource, amount) for resource, amount in payout(a.s, number)]
    gains += [counted(printed.cards, "card")] if printed.cards else []
    if number == a.s.board.pole and a.forecast.open[OCEANS]:
        gains.append(f"an ocean for {POLE_PRICE} M€")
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
    return _take(a, steps, card, "that is worth most")


def trade(a: Appraisal, step: v.Trade, times: int, card: Card) -> str:
    return _take(a, step.repeated(times), card, "that amount gains most")


def _take(a: Appraisal, steps: v.Steps, card: Card, why: str) -> str:
    if gives := benefits(a, steps, card):
        return f"Take {gives}{price_of(steps)}: {why} {_time_left(a)}."
    return "No choice here gains you anything, and this one costs least."


def answer_name(prompt: Prompt, answer: Answer) -> str:
    """A purchase, a space or a move that the coach plays out, as the subject of a sentence."""
    if not isinstance(answer, str):
        return f"buying {listed(CARDS[int(option)].name for option in answer) or 'nothing'}"
    return move_name(parse_move(answer)) if prompt.key in MENU_KEYS else f"a tile on {answer}"


def move_name(move: Move) -> str:
    """Raises ValueError unless the move plays a card, funds a project, trades or makes a greenery."""
    match move:
        case PlayCard(card):
            return f"playing {CARDS[card].name} now"
        case FundProject(project):
            return f"the {PROJECTS[project].name} project now"
        case TradeWith(tile):
            return f"trading with {CARDS[tile].name} now"
        case ConvertPlants():
            return "making a greenery now"
    raise ValueError(f"{move} is never played out")
