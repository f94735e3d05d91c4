"""Where things are on the board, and their colours."""

import math

from games.mars.content.grid import DAWN, GANYMEDE, LUNA, MAXWELL, ON_MARS, PHOBOS, STRATOPOLIS
from render.kit.theme import BLUE, GOLD, GREEN, PURPLE, Box, Colour, Point

PLANET: Point = (396, 448)
PLANET_RADIUS = 384
HEX_WIDTH = 82
HEX_RADIUS = HEX_WIDTH / math.sqrt(3)
ROW_HEIGHT = 71

CENTRES: dict[int, Point] = {
    number: (PLANET[0] + space.x * HEX_WIDTH // 2, PLANET[1] + (space.row - 4) * ROW_HEIGHT)
    for number, space in ON_MARS.items()
}
OFF_MAP_SITES: dict[int, tuple[Point, str]] = {
    PHOBOS: ((30, 146), "Phobos"),
    GANYMEDE: ((762, 116), "Ganymede"),
    LUNA: ((30, 768), "Luna"),
    DAWN: ((30, 812), "Dawn City"),
    MAXWELL: ((762, 768), "Maxwell"),
    STRATOPOLIS: ((762, 812), "Stratopolis"),
}

COLUMN: Box = (792, 8, 280, 826)
"""From the top: the rating, the tracks, the pace and the colony tiles."""
RATING: Box = (792, 8, 280, 64)
PACE_HEIGHT = 190
COLONY_HEIGHT = 73
STOCK_PANELS: tuple[Box, ...] = tuple((8 + 178 * index, 840, 174, 96) for index in range(6))
TABLEAU: Box = (8, 942, 1064, 132)


def track_panels(tracks: int, room_below: int) -> tuple[Box, ...]:
    """They share what the pace and the colony tiles leave of the column."""
    x, y, width, height = COLUMN
    each = (height - RATING[3] - room_below) // tracks
    return tuple((x, y + RATING[3] + each * index, width, each) for index in range(tracks))


TRACK_PANELS = track_panels(4, PACE_HEIGHT)
"""In the default game."""

HEAT: Colour = (252, 124, 84)
VENUS: Colour = (238, 206, 142)
STEEL: Colour = (230, 182, 126)
TITANIUM: Colour = (204, 212, 228)
TRACK_COLOURS = (HEAT, GREEN, BLUE, VENUS)
RESOURCE_COLOURS = (GOLD, STEEL, TITANIUM, GREEN, PURPLE, HEAT)
