"""Text as cached masks: shaping glyphs costs far more than pasting them."""

import functools
from pathlib import Path
from typing import Literal, TypeAlias

import font_source_sans_pro
from PIL import Image, ImageDraw, ImageFont

from render.kit.theme import SMALLEST_TEXT

Weight: TypeAlias = Literal["Regular", "Semibold", "Bold", "Black"]


@functools.cache
def font(size: int, weight: Weight) -> ImageFont.FreeTypeFont:
    if size < SMALLEST_TEXT:
        raise ValueError(f"{size} px text cannot be read on a phone; the least is {SMALLEST_TEXT}")
    path = Path(font_source_sans_pro.font_directory) / f"SourceSansPro-{weight}.ttf"
    return ImageFont.truetype(path, size, layout_engine=ImageFont.Layout.BASIC)


@functools.lru_cache(maxsize=8192)
def width(text: str, size: int, weight: Weight = "Semibold") -> int:
    return round(font(size, weight).getlength(text))


@functools.lru_cache(maxsize=3072)
def mask(text: str, size: int, weight: Weight, stroke: int = 0) -> tuple[Image.Image, int, int]:
    """The glyphs, and their offset from the left end of a line through the middle of the capitals."""
    face = font(size, weight)
    left, top, right, bottom = map(int, face.getbbox(text, anchor="ls", stroke_width=stroke))
    image = Image.new("L", (max(1, right - left), max(1, bottom - top)))
    ImageDraw.Draw(image).text((-left, -top), text, 255, face, anchor="ls", stroke_width=stroke)
    return image, left, top + round(size * 0.33)


@functools.lru_cache(maxsize=2048)
def fit(text: str, size: int, weight: Weight, room: int) -> tuple[str, int]:
    """The text and size that fit `room`: smaller first, down to the least readable, then cut short."""
    while size > SMALLEST_TEXT and width(text, size, weight) > room:
        size = max(SMALLEST_TEXT, size - 2)
    shown = text
    while text and width(shown, size, weight) > room:
        text = text[:-1].rstrip()
        shown = f"{text}…"
    return shown, size


@functools.lru_cache(maxsize=1024)
def wrap(text: str, size: int, room: int, weight: Weight = "Semibold") -> tuple[str, ...]:
    lines: list[str] = []
    for word in text.split():
        if lines and width(f"{lines[-1]} {word}", size, weight) <= room:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return tuple(lines)
