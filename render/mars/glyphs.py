"""The one-colour figures inside icons, given on a square of side `GRID`."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from render.kit.sprites import Sketch, regular, star
from render.kit.theme import Colour, Point

GRID = 24


class Stroke(NamedTuple):
    """A filled polygon or, with a width, a line. A `cut` is in the colour of what lies behind the figure."""

    points: Sequence[Point]
    width: float = 0
    cut: bool = False


def _shape(*numbers: float, width: float = 0, cut: bool = False) -> Stroke:
    return Stroke(list(zip(numbers[::2], numbers[1::2], strict=True)), width, cut)


def _oval(x: float, y: float, rx: float, ry: float = 0, turn: float = 0, width: float = 0, cut: bool = False) -> Stroke:
    cos, sin = math.cos(math.radians(turn)), math.sin(math.radians(turn))
    flat = [(dx * rx, dy * (ry or rx)) for dx, dy in regular((0, 0), 1, 24)]
    return Stroke([(x + dx * cos - dy * sin, y + dx * sin + dy * cos) for dx, dy in flat + flat[:2]], width, cut)


def _wave(y: float) -> Stroke:
    return Stroke([(x, y + 1.6 * math.sin(x / 1.7)) for x in range(2, 23)], 2.6)


GLYPHS: dict[str, Sequence[Stroke]] = {
    "money": [_shape(5, 21, 5, 4, 12, 15, 19, 4, 19, 21, width=4)],
    "girder": [_shape(2, 2, 22, 2, 22, 7, 15, 8, 15, 16, 22, 17, 22, 22, 2, 22, 2, 17, 9, 16, 9, 8, 2, 7)],
    "star": [Stroke(star((12, 13), 13, 5.4, 5))],
    "leaf": [
        _shape(2, 22, 2, 14, 5, 7, 12, 3, 23, 1, 21, 12, 17, 19, 10, 22),
        _shape(2, 22, 15, 9, width=1.8, cut=True),
    ],
    "bolt": [_shape(16, 0, 3, 14, 10, 14, 8, 24, 21, 9, 13.5, 9)],
    "flame": [_shape(13, 0, 20, 11, 21, 17, 17, 23, 7, 23, 3, 17, 5, 7, 9, 11), _oval(12, 19, 3, 4.5, cut=True)],
    "house": [_shape(12, 1, 24, 12, 20, 12, 20, 22, 15, 22, 15, 14, 9, 14, 9, 22, 4, 22, 4, 12, 0, 12)],
    "sun": [Stroke(star((12, 12), 14, 6, 8))],
    "atom": [*(_oval(12, 12, 12, 4.6, turn, 1.7) for turn in (30, 90, 150)), _oval(12, 12, 2.4)],
    "bands": [
        _shape(0, 4, 24, 4, width=3),
        _shape(-3, 11, 27, 11, width=3),
        _shape(-1, 18, 9, 18, width=3),
        _oval(16, 19, 5, 3.2),
    ],
    "continents": [
        _shape(2, 3, 9, 0, 13, 3, 9, 8, 7, 11, 12, 13, 14, 17, 9, 25, 7, 17, 3, 11, 0, 8),
        _shape(18, 3, 24, 7, 25, 14, 21, 20, 19, 13, 15, 10),
    ],
    "venus": [_oval(12, 8, 6.5, width=3), _shape(12, 14, 12, 25, width=3), _shape(6, 20, 18, 20, width=3)],
    "germ": [
        Stroke(star((12, 12), 13.5, 7.5, 10)),
        _oval(12, 12, 9),
        _oval(9, 10, 2.4, cut=True),
        _oval(15, 14.5, 2, cut=True),
    ],
    "paw": [
        _oval(12, 17, 7, 5.5),
        *(_oval(x, y, 2.9, 3.7) for x, y in ((2.5, 10), (8.5, 4.5), (15.5, 4.5), (21.5, 10))),
    ],
    "skyline": [_shape(1, 21, 1, 11, 7, 11, 7, 21, 8.5, 21, 8.5, 1, 15.5, 1, 15.5, 21, 17, 21, 17, 7, 23, 7, 23, 21)],
    "query": [_shape(6, 8, 7, 4, 12, 2, 17, 4, 18, 8, 12, 13, 12, 17, width=3.6), _oval(12, 22, 2.4)],
    "down": [_shape(12, 24, 23, 11, 16, 11, 16, 1, 8, 1, 8, 11, 1, 11)],
    "up": [_shape(12, 0, 23, 13, 16, 13, 16, 23, 8, 23, 8, 13, 1, 13)],
    "right": [_shape(24, 12, 12, 23, 12, 16, 0, 16, 0, 8, 12, 8, 12, 1)],
    "cross": [_shape(4, 4, 20, 20, width=3.6), _shape(20, 4, 4, 20, width=3.6)],
    "cloud": [_oval(6, 15, 5.5), _oval(12, 10, 7), _oval(18.5, 15, 5.5), _shape(6, 14, 18, 14, 18, 20.5, 6, 20.5)],
    "dart": [_shape(12, 0, 22, 23, 12, 17, 2, 23)],
    "rock": [
        _shape(8, 2, 18, 3, 23, 11, 19, 21, 8, 22, 1, 13),
        _oval(9, 10, 2.6, cut=True),
        _oval(16, 15, 2, cut=True),
    ],
    "tent": [_shape(12, 1, 24, 22, 16, 22, 12, 13, 8, 22, 0, 22)],
    "dome": [_oval(12, 15, 11, 12), _shape(0, 18, 24, 18, 24, 28, 0, 28, cut=True), _shape(0, 21, 24, 21, width=3)],
    "thermometer": [_shape(12, 2, 12, 16, width=6), _oval(12, 2.5, 3), _oval(12, 18.5, 6)],
    "bubbles": [_oval(9, 13, 7.5, width=3.4), _oval(20, 5, 3.6), _oval(21, 19, 2.6)],
    "waves": [_wave(5), _wave(12), _wave(19)],
    "tree": [_shape(12, 0, 19, 10, 16, 10, 22, 19, 14, 19, 14, 24, 10, 24, 10, 19, 2, 19, 8, 10, 5, 10)],
    "diamond": [Stroke(regular((12, 12), 11, 4))],
}


def draw(sketch: Sketch, name: str, centre: Point, side: float, ink: Colour, behind: Colour) -> None:
    scale = side / GRID
    for points, width, cut in GLYPHS[name]:
        placed = [(centre[0] + (x - GRID / 2) * scale, centre[1] + (y - GRID / 2) * scale) for x, y in points]
        if width:
            sketch.line(placed, behind if cut else ink, width * scale)
        else:
            sketch.polygon(placed, behind if cut else ink)
