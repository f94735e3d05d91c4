"""A canvas that notes what is to be drawn, so that `patches` can draw only the parts that it has not seen."""

import functools
import itertools
from collections.abc import Callable, Hashable
from typing import NamedTuple, TypeAlias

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


class Mark(NamedTuple):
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
        self.marks.append(Mark(box, hash((box[0] + _FAR, box[1] + _FAR, box[2], box[3], key)), draw))

    def paste(self, corner: Point, sprite: Image.Image) -> None:
        x, y, mask = round(corner[0]), round(corner[1]), sprite if sprite.mode == "RGBA" else None
        serial = vars(sprite).setdefault("serial", next(_SERIALS))  # unlike `id`, it is never given out again
        self.mark((x, y, *sprite.size), serial, lambda image, left, top: image.paste(sprite, (x - left, y - top), mask))

    def fill(self, box: Box, colour: Colour) -> None:
        x, y, width, height = box
        self.mark(
            box,
            colour,
            lambda image, left, top: image.paste(colour, (x - left, y - top, x - left + width, y - top + height)),
        )

    def panel(
        self, box: Box, fill: Ink | None = PANEL, outline: Ink | None = PANEL_EDGE, *, edge: int = 2, radius: int = 14
    ) -> None:
        x, y, width, height = box
        made: list[Image.Image] = []

        def draw(image: Image.Image, left: int, top: int) -> None:
            if not made:
                made.append(sprites.panel(width, height, fill, outline, edge, radius))
            image.paste(made[0], (x - left, y - top), made[0])

        self.mark(box, (fill, outline, edge, radius), draw)

    def _glyphs(self, x: int, y: int, ink: Colour, words: str, size: int, weight: Weight, stroke: int) -> None:
        glyphs, dx, dy = text.mask(words, size, weight, stroke)
        self.mark(
            (x + dx, y + dy, *glyphs.size),
            (ink, words, size, weight, stroke),
            lambda image, left, top: image.paste(ink, (x + dx - left, y + dy - top), glyphs),
        )
