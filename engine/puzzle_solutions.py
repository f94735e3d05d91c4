"""A puzzle's solution in words, and the next move of it from where a player stands."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any

from msgspec import Struct

from engine.game import Game
from engine.match import Match
from engine.packs import Pack
from engine.prompts import Answer, is_menu
from engine.puzzles import Line, Move, Puzzle, always_wins, answers_for, idling
from engine.state import S

HINT_DEALS = 12


class Told(Struct, frozen=True):
    """A line as it goes on the real deal: each action with the answers that it asks for, and the result in brief."""

    actions: list[list[str]]
    result: str


def tell(game: Game[S], pack: Pack[Any] | None, puzzle: Puzzle, line: Line) -> Told:
    match, actions = puzzle.match(game, pack), list[list[str]]()
    for move in (*line, *idling(game)):
        for answer in answers_for(match, move):
            if is_menu(match.prompt):
                actions.append([])
            if match.prompt and not match.prompt.routine:
                actions[-1].append(game.wording.describe(match.view(), match.prompt, answer))
            match.answer(answer)
    return Told(actions, game.result(match.state).brief)


def next_answer(match: Match[S], solution: Line, given: Iterable[Answer]) -> Answer | None:
    """How to go on with what is left of the solution after the answers `given`, or None if that no longer wins."""
    for rest in (*(solution[done:] for done in range(len(solution), -1, -1)), list(_unplayed(solution, given))):
        if always_wins(match, rest, HINT_DEALS):
            return next((answer for move in (*rest, *idling(match.game)) for answer in answers_for(match, move)), None)
    return None


def _unplayed(solution: Line, given: Iterable[Answer]) -> Iterator[Move]:
    """The solution without the actions that were taken, in whatever order."""
    taken, skipping = Counter(answer for answer in given if isinstance(answer, str)), False
    for move in solution:
        if move.action:
            skipping = taken[str(move.answer)] > 0
            taken[str(move.answer)] -= 1
        if not skipping:
            yield move
