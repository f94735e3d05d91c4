"""The game's art and icons. Each colour of resource has its own shape."""

import functools
import math

from PIL import Image, ImageFilter

from games.void.content.terms import SHIP, TECH
from render.kit import sprites
from render.kit.sprites import Sketch, regular, star
from render.kit.theme import BLUE, DARK, GOLD, GREEN, INK, MUTED, ORANGE, PURPLE, RED, Colour, Point, mix

COLOURS = (RED, BLUE, GREEN, GOLD)
"""Red, blue, green and yellow resources; the first three are also the kinds' colours."""


def _scaled(size: int, *points: Point) -> list[Point]:
    return [(x * size, y * size) for x, y in points]


@functools.lru_cache(maxsize=32)
def pip(colour: int, size: int, ink: Colour | None = None) -> Image.Image:
    """A triangle, square, circle or star, like the emoji in messages."""
    sketch, half, ink = Sketch(size), size / 2, ink or COLOURS[colour]
    if colour == 0:
        sketch.polygon(_scaled(size, (0.5, 0.04), (1, 0.92), (0, 0.92)), ink)
    elif colour == 1:
        sketch.box((size * 0.08, size * 0.08, size * 0.84, size * 0.84), ink, radius=size * 0.12)
    elif colour == 2:
        sketch.circle((half, half), half * 0.92, ink)
    else:
        sketch.polygon(star((half, half * 1.08), half * 1.05, half * 0.5, 5), ink)
    return sketch.finish()


@functools.lru_cache(maxsize=32)
def symbol(number: int, ink: Colour = INK, size: int = 34) -> Image.Image:
    """A compass star, a hexagon, a pickaxe or a crosshair."""
    sketch, half = Sketch(size), size / 2
    centre = (half, half)
    if number == 0:
        sketch.polygon(star(centre, half, half * 0.36, 4), ink)
    elif number == 1:
        sketch.polygon(regular(centre, half, 6), None, ink, 4)
        sketch.polygon(regular(centre, half * 0.4, 6), ink)
    elif number == 2:
        sketch.line(_scaled(size, (0.1, 0.92), (0.7, 0.3)), ink, 5)
        sketch.polygon(
            _scaled(size, (0.12, 0.1), (0.55, 0.05), (0.8, 0.2), (0.95, 0.45), (0.9, 0.88), (0.66, 0.34)), ink
        )
    else:
        sketch.circle(centre, half * 0.76, None, ink, 3.5)
        sketch.line([(0, half), (size, half)], ink, 3.5)
        sketch.line([(half, 0), (half, size)], ink, 3.5)
    return sketch.finish()


@functools.lru_cache(maxsize=32)
def side(operational: bool, size: int = 30) -> Image.Image:
    """A bolt, or a gear for the logistic side."""
    sketch, half = Sketch(size), size / 2
    if operational:
        sketch.polygon(_scaled(size, (0.68, 0), (0.12, 0.58), (0.45, 0.58), (0.32, 1), (0.9, 0.4), (0.56, 0.4)), ORANGE)
    else:
        for tooth in regular((half, half), half, 8):
            sketch.line([(half, half), tooth], MUTED, size / 5)
        sketch.circle((half, half), half * 0.72, MUTED)
        sketch.circle((half, half), half * 0.32, (0, 0, 0, 0))
    return sketch.finish()


@functools.lru_cache(maxsize=32)
def coin(size: int) -> Image.Image:
    sketch, half = Sketch(size), size / 2
    sketch.circle((half, half), half - 1, GOLD, mix(GOLD, DARK, 0.35), 3)
    sketch.arc((half, half), half * 0.52, 45, 315, mix(GOLD, DARK, 0.7), 4)
    return sketch.finish()


@functools.lru_cache(maxsize=32)
def shield(size: int, ink: Colour) -> Image.Image:
    sketch = Sketch(size)
    sketch.polygon(_scaled(size, (0.5, 0), (0.92, 0.15), (0.86, 0.64), (0.5, 1), (0.14, 0.64), (0.08, 0.15)), ink)
    return sketch.finish()


@functools.lru_cache(maxsize=32)
def crystal(size: int) -> Image.Image:
    sketch = Sketch(size)
    sketch.polygon(_scaled(size, (0.5, 0), (0.88, 0.38), (0.5, 1), (0.12, 0.38)), PURPLE)
    sketch.polygon(_scaled(size, (0.5, 0), (0.5, 1), (0.12, 0.38)), mix(PURPLE, INK, 0.5))
    return sketch.finish()


@functools.lru_cache(maxsize=48)
def emblem(kind: int, size: int, ink: Colour) -> Image.Image:
    """A ship, an atom or a ringed planet."""
    sketch, half = Sketch(size), size / 2
    if kind == SHIP:
        hull = (0.5, 0), (0.63, 0.42), (0.96, 0.8), (0.96, 0.95), (0.62, 0.8), (0.5, 0.9)
        sketch.polygon(_scaled(size, *hull, *((1 - x, y) for x, y in reversed(hull))), ink)
        return sketch.finish()
    sketch.circle((half, half), half * (0.16 if kind == TECH else 0.58), ink)
    width = max(2.2, size / 24)
    for tilt in (0, 60, 120) if kind == TECH else (-22,):
        cos, sin = math.cos(math.radians(tilt)), math.sin(math.radians(tilt))
        ring = [(x * 0.95, y * 0.33) for x, y in regular((0, 0), half, 48)]
        sketch.line([(half + x * cos - y * sin, half + x * sin + y * cos) for x, y in ring + ring[:2]], ink, width)
    return sketch.finish()


def black_hole(size: int) -> Image.Image:
    """The Void. Slow: for backgrounds."""
    half = size / 2
    glow = Image.new("RGBA", (size, size), (*PURPLE, 0))
    halo = sprites.disc(round(size * 0.72), PURPLE)
    glow.alpha_composite(halo, ((size - halo.width) // 2,) * 2)
    glow = glow.filter(ImageFilter.GaussianBlur(size / 14))
    sketch = Sketch(size)
    for turn in range(6):
        ink = mix(PURPLE, INK, 0.25 + 0.1 * turn)
        sketch.arc((half, half), half * (0.84 - 0.055 * turn), turn * 130, turn * 130 + 150, ink, 2)
    sketch.circle((half, half), half * 0.52, (2, 0, 8), (250, 236, 255), 2)
    glow.alpha_composite(sketch.finish())
    return glow


def laurel(size: int) -> Image.Image:
    """Victory points."""
    sketch, half = Sketch(size), size / 2
    for flip in (-1, 1):
        for leaf in range(5):
            angle = math.radians(22 + 30 * leaf)
            at = (half + flip * half * 0.76 * math.sin(angle), half + half * 0.76 * math.cos(angle))
            sketch.circle(at, size * (0.11 - 0.008 * leaf), GOLD)
    sketch.polygon(star((half, half), half * 0.52, half * 0.24, 5), INK)
    return sketch.finish()


def resource_card(size: int) -> Image.Image:
    sketch, box = Sketch(size), (size * 0.16, size * 0.04, size * 0.68, size * 0.92)
    sketch.box(box, BLUE, radius=size / 9)
    sketch.box((*box[:3], size * 0.46), RED, radius=size / 9)
    sketch.box(box, None, INK, 3, radius=size / 9)
    return sketch.finish()


def empire_cards(size: int) -> Image.Image:
    sketch = Sketch(size)
    for place, colour in enumerate(COLOURS[:3]):
        sketch.box((size * 0.24 * place, size * (0.06 + 0.1 * place), size * 0.52, size * 0.7), colour, DARK, radius=4)
    return sketch.finish()


def blast(size: int) -> Image.Image:
    """Power in an attack."""
    sketch, half = Sketch(size), size / 2
    for reach, ink in ((1, RED), (0.55, GOLD)):
        sketch.polygon(star((half, half), half * reach, half * reach * 0.5, 8), ink)
    return sketch.finish()


def eye(size: int) -> Image.Image:
    sketch, half = Sketch(size), size / 2
    sketch.ellipse((half, half), half - 1, half * 0.58, INK)
    sketch.circle((half, half), half * 0.46, DARK, BLUE, size / 9)
    return sketch.finish()


def spanner(size: int) -> Image.Image:
    sketch = Sketch(size)
    sketch.line(_scaled(size, (0.12, 0.88), (0.62, 0.38)), MUTED, size / 5)
    sketch.circle((size * 0.68, size * 0.32), size * 0.28, MUTED)
    sketch.line(_scaled(size, (0.66, 0.34), (1, 0)), (0, 0, 0, 0), size / 5)
    return sketch.finish()
