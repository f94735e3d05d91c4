"""A player's record in one game as pictures."""

import functools
from collections.abc import Collection, Mapping, Sequence

from PIL import Image

from render.charts import HEIGHT, Axes, Series, line_chart
from render.kit import sprites
from render.kit.canvas import Canvas
from render.kit.theme import DARK, GOLD, INK, MUTED, PANEL, PANEL_EDGE, SIZE, SPACE, mix

_MARGIN, _TOP, _ROW = 24, 128, 64


def paint_charts(charts: Sequence[tuple[str, Sequence[Series], Axes]]) -> Image.Image:
    """One under another."""
    image = Image.new("RGB", (SIZE, HEIGHT * len(charts)))
    for index, chart in enumerate(charts):
        image.paste(line_chart(*chart), (0, HEIGHT * index))
    return image


def paint_grid(levels: Mapping[str, str], beaten: Mapping[str, Collection[str]]) -> Image.Image:
    """A row for each faction, with a star at each level that was won. `levels` are names by id, easiest first."""
    columns = 1 if len(beaten) <= 8 else 2
    rows, width = -(-len(beaten) // columns), (SIZE - _MARGIN) // columns - _MARGIN
    pitch = 36 if columns > 1 else 64
    canvas = Canvas(Image.new("RGB", (SIZE, _TOP + rows * _ROW + _MARGIN - 8), SPACE))
    canvas.text((_MARGIN, 44), f"Won with {sum(map(bool, beaten.values()))} of {len(beaten)}", 44, weight="Bold")
    canvas.text((_MARGIN, 96), f"Stars, from the left: {', '.join(levels.values())}", colour=MUTED, room=SIZE - 48)
    for index, (name, won) in enumerate(beaten.items()):
        x, y = _MARGIN + index // rows * (width + _MARGIN), _TOP + index % rows * _ROW
        canvas.panel((x, y, width, _ROW - 8), mix(PANEL, GOLD, 0.16) if won else PANEL, GOLD if won else PANEL_EDGE)
        first = x + width - pitch * len(levels) - 6
        canvas.text((x + 14, y + 28), name, 36 if columns == 1 else 32, INK if won else MUTED, room=first - x - 16)
        for step, level in enumerate(levels):
            canvas.sprite((first + pitch * (step + 0.5), y + 28), _star(level in won))
    return canvas.image


@functools.cache
def _star(won: bool) -> Image.Image:
    sketch = sprites.Sketch(36)
    sketch.polygon(sprites.star((18, 19), 17, 7.5, 5), GOLD if won else DARK, GOLD if won else PANEL_EDGE, 2)
    return sketch.finish()
