"""The coach's whole game on a deal, kept so that it can be stepped through."""

from collections.abc import Mapping
from typing import Any

from msgspec import Struct

from engine.game import Game
from engine.history import Position, Step
from engine.match import DeadEndError
from engine.packs import Pack
from engine.simulation import MAX_ANSWERS, advise
from engine.state import S


class CoachGame(Struct):
    """`reasons` has, by step number, the coach's reason for its first answer in that step."""

    steps: list[Step]
    reasons: dict[int, str]


def play_coach_game(game: Game[S], pack: Pack[Any] | None, seed: str, options: Mapping[str, str]) -> CoachGame:
    position, reasons = Position.begin(game, pack, seed, options), dict[int, str]()
    for _ in range(MAX_ANSWERS):
        if position.prompt is None:
            return CoachGame(position.steps, reasons)
        advice = advise(position.match)
        reasons.setdefault(position.steps[-1].number, advice.reason)
        position.press(advice.answer)
    raise DeadEndError(f"the coach's game is not over after {MAX_ANSWERS} answers")
