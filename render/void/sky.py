"""The sky that The Void fills as it grows.

Each size is drawn once as brightness alone, at a quarter of a picture's memory, and the phase gives it its colours.
"""

import bisect
import functools
import itertools
import math
import random

from PIL import Image, ImageChops, ImageDraw, ImageFilter

from render.kit import sprites
from render.kit.recording import Recording
from render.kit.theme import INK, SIZE, Colour, Point, mix
from render.void.layout import CENTRE, DECK, ROWS_TOP, VOID, YOU

RADII = (24, 36, 48, 62, 78, 94, 108, 120)
"""Of the black centre, by size."""
_CARDS_FOR_A_SIZE = (1, 2, 4, 6, 9)
_STOPS = (0, 14, 64, 130, 196, 255)
_RAMPS: tuple[tuple[Colour, ...], ...] = (
    ((0, 0, 2), (9, 13, 30), (30, 40, 108), (84, 100, 222), (164, 190, 255), (255, 255, 255)),
    ((1, 0, 2), (15, 10, 30), (62, 24, 108), (158, 66, 216), (238, 160, 250), (255, 250, 255)),
    ((2, 0, 0), (22, 8, 22), (98, 16, 62), (216, 52, 84), (255, 164, 96), (255, 252, 226)),
)
"""For each phase, the colours at `_STOPS`."""
_TILT, _FLATNESS = math.radians(-13), 0.27


def size_of(phase: int, cards: int) -> int:
    """One step for each phase, and one whenever it has eaten enough."""
    return phase - 1 + bisect.bisect_right(_CARDS_FOR_A_SIZE, cards)


def canvas(phase: int, size: int) -> Recording:
    sky = Recording()
    sky.mark((0, 0, SIZE, SIZE), (phase, size), lambda image, left, top: image.paste(_sky(phase, size), (-left, -top)))
    return sky


@functools.lru_cache(maxsize=3)
def _sky(phase: int, size: int) -> Image.Image:
    sky = _light(size).copy()
    sky.putpalette(_palette(phase))
    return sky.convert("RGB")


@functools.cache
def _palette(phase: int) -> bytes:
    stretches = itertools.pairwise(zip(_STOPS, _RAMPS[phase - 1], strict=True))
    colours = [mix(a, b, step / (end - start)) for (start, a), (end, b) in stretches for step in range(end - start)]
    return bytes(part for colour in (*colours, _RAMPS[phase - 1][-1]) for part in colour)


@functools.lru_cache(maxsize=len(RADII))
def _light(size: int) -> Image.Image:
    radius = RADII[size]
    light = ImageChops.screen(_stars(), _arms(radius))
    light = ImageChops.screen(light, _glow(radius))
    disc = _disc(radius)
    light = ImageChops.screen(light, disc)
    hole = sprites.disc(2 * radius, INK).getchannel("A")
    light.paste(0, (CENTRE[0] - radius, CENTRE[1] - radius), hole)
    return ImageChops.multiply(light, _shade())


def _stars() -> Image.Image:
    dice, sky = random.Random("void"), Image.new("L", (SIZE, SIZE), _STOPS[1])
    for _ in range(240):
        speck = sprites.disc(dice.choice((2, 2, 3, 3, 4)), INK).getchannel("A")
        sky.paste(dice.choice((110, 170, 240)), (dice.randrange(SIZE), dice.randrange(SIZE)), speck)
    return sky


def _round_centre(distance: float, angle: float, flatness: float, scale: float) -> Point:
    x, y = distance * math.cos(angle), distance * math.sin(angle) * flatness
    cos, sin = math.cos(_TILT), math.sin(_TILT)
    return (CENTRE[0] + x * cos - y * sin) * scale, (CENTRE[1] + x * sin + y * cos) * scale


def _arms(radius: int) -> Image.Image:
    """Spiral streams of what is falling in. At the largest they reach under the whole empire."""
    dice, arms, reach = random.Random("arms"), Image.new("L", (SIZE // 2, SIZE // 2)), 60 + radius * 9.5
    draw = ImageDraw.Draw(arms)
    streaks = [(dice.random(), dice.randrange(5), dice.gauss(0, 0.17), dice.uniform(0.35, 1)) for _ in range(900)]
    for out, arm, stray, strength in sorted(streaks, reverse=True):
        start = radius + (reach - radius) * out**1.5
        distances = (start * (1 + step * 0.035) for step in range(9))
        points = [_round_centre(d, arm * math.tau / 5 + stray + 2.3 * math.log(d), 0.8, 0.5) for d in distances]
        draw.line(points, round(strength * (40 + radius * 0.75) * (1 - out * 0.72)), dice.randint(1, 3))
    soft = ImageChops.screen(arms.filter(ImageFilter.GaussianBlur(1.2)), arms.filter(ImageFilter.GaussianBlur(12)))
    return soft.resize((SIZE, SIZE), Image.Resampling.BILINEAR)


def _glow(radius: int) -> Image.Image:
    """Light bent round the centre: a hard rim that fades outward."""
    glow = Image.new("L", (SIZE, SIZE))
    draw = ImageDraw.Draw(glow)
    for beyond in range(round(radius * 2.4), 0, -1):
        rim, halo = math.exp(-beyond / (3 + radius * 0.1)), (1 - beyond / (radius * 2.4 + 1)) ** 3
        draw.circle(CENTRE, radius + beyond, min(255, round(215 * rim + 95 * halo)))
    return glow


def _disc(radius: int) -> Image.Image:
    """The flat ring of matter, as many thin orbits."""
    dice, disc = random.Random("disc"), Image.new("L", (SIZE * 2, ROWS_TOP * 2))
    draw = ImageDraw.Draw(disc)
    for out in sorted((dice.random() for _ in range(260)), reverse=True):
        distance, start, span = radius * (1.1 + 2.5 * out), dice.uniform(0, math.tau), dice.uniform(1.5, 4.5)
        points = [_round_centre(distance, start + span * step / 40, _FLATNESS, 2) for step in range(41)]
        draw.line(points, round(255 * (1 - out) ** 1.3 * dice.uniform(0.45, 1)), dice.randint(2, 3 + radius // 24))
    sharp = disc.reduce(2).filter(ImageFilter.GaussianBlur(0.7))
    return ImageChops.screen(sharp, sharp.filter(ImageFilter.GaussianBlur(9))).crop((0, 0, SIZE, SIZE))


def _shade() -> Image.Image:
    """Dims what lies behind words."""
    scale = 8
    shade = Image.new("L", (SIZE // scale, SIZE // scale), 255)
    for x, y, width, height in (YOU, VOID):
        shade.paste(105, ((x - 60) // scale, 0, (x + width + 30) // scale, (y + height + 40) // scale))
    shade.paste(170, (0, DECK[1] // scale, shade.width, shade.height))
    return shade.filter(ImageFilter.GaussianBlur(3)).resize((SIZE, SIZE), Image.Resampling.BILINEAR)
