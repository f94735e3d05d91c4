"""The foot of the board: the hand, the stock, the alien system, artifacts and a key to the icons."""

import functools
from collections.abc import Sequence

from PIL import Image

from games.void.content.terms import SIDES, SYMBOLS
from games.void.rules import resources
from games.void.state import VoidState
from render.kit import sprites, text
from render.kit.canvas import Canvas
from render.kit.sprites import Sketch
from render.kit.theme import DARK, GOLD, INK, LEGAL, MUTED, ORANGE, PANEL, PURPLE, SIZE, SMALLEST_TEXT, SPACE, mix
from render.void import icons
from render.void.layout import HAND_TOP, KEY_TOP
from render.void.standing import TRACK

CARD_HEIGHT = 80
CARD_SIZES = ((96, 108), (76, 85), (58, 63))  # width and pitch
ALIEN_COLOURS = (LEGAL, ORANGE, PURPLE, GOLD)
_LEFT, _RIGHT = 24, SIZE - 24
_TITLES, _CARDS_TOP = HAND_TOP + 20, HAND_TOP + 39


@functools.cache
def _foot() -> Image.Image:
    canvas = Canvas(Image.new("RGB", (SIZE, SIZE - HAND_TOP), mix(PANEL, SPACE, 0.3)))
    canvas.text((_LEFT, _TITLES - HAND_TOP), "Hand", colour=MUTED)
    canvas.fill((0, KEY_TOP - HAND_TOP, SIZE, SIZE - KEY_TOP), SPACE)
    key = [(icons.symbol(number, MUTED, 26), name) for number, name in enumerate(SYMBOLS)]
    key += [(icons.side(bool(side), 26), name.capitalize()) for side, name in enumerate(SIDES)]
    widths = [icon.width + 4 + text.width(name, SMALLEST_TEXT, "Regular") for icon, name in key]
    left, gap, y = 10.0, (SIZE - 20 - sum(widths)) / (len(key) - 1), (KEY_TOP + SIZE) // 2 - HAND_TOP - 1
    for (icon, name), width in zip(key, widths, strict=True):
        canvas.sprite((left + icon.width / 2, y), icon)
        canvas.text((left + icon.width + 4, y), name, colour=MUTED, weight="Regular")
        left += width + gap
    return canvas.image


@functools.lru_cache(maxsize=96)
def _resource_card(halves: tuple[tuple[int, int], ...], width: int, usable: tuple[tuple[int, int], ...]) -> Image.Image:
    """A half that is not `usable` is left blank."""
    sketch, half = Sketch(width, CARD_HEIGHT), CARD_HEIGHT // 2
    for place, part in enumerate(halves):
        fill = icons.COLOURS[part[1]] if part in usable else TRACK
        sketch.box((0, place * half, width, half), fill, radius=12)
        sketch.box((0, half - 14 + place * 14, width, 14), fill)
    sketch.box((0, 0, width, CARD_HEIGHT), None, INK, 3, radius=12)
    canvas = Canvas(sketch.finish())
    for place, (amount, colour) in enumerate(halves):
        if (amount, colour) not in usable:
            continue
        y, size = half // 2 + place * half, min(26, width // 3 + 2)
        canvas.text((width / 2 - size * 0.55, y), str(amount), max(34, size + 12), DARK, weight="Black", align="centre")
        pip = icons.pip(colour, size, DARK)
        canvas.image.alpha_composite(pip, (width // 2 + 2, y - size // 2))
    return canvas.image


def _pile(canvas: Canvas, s: VoidState, cards: Sequence[int], left: int, room: int) -> None:
    """As many cards as fit, and how many more there are."""
    width, pitch = next((size for size in CARD_SIZES if len(cards) * size[1] <= room), CARD_SIZES[-1])
    fits, unmatched = room // pitch, resources.unmatched(s)
    shown = cards if len(cards) <= fits else cards[: fits - 1]
    for place, card in enumerate(shown):
        face = s.content.resources[card]
        sprite = _resource_card(face.halves, width, resources.smaller_half(face) if card in unmatched else face.halves)
        canvas.paste((left + place * pitch, _CARDS_TOP), sprite)
    if len(shown) < len(cards):
        canvas.text(
            (left + len(shown) * pitch, _CARDS_TOP + CARD_HEIGHT // 2), f"+{len(cards) - len(shown)}", weight="Bold"
        )


def hand(canvas: Canvas, s: VoidState) -> None:
    canvas.paste((0, HAND_TOP), _foot())
    room, stock = 740, s.stock()
    if stock:
        room = 340 if len(s.hand) <= 5 else 440
    _pile(canvas, s, s.hand, _LEFT, room)
    if stock:
        canvas.text((_LEFT + room + 14, _TITLES), "Stock", colour=MUTED)
        _pile(canvas, s, stock, _LEFT + room + 14, 752 - room)
    canvas.text((_RIGHT, _TITLES), "Alien system", colour=MUTED, align="right")
    used = canvas.text((_RIGHT, _TITLES + 38), s.content.aliens[s.aliens[-1]].name, align="right", room=216)
    canvas.sprite((_RIGHT - used - 22, _TITLES + 38), sprites.globe(30, ALIEN_COLOURS[s.aliens[-1] % 4]))
    if s.artifacts:
        words = s.content.artifacts[s.artifacts[0]].name if len(s.artifacts) == 1 else f"{len(s.artifacts)} artifacts"
        used = canvas.text((_RIGHT, _TITLES + 80), words, colour=PURPLE, align="right", room=216)
        canvas.sprite((_RIGHT - used - 22, _TITLES + 80), icons.crystal(32))
