"""Where a tile may go, and what a space pays."""

from collections.abc import Container, Set

from games.mars.content.terms import (
    CITY_TILES,
    GREENERY_TILES,
    MC,
    MC_PER_ADJACENT_OCEAN,
    OCEAN_TILES,
    OCEANS,
    OWN_TILES,
    Resource,
    Tile,
)
from games.mars.content.tharsis import METAL_SPACES, NEIGHBOURS, OCEAN_AREAS, OPEN_LAND, SPACES, VOLCANOES
from games.mars.content.vocabulary import Place, Where
from games.mars.rules.counting import adjacent
from games.mars.state import Mars

_ALL_TILES = frozenset(Tile)


def empty_land(s: Mars) -> Set[int]:
    return OPEN_LAND.difference(s.tiles)


def legal_spaces(s: Mars, place: Place) -> Set[int]:
    tile, where = place.tile, place.where
    if isinstance(where, int):
        return {where}.difference(s.tiles)
    if where is Where.OCEAN_AREA or (where is Where.USUAL and tile is Tile.OCEAN):
        return OCEAN_AREAS.difference(s.tiles)
    land = empty_land(s)
    match where:
        case Where.USUAL if tile is Tile.CITY:
            return land - _around(s, CITY_TILES)
        case Where.USUAL if tile is Tile.GREENERY:
            return land & _around(s, OWN_TILES) or land
        case Where.USUAL | Where.LAND:
            return land
        case Where.ISOLATED:
            return land - _around(s, _ALL_TILES)
        case Where.VOLCANO:
            return land & VOLCANOES
        case Where.NEXT_TO_CITY:
            return land & _around(s, CITY_TILES)
        case Where.NEXT_TO_TWO_CITIES:
            return {space for space in land & _around(s, CITY_TILES) if adjacent(s, space, CITY_TILES) >= 2}
        case Where.NEXT_TO_GREENERY:
            return land & _around(s, GREENERY_TILES)
        case Where.METAL:
            return land & METAL_SPACES
        case Where.METAL_NEXT_TO_OWN:
            return land & METAL_SPACES & _around(s, OWN_TILES)


def has_room(s: Mars, place: Place) -> bool:
    """Whether the tile has a legal space. A tenth ocean needs no room: it is simply not placed."""
    if place.tile is Tile.OCEAN and not s.steps_left(OCEANS):
        return True
    if place.tile is Tile.GREENERY and place.where is Where.USUAL:
        return not s.tiles.keys() >= OPEN_LAND
    if place.tile is Tile.OCEAN and place.where is Where.USUAL:
        return not s.tiles.keys() >= OCEAN_AREAS
    return bool(legal_spaces(s, place))


def payout(s: Mars, space: int) -> list[tuple[Resource, int]]:
    """The resources that a tile on this space of the map brings. `SPACES[space].cards` are drawn as well."""
    money = MC_PER_ADJACENT_OCEAN * adjacent(s, space, OCEAN_TILES)
    return [*SPACES[space].resources, (MC, money)] if money else list(SPACES[space].resources)


def _around(s: Mars, kinds: Container[Tile]) -> set[int]:
    spaces: set[int] = set()
    for space, tile in s.tiles.items():
        if tile in kinds:
            spaces.update(NEIGHBOURS[space])
    return spaces
