"""A game as a short looping GIF. Where only the first frame is shown, that is the final board and the result."""

import io
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from PIL import Image

from render.kit.canvas import Canvas
from render.kit.theme import GOLD, INK, MUTED, PLAYER, SIZE, SPACE

MOST_FRAMES = 32
WIDTH = 640
"""With `MOST_FRAMES`, this keeps any film under Discord's 10 MB."""
COVER_MS, FILM_MS, LONGEST_FRAME_MS = 2500, 12_000, 700
_BAND, _MARGIN = 135, 32


@dataclass(frozen=True)
class Shot:
    """A board, the game's clock and the standing. None is text that a user wrote."""

    board: Image.Image
    clock: str
    standing: str


def encode(shot: Callable[[int], Shot], turns: Sequence[int], verdict: str, subtitle: str) -> bytes:
    """Each of the turns is drawn only when its time comes, so one board is in memory at once."""
    end = shot(turns[-1])
    cover = _frame(end.board, f"{verdict}: {end.standing}", subtitle, None)
    shots = enumerate(map(shot, turns[:-1]), 1)
    frames = (_frame(one.board, one.standing, one.clock, number / len(turns)) for number, one in shots)
    durations = [COVER_MS, *[min(LONGEST_FRAME_MS, FILM_MS // len(turns))] * (len(turns) - 1)]
    file = io.BytesIO()
    cover.save(file, "GIF", save_all=True, append_images=frames, duration=durations, loop=0, optimize=False)
    return file.getvalue()


def _frame(board: Image.Image, headline: str, caption: str, progress: float | None) -> Image.Image:
    canvas, room = Canvas(Image.new("RGB", (SIZE, SIZE + _BAND), SPACE)), SIZE - 2 * _MARGIN
    canvas.paste((0, _BAND), board)
    canvas.text((_MARGIN, 42), headline, 56, GOLD if progress is None else INK, weight="Black", room=room)
    canvas.text((_MARGIN, 96), caption, 40, MUTED, room=room)
    canvas.meter((0, _BAND - 8, SIZE, 8), progress or 1, GOLD if progress is None else PLAYER)
    small = canvas.image.resize((WIDTH, WIDTH * (SIZE + _BAND) // SIZE), Image.Resampling.HAMMING)
    return small.quantize(256, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE)
