"""Where each part of a card goes. A card grows as tall as its words need, so nothing is cut or shrunk."""

import functools
import itertools
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from engine.faces import NEW_ROW, CardFace, Symbol
from render.cards import motifs
from render.kit import text
from render.kit.theme import SMALLEST_TEXT, Box

WIDTH = 524
EDGE, MARGIN = 6, 18
ROOM = WIDTH - 2 * MARGIN
LINE, NAME_LINE, ICON, BADGE = 37, 42, 46, 60
NAME_SIZE = 38

Role = Literal["cost", "name", "kind", "tag", "requirement", "symbol", "word", "text", "note", "points"]
WEIGHTS: dict[Role, text.Weight] = {
    "text": "Regular",
    "kind": "Semibold",
    "requirement": "Semibold",
    "note": "Semibold",
}
"""Everything else is bold."""


@dataclass(frozen=True)
class Part:
    role: Role
    box: Box
    content: Symbol | str


@dataclass(frozen=True)
class Layout:
    """`art` is the height of the motif, behind the cost, name, kind and tags."""

    parts: Sequence[Part]
    art: int
    height: int


def size_of(role: Role) -> int:
    return NAME_SIZE if role in ("name", "cost", "points") else SMALLEST_TEXT


def _width(role: Role, words: str) -> int:
    return text.width(words, size_of(role), WEIGHTS.get(role, "Bold"))


def _wrapped(role: Role, words: str, room: int) -> Iterator[str]:
    """Lines that fit. A word too long for one is broken."""
    for paragraph in words.splitlines():
        for line in text.wrap(paragraph, size_of(role), room, WEIGHTS.get(role, "Bold")):
            while line:
                end = next(end for end in range(len(line), 0, -1) if end == 1 or _width(role, line[:end]) <= room)
                yield line[:end]
                line = line[end:]


class _Column:
    """Parts stacked from the top."""

    def __init__(self, top: int) -> None:
        self.parts: list[Part] = []
        self.top = top

    def lines(self, role: Role, words: str, left: int = MARGIN, room: int = ROOM, pitch: int = LINE) -> None:
        for line in _wrapped(role, words, room):
            self.parts.append(Part(role, (left, self.top, _width(role, line), pitch), line))
            self.top += pitch

    def row(self, items: Sequence[tuple[Role, Symbol | str, int]], left: int = MARGIN) -> None:
        """Items of given widths side by side, going on to further rows."""
        for role, content, width in items:
            left += 8 if isinstance(content, Symbol) and content.count and not content.framed and left > MARGIN else 0
            if left + width > WIDTH - MARGIN:
                left, self.top = MARGIN, self.top + ICON + 14
            self.parts.append(Part(role, (left, self.top, width, ICON + 8), content))
            left += width + 10
        self.top += ICON + 14 if items else 0


def _icon_item(item: Symbol | str) -> tuple[Role, Symbol | str, int]:
    if isinstance(item, str):
        return "word", item, _width("word", item)
    count = _width("symbol", item.count) + 4 if item.count else 0
    return "symbol", item, count + ICON + (16 if item.framed else 0)


def _badge_width(role: Role, words: str) -> int:
    return max(BADGE, _width(role, words) + 24) if words else 0


@functools.lru_cache(maxsize=512)
def lay_out(face: CardFace) -> Layout:
    column, cost = _Column(MARGIN + 6), _badge_width("cost", face.cost)
    if cost:
        column.parts.append(Part("cost", (MARGIN, MARGIN - 2, cost, BADGE), face.cost))
    left = MARGIN + cost + 12 if cost else MARGIN
    column.lines("name", face.name, left, WIDTH - MARGIN - left, NAME_LINE)
    if face.motif:
        column.top = max(column.top, MARGIN + BADGE + 2)
        column.row([("kind", face.kind, _width("kind", face.kind)), *(("tag", tag, ICON) for tag in face.tags)])
    art = column.top = max(column.top, EDGE + motifs.HEIGHT if face.motif else MARGIN + BADGE)
    column.top += 8
    column.lines("requirement", face.requirement)
    column.top += 4
    for is_break, items in itertools.groupby(face.icons, lambda item: item == NEW_ROW):
        column.row([] if is_break else [_icon_item(item) for item in items])
    column.lines("text", face.text)
    _footer(column, face)
    return Layout(column.parts, art, column.top + 14)


def _footer(column: _Column, face: CardFace) -> None:
    """The note, with the points at the right: beside the last lines where those leave room."""
    points = _badge_width("points", face.points)
    column.lines("note", face.note, room=ROOM - points - 8 if points else ROOM)
    if points:
        left = WIDTH - MARGIN - points
        in_the_way = (y + height for x, y, width, height in (part.box for part in column.parts) if x + width > left - 8)
        top = max(column.top - BADGE + 4, EDGE + motifs.HEIGHT + 8, *in_the_way)
        column.parts.append(Part("points", (left, top + 2, points, BADGE - 6), face.points))
        column.top = max(column.top, top + BADGE - 4)
