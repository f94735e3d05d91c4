"""Where things are on the board."""

from render.kit.theme import Box

COLUMN = 346
LEFTS = (12, 367, 722)
YOU: Box = (24, 12, 350, 272)
VOID: Box = (780, 12, 276, 272)
CENTRE = (560, 148)
"""Of The Void itself."""
DECK: Box = (250, 298, 818, 26)
MARKET_TOP, MARKET_HEIGHT = 336, 126
ROWS_TOP, ROWS_BOTTOM = 508, 912
HAND_TOP = 916
HAND: Box = (0, HAND_TOP, 1080, 124)
KEY_TOP = 1040
