"""The base game's events."""

from games.mars.content.cards.card import Card, EventCard
from games.mars.content.terms import (
    ANIMALS,
    EARTH,
    HEAT,
    MICROBES,
    OXYGEN,
    PLANT,
    PLANTS,
    SCIENCE,
    SPACE,
    STEEL,
    TEMPERATURE,
    TITANIUM,
    Tile,
)
from games.mars.content.vocabulary import (
    Add,
    AtLeast,
    Draw,
    Either,
    Gain,
    GainTR,
    If,
    NextCard,
    Opponent,
    Pay,
    Place,
    Prod,
    Raise,
    Target,
    Where,
)

CARDS: list[Card] = [
    EventCard(9, "Asteroid", 14, [SPACE], play=[Raise(TEMPERATURE), Gain(TITANIUM, 2), Opponent("loses 3 plants")]),
    EventCard(10, "Comet", 21, [SPACE], play=[Raise(TEMPERATURE), Place(Tile.OCEAN), Opponent("loses 3 plants")]),
    EventCard(
        11, "Big Asteroid", 27, [SPACE], play=[Raise(TEMPERATURE, 2), Gain(TITANIUM, 4), Opponent("loses 4 plants")]
    ),
    EventCard(
        19,
        "Imported Hydrogen",
        16,
        [EARTH, SPACE],
        play=[
            Either([Gain(PLANTS, 3)], [Add(3, Target.OTHER, [MICROBES])], [Add(2, Target.OTHER, [ANIMALS])]),
            Place(Tile.OCEAN),
        ],
    ),
    EventCard(36, "Release of Inert Gases", 14, play=[GainTR(2)]),
    EventCard(
        37,
        "Nitrogen-Rich Asteroid",
        31,
        [SPACE],
        play=[GainTR(2), Raise(TEMPERATURE), If(AtLeast(PLANT, 3), [Prod(PLANTS, 4)], [Prod(PLANTS, 1)])],
    ),
    EventCard(39, "Deimos Down", 31, [SPACE], play=[Raise(TEMPERATURE, 3), Gain(STEEL, 4), Opponent("loses 8 plants")]),
    EventCard(63, "Mining Expedition", 12, play=[Raise(OXYGEN), Gain(STEEL, 2), Opponent("loses 2 plants")]),
    EventCard(75, "Towing A Comet", 23, [SPACE], play=[Gain(PLANTS, 2), Raise(OXYGEN), Place(Tile.OCEAN)]),
    EventCard(78, "Ice Asteroid", 23, [SPACE], play=[Place(Tile.OCEAN), Place(Tile.OCEAN)]),
    EventCard(
        80,
        "Giant Ice Asteroid",
        36,
        [SPACE],
        play=[Raise(TEMPERATURE, 2), Place(Tile.OCEAN), Place(Tile.OCEAN), Opponent("loses 6 plants")],
    ),
    EventCard(127, "Subterranean Reservoir", 11, play=[Place(Tile.OCEAN)]),
    EventCard(140, "Lava Flows", 18, play=[Raise(TEMPERATURE, 2), Place(Tile.SPECIAL, Where.VOLCANO)]),
    EventCard(
        143,
        "Large Convoy",
        36,
        [EARTH, SPACE],
        play=[Draw(2), Place(Tile.OCEAN), Either([Gain(PLANTS, 5)], [Add(4, Target.OTHER, [ANIMALS])])],
        vp=2,
    ),
    EventCard(161, "Convoy From Europa", 15, [SPACE], play=[Draw(1), Place(Tile.OCEAN)]),
    EventCard(162, "Imported GHG", 7, [EARTH, SPACE], play=[Prod(HEAT, 1), Gain(HEAT, 3)]),
    EventCard(
        163,
        "Imported Nitrogen",
        23,
        [EARTH, SPACE],
        play=[GainTR(1), Gain(PLANTS, 4), Add(3, Target.OTHER, [MICROBES]), Add(2, Target.OTHER, [ANIMALS])],
    ),
    EventCard(167, "Import of Advanced GHG", 9, [EARTH, SPACE], play=[Prod(HEAT, 2)]),
    EventCard(
        170,
        "Aerobraked Ammonia Asteroid",
        26,
        [SPACE],
        play=[Prod(HEAT, 3), Prod(PLANTS, 1), Add(2, Target.OTHER, [MICROBES])],
    ),
    EventCard(181, "Ice Cap Melting", 5, needs=[AtLeast(TEMPERATURE, 2)], play=[Place(Tile.OCEAN)]),
    EventCard(
        188, "Flooding", 7, play=[Place(Tile.OCEAN), Opponent("loses 4 M€ if the ocean touches its tile")], vp=-1
    ),
    EventCard(
        190, "Local Heat Trapping", 1, play=[Pay(HEAT, 5), Either([Gain(PLANTS, 4)], [Add(2, Target.OTHER, [ANIMALS])])]
    ),
    EventCard(191, "Permafrost Extraction", 8, needs=[AtLeast(TEMPERATURE, -8)], play=[Place(Tile.OCEAN)]),
    EventCard(206, "Special Design", 4, [SCIENCE], play=[NextCard(flex=2)]),
]
