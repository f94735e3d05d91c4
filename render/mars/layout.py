"""Where things are on the board, and their colours."""

import math

from games.mars.content.grid import DAWN, GANYMEDE, LUNA, MAXWELL, ON_MARS, PHOBOS, STRATOPOLIS
from render.kit.theme import BLUE, GOLD, GREEN, PURPLE, Box, Colour, Point

PLANET: Point = (424, 512)
PLANET_RADIUS = 416
HEX_WIDTH = 88
HEX_RADIUS = HEX_WIDTH / math.sqrt(3)
ROW_HEIGHT = 76

CENTRES: dict[int, Point] = {
    number: (PLANET[0] + space.x * HEX_WIDTH // 2, PLANET[1] + (space.row - 4) * ROW_HEIGHT)
    for number, space in ON_MARS.items()
}
OFF_MAP_SITES: dict[int, tuple[Point, str]] = {
    PHOBOS: ((40, 128), "Phobos"),
    GANYMEDE: ((812, 128), "Ganymede"),
    LUNA: ((40, 856), "Luna"),
    DAWN: ((40, 910), "Dawn City"),
    MAXWELL: ((812, 856), "Maxwell"),
    STRATOPOLIS: ((812, 910), "Stratopolis"),
}

RATING: Box = (852, 12, 216, 104)
TRACK_PANELS: tuple[Box, ...] = tuple((852, 124 + 204 * index, 216, 196) for index in range(4))
STOCK_PANELS: tuple[Box, ...] = tuple((12 + 177 * index, 940, 171, 128) for index in range(6))

HEAT: Colour = (252, 124, 84)
VENUS: Colour = (238, 206, 142)
STEEL: Colour = (230, 182, 126)
TITANIUM: Colour = (204, 212, 228)
TRACK_COLOURS = (HEAT, GREEN, BLUE, VENUS)
RESOURCE_COLOURS = (GOLD, STEEL, TITANIUM, GREEN, PURPLE, HEAT)
