"""Where two plays of one deal parted."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from msgspec.structs import replace

from engine.game import Game, Result
from engine.history import Position, Said, Step, results_by_turn, turn_starts
from engine.packs import Pack
from engine.prompts import Answer, refusal
from render.kit.scene import Scene


@dataclass(frozen=True)
class Parting:
    """The first question that the two answered differently, after `agreed` presses, in that turn of a replay."""

    agreed: int
    turn: int
    clock: str
    question: str
    choices: tuple[str, str]
    scene: Scene[Any]


@dataclass(frozen=True)
class Comparison:
    """`courses` are each play's standing turn by turn. With no `parting`, they agree as far as both went."""

    parting: Parting | None
    courses: tuple[list[Result], list[Result]]

    @property
    def widest_swing(self) -> tuple[int, int, int] | None:
        """The turn in which the scores, less the automa's, moved furthest apart, and each one's gain."""
        own, other = ([result.score - (result.rival or 0) for result in course] for course in self.courses)
        gains = [(n, own[n] - own[n - 1], other[n] - other[n - 1]) for n in range(1, min(len(own), len(other)))]
        return max((one for one in gains if one[1] != one[2]), key=lambda one: abs(one[1] - one[2]), default=None)


def compare(game: Game[Any], pack: Pack[Any] | None, own: Sequence[Step], other: Sequence[Step]) -> Comparison:
    first, second = (results_by_turn(game, pack, steps) for steps in (own, other))
    return Comparison(_parting(game, pack, own, other), (first, second))


def _parting(game: Game[Any], pack: Pack[Any] | None, own: Sequence[Step], other: Sequence[Step]) -> Parting | None:
    agreed = 0
    for step, beside in zip(own, other, strict=False):
        for count, (said, also) in enumerate(zip(step.answers, beside.answers, strict=False)):
            if _meaning(said) == _meaning(also):
                agreed += said.pressed
                continue
            position = Position(game, pack, [replace(step, answers=step.answers[:count])])
            turn = sum(start.number <= step.number for start in turn_starts(own)[:-1])
            prompt, view = position.prompt, position.view()
            question = game.wording.question(view, prompt).title if prompt else ""
            choices = _described(position, said.answer), _described(position, also.answer)
            return Parting(agreed, turn, game.wording.clock(view), question, choices, Scene(view, prompt))
    return None


def _meaning(said: Said) -> object:
    """Neither the order of picks nor a counter left at nought makes another answer."""
    if isinstance(said.answer, dict):
        return {name: amount for name, amount in said.answer.items() if amount}
    return said.answer if isinstance(said.answer, str) else sorted(said.answer)


def _described(position: Position[Any], answer: Answer) -> str:
    if position.prompt is None or refusal(position.prompt, answer):
        return "a move that the rules have since changed"
    return position.game.wording.describe(position.view(), position.prompt, answer)
