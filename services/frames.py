"""A game's turns one at a time, and the stops of a replay's jump menu."""

import itertools
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from engine.game import Game
from engine.history import Step, by_turn, turn_starts
from engine.markdown import unformatted
from engine.packs import Pack
from render.kit.scene import Scene

MOST_STOPS = 25
"""What a menu holds."""


@dataclass(frozen=True)
class Stop:
    """A turn to jump to: the game's clock, then the standing and the chief thing done since the stop before."""

    index: int
    clock: str
    happened: str


@dataclass(frozen=True)
class Frame:
    """The table after `index` of `last` turns, and what led to it.

    closing: the last frame is the end of the turn before it, such as final greeneries, and no turn of its own.
    """

    index: int
    last: int
    scene: Scene[Any]
    story: list[str]
    stops: Sequence[Stop] = ()
    closing: bool = False

    @property
    def count(self) -> str:
        turns = self.last - self.closing
        return "the end" if self.index > turns else f"turn {self.index} of {turns}"


def spread(last: int, most: int) -> list[int]:
    """At most that many numbers, evenly from 0 to `last`."""
    return sorted({part * last // (most - 1) for part in range(most)})


def frame_of(
    game: Game[Any],
    pack: Pack[Any] | None,
    steps: Sequence[Step],
    index: int,
    stops: Sequence[Stop] = (),
    reasons: Mapping[int, str] | None = None,
) -> Frame:
    """`reasons` are told after the steps whose numbers they have."""
    starts = turn_starts(steps)
    index = max(0, min(index, len(starts) - 1))
    view, told = starts[index].view(game, pack), steps[starts[max(0, index - 1)].number : starts[index].number]
    story: list[str] = []
    for step in told:
        story += _lines(game, view, step)
        if reason := (reasons or {}).get(step.number):
            story.append(f"> *{reason}*")
    closing = len(by_turn(steps, starts)) < len(starts) and game.is_over(steps[-1].view(game, pack))
    scene = Scene(view, None, [event for step in told for event in step.events])
    return Frame(index, len(starts) - 1, scene, story, stops, closing)


def stops_of(game: Game[Any], pack: Pack[Any] | None, steps: Sequence[Step]) -> list[Stop]:
    starts, views = turn_starts(steps), [step.view(game, pack) for step in steps]
    results = [game.result(view) for view in views]

    def weight(step: Step) -> tuple[bool, int, int]:
        gain = results[step.number + 1].score - results[step.number].score
        return not step.automa, gain, len(step.events)

    stops = [Stop(0, game.wording.clock(views[0]), "The start")]
    for before, index in itertools.pairwise(spread(len(starts) - 1, MOST_STOPS)):
        at = starts[index].number
        chief_first = sorted(steps[starts[before].number : at], key=weight, reverse=True)
        lines = next(filter(None, (_lines(game, views[at], step) for step in chief_first)), [])
        clock = "The end" if game.is_over(views[at]) else game.wording.clock(views[at])
        stops.append(Stop(index, clock, unformatted(" ".join([f"{results[at].brief}.", *lines]))))
    return stops


def _lines(game: Game[Any], view: Any, step: Step) -> list[str]:
    return [line for event in step.events if (line := game.wording.narrate(view, event))]
