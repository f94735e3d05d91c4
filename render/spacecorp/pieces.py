"""Sprites: teams, bases, colonies, discovery icons and stars."""

import functools

from PIL import Image, ImageFilter

from render.kit import sprites
from render.kit.sprites import Sketch, regular
from render.kit.theme import BLUE, DARK, GOLD, GREEN, INK, ORANGE, PURPLE, Colour, mix
from render.spacecorp import symbols

SIDES = (BLUE, ORANGE)
BASE = 50
ICON = 30
_ICONS = {"water": ("drop", (110, 200, 255)), "life": ("leaf", GREEN), "wonder": ("star", GOLD)}
_ICONS |= {"alien": ("face", PURPLE), "radiation": ("trefoil", GOLD), "safe": ("shield", GREEN)}
GAUGE_STEPS = 24
_MARKS: tuple[tuple[int, int, Colour], ...] = (
    (3, 0, (255, 128, 170)),
    (4, 0, (255, 236, 130)),
    (16, 0, (130, 240, 160)),
    (3, 180, (255, 255, 255)),
    (4, 45, (120, 220, 255)),
    (5, 0, (255, 150, 120)),
    (5, 180, (200, 220, 110)),
    (6, 0, (206, 160, 255)),
)
"""The sides, turn and colour of each contract's mark."""


@functools.lru_cache(maxsize=32)
def base(side: int, symbol: str) -> Image.Image:
    """The player's are square and the competition's six-sided."""
    sketch, centre = Sketch(BASE), (BASE / 2, BASE / 2)
    if side:
        sketch.polygon(regular(centre, BASE / 2, 6), ORANGE, DARK, 2.5)
    else:
        sketch.box((2, 2, BASE - 4, BASE - 4), BLUE, DARK, 2.5, 8)
    symbols.draw(sketch, symbol, centre, 15 - side, DARK, SIDES[side])
    return sketch.finish()


@functools.lru_cache(maxsize=64)
def ship(side: int, size: int = 46, turn: int = 0) -> Image.Image:
    sketch = Sketch(size + 16)
    points = symbols.outline("dart" if side else "rocket", (size / 2 + 8, size / 2 + 8), size / 2, turn)
    sketch.line([*points, *points[:2]], DARK, 8)
    sketch.polygon(points, mix(SIDES[side], INK, 0.15), INK, 1.5)
    return sketch.finish()


@functools.cache
def lander() -> Image.Image:
    """The player's team: a ship wide enough to carry its letter."""
    sketch = Sketch(48, 60)
    half = [(0, -27), (9, -20), (15, -8), (16, 10), (21, 18), (21, 27), (11, 22)]
    points = [(24 + x, 30 + y) for x, y in half + [(-x, y) for x, y in reversed(half)]]
    sketch.line([*points, *points[:2]], DARK, 6)
    sketch.polygon(points, mix(BLUE, INK, 0.25), INK, 1.5)
    return sketch.finish()


@functools.lru_cache(maxsize=GAUGE_STEPS)
def gauge(size: int, steps: int) -> Image.Image:
    """An arc that closes as a site grows more likely to be taken."""
    sketch = Sketch(size)
    sketch.arc((size / 2, size / 2), size / 2, -90, 360 * steps / GAUGE_STEPS - 90, ORANGE, 7)
    return sketch.finish()


@functools.lru_cache(maxsize=8)
def contract_mark(row: int) -> Image.Image:
    sketch, (sides, turn, colour) = Sketch(30), _MARKS[row]
    sketch.polygon(regular((15, 15), 15 if sides < 5 else 12.5, sides, turn), colour, DARK)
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
    symbols.draw(sketch, symbol, (ICON / 2, ICON / 2), ICON / 2 - 1, colour, DARK)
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
