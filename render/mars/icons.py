"""Small symbols. Each differs from the others in shape as well as in colour."""

import functools
from collections.abc import Iterable

from PIL import Image

from games.mars.content.terms import Bonus, Resource
from render.kit.sprites import Sketch, regular
from render.kit.theme import BLUE, DARK, GOLD, INK, Colour, Point, mix
from render.mars.layout import HEAT, RESOURCE_COLOURS

_GRID = 24  # shapes are given on a square of this side
_OUTLINES: dict[Resource, list[Point]] = {
    Resource.STEEL: [(6, 5), (18, 5), (23, 20), (1, 20)],
    Resource.TITANIUM: [(12, 0), (15.5, 8.5), (24, 12), (15.5, 15.5), (12, 24), (8.5, 15.5), (0, 12), (8.5, 8.5)],
    Resource.PLANTS: [(2, 22), (2, 14), (5, 7), (12, 3), (22, 2), (21, 12), (17, 19), (10, 22)],
    Resource.ENERGY: [(15, 0), (3, 14), (10, 14), (8, 24), (21, 9), (13.5, 9)],
    Resource.HEAT: [(12, 0), (20, 11), (21, 17), (17, 23), (7, 23), (3, 17), (5, 8), (9, 11)],
}
_DROP: list[Point] = [(12, 0), (20, 13), (20.5, 18), (17, 23), (7, 23), (3.5, 18), (4, 13)]
_THERMOMETER: list[Point] = [(9, 1), (15, 1), (15, 13), (18, 17), (17, 21), (12, 24), (7, 21), (6, 17), (9, 13)]
_CARD: list[Point] = [(4, 1), (20, 1), (20, 23), (4, 23)]
_ARROW: list[Point] = [(12, 1), (23, 13), (16, 13), (16, 23), (8, 23), (8, 13), (1, 13)]


def _shape(size: int, outline: Iterable[Point], colour: Colour) -> Sketch:
    sketch = Sketch(size, scale=4)
    sketch.polygon([(x * size / _GRID, y * size / _GRID) for x, y in outline], colour, DARK, 1.25)
    return sketch


@functools.cache
def resource(kind: Resource, size: int) -> Image.Image:
    colour = RESOURCE_COLOURS[kind]
    sketch = _shape(size, _OUTLINES.get(kind) or regular((12, 12), 11.5, 24), colour)
    shade = mix(colour, DARK, 0.45)
    if kind is Resource.MC:
        sketch.circle((size / 2, size / 2), size * 0.28, None, shade, 2)
    elif kind is Resource.PLANTS:
        sketch.line([(size * 0.14, size * 0.86), (size * 0.66, size * 0.34)], shade, 1.5)
    elif kind is Resource.STEEL:
        sketch.line([(size * 0.22, size * 0.42), (size * 0.78, size * 0.42)], shade, 1.5)
    return sketch.finish()


@functools.cache
def card(size: int) -> Image.Image:
    sketch = _shape(size, _CARD, INK)
    sketch.box((size * 0.3, size * 0.2, size * 0.42, size * 0.28), (90, 110, 160))
    return sketch.finish()


@functools.cache
def bonus(kind: Bonus, size: int) -> Image.Image:
    if kind is Bonus.HEAT_PRODUCTION:
        return resource(Resource.HEAT, size)
    if kind is Bonus.CARD:
        return card(size)
    outline, colour = {Bonus.OCEAN: (_DROP, BLUE), Bonus.TEMPERATURE: (_THERMOMETER, HEAT), Bonus.TR: (_ARROW, GOLD)}[
        kind
    ]
    return _shape(size, outline, colour).finish()
