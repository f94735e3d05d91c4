"""Par: what the coach makes of a deal, and scores over time to compare with it."""

from collections.abc import Mapping, Sequence
from typing import Any

from msgspec import Struct

from engine.coach_game import play_coach_game
from engine.game import Game
from engine.history import Step, results_by_turn
from engine.packs import Pack
from engine.state import S


class Par(Struct):
    won: bool
    score: int
    brief: str
    curve: list[int]
    merit: int | None = None  # None in those stored by the first release


def score_curve(game: Game[S], pack: Pack[Any] | None, steps: Sequence[Step]) -> list[int]:
    """The player's score at the start and after each turn."""
    return [result.score for result in results_by_turn(game, pack, steps)]


def play_par(game: Game[S], pack: Pack[Any] | None, seed: str, options: Mapping[str, str]) -> Par:
    steps = play_coach_game(game, pack, seed, options).steps
    result = game.result(steps[-1].view(game, pack))
    return Par(result.won, result.score, result.brief, score_curve(game, pack, steps), result.merit)
