"""A challenge in pictures: its podium once it has closed, and one result to share while it is open."""

from collections.abc import Sequence
from dataclasses import dataclass

from PIL import Image

from render.charts import Axes, Series, draw_chart
from render.kit import sprites
from render.kit.canvas import Canvas
from render.kit.theme import (
    AUTOMA,
    BLUE,
    COACH,
    DARK,
    GOLD,
    INK,
    MUTED,
    ORANGE,
    PANEL,
    PANEL_EDGE,
    PLAYER,
    PURPLE,
    RED,
    SIZE,
    Colour,
    mix,
)

LINE_COLOURS = {"🟡": GOLD, "🔵": BLUE, "🟣": PURPLE, "🔴": RED, "⚪": INK, "🟠": ORANGE}
"""Names are never drawn, so the message puts each line's emoji beside its player's name."""
CARD_HEIGHT = 600
_METALS: Sequence[Colour] = (GOLD, (200, 208, 222), (214, 140, 84))
_MARGIN, _FLOOR = 36, 500
_ROOM = SIZE - 2 * _MARGIN


@dataclass(frozen=True)
class Finisher:
    """`mark` is a key of `LINE_COLOURS`, if they have a line of their own. One who keeps it private has no `curve`."""

    place: int
    medal: bool
    won: bool
    brief: str
    curve: Sequence[int] = ()
    mark: str = ""


@dataclass(frozen=True)
class Podium:
    title: str
    finishers: Sequence[Finisher]
    par: Sequence[int]
    axes: Axes

    def in_words(self) -> str:
        top = (f"{ordinal(one.place)}: {'won' if one.won else 'lost'}, {one.brief}." for one in self.finishers[:3])
        return " ".join([f"The podium of {self.title}, above a chart of each score over time.", *top])


@dataclass(frozen=True)
class ResultCard:
    """It holds nothing of the deal: no faction, card or course of play. `standing` is the place, streak and such."""

    title: str
    headline: str
    won: bool
    brief: str
    scores: Sequence[tuple[str, int | None]]
    standing: Sequence[str]

    def in_words(self) -> str:
        scores = (f"{name}: {score}." for name, score in self.scores if score is not None)
        return " ".join(
            [f"{self.title}. {self.headline}, {self.brief}.", *scores, *(f"{one}." for one in self.standing)]
        )


def ordinal(number: int) -> str:
    return f"{number}{'th' if 10 < number % 100 < 14 else {1: 'st', 2: 'nd', 3: 'rd'}.get(number % 10, 'th')}"


def paint_podium(podium: Podium) -> Image.Image:
    canvas = Canvas(sprites.starfield("podium"))
    canvas.text((SIZE / 2, 56), podium.title, 52, weight="Black", align="centre", room=_ROOM, halo=DARK)
    top = podium.finishers[:3]
    width, order = 324, [(0,), (0, 1), (1, 0, 2)][len(top) - 1]
    for column, index in enumerate(order):
        shared = sum(one.place == top[index].place for one in podium.finishers) > 1
        left = (SIZE - len(top) * (width + 12) + 12) // 2 + column * (width + 12)
        _step(canvas, top[index], left, width, f"={top[index].place}" if shared else str(top[index].place))
    lines = [
        Series(ordinal(one.place), one.curve, colour=LINE_COLOURS[one.mark]) for one in podium.finishers if one.mark
    ]
    if podium.par:
        lines.insert(0, Series("Par", podium.par, colour=COACH, dashed=True))  # the first is drawn on top
    others = [one.curve for one in podium.finishers if one.curve and not one.mark]
    if not lines:
        return canvas.image.crop((0, 0, SIZE, _FLOOR + _MARGIN))
    canvas.panel((_MARGIN, _FLOOR + 8, _ROOM, SIZE - 32 - _FLOOR))
    draw_chart(canvas, (_MARGIN + 20, _FLOOR + 20, _ROOM - 40, SIZE - 52 - _FLOOR), lines, podium.axes, others)
    return canvas.image


def _step(canvas: Canvas, finisher: Finisher, left: int, width: int, place: str) -> None:
    metal = _METALS[finisher.place - 1] if finisher.medal else MUTED
    height, middle = 284 - 36 * finisher.place, left + width / 2
    top = _FLOOR - height
    canvas.panel((left, top, width, height), mix(PANEL, metal, 0.22), metal, edge=4)
    canvas.sprite((middle, top - 72), _medal(metal if finisher.medal else PANEL_EDGE, finisher.medal))
    canvas.text((middle, top - 68), place, 64, DARK if finisher.medal else INK, weight="Black", align="centre")
    level, verdict = top + height / 2, "Won" if finisher.won else "Lost"
    taken = canvas.text((middle, level - 30), verdict, 56, metal, weight="Black", align="centre")
    if finisher.mark:
        canvas.sprite((middle - taken / 2 - 32, level - 30), sprites.disc(36, LINE_COLOURS[finisher.mark], DARK))
    for row, part in enumerate(parts := finisher.brief.split(", ", 1)):
        size = 44 if len(parts) == 1 else 32
        canvas.text(
            (middle, level + (32 if len(parts) == 1 else 18 + 36 * row)), part, size, align="centre", room=width - 24
        )


def _medal(colour: Colour, rays: bool) -> Image.Image:
    sketch = sprites.Sketch(140)
    if rays:
        sketch.polygon(sprites.star((70, 70), 68, 56, 18), mix(colour, DARK, 0.3))
    sketch.circle((70, 70), 52, colour, mix(colour, INK, 0.5), 4)
    return sketch.finish()


def paint_result(card: ResultCard) -> Image.Image:
    accent = GOLD if card.won else RED
    canvas = Canvas(sprites.starfield("result").crop((0, 0, SIZE, CARD_HEIGHT)))
    canvas.panel((12, 12, SIZE - 24, CARD_HEIGHT - 24), None, accent, edge=5, radius=26)
    canvas.text((SIZE / 2, 70), card.title, 44, weight="Bold", align="centre", room=_ROOM - 40, halo=DARK)
    canvas.text((SIZE / 2, 166), card.headline.upper(), 120, accent, weight="Black", align="centre", halo=DARK)
    canvas.text((SIZE / 2, 254), card.brief, 48, weight="Bold", align="centre", room=_ROOM - 40, halo=DARK)
    bars = [
        (name, score, colour)
        for (name, score), colour in zip(card.scores, (PLAYER, AUTOMA, COACH), strict=True)
        if score is not None
    ]
    most, top = max(1, *(score for _, score, _ in bars)), 302 + 28 * (3 - len(bars))
    canvas.panel((56, top, SIZE - 112, 56 * len(bars) + 24))
    for row, (name, score, colour) in enumerate(bars):
        middle = top + 40 + 56 * row
        canvas.text((80, middle), name, 36, colour, room=290)
        canvas.meter((384, middle - 15, 510, 30), score / most, colour)
        canvas.text((SIZE - 80, middle), str(score), 44, weight="Black", align="right")
    canvas.text(
        (SIZE / 2, 540), " · ".join(card.standing), 42, weight="Bold", align="centre", room=_ROOM - 40, halo=DARK
    )
    return canvas.image
