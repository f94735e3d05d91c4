"""A canvas that notes what is to be drawn, so that `patches` can draw only the parts that it has not seen."""

import functools
import itertools
from collections.abc import Callable, Hashable
from typing import Any, TypeAlias

from msgspec import Struct
from PIL import Image

from render.kit import sprites, text
from render.kit.canvas import Canvas
from render.kit.sprites import Ink
from render.kit.text import Weight
from render.kit.theme import PANEL, PANEL_EDGE, SIZE, SPACE, Box, Colour, Point

Draw: TypeAlias = Callable[[Image.Image, int, int], object]
"""Draws on an image whose corner lies at that x and y of the canvas."""

_SERIALS = itertools.count()
_FAR = 4096  # keeps coordinates positive, as -1 and -2 have the same hash


class Mark(Struct, gc=False):
    """Marks with equal digests change the same pixels in the same way, and none outside `box`."""

    box: Box
    digest: int
    draw: Draw


class Recording(Canvas):
    """It starts as empty space. A sprite is known by its identity: cache it, and never change it afterwards."""

    def __init__(self, size: tuple[int, int] = (SIZE, SIZE)) -> None:
        self.size = size
        self.marks: list[Mark] = []

    @functools.cached_property
    def image(self) -> Image.Image:  # type: ignore[override]
        """The whole picture, once everything is recorded."""
        image = Image.new("RGB", self.size, SPACE)
        for mark in self.marks:
            mark.draw(image, 0, 0)
        return image

    def mark(self, box: Box, key: Hashable, draw: Draw) -> None:
        """`key` must hold all that `draw` depends on, and no negative number."""
        self.marks.append(_mark(box, key, draw))

    def paste(self, corner: Point, sprite: Image.Image) -> None:
        if not (known := vars(sprite).get("known")):  # a serial number is never given out again, unlike an `id`
            known = vars(sprite)["known"] = (next(_SERIALS), *sprite.size)
        serial, width, height = known
        box = (round(corner[0]), round(corner[1]), width, height)
        self.marks.append(_mark(box, serial, functools.partial(_paste, box, sprite)))

    def fill(self, box: Box, colour: Colour) -> None:
        self.marks.append(_fill(box, colour))

    def panel(
        self, box: Box, fill: Ink | None = PANEL, outline: Ink | None = PANEL_EDGE, *, edge: int = 2, radius: int = 14
    ) -> None:
        made: list[Image.Image] = []

        def draw(image: Image.Image, left: int, top: int) -> None:
            if not made:
                made.append(sprites.panel(box[2], box[3], fill, outline, edge, radius))
            _paste(box, made[0], image, left, top)

        self.mark(box, (fill, outline, edge, radius), draw)

    def _text(self, *line: Any) -> int:
        marks, width = _line(*line)
        self.marks += marks
        return width

    def _glyphs(self, x: int, y: int, ink: Colour, words: str, size: int, weight: Weight, stroke: int) -> None:
        self.marks.append(_glyphs(x, y, ink, words, size, weight, stroke))


def _mark(box: Box, key: Hashable, draw: Draw) -> Mark:
    return Mark(box, hash((box[0] + _FAR, box[1] + _FAR, box[2], box[3], key)), draw)


@functools.lru_cache(maxsize=2048)
def _fill(box: Box, colour: Colour) -> Mark:
    def draw(image: Image.Image, left: int, top: int) -> None:
        image.im.paste(colour, _corners(box, left, top))

    return _mark(box, colour, draw)


@functools.lru_cache(maxsize=8192)
def _line(*line: Any) -> tuple[list[Mark], int]:
    """The marks and the width of a line of text. Most lines recur at the same place."""
    alone = Recording()
    return alone.marks, Canvas._text(alone, *line)


def _glyphs(x: int, y: int, ink: Colour, words: str, size: int, weight: Weight, stroke: int) -> Mark:
    glyphs, dx, dy = text.mask(words, size, weight, stroke)
    box = (x + dx, y + dy, *glyphs.size)

    def draw(image: Image.Image, left: int, top: int) -> None:
        image.im.paste(ink, _corners(box, left, top), text.mask(words, size, weight, stroke)[0].im)

    return _mark(box, (ink, words, size, weight, stroke), draw)


def _paste(box: Box, sprite: Image.Image, image: Image.Image, left: int, top: int) -> None:
    """Straight to Pillow's core, as the checks in `Image.paste` take twice as long as a small paste."""
    if sprite.mode == "RGBA":
        image.im.paste(sprite.im, _corners(box, left, top), sprite.im)
    else:
        image.paste(sprite, _corners(box, left, top))


def _corners(box: Box, left: int, top: int) -> tuple[int, int, int, int]:
    x, y, width, height = box
    return x - left, y - top, x - left + width, y - top + height
