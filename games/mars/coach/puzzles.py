"""Puzzles from the last generation. The handicap is in M€, so the task is to finish terraforming most cheaply."""

from collections.abc import Hashable, Sequence
from importlib.resources import files

from engine.prompts import Answer, Prompt, verb_of
from engine.puzzle_rules import PuzzleRules
from games.mars.content.cards.projects import PROJECTS
from games.mars.content.grid import SPACE_NAMED
from games.mars.content.terms import (
    HEAT,
    HEAT_PER_STEP,
    MC,
    OCEANS,
    OXYGEN,
    PLANTS,
    TEMPERATURE,
    VENUS_SCALE,
    Track,
)
from games.mars.rules.moves import FundProject, SellSeveral
from games.mars.rules.placement import payout
from games.mars.rules.scoring import has_won, shortfall
from games.mars.rules.tableau import tableau
from games.mars.state import Mars, Phase

STEPS_LEFT = range(2, 6)
MOST_MC = 120
OUT_OF_TIME = -1000
_PROJECT_FOR = {TEMPERATURE: "asteroid", OXYGEN: "greenery", OCEANS: "aquifer", VENUS_SCALE: "air-scrapping"}
_DEAREST_STEP = max(PROJECTS[project].cost for project in _PROJECT_FOR.values())


class MarsPuzzles(PuzzleRules[Mars]):
    task = "It is the last generation. Finish terraforming before you pass: every M€ counts."
    why_obvious = "terraforms most at once"
    starters = files("games.mars.content") / "puzzles.json"
    set_ups = tuple(
        {"level": level, "map": board} for level in ("hard", "harder") for board in ("tharsis", "hellas", "elysium")
    )
    least_actions = 3
    most_actions = 6
    positions = 6
    width = 12
    loan = 100

    def is_late(self, state: Mars) -> bool:
        """A conversion is always obvious and hardly ever wrong, so the puzzle begins once they are made."""
        last = state.generation == state.generations and state.phase is Phase.ACTIONS
        return last and shortfall(state) in STEPS_LEFT and not any(_conversions(state).values())

    def margin(self, state: Mars) -> float:
        """The M€ that would be left after conversions, standard projects and selling the hand."""
        if has_won(state):
            return state.stock[MC]
        if state.phase is not Phase.ACTIONS:
            return OUT_OF_TIME - shortfall(state)
        free = _conversions(state)
        bill = sum(
            (state.steps_left(track) - free.get(track, 0)) * PROJECTS[project].cost
            for track, project in _PROJECT_FOR.items()
        )
        # What is done ranks a little above what only could be, so that a search gets on.
        return state.stock[MC] - bill + 0.9 * len(state.hand) - 0.5 * shortfall(state)

    def handicap(self, state: Mars, amount: int) -> bool:
        state.stock[MC] -= amount
        return 0 <= state.stock[MC] <= MOST_MC

    def appeal(self, state: Mars) -> float:
        """Steps first, and then the money left."""
        return state.stock[MC] / MOST_MC / 2 - shortfall(state) if state.phase is Phase.ACTIONS else OUT_OF_TIME

    def is_settled(self, state: Mars) -> bool:
        return has_won(state)

    def likeness(self, state: Mars) -> Hashable:
        return *state.stock, *state.levels, frozenset(state.played.items()), frozenset(state.used), len(state.hand)

    def answers(self, state: Mars, prompt: Prompt) -> Sequence[Answer]:
        if prompt.key == "action":
            return [option for option in prompt.options if _may_help(state, option)]
        if prompt.key.endswith("-space") and prompt.key != "ocean-space":  # on land, only the bonus can matter now
            return list({tuple(payout(state, SPACE_NAMED[name])): name for name in prompt.options}.values())
        return super().answers(state, prompt)


def _conversions(state: Mars) -> dict[Track, int]:
    """The steps that heat and plants in stock can still give."""
    return {
        TEMPERATURE: min(state.steps_left(TEMPERATURE), state.stock[HEAT] // HEAT_PER_STEP),
        OXYGEN: min(state.steps_left(OXYGEN), state.stock[PLANTS] // tableau(state).greenery_cost),
    }


def _may_help(state: Mars, option: str) -> bool:
    if verb_of(option) == verb_of(str(SellSeveral())):  # cards are sold together, once the money is needed
        is_all = option == str(SellSeveral()) or len(state.hand) == 1
        return is_all and (shortfall(state) <= 2 or state.stock[MC] < _DEAREST_STEP)
    return option not in (str(FundProject("city")), str(FundProject("colony")))
