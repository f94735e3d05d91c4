"""What SpaceCorp's cards look like."""

import functools

from PIL import Image

from render.cards.style import CardStyle
from render.kit.sprites import Sketch
from render.kit.theme import BLUE, DARK, GOLD, GREEN, INK, MUTED, ORANGE, PURPLE, RED, Colour, mix
from render.spacecorp import symbols

_TEAL: Colour = (96, 214, 204)
_SAND: Colour = (226, 178, 120)
_ICE: Colour = (150, 210, 255)
ICONS: dict[str, tuple[str, Colour]] = {
    "move": ("arrow", BLUE),
    "explore": ("lens", _TEAL),
    "build": ("dome", _SAND),
    "produce": ("gear", GREEN),
    "research": ("flask", INK),
    "genetics": ("helix", (244, 140, 190)),
    "revelation": ("spark", PURPLE),
    "shield": ("shield", _ICE),
    "infra": ("wrench", MUTED),
    "edge": ("bolt", GOLD),
    "special": ("star", PURPLE),
    "time": ("hourglass", INK),
    "profit": ("coin", GOLD),
    "card": ("card", INK),
    "team": ("rocket", BLUE),
    "rival": ("dart", ORANGE),
    "colony": ("dome", PURPLE),
    "water": ("drop", _ICE),
    "life": ("leaf", GREEN),
    "wonder": ("star", GOLD),
    "alien": ("face", PURPLE),
}
"""Each icon's symbol and colour. "gear sign" and the like are bases, drawn as on the map."""


@functools.lru_cache(maxsize=64)
def icon(name: str, size: int) -> Image.Image:
    sketch, centre = Sketch(size), (size / 2, size / 2)
    if name.endswith(" sign"):
        symbol, colour = name.removesuffix(" sign"), BLUE
        sketch.box((0, 0, size, size), colour, DARK, 2, 8)
    else:
        symbol, colour = ICONS[name]
        sketch.circle(centre, size / 2 - 0.5, colour, DARK)
    symbols.draw(sketch, symbol, centre, size * 0.32, DARK, colour)
    return sketch.finish()


STYLE = CardStyle(
    {
        "Action": BLUE,
        "Infra": _TEAL,
        "Edge": GOLD,
        "Special": PURPLE,
        "Time": mix(INK, BLUE, 0.3),
        "Base": _SAND,
        "Adaptation": ICONS["genetics"][1],
        "Breakthrough": PURPLE,
        "Colony": GREEN,
        "Discovery": _ICE,
        "Contract": GOLD,
        "HQ": BLUE,
        "Competition": ORANGE,
        "Situation": RED,
    },
    icon,
)
