"""Where things are on the board, and the background that never changes."""

import functools

from PIL import Image

from render.kit import sprites
from render.kit.canvas import Canvas
from render.kit.theme import DARK, MUTED, PANEL, PURPLE, Box, mix
from render.void import icons

COLUMN = 346
LEFTS = (12, 367, 722)
YOU: Box = (12, 10, 523, 152)
VOID: Box = (545, 10, 523, 152)
DECK: Box = (262, 177, 806, 32)
MARKET_TOP, MARKET_HEIGHT = 222, 204
ROWS_TOP, ROWS_BOTTOM = 476, 912
HAND_TOP = 922
HAND: Box = (12, HAND_TOP, 1056, 148)


@functools.cache
def background() -> Image.Image:
    canvas = Canvas(sprites.starfield("void", (84, 44, 140)))
    canvas.panel(YOU, (*PANEL, 235))
    canvas.panel(VOID, (30, 16, 52, 240), mix(PURPLE, DARK, 0.45))
    canvas.sprite((VOID[0] + 76, VOID[1] + 76), icons.black_hole(148))
    canvas.text((VOID[0] + 154, 42), "The Void", 38, PURPLE, weight="Bold")
    for kind, (left, title) in enumerate(zip(LEFTS, ("Ships", "Techs", "Planets"), strict=True)):
        colour = icons.COLOURS[kind]
        canvas.panel((left, MARKET_TOP, COLUMN, MARKET_HEIGHT), mix(PANEL, colour, 0.08), mix(colour, DARK, 0.35))
        canvas.panel((left, MARKET_TOP, COLUMN, 48), mix(colour, DARK, 0.52), mix(colour, DARK, 0.35))
        top = MARKET_TOP + MARKET_HEIGHT + 8
        canvas.panel((left, top, COLUMN, ROWS_BOTTOM - top + 2), (*mix(DARK, colour, 0.06), 170), None)
        canvas.sprite((left + 24, top + 21), icons.pip(kind, 26))
        canvas.text((left + 46, top + 21), title, 34, colour, weight="Bold")
    canvas.panel(HAND, (*PANEL, 235))
    canvas.text((HAND[0] + 16, HAND_TOP + 26), "Hand", colour=MUTED)
    return canvas.image
