"""The colony tiles, in alphabetical order, and the figures of trading."""

from games.mars.content.cards.card import ColonyTile
from games.mars.content.terms import (
    ANIMALS,
    ENERGY,
    FLOATERS,
    HEAT,
    MC,
    MICROBES,
    PLANTS,
    STEEL,
    TITANIUM,
    Resource,
    Tile,
    Token,
)
from games.mars.content.vocabulary import Add, Discard, Draw, Gain, Place, Prod, Steps, Target

TRADE_FEES = {MC: 9, ENERGY: 3, TITANIUM: 3}
COLONIES_PER_TILE = 3
FIRST_MARKER, LAST_MARKER = 1, 6
STARTING_MC_PRODUCTION = -2


def _gains(resource: Resource, *amounts: int) -> list[Steps]:
    return [[Gain(resource, amount)] if amount else [] for amount in amounts]


def _collects(
    number: int, name: str, token: Token, for_building: int, amounts: tuple[int, ...], bonus: Steps = ()
) -> ColonyTile:
    """A tile that pays in resources for cards."""

    def add(amount: int) -> Steps:
        return [Add(amount, Target.ANY, [token])] if amount else []

    incomes = [add(amount) for amount in amounts]
    return ColonyTile(number, name, play=add(for_building), incomes=incomes, bonus=bonus or add(1), waits_for=token)


TILES = [
    ColonyTile(
        701, "Callisto", play=[Prod(ENERGY, 1)], incomes=_gains(ENERGY, 0, 2, 3, 5, 7, 10, 13), bonus=[Gain(ENERGY, 3)]
    ),
    ColonyTile(
        702, "Ceres", play=[Prod(STEEL, 1)], incomes=_gains(STEEL, 1, 2, 3, 4, 6, 8, 10), bonus=[Gain(STEEL, 2)]
    ),
    _collects(703, "Enceladus", MICROBES, 3, (0, 1, 2, 3, 4, 4, 5)),
    ColonyTile(
        704,
        "Europa",
        play=[Place(Tile.OCEAN)],
        incomes=[[Prod(resource, 1)] for resource in (MC, MC, ENERGY, ENERGY, PLANTS, PLANTS, PLANTS)],
        bonus=[Gain(MC, 1)],
        income_grows=False,
    ),
    ColonyTile(
        705, "Ganymede", play=[Prod(PLANTS, 1)], incomes=_gains(PLANTS, 0, 1, 2, 3, 4, 5, 6), bonus=[Gain(PLANTS, 1)]
    ),
    ColonyTile(706, "Io", play=[Prod(HEAT, 1)], incomes=_gains(HEAT, 2, 3, 4, 6, 8, 10, 13), bonus=[Gain(HEAT, 2)]),
    ColonyTile(707, "Luna", play=[Prod(MC, 2)], incomes=_gains(MC, 1, 2, 4, 7, 10, 13, 17), bonus=[Gain(MC, 2)]),
    _collects(708, "Miranda", ANIMALS, 1, (0, 1, 1, 2, 2, 3, 3), bonus=[Draw(1)]),
    ColonyTile(
        709,
        "Pluto",
        play=[Draw(2)],
        incomes=[[Draw(cards)] if cards else [] for cards in (0, 1, 2, 2, 3, 3, 4)],
        bonus=[Draw(1), Discard()],
    ),
    _collects(710, "Titan", FLOATERS, 3, (0, 1, 1, 2, 3, 3, 4)),
    ColonyTile(
        711,
        "Triton",
        play=[Gain(TITANIUM, 3)],
        incomes=_gains(TITANIUM, 0, 1, 1, 2, 3, 4, 5),
        bonus=[Gain(TITANIUM, 1)],
    ),
]
