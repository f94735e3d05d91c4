"""Par: what the coach makes of a deal, and scores over time to compare with it."""

from collections.abc import Mapping, Sequence
from typing import Any

from msgspec import Struct

from engine.game import Game
from engine.history import Position, Step, turn_starts
from engine.match import DeadEndError
from engine.packs import Pack
from engine.simulation import MAX_ANSWERS, advise
from engine.state import S


class Par(Struct):
    won: bool
    score: int
    brief: str
    curve: list[int]
    merit: int | None = None  # None in those stored by the first release


def score_curve(game: Game[S], pack: Pack[Any] | None, steps: Sequence[Step]) -> list[int]:
    """The player's score at the start, after each automa turn and at the end."""
    return [game.result(step.view(game, pack)).score for step in turn_starts(steps)]


def play_par(game: Game[S], pack: Pack[Any] | None, seed: str, options: Mapping[str, str]) -> Par:
    position = Position.begin(game, pack, seed, options)
    for _ in range(MAX_ANSWERS):
        if position.prompt is None:
            break
        position.press(advise(position.match).answer)
    else:
        raise DeadEndError(f"the coach's game is not over after {MAX_ANSWERS} answers")
    result = game.result(position.match.state)
    return Par(result.won, result.score, result.brief, score_curve(game, pack, position.steps), result.merit)
