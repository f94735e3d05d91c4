"""Smooth shapes. Pillow does not antialias, so a sprite is drawn large, scaled down once and cached."""

import functools
import math
import random
from collections.abc import Iterable

from PIL import Image, ImageChops, ImageDraw, ImageFilter

from render.kit.theme import SIZE, SPACE, Colour, Point, mix

Ink = Colour | tuple[int, int, int, int]
NEAREST = Image.Resampling.NEAREST


class Sketch:
    """A transparent sprite being drawn, in final pixels. Cache the function that calls `finish`."""

    def __init__(self, width: int, height: int | None = None, scale: int = 3, mode: str = "RGBA") -> None:
        self.scale = scale
        self.image = Image.new(mode, (width * scale, (height or width) * scale))
        self.draw = ImageDraw.Draw(self.image)

    def polygon(self, points: Iterable[Point], fill: Ink | None, outline: Ink | None = None, width: float = 2) -> None:
        self.draw.polygon(self._scaled(points), fill, outline, self._width(width))

    def line(self, points: Iterable[Point], colour: Ink, width: float = 2) -> None:
        self.draw.line(self._scaled(points), colour, self._width(width), joint="curve")

    def circle(
        self, centre: Point, radius: float, fill: Ink | None, outline: Ink | None = None, width: float = 2
    ) -> None:
        self.ellipse(centre, radius, radius, fill, outline, width)

    def ellipse(
        self, centre: Point, rx: float, ry: float, fill: Ink | None, outline: Ink | None = None, width: float = 2
    ) -> None:
        x, y = centre
        self.draw.ellipse(self._scaled([(x - rx, y - ry), (x + rx, y + ry)]), fill, outline, self._width(width))

    def arc(self, centre: Point, radius: float, start: float, end: float, colour: Ink, width: float = 2) -> None:
        x, y = centre
        corners = self._scaled([(x - radius, y - radius), (x + radius, y + radius)])
        self.draw.arc(corners, start, end, colour, self._width(width))

    def box(
        self,
        box: tuple[float, float, float, float],
        fill: Ink | None,
        outline: Ink | None = None,
        width: float = 2,
        radius: float = 0,
    ) -> None:
        """`box` is left, top, width, height."""
        x, y, w, h = (value * self.scale for value in box)
        self.draw.rounded_rectangle(
            (x, y, x + w - 1, y + h - 1), radius * self.scale, fill, outline, self._width(width)
        )

    def finish(self) -> Image.Image:
        return self.image.reduce(self.scale)

    def _scaled(self, points: Iterable[Point]) -> list[Point]:
        return [(x * self.scale, y * self.scale) for x, y in points]

    def _width(self, width: float) -> int:
        return round(width * self.scale)


def regular(centre: Point, radius: float, sides: int, turn: float = 0) -> list[Point]:
    """A regular polygon's corners, the first at the top unless turned by some degrees."""
    angles = (math.radians(turn + 360 * corner / sides) for corner in range(sides))
    return [(centre[0] + radius * math.sin(angle), centre[1] - radius * math.cos(angle)) for angle in angles]


def star(centre: Point, outer: float, inner: float, points: int) -> list[Point]:
    pairs = zip(regular(centre, outer, points), regular(centre, inner, points, 180 / points), strict=True)
    return [point for pair in pairs for point in pair]


@functools.lru_cache(maxsize=256)
def _rounded(width: int, height: int, fill: Ink | None, outline: Ink | None, edge: int, radius: int) -> Image.Image:
    sketch = Sketch(width, height)
    sketch.box((0, 0, width, height), fill, outline, edge, radius)
    return sketch.finish()


def panel(width: int, height: int, fill: Ink | None, outline: Ink | None, edge: int, radius: int) -> Image.Image:
    """Stretched from a small one: panels come in too many sizes, and are too large, for each to be cached."""
    corner = max(edge, radius) + 1
    image = _rounded(min(width, 2 * corner + 1), min(height, 2 * corner + 1), fill, outline, edge, radius)
    if width > image.width:
        narrow, image = image, image.crop((corner, 0, corner + 1, image.height)).resize((width, image.height), NEAREST)
        image.paste(narrow.crop((0, 0, corner, image.height)))
        image.paste(narrow.crop((corner + 1, 0, narrow.width, image.height)), (width - corner, 0))
    if height > image.height:
        low, image = image, image.crop((0, corner, width, corner + 1)).resize((width, height), NEAREST)
        image.paste(low.crop((0, 0, width, corner)))
        image.paste(low.crop((0, corner + 1, width, low.height)), (0, height - corner))
    return image


def disc(diameter: int, fill: Ink | None, outline: Ink | None = None, edge: int = 3) -> Image.Image:
    return _rounded(diameter, diameter, fill, outline, edge, diameter // 2)


@functools.lru_cache(maxsize=128)
def globe(diameter: int, colour: Colour) -> Image.Image:
    """A sphere lit from the upper left."""
    shade = Image.radial_gradient("L").crop((58, 58, 238, 238)).resize((diameter, diameter), Image.Resampling.BILINEAR)
    lit, dark = (Image.new("RGB", shade.size, c) for c in (mix(colour, (255, 255, 255), 0.2), mix(colour, SPACE, 0.8)))
    image = Image.composite(dark, lit, shade)
    image.putalpha(disc(diameter, (255, 255, 255)).getchannel("A"))
    return image


def starfield(name: str, tint: Colour = (60, 48, 120), stars: int = 260) -> Image.Image:
    """A new board-sized sky with a faint nebula; the same name gives the same sky. Slow: cache what is built on it."""
    dice = random.Random(name)
    clouds = Image.new("RGB", (90, 90))
    for _ in range(9):
        x, y, r = dice.uniform(0, 90), dice.uniform(0, 90), dice.uniform(8, 24)
        ImageDraw.Draw(clouds).ellipse((x - r, y - r, x + r, y + r), mix((0, 0, 0), tint, dice.uniform(0.15, 0.45)))
    clouds = clouds.filter(ImageFilter.GaussianBlur(10)).resize((SIZE, SIZE), Image.Resampling.BICUBIC)
    sky = ImageChops.add(Image.new("RGB", (SIZE, SIZE), SPACE), clouds)
    for _ in range(stars):
        speck = disc(dice.choice((2, 2, 2, 3, 3, 4)), (225, 232, 255, dice.choice((70, 120, 190))))
        sky.paste(speck, (dice.randrange(SIZE), dice.randrange(SIZE)), speck)
    return sky
