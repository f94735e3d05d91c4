"""The picture of a finished game that one would share."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from PIL import Image, ImageFilter

from render.charts import Axes, Series, draw_chart
from render.kit import sprites
from render.kit.canvas import Canvas
from render.kit.theme import AUTOMA, COACH, DARK, GOLD, INK, MUTED, PANEL, PLAYER, RED, SIZE, SPACE, Colour, mix

MOST_SOURCES = 5
_MARGIN = 36
_ROOM = SIZE - 2 * _MARGIN
_PORTRAIT = 580


@dataclass(frozen=True)
class Poster:
    """Nothing in it is text that a user wrote.

    subtitle: the game, and who was played.
    brief: the result in a few words.
    rival, par: the automa's and the coach's name and score, where there is one.
    sources: the player's score by where it came from.
    curves: every side's score over time. Without them the poster has no chart, and is shorter.
    portrait: draws what the player made, which then takes the middle of the poster.
    """

    won: bool
    subtitle: str
    brief: str
    score: int
    rival: tuple[str, int] | None
    par: tuple[str, int] | None
    sources: Sequence[tuple[str, int]]
    curves: Sequence[Series]
    axes: Axes
    portrait: Callable[[], Image.Image] | None = None
    resigned: bool = False
    tied: bool = False

    @property
    def headline(self) -> str:
        if self.resigned:
            return "Resigned"
        if self.tied:
            return "A tie"
        return "Victory" if self.won else "Defeat"

    def in_words(self) -> str:
        others = (f"{name}: {score}." for name, score in filter(None, (self.rival, self.par)))
        curves = [f"{line.name}: {', '.join(map(str, line.values))}." for line in self.curves]
        if curves:
            curves.insert(0, f"By {self.axes.x.lower()}:")
        sources = ", ".join(f"{name} {points}" for name, points in self.sources)
        return " ".join(
            [f"{self.headline}, {self.brief}. {self.subtitle}. You: {self.score} ({sources}).", *others, *curves]
        )


def paint_poster(poster: Poster, board: Image.Image | None = None) -> Image.Image:
    """The final `board`, if given, lends its colours to the backdrop. Nothing on it can be made out."""
    accent = GOLD if poster.won else RED
    if poster.tied:
        accent = INK
    canvas = Canvas(_backdrop(None if poster.portrait else board, accent))
    canvas.text((SIZE / 2, 84), poster.headline.upper(), 120, accent, weight="Black", align="centre", halo=DARK)
    for side in (-1, 1):
        canvas.sprite((SIZE / 2 + side * 350, 84), _emblem(poster.won, accent))
    canvas.text((SIZE / 2, 170), _subtitle(poster), 40, weight="Bold", align="centre", room=_ROOM, halo=DARK)
    if poster.portrait:
        top = _beside_portrait(canvas, poster, poster.portrait())
    else:
        _scores(canvas, poster)
        top = _sources(canvas, poster.sources[:MOST_SOURCES], 382)
    if not poster.curves:
        return canvas.image.crop((0, 0, SIZE, top + 20))
    canvas.panel((_MARGIN, top, _ROOM, SIZE - 24 - top))
    draw_chart(canvas, (_MARGIN + 20, top + 10, _ROOM - 40, SIZE - 38 - top), poster.curves, poster.axes)
    return canvas.image


def _backdrop(board: Image.Image | None, accent: Colour) -> Image.Image:
    glow = Image.new("RGB", (36, 36), SPACE) if board is None else board.resize((36, 36), Image.Resampling.BOX)
    glow.paste(mix(SPACE, accent, 0.5), (6, 0, 30, 4))
    glow = Image.blend(glow.filter(ImageFilter.GaussianBlur(3)), Image.new("RGB", glow.size, SPACE), 0.2)
    return glow.resize((SIZE, SIZE), Image.Resampling.BICUBIC)


def _emblem(won: bool, colour: Colour) -> Image.Image:
    sketch = sprites.Sketch(84)
    sketch.polygon(sprites.star((42, 45), 40, 17, 5), colour if won else None, colour, 4)
    return sketch.finish()


def _sides(poster: Poster) -> list[tuple[str, int, Colour]]:
    entries = [(("You", poster.score), PLAYER), (poster.rival, AUTOMA), (poster.par, COACH)]
    return [(*entry, colour) for entry, colour in entries if entry]


def _beside_portrait(canvas: Canvas, poster: Poster, portrait: Image.Image) -> int:
    """The portrait, with the scores and their sources in a column; returns where the next part begins."""
    canvas.paste((30, 186), portrait.resize((_PORTRAIT, _PORTRAIT), Image.Resampling.BICUBIC))
    left, right, top, bottom = _PORTRAIT + 56, SIZE - _MARGIN, 212, 174 + _PORTRAIT
    for name, score, colour in _sides(poster):
        height, size = (132, 108) if colour == PLAYER else (84, 60)
        canvas.panel((left, top, right - left, height), mix(PANEL, colour, 0.14), colour, edge=3)
        taken = canvas.text((right - 20, top + height / 2), str(score), size, colour, weight="Black", align="right")
        canvas.text((left + 20, top + height / 2), name, size // 2 + 4, room=right - left - taken - 48)
        top += height + 12
    sources = poster.sources[:MOST_SOURCES]
    for index, (name, points) in enumerate(sources):
        middle = round(top + (bottom - top) * (index + 0.5) / len(sources))
        canvas.text((left + 4, middle - 12), name, colour=INK if points else MUTED, room=right - left - 80)
        canvas.text((right - 4, middle - 12), str(points), 40, weight="Bold", align="right")
        share = points / max(1, *(points for _, points in sources))
        canvas.meter((left + 4, middle + 12, right - left - 8, 14), share, PLAYER, PANEL)
    return bottom + 12


def _scores(canvas: Canvas, poster: Poster) -> None:
    shown = _sides(poster)
    width = (_ROOM + 16) // len(shown)
    for index, (name, score, colour) in enumerate(shown):
        left = _MARGIN + index * width
        canvas.panel((left, 212, width - 16, 154), mix(PANEL, colour, 0.14), colour, edge=3)
        middle = left + (width - 16) / 2
        canvas.text((middle, 270), str(score), 92, colour, weight="Black", align="centre")
        canvas.text((middle, 336), name, 34, align="centre", room=width - 40)


def _sources(canvas: Canvas, sources: Sequence[tuple[str, int]], top: int) -> int:
    """A bar for each; returns where the next part begins."""
    if not sources:
        return top
    height, most = 46 * len(sources) + 20, max(1, *(points for _, points in sources))
    canvas.panel((_MARGIN, top, _ROOM, height))
    for index, (name, points) in enumerate(sources):
        middle = top + 33 + 46 * index
        canvas.text((_MARGIN + 20, middle), name, colour=INK if points else MUTED, room=340)
        canvas.meter((410, middle - 12, 510, 24), points / most, PLAYER)
        canvas.text((SIZE - _MARGIN - 20, middle), str(points), 36, weight="Bold", align="right")
    return top + height + 16


def _subtitle(poster: Poster) -> str:
    """Where no automa's score explains a loss, the brief does."""
    return poster.subtitle if poster.won or poster.rival else f"{poster.subtitle} · {poster.brief}"
