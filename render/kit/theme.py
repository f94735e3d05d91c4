"""Sizes and colours that make all boards look like one product."""

from typing import TypeAlias

Colour: TypeAlias = tuple[int, int, int]
Point: TypeAlias = tuple[float, float]
Box: TypeAlias = tuple[int, int, int, int]
"""Left, top, width, height."""

SIZE = 1080
SMALLEST_TEXT = 32  # still readable when a chat shows the board 350 px wide

SPACE: Colour = (10, 13, 26)
PANEL: Colour = (27, 33, 54)
PANEL_EDGE: Colour = (56, 66, 100)
INK: Colour = (240, 243, 250)
MUTED: Colour = (164, 174, 200)
DARK: Colour = (14, 17, 30)
GOLD: Colour = (250, 204, 72)
RED: Colour = (244, 104, 92)
ORANGE: Colour = (247, 150, 76)
GREEN: Colour = (104, 208, 124)
BLUE: Colour = (92, 164, 250)
PURPLE: Colour = (190, 134, 250)
PLAYER, AUTOMA, COACH = BLUE, ORANGE, GREEN
"""The same on every board and chart."""
CHANGED: Colour = (255, 226, 92)
"""The ring round what the automa last changed."""
LEGAL: Colour = (128, 246, 232)
"""The mark on a legal target."""


def mix(colour: Colour, other: Colour, share: float) -> Colour:
    """`colour` moved `share` of the way to `other`."""
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(colour, other, strict=True))
    return red, green, blue
