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
from render.kit.patches import ROW, Patches, Rows, splice
from render.kit.recording import Recording
from render.kit.theme import BLUE, DARK, GOLD, INK, MUTED, ORANGE, PANEL, SIZE, SPACE, Colour, mix

_PITCH, _MARGIN = 544, 6  # a card and its margins fill whole units of a JPEG, so that sheets can be spliced from cards
_PATCH = (_PITCH, 64)
MOST_ALT_TEXT = 1024
_RADIUS, _ENDLESS = 22, 2 * SIZE
_DIMMING = (0.32, 0.29, 0.05, 3, 0.15, 0.46, 0.05, 4, 0.15, 0.29, 0.22, 9)  # a colour matrix: greyer and darker
_PLATE: Colour = (122, 82, 52)
_INKS: dict[str, Colour] = {"cost": DARK, "points": DARK, "requirement": ORANGE, "word": MUTED}


def _pairs(faces: Sequence[CardFace]) -> list[Sequence[CardFace]]:
    return [faces[first : first + 2] for first in range(0, len(faces), 2)]


def _row_height(pair: Sequence[CardFace]) -> int:
    """With the margins."""
    return -(-(max(lay_out(face).height for face in pair) + 2 * _MARGIN) // ROW) * ROW


def _sheet_height(faces: Sequence[CardFace]) -> int:
    return sum(map(_row_height, _pairs(faces)))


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


def encode_sheet(faces: Sequence[CardFace], style: CardStyle, patches: Patches) -> bytes:
    """One page as a JPEG, two cards wide. A single card fills the width alone."""
    rows: Rows = []
    for pair in _pairs(faces):
        slots = [*pair, None][: min(2, len(faces))]
        rows += zip(*(_encoded(face, style, _row_height(pair), patches) for face in slots), strict=True)
    return splice((SIZE if len(faces) > 1 else WIDTH + 2 * _MARGIN, _sheet_height(faces)), _PITCH, rows)


def _encoded(face: CardFace | None, style: CardStyle, height: int, patches: Patches) -> Sequence[bytes]:
    """A card with its margins, or an empty slot."""

    def record() -> Recording:
        size = (_PITCH, height)
        return _record(face, style, height - 2 * _MARGIN, size) if face else Recording(size)

    return patches.column((face, style.icon, height), record, _PATCH, (-_MARGIN, -_MARGIN))[: height // ROW]


def paint_card(face: CardFace, style: CardStyle) -> Image.Image:
    height = lay_out(face).height
    return _record(face, style, height, (WIDTH, height)).image


def _record(face: CardFace, style: CardStyle, height: int, size: tuple[int, int]) -> Recording:
    """Only the foot depends on `height`, so the other patches serve beside a neighbour of any height."""
    layout, colour, canvas = lay_out(face), style.colours[face.kind], Recording(size)
    canvas.fill((0, 0, WIDTH, _ENDLESS), mix(PANEL, colour, 0.08))
    canvas.fill((0, 0, WIDTH, layout.art), mix(SPACE, colour, 0.14))
    if face.motif:
        _paint_motif(canvas, face, colour, layout.art - motifs.HEIGHT)
    canvas.fill((0, layout.art, WIDTH, 3), colour)
    for part in layout.parts:
        if part.role == "points":  # in the corner, even of a card stretched to its neighbour's height
            x, y, wide, high = part.box
            _paint_part(canvas, replace(part, box=(x, y + height - layout.height, wide, high)), style, colour)
        elif part.role != "note":
            _paint_part(canvas, part, style, colour)
    if face.dimmed:
        canvas.mark((0, 0, WIDTH, _ENDLESS), "dimmed", _dim)
    _paint_border(canvas, height, mix(colour, PANEL, 0.7) if face.dimmed else colour)
    for part in layout.parts:  # after the dimming, as the note says why
        if part.role == "note":
            _write(canvas, part, str(part.content), GOLD if face.dimmed else mix(BLUE, INK, 0.4))
    return canvas


def _paint_motif(canvas: Recording, face: CardFace, colour: Colour, y: int) -> None:
    motif = functools.cache(lambda: motifs.motif(face.motif, face.name, colour))
    box, key = (EDGE, y, motifs.WIDTH, motifs.HEIGHT), (face.motif, face.name, colour)
    canvas.mark(box, key, lambda image, left, top: image.paste(motif(), (EDGE - left, y - top)))


def _dim(image: Image.Image, left: int, top: int) -> None:
    card = (-left, max(0, -top), WIDTH - left, image.height)
    image.paste(image.crop(card).convert("RGB", _DIMMING), card)


def _paint_border(canvas: Canvas, height: int, colour: Colour) -> None:
    for side in ((0, 0, WIDTH, EDGE), (0, height - EDGE, WIDTH, EDGE), (0, 0, EDGE, _ENDLESS)):
        canvas.fill(side, colour)
    canvas.fill((WIDTH - EDGE, 0, EDGE, _ENDLESS), colour)
    canvas.fill((0, height, WIDTH, _ENDLESS), SPACE)
    for right, low in itertools.product((0, 1), repeat=2):
        canvas.paste((right * (WIDTH - _RADIUS), low * (height - _RADIUS)), _corner(colour, right, low))


@functools.lru_cache(maxsize=256)
def _corner(colour: Colour, right: int, low: int) -> Image.Image:
    """Clear inside, and the sheet's colour outside."""
    sketch = sprites.Sketch(2 * _RADIUS)
    sketch.box((0, 0, 2 * _RADIUS, 2 * _RADIUS), SPACE)
    sketch.circle((_RADIUS, _RADIUS), _RADIUS, (0, 0, 0, 0), colour, EDGE)
    return sketch.finish().crop((right * _RADIUS, low * _RADIUS, (right + 1) * _RADIUS, (low + 1) * _RADIUS))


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
