"""The rounded blank under a card on the board."""

import functools
from typing import NamedTuple

from PIL import Image

from render.kit.canvas import Canvas
from render.kit.sprites import Sketch
from render.kit.theme import Colour
from render.void.layout import COLUMN

RADIUS = 11


class Plate(NamedTuple):
    """The colours of its title's band, its body and its edge, and the edge's width."""

    band: Colour
    body: Colour
    edge: Colour
    width: int = 2

    def draw(self, canvas: Canvas, corner: tuple[int, int], band: int, body: int) -> None:
        """`band` and `body` are heights. Only the rounded ends are blended, as a plain fill is several times faster."""
        x, y = corner
        top, bottom = y + RADIUS, y + band + body - RADIUS
        canvas.paste(corner, _ends(self.band, self.edge, self.width)[0])
        canvas.fill((x, top, COLUMN, min(y + band, bottom) - top), self.band)
        if body:
            canvas.fill((x, y + band, COLUMN, bottom - y - band), self.body)
        for left in (x, x + COLUMN - self.width):
            canvas.fill((left, top, self.width, bottom - top), self.edge)
        canvas.paste((x, bottom), _ends(self.body if body else self.band, self.edge, self.width)[1])


@functools.lru_cache(maxsize=48)
def _ends(fill: Colour, edge: Colour, width: int) -> tuple[Image.Image, Image.Image]:
    sketch = Sketch(COLUMN, 3 * RADIUS)
    sketch.box((0, 0, COLUMN, 3 * RADIUS), fill, edge, width, RADIUS)
    whole = sketch.finish()
    return whole.crop((0, 0, COLUMN, RADIUS)), whole.crop((0, 2 * RADIUS, COLUMN, 3 * RADIUS))
