"""Hexagons: empty spaces, tiles and the marks put on them."""

import functools
import math
import random

from PIL import Image, ImageChops

from games.mars.content.terms import Tile
from render.kit.sprites import Sketch, regular
from render.kit.theme import CHANGED, DARK, GOLD, INK, LEGAL, Colour, Point, mix
from render.mars import glyphs, icons
from render.mars.layout import HEX_RADIUS, HEX_WIDTH

VARIANTS = 7
_WIDE, _HIGH = HEX_WIDTH + 2, 96
_MIDDLE: Point = (_WIDE / 2, _HIGH / 2)
_SKIES: dict[Tile, tuple[Colour, Colour]] = {  # top and bottom
    Tile.OCEAN: ((64, 168, 240), (20, 92, 200)),
    Tile.GREENERY: ((70, 160, 70), (18, 92, 48)),
    Tile.CITY: ((168, 206, 246), (255, 240, 214)),
    Tile.SPECIAL: ((136, 86, 190), (74, 42, 122)),
    Tile.NEUTRAL_GREENERY: ((78, 88, 84), (50, 58, 56)),
    Tile.NEUTRAL_CITY: ((58, 60, 72), (84, 86, 98)),
}
_NEUTRAL: Colour = (168, 174, 184)


def _hexagon(inset: float) -> list[Point]:
    return regular(_MIDDLE, HEX_RADIUS - inset, 6)


def _moved(points: list[Point], dx: float = 0, dy: float = 0) -> list[Point]:
    return [(_MIDDLE[0] + dx + x, _MIDDLE[1] + dy + y) for x, y in points]


@functools.cache
def empty_space(ocean_area: bool, volcano: bool, reserved: bool) -> Image.Image:
    sketch = Sketch(_WIDE, _HIGH)
    if ocean_area:
        sketch.polygon(_hexagon(2), (14, 34, 88, 190), (104, 156, 236, 255), 2)
    elif reserved:
        sketch.polygon(_hexagon(2), (40, 34, 48, 200), (210, 200, 210, 230), 2)
        glyphs.draw(sketch, "skyline", _MIDDLE, 70, (104, 96, 116), DARK)
    else:
        sketch.polygon(_hexagon(0), (20, 10, 10, 44), (255, 236, 214, 104), 1.2)
    if volcano:
        crater: list[Point] = [(-10, -40), (-4, -36), (4, -36), (10, -40)]
        sketch.polygon(_moved([(-38, 22), *crater, (38, 22)]), (48, 18, 14, 215), (255, 150, 50), 2)
        sketch.line(_moved(crater), (255, 150, 50), 5)
    return sketch.finish()


@functools.cache
def tile(kind: Tile, *, capital: bool = False, variant: int = 0) -> Image.Image:
    """One of `VARIANTS`. A special tile's face is left free for its card's icon and initials."""
    sketch, dice, (top, bottom) = Sketch(_WIDE, _HIGH), random.Random(f"{kind.name} {variant}"), _SKIES[kind]
    for y in range(0, _HIGH, 2):
        sketch.box((0, y, _WIDE, 2), mix(top, bottom, y / _HIGH))
    if kind is Tile.OCEAN:
        _waves(sketch, dice)
    elif kind in (Tile.GREENERY, Tile.NEUTRAL_GREENERY):
        _forest(sketch, dice, (150, 226, 110) if kind is Tile.GREENERY else _NEUTRAL, bottom)
    elif kind is Tile.CITY:
        _skyline(sketch, dice, (150, 100, 16) if capital else (44, 58, 108), GOLD)
    elif kind is Tile.NEUTRAL_CITY:
        _skyline(sketch, dice, _NEUTRAL, top)
    sketch.polygon(_hexagon(0), None, mix(bottom, DARK, 0.7), 2)
    sketch.polygon(_hexagon(2), None, mix(top, INK, 0.5), 1.7)
    if kind in (Tile.GREENERY, Tile.CITY, Tile.SPECIAL):
        _marker(sketch, (_MIDDLE[0], _MIDDLE[1] + 33))
    outline = Sketch(_WIDE, _HIGH)
    outline.polygon(_hexagon(0), INK)
    sketch.image.putalpha(ImageChops.darker(sketch.image.getchannel("A"), outline.image.getchannel("A")))
    return sketch.finish()


def _waves(sketch: Sketch, dice: random.Random) -> None:
    for dy in (-20, -3, 14, 29):
        reach, shift, dx = dice.randint(12, 22), dice.uniform(0, 7), dice.uniform(-13, 13)
        wave: list[Point] = [(x, 2.6 * math.sin(x / 3.2 + shift)) for x in range(-reach, reach + 1)]
        sketch.line(_moved(wave, dx, dy), (212, 238, 255), 3)


def _forest(sketch: Sketch, dice: random.Random, leaves: Colour, ground: Colour) -> None:
    conifers = dice.choice((0.1, 0.5, 0.9))
    for dy, places in ((-22, (-12, 12)), (-3, (-25, 0, 25)), (17, (-19, 19))):
        for dx in places:
            [(x, y)] = _moved([(dx + dice.uniform(-4, 4), dy + dice.uniform(-4, 4))])
            size, colour = dice.uniform(11, 15), mix(leaves, ground, dice.uniform(0, 0.45))
            if dice.random() < conifers:
                glyphs.draw(sketch, "tree", (x + 2, y + 2), size * 2.4, mix(ground, DARK, 0.5), ground)
                glyphs.draw(sketch, "tree", (x, y), size * 2.4, colour, ground)
            else:
                sketch.line([(x, y), (x, y + size + 5)], mix(ground, DARK, 0.6), 3)
                sketch.circle((x + 1, y + 1), size, mix(colour, ground, 0.6))
                sketch.circle((x - 1, y - 2), size * 0.8, colour)


def _skyline(sketch: Sketch, dice: random.Random, walls: Colour, windows: Colour) -> None:
    x, base = _MIDDLE[0], _MIDDLE[1] + 22
    sketch.circle((x, base), 47, None, mix(walls, INK, 0.6), 1.5)
    for left in (-35, 21, -22, 8, -7):
        height = dice.uniform(0.6, 1) * (62 - abs(left + 7) * 1.1)
        sketch.box((x + left, base - height, 14, height), mix(walls, DARK, dice.uniform(0, 0.3)))
        for y in range(round(base - height) + 5, round(base) - 4, 8):
            sketch.box((x + left + dice.choice((3, 7)), y, 4, 3), windows)
    sketch.box((0, base, _WIDE, _HIGH), mix(walls, DARK, 0.35))


def _marker(sketch: Sketch, centre: Point) -> None:
    sketch.circle(centre, 8.5, GOLD, DARK, 2)


@functools.cache
def claim() -> Image.Image:
    sketch = Sketch(_WIDE, _HIGH)
    sketch.polygon(_hexagon(3), None, GOLD, 3)
    _marker(sketch, (_MIDDLE[0], _MIDDLE[1] + 37))
    return sketch.finish()


@functools.cache
def legal_mark() -> Image.Image:
    sketch = Sketch(_WIDE, _HIGH)
    sketch.polygon(_hexagon(1.5), None, LEGAL, 4)
    return sketch.finish()


@functools.cache
def veil() -> Image.Image:
    """Dims a free space that cannot be chosen."""
    sketch = Sketch(_WIDE, _HIGH)
    sketch.polygon(_hexagon(0), (*DARK, 125))
    return sketch.finish()


@functools.cache
def changed_ring() -> Image.Image:
    sketch = Sketch(112)
    sketch.polygon(regular((56, 56), HEX_RADIUS + 6, 6), None, DARK, 10)
    sketch.polygon(regular((56, 56), HEX_RADIUS + 4, 6), None, CHANGED, 6)
    return sketch.finish()


def off_map_site(built: bool) -> Image.Image:
    """The board shows only those that are built."""
    return icons.icon("city-tile", 42) if built else Image.new("RGBA", (42, 42))
