"""Why a move cannot be made, and why a legal one may be regretted."""

from collections.abc import Sequence

from engine.names import capital, counted, listed
from engine.prompts import Prompt
from games.mars import vocabulary as v
from games.mars.cards import CARDS, PROJECTS
from games.mars.cards.card import Card
from games.mars.rules.counting import count, eased_limit, meets, targets
from games.mars.rules.legality import (
    Obstacle,
    can_convert_plants,
    card_obstacle,
    open_sides,
    reusable,
    step_obstacle,
)
from games.mars.rules.payment import Bill, plain_bill
from games.mars.rules.scoring import has_won
from games.mars.rules.tableau import tableau
from games.mars.state import Mars
from games.mars.terms import (
    GENERATIONS,
    HEAT,
    HEAT_PER_STEP,
    LOWEST_PRODUCTION,
    MC,
    OCEANS,
    OXYGEN,
    TEMPERATURE,
    TRACKS,
    Tile,
    Track,
)
from games.mars.text.phrases import TRACK_NAMES, level, number, production_name, some, still_needed
from games.mars.text.steps import each, is_cost, placement, requirement, tokens

_LACKS: dict[type[v.Step], str] = {
    v.Claim: "no land is left",
    v.Discard: "needs another card in hand to discard",
    v.CopyProduction: "needs a building card whose production you can repeat",
    v.ReuseAction: "needs another action that was used this generation and can be used again",
    v.NeedsRaisedTR: "needs your TR to have risen this generation",
}


def unmet(s: Mars, needs: Sequence[v.Requirement], card: Card) -> str:
    """Requirements that are not met: "needs 6% oxygen, now 4%"."""
    parts = []
    for need in needs:
        now = count(s, need.what, card)
        shown = level(need.what, now) if isinstance(need.what, Track) else number(now)
        late = " (too late)" * isinstance(need, v.AtMost)
        parts.append(f"{requirement(need, card, eased_limit(s, need))}, now {shown}{late}")
    return f"needs {'; '.join(parts)}"


def why_not(s: Mars, obstacle: Obstacle, card: Card) -> str:
    match obstacle:
        case v.AtLeast() | v.AtMost():
            return unmet(s, [need for need in card.needs if not meets(s, need, card)], card)
        case Bill(cost, _, means):
            return f"costs {cost} M€, you have {obstacle.funds}" + f" with your {listed(means)}" * bool(means)
        case v.Prod(resource, amount):
            least, now = LOWEST_PRODUCTION[resource] - each(amount), s.production[resource]
            return f"needs {number(least)} {production_name(resource)}, now {number(now)}"
        case v.Pay(resource, amount, metal):
            if resource is MC:
                return why_not(s, plain_bill(s, amount, card, metal), card)
            return f"needs {some(resource, amount)}, you have {s.stock[resource]}"
        case v.Take():
            return f"needs {tokens(obstacle, card)} to spend"
        case v.Trade(give):
            return why_not(s, give, card)
        case v.Place():
            return f"there is no space for {placement(obstacle)}"
        case v.Either(sides):
            return "; or ".join(why_not(s, step, card) for side in sides if (step := step_obstacle(s, side, card)))
    return _LACKS[type(obstacle)]


def why_unplayable(s: Mars, card: Card) -> str | None:
    obstacle = card_obstacle(s, card, tableau(s))
    return None if obstacle is None else why_not(s, obstacle, card)


def why_unusable(s: Mars, card: Card) -> str | None:
    if card.number in s.used:
        return "already used this generation"
    obstacle = step_obstacle(s, card.action, card)
    return None if obstacle is None else why_not(s, obstacle, card)


def warning(s: Mars, prompt: Prompt, option: str) -> str | None:
    verb, _, argument = option.partition(":")
    if prompt.key == "either":
        return _waste(s, prompt.about.step.sides[int(option)], prompt.about.card)
    if prompt.key == "reuse":
        return _wasted_action(s, CARDS[int(option)])
    if prompt.key == "final-greenery":
        return "You have plants for another greenery, which is worth at least 1 point." if verb == "pass" else None
    if prompt.key != "action":
        return None
    match verb:
        case "play":
            return _waste(s, CARDS[int(argument)].play, CARDS[int(argument)])
        case "action":
            return _wasted_action(s, CARDS[int(argument)])
        case "project":
            return _waste(s, PROJECTS[argument].play, PROJECTS[argument])
        case "convert" if argument == "heat" and not s.steps_left(TEMPERATURE):
            return _overshoot(s, [TEMPERATURE])
        case "pass":
            return _left_undone(s, prompt)
    return None


def overshot_tracks(s: Mars, steps: v.Steps, card: Card) -> list[Track]:
    """The tracks that the steps would push past the maximum. A choice counts only if every open side would."""
    raised: list[Track] = []
    unavoidable: list[Track] = []
    for step in steps:
        if isinstance(step, v.Raise):
            raised += [step.track] * step.steps
        elif isinstance(step, v.Place) and step.tile in (Tile.OCEAN, Tile.GREENERY):
            raised.append(OCEANS if step.tile is Tile.OCEAN else OXYGEN)
        elif isinstance(step, v.Either):
            sides = [overshot_tracks(s, step.sides[index], card) for index in open_sides(s, step, card)]
            unavoidable += [track for side in sides for track in side] * all(sides)
    return [track for track in TRACKS if track in unavoidable or raised.count(track) > s.steps_left(track)]


def _overshoot(s: Mars, tracks: Sequence[Track]) -> str:
    def problem(track: Track) -> str:
        name, many = capital(TRACK_NAMES[track]), track is OCEANS
        if left := s.steps_left(track):
            return f"{name} {'have' if many else 'has'} only {counted(left, 'step')} left."
        return f"{name} {'are' if many else 'is'} already at the maximum."

    return " ".join([*map(problem, tracks), "A step past the maximum gives no TR."])


def _waste(s: Mars, steps: v.Steps, card: Card) -> str | None:
    if tracks := overshot_tracks(s, steps, card):
        return _overshoot(s, tracks)
    if len(steps) == 1 and isinstance(steps[0], v.Add) and not targets(s, steps[0], card):
        return None if steps[0].target is v.Target.THIS else "None of your cards can take the resource."
    return None


def _wasted_action(s: Mars, card: Card) -> str | None:
    return _waste(s, card.action, card)


def _is_free(s: Mars, steps: v.Steps, card: Card) -> bool:
    """Whether a usable action can do some good without costing stock or production."""
    first = steps[0]
    if isinstance(first, v.Either):
        return any(_is_free(s, first.sides[index], card) for index in open_sides(s, first, card))
    if isinstance(first, v.ReuseAction):
        return any(_is_free(s, CARDS[number].action, CARDS[number]) for number in reusable(s, card))
    costs = any(isinstance(step, v.Pay | v.Prod) and is_cost(step) for step in v.every_step(steps))
    return not costs and _waste(s, steps, card) is None


def _left_undone(s: Mars, prompt: Prompt) -> str | None:
    undone = []
    if can_convert_plants(s):
        undone.append("turn plants into a greenery")
    if s.stock[HEAT] >= HEAT_PER_STEP and s.steps_left(TEMPERATURE):
        undone.append("turn heat into a temperature step")
    ready = [card for card in tableau(s).actions if f"action:{card.number}" in prompt.options]
    if free := [card.name for card in ready if _is_free(s, card.action, card)]:
        undone.append(f"use {listed(free) if len(free) <= 3 else counted(len(free), 'card action')} for free")
    warnings = [f"You can still {listed(undone)}."] if undone else []
    if s.generation == GENERATIONS and not has_won(s) and any(":" in o and "sell" not in o for o in prompt.options):
        warnings.append(f"This is the last generation and you still need {still_needed(s)}: passing loses the game.")
    return " ".join(warnings) or None
