"""Puzzles from the end of a game's last era. The handicap is added to the competition's profit."""

from collections.abc import Sequence
from importlib.resources import files

from engine.prompts import Answer, Prompt
from engine.puzzle_rules import PuzzleRules
from games.spacecorp.content.model import CONTRACTS_TO_END
from games.spacecorp.rules.moves import Hold
from games.spacecorp.state import RIVAL, YOU, SpaceCorp

LATE_CARDS = 4
LARGEST_HANDICAP = 25


class SpaceCorpPuzzles(PuzzleRules[SpaceCorp]):
    task = "The last era is about to end. Finish with more profit than the competition."
    why_obvious = "pays most at once"
    starters = files("games.spacecorp.content") / "puzzles.json"
    set_ups = ({"eras": "1"}, {"eras": "1"}, {"eras": "2"}, {"eras": "3"})
    most_actions = 3
    width = 24

    def is_late(self, state: SpaceCorp) -> bool:
        cards = min(len(state.deck), 2 * len(state.rival_deck))
        return state.era == state.last_era and (cards <= LATE_CARDS or state.fulfilled() >= CONTRACTS_TO_END - 1)

    def margin(self, state: SpaceCorp) -> float:
        return state.profit[YOU] - state.profit[RIVAL] - 1  # a tie is lost

    def handicap(self, state: SpaceCorp, amount: int) -> bool:
        state.profit[RIVAL] += amount
        earlier = state.era_profits[-1][RIVAL] if state.era_profits else 0
        return state.profit[RIVAL] >= earlier and abs(amount) <= LARGEST_HANDICAP

    def answers(self, state: SpaceCorp, prompt: Prompt) -> Sequence[Answer]:
        return [answer for answer in super().answers(state, prompt) if answer != str(Hold())]
