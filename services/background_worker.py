"""What runs in the background process. Like `coach_worker`, it imports no service that would make it large."""

from collections.abc import Mapping, Sequence
from typing import Any

from msgspec import json, msgpack

from engine.coach_game import play_coach_game
from engine.game import Game
from engine.history import Step, turn_starts
from engine.review.report import report
from engine.review.search import FIRST_FINDINGS, Search
from engine.review.work import stored_work
from render import time_lapse
from render.kit.scene import Painter
from services.coach_worker import pack_from
from services.frames import Stop, frame_of, spread, stops_of


def coach_game(game: Game[Any], source: str | None, seed: str, options: Mapping[str, str]) -> tuple[bytes, list[Stop]]:
    """The game is encoded, as it takes far less memory so."""
    pack = pack_from(game, source)
    played = play_coach_game(game, pack, seed, options)
    return msgpack.encode(played), stops_of(game, pack, played.steps)


def film(game: Game[Any], source: str | None, steps: Sequence[Step], paint: Painter[Any], verdict: str) -> bytes:
    pack = pack_from(game, source)
    indexes = spread(len(turn_starts(steps)) - 1, time_lapse.MOST_FRAMES)

    def shot(index: int) -> time_lapse.Shot:
        scene = frame_of(game, pack, steps, index).scene
        return time_lapse.Shot(paint(scene), game.wording.clock(scene.view), game.result(scene.view).brief)

    result = game.result(steps[-1].view(game, pack))
    subtitle = " · ".join(filter(None, [game.wording.short_title, result.faction]))
    # The table before the first step may not be laid out yet.
    return time_lapse.encode(shot, indexes[1:] or indexes, verdict, subtitle)


def review_part(
    game: Game[Any], source: str | None, steps: Sequence[Step], work: bytes | None
) -> tuple[float, bytes | None, bytes | None]:
    """The progress, any findings, and the work to go on from, which is None at the end."""
    search = Search(game, pack_from(game, source), steps, stored_work(work))
    search.advance()
    found = json.encode(report(search)) if search.progress >= FIRST_FINDINGS else None
    return search.progress, found, None if search.work.done else msgpack.encode(search.work)
