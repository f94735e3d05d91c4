"""Puzzles from the end of a game's last era. The handicap is added to the competition's profit."""

from collections.abc import Sequence
from importlib.resources import files

from engine.prompts import Answer, PickSome, Prompt
from engine.puzzle_rules import PuzzleRules
from games.spacecorp.rules.moves import Hold, Move, MoveTeam, PlayEdge, Transport, parse_move
from games.spacecorp.state import NONE, RIVAL, YOU, SpaceCorp

LATE_CARDS = 3
LARGEST_HANDICAP = 25


class SpaceCorpPuzzles(PuzzleRules[SpaceCorp]):
    task = "The last era is about to end. Finish with more profit than the competition."
    why_obvious = "pays most at once"
    starters = files("games.spacecorp.content") / "puzzles.json"
    set_ups = ({"eras": "1"}, {"eras": "2"})
    least_actions = 1
    most_actions = 3
    positions = 2
    width = 16

    def is_late(self, state: SpaceCorp) -> bool:
        return state.era == state.last_era and (state.end_triggered() or len(state.deck) <= LATE_CARDS)

    def margin(self, state: SpaceCorp) -> float:
        return state.profit[YOU] - state.profit[RIVAL] - 1  # a tie is lost

    def handicap(self, state: SpaceCorp, amount: int) -> bool:
        state.profit[RIVAL] += amount
        earlier = state.era_profits[-1][RIVAL] if state.era_profits else 0
        return state.profit[RIVAL] >= earlier and abs(amount) <= LARGEST_HANDICAP

    def is_kept_back(self, action: str) -> bool:
        return isinstance(parse_move(action), PlayEdge)

    def only_prepares(self, action: str) -> bool:
        return isinstance(parse_move(action), MoveTeam | Transport)

    def answers(self, state: SpaceCorp, prompt: Prompt) -> Sequence[Answer]:
        if prompt.key == "action":
            return [option for option in prompt.options if _may_help(state, parse_move(option))]
        answers = super().answers(state, prompt)
        return answers[:3] if isinstance(prompt, PickSome) else answers


def _may_help(state: SpaceCorp, move: Move) -> bool:
    if isinstance(move, MoveTeam):
        return move.site == state.board.beyond or (state.sites[move.site].base == NONE and not state.end_triggered())
    return not isinstance(move, Hold)
