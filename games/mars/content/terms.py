"""The game's nouns and fixed figures. Enum values are stored in saved games, so they never change."""

from enum import IntEnum, StrEnum

GENERATIONS = 14
"""The usual length. A game's own is `Mars.generations`."""
PRELUDE_GENERATIONS = 12
STARTING_TR = 14
TR_GOAL = 63
CARD_PRICE = 3
PLANTS_PER_GREENERY = 8
HEAT_PER_STEP = 8
MC_PER_ADJACENT_OCEAN = 2
HOVERLORD_FLOATERS = 7
FAILED_PRELUDE_MC = 15


class Resource(IntEnum):
    """An index into a state's `stock` and `production`."""

    MC = 0
    STEEL = 1
    TITANIUM = 2
    PLANTS = 3
    ENERGY = 4
    HEAT = 5


MC, STEEL, TITANIUM, PLANTS, ENERGY, HEAT = RESOURCES = tuple(Resource)
RESOURCE_IDS = tuple(resource.name.lower() for resource in RESOURCES)
PRODUCTION_IDS = tuple(f"{name}-production" for name in RESOURCE_IDS)
LOWEST_PRODUCTION = (-5, 0, 0, 0, 0, 0)


class Track(IntEnum):
    """A global parameter: an index into a state's `levels`, which are in °C, per cent and tiles."""

    TEMPERATURE = 0
    OXYGEN = 1
    OCEANS = 2
    VENUS = 3


TEMPERATURE, OXYGEN, OCEANS, VENUS_SCALE = TRACKS = tuple(Track)
TRACK_IDS = tuple(track.name.lower() for track in TRACKS)
TRACK_WITH_ID = dict(zip(TRACK_IDS, TRACKS, strict=True))
BOTTOM = (-30, 0, 0, 0)
TOP = (8, 14, 9, 30)
STEP = (2, 1, 1, 2)


class Bonus(StrEnum):
    HEAT_PRODUCTION = "heat-production"
    OCEAN = "ocean"
    TEMPERATURE = "temperature"
    CARD = "card"
    TR = "tr"


BONUS_STEPS: tuple[dict[int, Bonus], ...] = (
    {-24: Bonus.HEAT_PRODUCTION, -20: Bonus.HEAT_PRODUCTION, 0: Bonus.OCEAN},
    {8: Bonus.TEMPERATURE},
    {},
    {8: Bonus.CARD, 16: Bonus.TR},
)
"""For each track, what reaching a level brings."""


class Tag(StrEnum):
    BUILDING = "building"
    SPACE = "space"
    POWER = "power"
    SCIENCE = "science"
    JOVIAN = "Jovian"
    EARTH = "Earth"
    VENUS = "Venus"
    PLANT = "plant"
    MICROBE = "microbe"
    ANIMAL = "animal"
    CITY = "city"
    WILD = "wild"


BUILDING, SPACE, POWER, SCIENCE, JOVIAN, EARTH, VENUS, PLANT, MICROBE, ANIMAL, CITY, WILD = tuple(Tag)
TAGS = tuple(tag for tag in Tag if tag is not WILD)
"""Those that a card can ask for."""


class Token(StrEnum):
    """A resource that collects on a card."""

    MICROBES = "microbe"
    ANIMALS = "animal"
    FLOATERS = "floater"
    SCIENCE_RESOURCES = "science resource"
    FIGHTERS = "fighter"
    ASTEROIDS = "asteroid"
    CAMPS = "camp"


MICROBES, ANIMALS, FLOATERS, SCIENCE_RESOURCES, FIGHTERS, ASTEROIDS, CAMPS = tuple(Token)


class Tile(IntEnum):
    """Oceans are nobody's; greeneries, cities and special tiles are the player's unless neutral."""

    OCEAN = 0
    GREENERY = 1
    CITY = 2
    SPECIAL = 3
    NEUTRAL_GREENERY = 4
    NEUTRAL_CITY = 5


OWN_TILES = frozenset({Tile.GREENERY, Tile.CITY, Tile.SPECIAL})
CITY_TILES = frozenset({Tile.CITY, Tile.NEUTRAL_CITY})
GREENERY_TILES = frozenset({Tile.GREENERY, Tile.NEUTRAL_GREENERY})
OCEAN_TILES = frozenset({Tile.OCEAN})
