"""Sprites: teams, bases, colonies, discovery icons and stars."""

import functools
import math

from PIL import Image, ImageFilter

from render.kit import sprites
from render.kit.sprites import Sketch, regular, star
from render.kit.theme import BLUE, DARK, GOLD, GREEN, INK, ORANGE, PURPLE, Colour, Point, mix

SIDES = (BLUE, ORANGE)
BASE = 52
ICON = 30
_ICONS = {"water": ("drop", (110, 200, 255)), "life": ("leaf", GREEN), "wonder": ("star", GOLD)}
_ICONS |= {"alien": ("face", PURPLE), "radiation": ("trefoil", GOLD)}

# Outlines in a square from -1 to 1.
_SHIP = [(0, -1), (0.32, -0.55), (0.36, 0.2), (0.8, 0.65), (0.8, 1), (0.25, 0.72)]
_OUTLINES = {
    "rocket": _SHIP,
    "dart": [(0, -1), (0.9, 0.9), (0, 0.45)],
    "flask": [(0.36, -0.9), (0.36, -0.7), (0.22, -0.7), (0.22, -0.25), (0.85, 0.7), (0.7, 0.9)],
    "shield": [(0, -0.95), (0.8, -0.65), (0.78, 0.15), (0.45, 0.68), (0, 1)],
    "drop": [(0, -1), (0.6, 0.05), (0.68, 0.4), (0.55, 0.72), (0.3, 0.92), (0, 1)],
    "face": [(0, -0.95), (0.55, -0.8), (0.85, -0.35), (0.7, 0.3), (0.25, 0.9), (0, 1)],
}


def _outline(name: str, centre: Point, size: float, turn: float = 0) -> list[Point]:
    half = _OUTLINES[name]
    cos, sin = math.cos(math.radians(turn)), math.sin(math.radians(turn))
    points = half + [(-x, y) for x, y in reversed(half)]
    return [(centre[0] + size * (x * cos - y * sin), centre[1] + size * (x * sin + y * cos)) for x, y in points]


def _symbol(sketch: Sketch, name: str, centre: Point, size: float, ink: Colour, paper: Colour) -> None:
    x, y = centre

    if name in _OUTLINES:
        sketch.polygon(_outline(name, centre, size), ink)
    if name == "face":
        for side in (-1, 1):
            sketch.ellipse((x + side * size * 0.36, y - size * 0.1), size * 0.22, size * 0.3, paper)
    elif name == "star":
        sketch.polygon(star(centre, size, size * 0.45, 5), ink)
    elif name == "gear":
        for tooth in regular(centre, size, 8):
            sketch.line([centre, tooth], ink, size * 0.4)
        sketch.circle(centre, size * 0.72, ink)
        sketch.circle(centre, size * 0.3, paper)
    elif name == "leaf":
        sketch.polygon(_outline("drop", centre, size, 45), ink)
        sketch.line([(x - size * 0.6, y + size * 0.6), (x + size * 0.3, y - size * 0.3)], paper, size * 0.15)
    elif name == "lock":
        sketch.circle((x, y - size * 0.35), size * 0.55, None, ink, size * 0.24)
        sketch.box((x - size * 0.75, y - size * 0.2, size * 1.5, size * 1.1), ink, radius=3)
    elif name == "pick":
        sketch.line([(x - size * 0.75, y + size * 0.85), (x + size * 0.45, y - size * 0.45)], ink, size * 0.28)
        sketch.arc((x - size * 0.45, y + size * 0.45), size * 1.35, -102, 12, ink, size * 0.36)
    elif name == "trefoil":
        for start in (60, 180, 300):
            sketch.arc(centre, size, start, start + 60, ink, size * 0.68)
        sketch.circle(centre, size * 0.2, ink)


@functools.lru_cache(maxsize=32)
def base(side: int, symbol: str) -> Image.Image:
    """The player's are square and the competition's six-sided."""
    sketch, centre = Sketch(BASE), (BASE / 2, BASE / 2)
    if side:
        sketch.polygon(regular(centre, BASE / 2, 6), ORANGE, DARK, 2.5)
    else:
        sketch.box((2, 2, BASE - 4, BASE - 4), BLUE, DARK, 2.5, 8)
    _symbol(sketch, symbol, centre, 15 - side, DARK, SIDES[side])
    return sketch.finish()


@functools.lru_cache(maxsize=64)
def ship(side: int, size: int = 46, turn: int = 0) -> Image.Image:
    sketch = Sketch(size + 16)
    points = _outline("dart" if side else "rocket", (size / 2 + 8, size / 2 + 8), size / 2, turn)
    sketch.line([*points, *points[:2]], DARK, 8)
    sketch.polygon(points, mix(SIDES[side], INK, 0.15), INK, 1.5)
    return sketch.finish()


@functools.lru_cache(maxsize=2)
def dome(side: int) -> Image.Image:
    sketch = Sketch(62, 50)
    sketch.draw.pieslice((6, 3, 180, 255), 180, 360, mix(SIDES[side], INK, 0.45), DARK, 7)
    sketch.box((0, 41, 62, 9), SIDES[side], DARK, 2, 3)
    return sketch.finish()


@functools.lru_cache(maxsize=8)
def icon(feature: str) -> Image.Image:
    sketch = Sketch(ICON)
    symbol, colour = _ICONS[feature]
    _symbol(sketch, symbol, (ICON / 2, ICON / 2), ICON / 2 - 1, colour, DARK)
    return sketch.finish()


@functools.lru_cache(maxsize=4)
def flag(colour: Colour) -> Image.Image:
    sketch = Sketch(44, 52)
    sketch.line([(6, 2), (6, 51)], INK, 4)
    sketch.polygon([(8, 2), (43, 15), (8, 29)], colour, DARK, 1.5)
    return sketch.finish()


def lagrange(size: int, colour: Colour) -> Image.Image:
    sketch = Sketch(size)
    sketch.polygon(regular((size / 2, size / 2), size / 2, 4), mix(colour, DARK, 0.72), colour, 3)
    return sketch.finish()


def rubble(size: int, colour: Colour) -> Image.Image:
    """A ring of debris, for the site beyond the map."""
    sketch, centre = Sketch(size), (size / 2, size / 2)
    sketch.circle(centre, size * 0.34, mix(colour, DARK, 0.7))
    for number, point in enumerate(regular(centre, size * 0.42, 14)):
        sketch.polygon(regular(point, 3 + number * 5 % 3, 5, number * 40), colour)
    return sketch.finish()


def glow(size: int, colour: Colour, strength: int = 170) -> Image.Image:
    mask = Image.new("L", (size, size))
    core = sprites.disc(size // 2, INK).getchannel("A")
    mask.paste(strength, (size // 4, size // 4), core)
    image = Image.new("RGBA", (size, size), colour)
    image.putalpha(mask.filter(ImageFilter.GaussianBlur(size / 9)))
    return image


def planet(size: int, colour: Colour, *, rings: bool) -> Image.Image:
    """A banded globe, on a sprite twice as wide to leave room for rings."""
    body, stripes = sprites.globe(size, colour).copy(), Sketch(size)
    for number, height in enumerate((0.22, 0.38, 0.55, 0.72)):
        stripes.box((0, size * height, size, 2 + size * (0.03 + number % 2 * 0.03)), (*mix(colour, DARK, 0.6), 70))
    outline = body.getchannel("A")
    body.alpha_composite(stripes.finish())
    body.putalpha(outline)
    image, hoop = Image.new("RGBA", (size * 2, size)), Sketch(size * 2, size)
    if rings:
        hoop.ellipse((size, size / 2), size * 0.92, size * 0.24, None, (*mix(colour, INK, 0.3), 215), size * 0.08)
    ring = hoop.finish()
    image.alpha_composite(ring)
    image.alpha_composite(body, (size // 2, 0))
    image.alpha_composite(ring, (0, size // 2), (0, size // 2))
    return image
