"""What runs in the background process. Like `coach_worker`, it imports no service that would make it large."""

from collections.abc import Mapping, Sequence
from typing import Any

from msgspec import msgpack

from engine.coach_game import play_coach_game
from engine.game import Game
from engine.history import Step, turn_starts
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
