"""Hexagons: empty spaces, tiles and the marks put on them."""

import functools
import math

from PIL import Image

from games.mars.content.terms import Tile
from render.kit.sprites import Ink, Sketch, regular
from render.kit.theme import CHANGED, DARK, GOLD, INK, LEGAL, Colour, Point, mix
from render.mars.layout import HEX_RADIUS

_SIDE = 116  # of a sprite, with room for a ring outside the hexagon
_MID = _SIDE / 2
_FACES: dict[Tile, Colour] = {
    Tile.OCEAN: (32, 116, 214),
    Tile.GREENERY: (38, 138, 72),
    Tile.CITY: (226, 230, 240),
    Tile.SPECIAL: (104, 62, 150),
    Tile.NEUTRAL_GREENERY: (62, 72, 70),
    Tile.NEUTRAL_CITY: (66, 68, 80),
}
_NEUTRAL: Colour = (168, 174, 184)


def _hexagon(inset: float) -> list[Point]:
    return regular((_MID, _MID), HEX_RADIUS - inset, 6)


def _moved(points: list[Point], dx: float = 0, dy: float = 0) -> list[Point]:
    return [(_MID + dx + x, _MID + dy + y) for x, y in points]


@functools.cache
def empty_space(ocean_area: bool, volcano: bool, reserved: bool) -> Image.Image:
    sketch = Sketch(_SIDE)
    if ocean_area:
        sketch.polygon(_hexagon(2), (22, 48, 104, 225), (78, 122, 200, 255), 2)
    elif reserved:
        sketch.polygon(_hexagon(2), (52, 40, 52, 170), (200, 184, 188, 220), 2)
        _skyline(sketch, (112, 98, 112, 190), None)
    else:
        sketch.polygon(_hexagon(2), (70, 22, 8, 70), (255, 200, 150, 130), 1.5)
    if volcano:
        sketch.polygon(_moved([(-40, 22), (-11, -38), (-4, -33), (4, -33), (11, -38), (40, 22)]), (52, 18, 12, 170))
        sketch.line(_moved([(-11, -38), (-4, -33), (4, -33), (11, -38)]), (255, 150, 50), 4)
    return sketch.finish()


@functools.cache
def tile(kind: Tile, *, capital: bool = False) -> Image.Image:
    """A special tile's face is left free for its initials."""
    sketch, face = Sketch(_SIDE), _FACES[kind]
    sketch.polygon(_hexagon(1), mix(face, DARK, 0.45))
    sketch.polygon(_hexagon(3), face, mix(face, INK, 0.45), 2)
    if kind is Tile.OCEAN:
        for dy, reach in ((-17, 20), (0, 29), (17, 20)):
            wave: list[Point] = [(x, 3.5 * math.sin(x / 3.6)) for x in range(-reach, reach + 1)]
            sketch.line(_moved(wave, dy=dy), (206, 232, 255), 4)
    elif kind in (Tile.GREENERY, Tile.NEUTRAL_GREENERY):
        leaves = (196, 244, 176) if kind is Tile.GREENERY else _NEUTRAL
        for dx, dy, size, shade in ((-19, 2, 0.72, 0.35), (19, 2, 0.72, 0.35), (0, -5, 1, 0)):
            _tree(sketch, dx, dy, size, mix(leaves, face, shade))
    elif kind is not Tile.SPECIAL:
        walls = (52, 64, 104) if kind is Tile.CITY else _NEUTRAL
        _skyline(sketch, (150, 104, 16) if capital else walls, face)
    if kind in (Tile.GREENERY, Tile.CITY, Tile.SPECIAL):
        _marker(sketch, (_MID, _MID + 32))
    return sketch.finish()


def _tree(sketch: Sketch, dx: float, dy: float, size: float, colour: Colour) -> None:
    half: list[Point] = [(0, -30), (11, -12), (6, -12), (16, 3), (9, 3), (19, 17), (3, 17), (3, 24)]
    outline = half + [(-x, y) for x, y in reversed(half)]
    sketch.polygon(_moved([(x * size, y * size) for x, y in outline], dx, dy), colour)


def _skyline(sketch: Sketch, walls: Ink, windows: Colour | None) -> None:
    for left, width, height in ((-29, 16, 28), (-11, 21, 50), (12, 17, 37)):
        sketch.box((_MID + left, _MID + 19 - height, width, height), walls)
        for y in range(25 - height, 12, 9) if windows else ():
            sketch.box((_MID + left + 4, _MID + y, width - 8, 3), windows)


def _marker(sketch: Sketch, centre: Point) -> None:
    sketch.circle(centre, 10, GOLD, DARK, 2.5)


@functools.cache
def claim() -> Image.Image:
    sketch = Sketch(_SIDE)
    sketch.polygon(_hexagon(3), None, GOLD, 3)
    _marker(sketch, (_MID, _MID - 40))
    return sketch.finish()


@functools.cache
def legal_mark() -> Image.Image:
    sketch = Sketch(_SIDE)
    sketch.polygon(_hexagon(3), None, LEGAL, 4)
    return sketch.finish()


@functools.cache
def veil() -> Image.Image:
    """Dims a free space that cannot be chosen."""
    sketch = Sketch(_SIDE)
    sketch.polygon(_hexagon(0.5), (*DARK, 125))
    return sketch.finish()


@functools.cache
def changed_ring() -> Image.Image:
    sketch = Sketch(_SIDE)
    sketch.polygon(_hexagon(-6), None, DARK, 10)
    sketch.polygon(_hexagon(-4), None, CHANGED, 6)
    return sketch.finish()


@functools.cache
def off_map_site(built: bool) -> Image.Image:
    if built:
        return tile(Tile.CITY).resize((64, 64), Image.Resampling.LANCZOS)
    sketch = Sketch(64)
    sketch.polygon(regular((32, 32), 24, 6), (27, 33, 54, 200), (96, 108, 146), 2)
    return sketch.finish()
