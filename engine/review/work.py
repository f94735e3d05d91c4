"""A review under way, as plain data, so that it can be stored and taken up again."""

import math
from collections.abc import Sequence

from msgspec import DecodeError, Struct, field, msgpack

from engine.prompts import Answer

METHOD = 1
"""Raised whenever stored work could not be carried on."""
PRIOR_DEALS = 2
"""How many deals the usual spread counts for beside the measured one, so that a few alike never pass for certainty."""


class Ending(Struct, array_like=True):
    """Where a play-out led.

    points: the score, less the automa's if it keeps one.
    won: None if it stopped before the game's end.
    certain: nothing hidden came to light on the way, so every deal gives the same.
    sources: as `Wording.score_sources`.
    """

    points: float
    won: bool | None
    certain: bool = False
    sources: list[int] = field(default_factory=list)


class Candidate(Struct, array_like=True):
    """An answer and its play-outs. The nth of every candidate of a decision is on the same imagined deal."""

    answer: Answer
    reason: str = ""
    endings: list[Ending] = field(default_factory=list)


class Decision(Struct, array_like=True):
    """The answer at place `at` of the step with that index, given after `turn` automa turns.

    others: the coach's choices, in its order, less the one played.
    agreed: the one played is the coach's first.
    achieved: how the real game ended, if nothing hidden came to light from here on.
    """

    step: int
    at: int
    turn: int
    played: Candidate
    others: list[Candidate]
    agreed: bool
    achieved: Ending | None = None


class Work(Struct):
    """version: `METHOD` and the coach's version.

    curve: play-outs from the start of each turn.
    spent: answers played out, by what they were for.
    unjudged: stored answers that today's rules no longer accept.
    """

    version: tuple[int, int]
    decisions: list[Decision]
    curve: list[list[Ending]]
    unjudged: int = 0
    spent: dict[str, int] = field(default_factory=dict)
    done: bool = False


class Gain(Struct, frozen=True):
    """How much better one candidate ended than another, over the `deals` that both were played on."""

    mean: float
    error: float
    deals: int


def gain(differences: Sequence[float], usual_spread: float, *, certain: bool = False) -> Gain:
    """The mean of paired differences, with its standard error."""
    deals = len(differences)
    if not deals:
        return Gain(0, math.inf, 0)
    mean = sum(differences) / deals
    squares = sum((one - mean) ** 2 for one in differences)
    variance = (squares + PRIOR_DEALS * usual_spread**2) / (deals - 1 + PRIOR_DEALS)
    return Gain(mean, 0 if certain else math.sqrt(variance / deals), deals)


def stored_work(data: bytes | None) -> Work | None:
    """None if there is none, or it is in another release's form."""
    try:
        return msgpack.decode(data, type=Work) if data else None
    except DecodeError:
        return None
