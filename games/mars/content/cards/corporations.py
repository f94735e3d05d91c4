"""The corporations."""

from games.mars.content.cards.card import Corporation
from games.mars.content.terms import (
    BUILDING,
    EARTH,
    ENERGY,
    FLOATERS,
    HEAT,
    JOVIAN,
    MC,
    MICROBE,
    PLANT,
    PLANTS,
    POWER,
    SCIENCE,
    SPACE,
    STEEL,
    TITANIUM,
    VENUS,
    VENUS_SCALE,
    Tile,
)
from games.mars.content.vocabulary import (
    Add,
    Dig,
    Discount,
    Draw,
    Flex,
    Gain,
    GainTR,
    GreeneryCost,
    HeatPays,
    MetalValue,
    NeedsRaisedTR,
    On,
    OnTag,
    Pay,
    Per,
    Place,
    Prod,
    ProductionPays,
    ProjectDiscount,
    ReuseAction,
    Target,
    Thing,
    When,
)

BEGINNER = Corporation(300, "Beginner Corporation", money=42, keeps_deal=True)

MARS_CORPORATIONS = [
    Corporation(301, "CrediCor", money=57, effects=[On(When.COSTLY, [Gain(MC, 4)])]),
    Corporation(
        302, "Ecoline", tags=[PLANT], money=36, play=[Prod(PLANTS, 2), Gain(PLANTS, 3)], effects=[GreeneryCost(7)]
    ),
    Corporation(303, "Helion", tags=[SPACE], money=42, play=[Prod(HEAT, 3)], effects=[HeatPays()]),
    Corporation(
        304,
        "Interplanetary Cinematics",
        tags=[BUILDING],
        money=30,
        play=[Gain(STEEL, 20)],
        effects=[On(When.EVENT, [Gain(MC, 2)])],
    ),
    Corporation(305, "Inventrix", tags=[SCIENCE], money=45, first_action=[Draw(3)], effects=[Flex(2)]),
    Corporation(
        306,
        "Mining Guild",
        tags=[BUILDING, BUILDING],
        money=30,
        play=[Prod(STEEL, 1), Gain(STEEL, 5)],
        effects=[On(When.METAL_TILE, [Prod(STEEL, 1)])],
    ),
    Corporation(307, "PhoboLog", tags=[SPACE], money=23, play=[Gain(TITANIUM, 10)], effects=[MetalValue(TITANIUM)]),
    Corporation(
        308,
        "Tharsis Republic",
        tags=[BUILDING],
        money=40,
        first_action=[Place(Tile.CITY)],
        effects=[On(When.MARS_CITY, [Prod(MC, 1)]), On(When.CITY, [Gain(MC, 3)])],
    ),
    Corporation(
        309,
        "ThorGate",
        tags=[POWER],
        money=48,
        play=[Prod(ENERGY, 1)],
        effects=[Discount(3, POWER), ProjectDiscount(3, "power-plant")],
    ),
    Corporation(
        310, "United Nations Mars Initiative", tags=[EARTH], money=40, action=[NeedsRaisedTR(), Pay(MC, 3), GainTR(1)]
    ),
    Corporation(
        311,
        "Saturn Systems",
        tags=[JOVIAN],
        money=42,
        play=[Prod(TITANIUM, 1)],
        effects=[OnTag([JOVIAN], [Prod(MC, 1)])],
    ),
    Corporation(312, "Teractor", tags=[EARTH], money=60, effects=[Discount(3, EARTH, per_tag=True)]),
]

VENUS_CORPORATIONS = [
    Corporation(
        313,
        "Aphrodite",
        tags=[PLANT, VENUS],
        money=47,
        play=[Prod(PLANTS, 1)],
        effects=[On(When.VENUS_STEP, [Gain(MC, 2)])],
    ),
    Corporation(
        314,
        "Celestic",
        tags=[VENUS],
        money=42,
        holds=FLOATERS,
        first_action=[Dig(2, FLOATERS)],
        action=[Add(1, Target.ANY, [FLOATERS])],
        vp=Per(Thing.HERE, every=3),
    ),
    Corporation(315, "Manutech", tags=[BUILDING], money=35, play=[Prod(STEEL, 1)], effects=[ProductionPays()]),
    Corporation(
        316, "Morning Star Inc.", tags=[VENUS], money=50, first_action=[Dig(3, VENUS)], effects=[Flex(2, VENUS_SCALE)]
    ),
    Corporation(317, "Viron", tags=[MICROBE], money=48, action=[ReuseAction()]),
]
