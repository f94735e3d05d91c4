"""What must hold for every card picture."""

import functools
import itertools

from render.cards.layout import EDGE, WIDTH, lay_out
from render.cards.painter import paint_card
from render.kit import text
from render.kit.theme import SIZE


@functools.cache
def glyph(character):
    return text.mask(character, 32, "Regular")[0].tobytes()


def assert_well_laid_out(face):
    """Every word is there, in glyphs that the font has, and every part is inside the card and clear of the others."""
    layout = lay_out(face)
    assert layout.height < SIZE, face
    for part in layout.parts:
        x, y, width, height = part.box
        assert min(x, y, WIDTH - x - width, layout.height - y - height) >= EDGE, (face.name, part)
    for one, other in itertools.combinations(layout.parts, 2):
        (x, y, width, height), (left, top, wide, high) = one.box, other.box
        assert x + width <= left or left + wide <= x or y + height <= top or top + high <= y, (face.name, one, other)
    for role in ("name", "requirement", "text", "note"):
        drawn = " ".join(part.content for part in layout.parts if part.role == role)
        assert drawn.split() == getattr(face, role).split(), face.name
    words = "".join(
        getattr(part.content, "count", "") if part.role == "symbol" else part.content for part in layout.parts
    )
    assert [c for c in set(words) if glyph(c) == glyph("\U000e0fff")] == [], face.name
    assert "*" not in words, face.name


def assert_drawn(face, style):
    assert_well_laid_out(face)
    assert paint_card(face, style).size == (WIDTH, lay_out(face).height)
