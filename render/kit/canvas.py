"""The surface that a board is put together on, from cached layers, sprites and text."""

from typing import Literal

from PIL import Image

from render.kit import sprites, text
from render.kit.sprites import Ink
from render.kit.text import Weight
from render.kit.theme import CHANGED, DARK, INK, PANEL, PANEL_EDGE, SMALLEST_TEXT, Box, Colour, Point


class Canvas:
    """Starts as a copy of an RGB background. Whatever never changes belongs in a cached background."""

    def __init__(self, background: Image.Image) -> None:
        self.image = background.copy()

    def text(
        self,
        at: Point,
        words: str,
        size: int = SMALLEST_TEXT,
        colour: Colour = INK,
        *,
        weight: Weight = "Semibold",
        align: Literal["left", "centre", "right"] = "left",
        room: int | None = None,
        halo: Colour | None = None,
    ) -> int:
        """One line, with `at` level with the middle of its capitals; returns its width.

        It shrinks, then is cut short, to fit `room`. A `halo` keeps it readable over art.
        """
        return self._text(at, words, size, colour, weight, align, room, halo)

    def _text(
        self,
        at: Point,
        words: str,
        size: int,
        colour: Colour,
        weight: Weight,
        align: str,
        room: int | None,
        halo: Colour | None,
    ) -> int:
        if room is not None:
            words, size = text.fit(words, size, weight, room)
        width = text.width(words, size, weight)
        x, y = round(at[0]) - {"left": 0, "centre": width // 2, "right": width}[align], round(at[1])
        for ink, stroke in ((halo, 4), (colour, 0)):
            if ink is not None:
                self._glyphs(x, y, ink, words, size, weight, stroke)
        return width

    def _glyphs(self, x: int, y: int, ink: Colour, words: str, size: int, weight: Weight, stroke: int) -> None:
        glyphs, dx, dy = text.mask(words, size, weight, stroke)
        self.image.paste(ink, (x + dx, y + dy), glyphs)

    def sprite(self, centre: Point, sprite: Image.Image) -> None:
        self.paste((centre[0] - sprite.width / 2, centre[1] - sprite.height / 2), sprite)

    def paste(self, corner: Point, sprite: Image.Image) -> None:
        self.image.paste(sprite, (round(corner[0]), round(corner[1])), sprite if sprite.mode == "RGBA" else None)

    def fill(self, box: Box, colour: Colour) -> None:
        x, y, width, height = box
        self.image.paste(colour, (x, y, x + width, y + height))

    def panel(
        self, box: Box, fill: Ink | None = PANEL, outline: Ink | None = PANEL_EDGE, *, edge: int = 2, radius: int = 14
    ) -> None:
        x, y, width, height = box
        self.paste((x, y), sprites.panel(width, height, fill, outline, edge, radius))

    def ring(self, box: Box, colour: Colour = CHANGED, *, radius: int = 14) -> None:
        self.panel(box, None, colour, edge=5, radius=radius)

    def meter(self, box: Box, share: float, colour: Colour, track: Colour = DARK) -> None:
        """A bar filled from the left."""
        x, y, width, height = box
        self.fill(box, track)
        self.fill((x, y, round(width * min(1.0, max(0.0, share))), height), colour)
