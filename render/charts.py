"""Line charts of scores, for endings and statistics."""

import functools
import itertools
import math
from collections.abc import Sequence
from dataclasses import dataclass

from PIL import Image, ImageDraw

from render.kit import sprites, text
from render.kit.canvas import Canvas
from render.kit.theme import (
    AUTOMA,
    COACH,
    GOLD,
    INK,
    MUTED,
    PANEL,
    PANEL_EDGE,
    PLAYER,
    PURPLE,
    RED,
    SIZE,
    SMALLEST_TEXT,
    Box,
    Colour,
    Point,
)

HEIGHT = 620
PALETTE: Sequence[Colour] = (PLAYER, GOLD, PURPLE, RED, (90, 220, 220), (240, 150, 200), INK, AUTOMA, COACH)
"""For series without a colour of their own, in order."""
_CORNERS = (24, 4, 3, 5, 6)
_LINE, _LEGEND_ROW = 5, 44
_BEHIND: Colour = (104, 114, 146)


@dataclass(frozen=True)
class Series:
    """`hollow` lists the points drawn as outlines. A name is drawn, so it is never one that a user wrote."""

    name: str
    values: Sequence[int]
    hollow: frozenset[int] = frozenset()
    colour: Colour | None = None
    dashed: bool = False


@dataclass(frozen=True)
class Axes:
    """x: what the points are numbered by ("Generation"), from `first`. unit: follows each value ("%")."""

    x: str
    first: int = 0
    unit: str = ""
    from_zero: bool = True


@functools.cache
def _marker(colour: Colour, corners: int, hollow: bool) -> Image.Image:
    sketch = sprites.Sketch(28)
    outline = sprites.regular((14, 14), 10 if corners > 4 else 13, corners)
    sketch.polygon(outline, PANEL if hollow else colour, colour, 3)
    return sketch.finish()


def _step(span: int, most: int) -> int:
    """A round interval that divides the span into `most` parts or fewer."""
    rough = max(1, span) / most
    unit: int = 10 ** math.floor(math.log10(max(1, rough)))
    return next(unit * factor for factor in (1, 2, 5, 10) if unit * factor >= rough)


def _ticks(low: int, high: int) -> range:
    step = _step(high - low, 4)
    return range(low // step * step, max(high, low + 1) + step, step)


def line_chart(title: str, series: Sequence[Series], ends: tuple[str, str] | Axes) -> Image.Image:
    """A chart of its own. `ends` is its axes, or just words for the two ends of a time axis that counts from 1."""
    canvas = Canvas(Image.new("RGB", (SIZE, HEIGHT), PANEL))
    canvas.text((32, 44), title, 40, weight="Bold", room=SIZE - 64)
    axes = ends if isinstance(ends, Axes) else Axes(f"{ends[0]} → {ends[1]}", first=1)
    draw_chart(canvas, (32, 76, SIZE - 64, HEIGHT - 88), series, axes)
    return canvas.image


def draw_chart(
    canvas: Canvas, box: Box, series: Sequence[Series], axes: Axes, behind: Sequence[Sequence[int]] = ()
) -> None:
    """Legend, axes and lines. Series differ in marker as well as colour, and equal values lie side by side.

    `behind` are further lines, thin and unnamed.
    """
    x, y, width, height = box
    colours = [line.colour or PALETTE[index % len(PALETTE)] for index, line in enumerate(series)]
    curves = [*(line.values for line in series), *behind]
    values = [value for curve in curves for value in curve] or [0]
    ticks = _ticks(min([0, *values] if axes.from_zero else values), max(values))
    last = max([2, *map(len, curves)]) - 1
    left = x + 20 + max(text.width(f"{tick}{axes.unit}", SMALLEST_TEXT) for tick in ticks)
    right, top, bottom = x + width - 24, _legend(canvas, box, series, colours) + 24, y + height - 92

    def at(index: int, value: int) -> Point:
        return left + (right - left) * index / last, bottom - (bottom - top) * (value - ticks[0]) / (
            ticks[-1] - ticks[0]
        )

    crowded = (bottom - top) / (len(ticks) - 1) < SMALLEST_TEXT
    for tick in ticks[:: 2 if crowded else 1]:
        level = round(at(0, tick)[1])
        canvas.fill((left, level, right - left, 2), MUTED if tick == ticks[0] else PANEL_EDGE)
        canvas.text((left - 20, level), f"{tick}{axes.unit}", colour=MUTED, align="right")
    for index in (index for index in range(last + 1) if (index + axes.first) % _step(last, 10) == 0):
        across = round(at(index, 0)[0])
        canvas.fill((across - 1, bottom, 2, 10), MUTED)
        canvas.text((across, bottom + 34), str(index + axes.first), colour=MUTED, align="centre")
    canvas.text(((left + right) / 2, bottom + 72), axes.x, colour=MUTED, align="centre", room=right - left)
    for curve in behind:
        ImageDraw.Draw(canvas.image).line([at(*point) for point in enumerate(curve)], _BEHIND, 3)
    for number, line in reversed(list(enumerate(series))):  # the first is drawn last, on top
        points = []
        for index, value in enumerate(line.values):
            x_at, down = at(index, value)
            beneath = sum(
                index < len(other.values) and abs(at(index, other.values[index])[1] - down) < _LINE
                for other in series[:number]
            )
            points.append((x_at, down + min(beneath, 2) * (_LINE + 2)))
        _line(canvas, points, line, colours[number], number, _step(last, 16))


def _legend(canvas: Canvas, box: Box, series: Sequence[Series], colours: Sequence[Colour]) -> int:
    """Returns where it ends below."""
    x, y, width, _ = box
    left = x
    for number, (line, colour) in enumerate(zip(series, colours, strict=True)):
        if left > x and left + 36 + text.width(line.name, SMALLEST_TEXT) > x + width:
            left, y = x, y + _LEGEND_ROW
        canvas.sprite((left + 14, y + 22), _marker(colour, _CORNERS[number % len(_CORNERS)], False))
        left += 72 + canvas.text((left + 36, y + 22), line.name, colour=colour, room=width - 36)
    return y + _LEGEND_ROW


def _line(canvas: Canvas, points: Sequence[Point], line: Series, colour: Colour, number: int, every: int) -> None:
    draw = ImageDraw.Draw(canvas.image)
    for start, end in itertools.pairwise(points):
        pieces = max(1, round(math.dist(start, end) / 22)) if line.dashed else 1
        for piece in range(pieces):
            shares = (piece / pieces, (piece + (0.6 if line.dashed else 1)) / pieces)
            draw.line(
                [(start[0] + (end[0] - start[0]) * t, start[1] + (end[1] - start[1]) * t) for t in shares],
                colour,
                _LINE,
            )
    for index, point in enumerate(points):
        if (index + number) % every == 0 or index == len(points) - 1 or index in line.hollow:
            canvas.sprite(point, _marker(colour, _CORNERS[number % len(_CORNERS)], index in line.hollow))
