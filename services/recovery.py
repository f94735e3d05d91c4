"""Rebuilding a game's damaged steps. A step's state follows from the one before it and that step's answers."""

import contextlib
import zlib
from collections.abc import Callable, Sequence
from typing import Any

from msgspec.structs import replace

from engine.game import Game
from engine.history import Position, Step
from engine.packs import Pack

MOST_LOST_ACTIONS = 2
"""A game that would lose more is left as it is stored, since a corrected release may well load it."""


def last_good(
    game: Game[Any], pack: Pack[Any] | None, steps: Sequence[Step], begin: Callable[[], Position[Any]]
) -> Position[Any] | None:
    """The position nearest to the stored one that can be reached, or None. `begin` deals the game from its seed.

    Its `dropped` is true if any answers could not be given again.
    """
    for kept in range(len(steps) - 1, -1, -1):
        with contextlib.suppress(Exception):
            position = Position(game, pack, _copies(steps[:kept])) if kept else begin()
            position = _played_on(position, steps[kept:])
            given = {step.number: len(step.answers) for step in position.steps}
            lost = sum(len(step.answers) > given.get(step.number, 0) for step in steps)
            position.changed_from, position.dropped = steps[kept - 1].number if kept else 0, lost
            return position if lost <= MOST_LOST_ACTIONS else None
    return None


def mended(game: Game[Any], pack: Pack[Any] | None, steps: Sequence[Step]) -> list[Step]:
    """The steps for looking back on. A damaged state is rebuilt or, failing that, stood in for by a neighbour's."""
    result = list(steps)
    for index, step in enumerate(steps):
        if not is_intact(step) and (stand_in := result[index - 1] if index else next(filter(is_intact, steps), None)):
            with contextlib.suppress(Exception):
                rerun = Position(game, pack, _copies([stand_in])).steps
                stand_in = next(made for made in rerun if made.number == step.number)
            result[index] = replace(step, state=stand_in.state, version=stand_in.version)
    return result


def is_intact(step: Step) -> bool:
    """Whether the step's state matches its checksum."""
    try:
        zlib.decompress(step.state)
    except zlib.error:
        return False
    return True


def _played_on(position: Position[Any], later: Sequence[Step]) -> Position[Any]:
    """Give the later steps' answers again, as far as they go."""
    with contextlib.suppress(Exception):
        for step in later:
            *earlier, last = position.steps
            if step.number == last.number and step.answers:
                position = Position(position.game, position.pack, [*earlier, replace(last, answers=list(step.answers))])
    return position


def _copies(steps: Sequence[Step]) -> list[Step]:
    return [replace(step, answers=list(step.answers)) for step in steps]
