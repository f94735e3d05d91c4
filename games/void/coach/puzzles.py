"""Puzzles from the last rounds, with few cards left. The handicap is taken from the points scored in play."""

from collections.abc import Sequence
from importlib.resources import files

from engine.prompts import Answer, Prompt
from engine.puzzle_rules import PuzzleRules
from games.void.content.terms import MARKERS
from games.void.rules import scoring
from games.void.rules.moves import Buy, ChooseDiscards, Prepare, PrepareByHand, parse_move
from games.void.state import VoidState

LATE_CARDS = 20
CARDS_LEFT = 4
LARGEST_HANDICAP = 12
_BY_HAND = (str(ChooseDiscards()), str(PrepareByHand()))


class VoidPuzzles(PuzzleRules[VoidState]):
    task = "The resource deck is running out. End the game ahead of The Void, or level with a credit left."
    starters = files("games.void.content") / "puzzles.json"
    most_actions = 3
    positions = 4
    width = 12
    screens = True
    set_ups = ({}, {"level": "hard"})

    def is_late(self, state: VoidState) -> bool:
        return state.phase > MARKERS and 0 < len(state.resources) <= LATE_CARDS

    def margin(self, state: VoidState) -> float:
        return scoring.result(state).merit

    def handicap(self, state: VoidState, amount: int) -> bool:
        state.vp -= amount
        return state.vp >= 0 and abs(amount) <= LARGEST_HANDICAP

    def hasten(self, state: VoidState) -> None:
        state.discards += state.resources[CARDS_LEFT:]
        del state.resources[CARDS_LEFT:]

    def only_prepares(self, action: str) -> bool:
        return isinstance(parse_move(action), Buy | Prepare)

    def answers(self, state: VoidState, prompt: Prompt) -> Sequence[Answer]:
        if prompt.key == "discard":  # how many go decides when the game ends
            hand = tuple(map(str, state.hand))
            return [(), hand, *((option,) for option in prompt.options if option not in hand)]
        return [answer for answer in super().answers(state, prompt) if answer not in _BY_HAND]
