"""Small symbols. Resources are square, tags round and tiles six-sided, and each has its own figure and colour."""

import functools
from typing import Literal, NamedTuple

from PIL import Image

from games.mars.content.terms import RESOURCE_IDS, Bonus, Resource
from render.kit.sprites import Sketch, regular
from render.kit.theme import DARK, GOLD, INK, Colour, mix
from render.mars import glyphs


class _Icon(NamedTuple):
    plate: Literal["square", "disc", "hexagon", "card", "none"]
    colour: Colour
    glyph: str
    ink: Colour


_LARGE = 40
_BLACK: Colour = (24, 26, 36)
_LEAF: Colour = (96, 208, 88)
_DEEP_GREEN: Colour = (14, 70, 34)
_LIME: Colour = (190, 222, 84)
_FUR: Colour = (40, 122, 92)
_VIOLET: Colour = (142, 72, 214)
_GREY: Colour = (196, 202, 216)
_ICONS = {
    "mc": _Icon("square", GOLD, "money", (96, 62, 6)),
    "steel": _Icon("square", (226, 178, 124), "girder", (72, 40, 16)),
    "titanium": _Icon("square", _BLACK, "star", INK),
    "plants": _Icon("square", _LEAF, "leaf", _DEEP_GREEN),
    "energy": _Icon("square", _VIOLET, "bolt", INK),
    "heat": _Icon("square", (226, 62, 40), "flame", (255, 226, 120)),
    "microbes": _Icon("square", _LIME, "germ", _DEEP_GREEN),
    "animals": _Icon("square", _FUR, "paw", INK),
    "floaters": _Icon("square", (216, 160, 60), "cloud", INK),
    "science resources": _Icon("square", INK, "atom", _BLACK),
    "fighters": _Icon("square", (84, 96, 128), "dart", INK),
    "asteroids": _Icon("square", _BLACK, "rock", _GREY),
    "camps": _Icon("square", (150, 104, 66), "tent", INK),
    "any": _Icon("square", _GREY, "query", _BLACK),
    "building": _Icon("disc", (150, 100, 58), "house", (255, 232, 200)),
    "space": _Icon("disc", _BLACK, "sun", GOLD),
    "power": _Icon("disc", _VIOLET, "bolt", INK),
    "science": _Icon("disc", INK, "atom", _BLACK),
    "Jovian": _Icon("disc", (240, 196, 140), "bands", (170, 78, 40)),
    "Earth": _Icon("disc", (44, 112, 222), "continents", (150, 226, 140)),
    "Venus": _Icon("disc", (150, 200, 240), "venus", (24, 48, 104)),
    "plant": _Icon("disc", _LEAF, "leaf", _DEEP_GREEN),
    "microbe": _Icon("disc", _LIME, "germ", _DEEP_GREEN),
    "animal": _Icon("disc", _FUR, "paw", INK),
    "city": _Icon("disc", _GREY, "skyline", (44, 54, 92)),
    "wild": _Icon("disc", (240, 150, 200), "query", _BLACK),
    "event": _Icon("disc", GOLD, "down", _BLACK),
    "no-tag": _Icon("disc", _GREY, "cross", _BLACK),
    "ocean": _Icon("hexagon", (36, 124, 226), "waves", INK),
    "greenery": _Icon("hexagon", (44, 150, 76), "tree", (222, 255, 206)),
    "city-tile": _Icon("hexagon", (226, 230, 240), "skyline", (44, 54, 92)),
    "special-tile": _Icon("hexagon", (128, 80, 176), "diamond", INK),
    "card": _Icon("card", INK, "diamond", (60, 96, 190)),
    "temperature": _Icon("none", (252, 124, 84), "thermometer", DARK),
    "oxygen": _Icon("none", (140, 230, 190), "bubbles", DARK),
    "venus-scale": _Icon("none", (238, 206, 142), "venus", DARK),
    "tr": _Icon("none", GOLD, "up", DARK),
    "action": _Icon("none", (244, 104, 92), "right", DARK),
    "colony": _Icon("none", GOLD, "dome", DARK),
    "fleet": _Icon("none", INK, "dart", DARK),
    "marker": _Icon("none", INK, "diamond", DARK),
}
_BONUSES = {
    Bonus.HEAT_PRODUCTION: "heat",
    Bonus.OCEAN: "ocean",
    Bonus.TEMPERATURE: "temperature",
    Bonus.CARD: "card",
    Bonus.TR: "tr",
}


@functools.cache
def icon(name: str, size: int) -> Image.Image:
    plate, colour, glyph, ink = _ICONS[name]
    sketch, middle, rim = Sketch(size, scale=4), (size / 2, size / 2), mix(colour, INK, 0.5)
    if plate == "none":
        for dx, dy in regular((0, 0), 1.5, 8):  # an outline
            glyphs.draw(sketch, glyph, (middle[0] + dx, middle[1] + dy), size * 0.84, ink, ink)
        glyphs.draw(sketch, glyph, middle, size * 0.84, colour, ink)
        return sketch.finish()
    rimmed = size >= _LARGE or colour == _BLACK
    for inset, fill in ((0, DARK), (1.25, rim), (2.5 if rimmed else 1.25, colour)):
        side, narrow = size - 2 * inset, size * 0.12 if plate == "card" else 0
        if plate == "disc":
            sketch.circle(middle, side / 2, fill)
        elif plate == "hexagon":
            sketch.polygon(regular(middle, side / 2 + 1, 6), fill)
        else:
            sketch.box((inset + narrow, inset, side - 2 * narrow, side), fill, radius=side * 0.16)
    glyphs.draw(sketch, glyph, middle, size * (0.66 if plate == "square" else 0.58), ink, colour)
    return sketch.finish()


def resource(kind: Resource, size: int) -> Image.Image:
    return icon(RESOURCE_IDS[kind], size)


def card(size: int) -> Image.Image:
    return icon("card", size)


def bonus(kind: Bonus, size: int) -> Image.Image:
    return icon(_BONUSES[kind], size)
