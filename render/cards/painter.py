"""Draws one card, or a sheet of them in pages that read at 350 px."""

from collections.abc import Sequence
from dataclasses import replace

from PIL import Image

from engine.faces import CardFace, Symbol, in_words
from render.cards import motifs
from render.cards.layout import EDGE, ICON, WEIGHTS, WIDTH, Part, lay_out, size_of
from render.cards.style import CardStyle
from render.kit import sprites
from render.kit.canvas import Canvas
from render.kit.theme import BLUE, DARK, GOLD, INK, MUTED, ORANGE, PANEL, SIZE, SPACE, Colour, mix

GAP = (SIZE - 2 * WIDTH) // 3
MOST_ALT_TEXT = 1024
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
    canvas.panel((0, 0, *size), None, colour, edge=EDGE, radius=22)
    if face.dimmed:
        grey = canvas.image.convert("L").convert("RGB")
        canvas.image = Image.blend(Image.blend(canvas.image, grey, 0.75), Image.new("RGB", size, SPACE), 0.34)
    for part in layout.parts:  # after the dimming, as the note says why
        if part.role == "note":
            _write(canvas, part, str(part.content), GOLD if face.dimmed else mix(BLUE, INK, 0.4))
    card = Image.new("RGB", size, SPACE)
    card.paste(canvas.image, mask=sprites.panel(*size, INK, None, EDGE, 22))
    return card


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
    x, y, _, height = part.box
    canvas.text(
        (x, y + height / 2), words, size_of(part.role), colour, weight=WEIGHTS.get(part.role, "Bold"), halo=halo
    )
