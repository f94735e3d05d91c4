"""Draws one card, or a sheet of them in pages that read at 350 px."""

import functools
import itertools
from collections.abc import Sequence
from dataclasses import replace

from PIL import Image

from engine.faces import CardFace, Symbol, in_words
from render.cards import motifs
from render.cards.layout import EDGE, ICON, WEIGHTS, WIDTH, Part, lay_out, size_of
from render.cards.style import CardStyle
from render.kit import sprites, text
from render.kit.canvas import Canvas
from render.kit.theme import BLUE, DARK, GOLD, INK, MUTED, ORANGE, PANEL, SIZE, SPACE, Colour, mix

GAP = (SIZE - 2 * WIDTH) // 3
MOST_ALT_TEXT = 1024
_RADIUS = 22
_DIMMING = (0.32, 0.29, 0.05, 3, 0.15, 0.46, 0.05, 4, 0.15, 0.29, 0.22, 9)  # a colour matrix: greyer and darker
_PLATE: Colour = (122, 82, 52)
_INKS: dict[str, Colour] = {"cost": DARK, "points": DARK, "requirement": ORANGE, "word": MUTED}


def _pairs(faces: Sequence[CardFace]) -> list[Sequence[CardFace]]:
    return [faces[first : first + 2] for first in range(0, len(faces), 2)]


def _row_height(pair: Sequence[CardFace]) -> int:
    return max(lay_out(face).height for face in pair)


def _sheet_height(faces: Sequence[CardFace]) -> int:
    return GAP + sum(_row_height(pair) + GAP for pair in _pairs(faces))


def paginate(faces: Sequence[CardFace]) -> list[tuple[CardFace, ...]]:
    """Pages no taller than they are wide, as a chat shrinks a taller picture, and that their alt text can hold."""
    pages: list[tuple[CardFace, ...]] = []
    for face in faces:
        grown = (*pages[-1], face) if pages else ()
        if grown and _sheet_height(grown) <= SIZE and len(in_words(grown)) <= MOST_ALT_TEXT:
            pages[-1] = grown
        else:
            pages.append((face,))
    return pages


def paint_sheet(faces: Sequence[CardFace], style: CardStyle) -> Image.Image:
    """One page, two cards wide. A single card fills the width alone."""
    sheet, top = Image.new("RGB", (SIZE if len(faces) > 1 else WIDTH + 2 * GAP, _sheet_height(faces)), SPACE), GAP
    for pair in _pairs(faces):
        for index, face in enumerate(pair):
            sheet.paste(paint_card(face, style, _row_height(pair)), (GAP + index * (WIDTH + GAP), top))
        top += _row_height(pair) + GAP
    return sheet


def paint_card(face: CardFace, style: CardStyle, height: int = 0) -> Image.Image:
    layout, colour = lay_out(face), style.colours[face.kind]
    size = (WIDTH, max(height, layout.height))
    canvas = Canvas(Image.new("RGB", size, mix(PANEL, colour, 0.08)))
    canvas.fill((0, 0, WIDTH, layout.art), mix(SPACE, colour, 0.14))
    if face.motif:
        canvas.paste((EDGE, layout.art - motifs.HEIGHT), motifs.motif(face.motif, face.name, colour))
    canvas.fill((0, layout.art, WIDTH, 3), colour)
    for part in layout.parts:
        if part.role == "points":  # in the corner, even of a card stretched to its neighbour's height
            x, y, wide, high = part.box
            _paint_part(canvas, replace(part, box=(x, y + size[1] - layout.height, wide, high)), style, colour)
        elif part.role != "note":
            _paint_part(canvas, part, style, colour)
    if face.dimmed:
        canvas.image = canvas.image.convert("RGB", _DIMMING)
    _paint_border(canvas, mix(colour, PANEL, 0.7) if face.dimmed else colour)
    for part in layout.parts:  # after the dimming, as the note says why
        if part.role == "note":
            _write(canvas, part, str(part.content), GOLD if face.dimmed else mix(BLUE, INK, 0.4))
    return canvas.image


def _paint_border(canvas: Canvas, colour: Colour) -> None:
    width, height = canvas.image.size
    for side in ((0, 0, width, EDGE), (0, height - EDGE, width, EDGE), (0, 0, EDGE, height)):
        canvas.fill(side, colour)
    canvas.fill((width - EDGE, 0, EDGE, height), colour)
    for right, low in itertools.product((0, 1), repeat=2):
        corner = _ring(colour).crop((right * _RADIUS, low * _RADIUS, (right + 1) * _RADIUS, (low + 1) * _RADIUS))
        canvas.paste((right * (width - _RADIUS), low * (height - _RADIUS)), corner)


@functools.lru_cache(maxsize=64)
def _ring(colour: Colour) -> Image.Image:
    """A card's four corners side by side: clear inside, and the sheet's colour outside."""
    sketch = sprites.Sketch(2 * _RADIUS)
    sketch.box((0, 0, 2 * _RADIUS, 2 * _RADIUS), SPACE)
    sketch.circle((_RADIUS, _RADIUS), _RADIUS, (0, 0, 0, 0), colour, EDGE)
    return sketch.finish()


def _paint_part(canvas: Canvas, part: Part, style: CardStyle, colour: Colour) -> None:
    x, y, width, height = part.box
    if isinstance(part.content, Symbol):
        inset = 8 if part.content.framed else 0
        if inset:
            canvas.panel(part.box, _PLATE, mix(_PLATE, INK, 0.3), radius=8)
        canvas.text((x + inset, y + height / 2), part.content.count, weight="Bold")
        canvas.sprite((x + width - inset - ICON / 2, y + height / 2), style.icon(part.content.name, ICON))
    elif part.role == "tag":
        canvas.sprite((x + width / 2, y + height / 2), style.icon(part.content, ICON))
    elif part.role in ("cost", "points"):
        cost = part.role == "cost"
        canvas.panel(part.box, GOLD if cost else INK, DARK, radius=12 if cost else height // 2)
        canvas.text(
            (x + width / 2, y + height / 2), part.content, size_of(part.role), DARK, weight="Bold", align="centre"
        )
    elif part.role in ("name", "kind"):
        _write(canvas, part, part.content, INK if part.role == "name" else mix(colour, INK, 0.6), DARK)
    else:
        _write(canvas, part, part.content, _INKS.get(part.role, INK))


def _write(canvas: Canvas, part: Part, words: str, colour: Colour, halo: Colour | None = None) -> None:
    """Word by word where it can be, as cards share few lines but most of their words, and glyphs are cached."""
    x, y, _, height = part.box
    size, weight = size_of(part.role), WEIGHTS.get(part.role, "Bold")
    for word in [words] if halo else words.split():
        x += canvas.text((x, y + height / 2), word, size, colour, weight=weight, halo=halo)
        x += text.width(" ", size, weight)
