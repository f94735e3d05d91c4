"""Line charts of scores, for endings and statistics."""

import functools
import math
from collections.abc import Sequence
from dataclasses import dataclass

from PIL import Image, ImageDraw

from render.kit import sprites
from render.kit.canvas import Canvas
from render.kit.theme import BLUE, GOLD, GREEN, MUTED, PANEL, PANEL_EDGE, SIZE, Colour, Point

HEIGHT = 540
_LEFT, _RIGHT, _TOP, _BOTTOM = 104, SIZE - 48, 140, HEIGHT - 72
_STYLES: Sequence[tuple[Colour, int]] = ((GOLD, 24), (BLUE, 4), (GREEN, 3))  # colour, and the marker's corners


@dataclass(frozen=True)
class Series:
    """`hollow` lists the points drawn as outlines."""

    name: str
    values: Sequence[int]
    hollow: frozenset[int] = frozenset()


@functools.cache
def _marker(colour: Colour, corners: int, hollow: bool) -> Image.Image:
    sketch = sprites.Sketch(28)
    sketch.polygon(
        sprites.regular((14, 14), 10 if corners > 4 else 13, corners), PANEL if hollow else colour, colour, 3
    )
    return sketch.finish()


@functools.cache
def _background() -> Image.Image:
    return Image.new("RGB", (SIZE, HEIGHT), PANEL)


def _ticks(low: int, high: int) -> range:
    rough = max(1, high - low) / 4
    unit = 10 ** math.floor(math.log10(max(1, rough)))
    step = next(unit * factor for factor in (1, 2, 5, 10) if unit * factor >= rough)
    return range(low // step * step, max(high, low + 1) + step, step)


def line_chart(title: str, series: Sequence[Series], ends: tuple[str, str]) -> Image.Image:
    """Up to three series, told apart by shape as well as colour. `ends` label the two ends of the time axis."""
    canvas = Canvas(_background())
    values = [value for line in series for value in line.values]
    ticks = _ticks(min(0, *values), max(values))
    longest = max(2, *(len(line.values) for line in series))

    def at(index: int, value: int) -> Point:
        share = (value - ticks[0]) / (ticks[-1] - ticks[0])
        return _LEFT + (_RIGHT - _LEFT) * index / (longest - 1), _BOTTOM - (_BOTTOM - _TOP) * share

    canvas.text((32, 40), title, 40, weight="Bold", room=SIZE - 64)
    for tick in ticks:
        level = round(at(0, tick)[1])
        canvas.fill((_LEFT, level, _RIGHT - _LEFT, 2), PANEL_EDGE)
        canvas.text((_LEFT - 20, level), str(tick), colour=MUTED, align="right")
    canvas.text((_LEFT, HEIGHT - 32), ends[0], colour=MUTED)
    canvas.text((_RIGHT, HEIGHT - 32), ends[1], colour=MUTED, align="right")
    legend = 46
    for line, (colour, corners) in zip(series, _STYLES, strict=False):
        canvas.sprite((legend, 92), _marker(colour, corners, False))
        legend += 64 + canvas.text((legend + 22, 92), line.name, colour=colour, room=300)
        points = [at(index, value) for index, value in enumerate(line.values)]
        ImageDraw.Draw(canvas.image).line(points, colour, 5, joint="curve")
        for index, point in enumerate(points):
            if longest <= 36 or index % 5 == 0 or index == len(points) - 1:
                canvas.sprite(point, _marker(colour, corners, index in line.hollow))
    return canvas.image
