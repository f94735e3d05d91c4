"""Distance drawn as a map draws height: a faint line for each step of Move cost between the regions."""

import itertools
from collections.abc import Sequence

from PIL import Image, ImageChops, ImageFilter

from render.kit.theme import SIZE, Point

_CELL = 24
_SOFTNESS = 40.0
"""How far from a site, in pixels, the ground stays level."""


def lines(anchors: Sequence[tuple[Point, float]]) -> Image.Image:
    """A mask with a line wherever the level, spread out from the anchors, passes from one whole number to the next."""
    cells = SIZE // _CELL
    field = Image.new("F", (cells, cells))
    field.putdata(
        [_level(anchors, (x + 0.5) * _CELL, (y + 0.5) * _CELL) + 0.5 for y in range(cells) for x in range(cells)]
    )
    bands = field.resize((SIZE * 2, SIZE * 2), Image.Resampling.BICUBIC).convert("L")
    steps = (ImageChops.difference(bands, ImageChops.offset(bands, *shift)) for shift in ((3, 0), (0, 3)))
    return ImageChops.lighter(*steps).point([0] + [255] * 255).reduce(2).filter(ImageFilter.BoxBlur(1))


def _level(anchors: Sequence[tuple[Point, float]], x: float, y: float) -> float:
    weights = [((x - ax) ** 2 + (y - ay) ** 2 + _SOFTNESS**2) ** -2.5 for (ax, ay), _ in anchors]
    return float(sum(weight * level for weight, (_, level) in zip(weights, anchors, strict=True)) / sum(weights))


def along(points: Sequence[Point]) -> list[Point]:
    """The points with two more between each pair, so that a lane is level from end to end."""
    between = [
        (a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share)
        for a, b in itertools.pairwise(points)
        for share in (1 / 3, 2 / 3)
    ]
    return [*points, *between]
