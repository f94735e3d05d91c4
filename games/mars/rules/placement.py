"""Where a tile may go, and what a space pays."""

from collections.abc import Container, Set

from games.mars.content.grid import NEIGHBOURS, NOCTIS
from games.mars.content.maps import POLE_PRICE, Board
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
from games.mars.content.vocabulary import Place, Steps, Where
from games.mars.rules.counting import adjacent, cash
from games.mars.rules.tableau import tableau
from games.mars.state import Mars

_ALL_TILES = frozenset(Tile)


def empty_land(s: Mars) -> Set[int]:
    return s.board.open_land.difference(s.tiles)


def on_board(place: Place, board: Board) -> Place:
    """The step as it reads on this map: a tile whose own site the map lacks is placed as usual."""
    if (place.where == NOCTIS and board.noctis is None) or (place.where is Where.VOLCANO and not board.volcanoes):
        return Place(place.tile)
    return place


def legal_spaces(s: Mars, place: Place) -> Set[int]:
    """The south pole is among them only while the player holds its price."""
    board = s.board
    place = on_board(place, board)
    tile, where = place.tile, place.where
    if isinstance(where, int):
        return {where}.difference(s.tiles)
    if where is Where.OCEAN_AREA or (where is Where.USUAL and tile is Tile.OCEAN):
        return board.ocean_areas.difference(s.tiles)
    land = empty_land(s)
    if board.pole and cash(s, tableau(s)) < POLE_PRICE:
        land -= {board.pole}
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
            return land & board.volcanoes
        case Where.NEXT_TO_CITY:
            return land & _around(s, CITY_TILES)
        case Where.NEXT_TO_TWO_CITIES:
            return {space for space in land & _around(s, CITY_TILES) if adjacent(s, space, CITY_TILES) >= 2}
        case Where.NEXT_TO_GREENERY:
            return land & _around(s, GREENERY_TILES)
        case Where.METAL:
            return land & board.metal_spaces
        case Where.METAL_NEXT_TO_OWN:
            return land & board.metal_spaces & _around(s, OWN_TILES)


def has_room(s: Mars, place: Place) -> bool:
    """Whether the tile has a legal space. A tenth ocean needs no room: it is simply not placed."""
    if place.tile is Tile.OCEAN and not s.steps_left(OCEANS):
        return True
    if place.where is Where.USUAL:
        # The menu asks this before every action, so the usual tiles stop at the first space that will do.
        board, tiles = s.board, s.tiles
        if place.tile is Tile.OCEAN:
            return not tiles.keys() >= board.ocean_areas
        for space in board.open_land:
            free = space not in tiles and space != board.pole
            if free and (place.tile is not Tile.CITY or not adjacent(s, space, CITY_TILES)):
                return True
    return bool(legal_spaces(s, place))


def pole_reserve(s: Mars, steps: Steps) -> int:
    """The M€ that must be left after paying for the steps: the south pole's price, if a tile can go nowhere else."""
    pole = s.board.pole
    if pole is None or pole in s.tiles:
        return 0
    for step in steps:
        if isinstance(step, Place) and (step.tile is not Tile.OCEAN or s.steps_left(OCEANS)):
            anywhere = step.tile is Tile.GREENERY and step.where is Where.USUAL  # when it cannot go beside your tiles
            if (empty_land(s) if anywhere else legal_spaces(s, step)) == {pole}:
                return POLE_PRICE
    return 0


def payout(s: Mars, space: int) -> list[tuple[Resource, int]]:
    """The resources that a tile on this space of the map brings. Its `cards` are drawn as well."""
    money = MC_PER_ADJACENT_OCEAN * adjacent(s, space, OCEAN_TILES)
    printed = s.board.spaces[space].resources
    return [*printed, (MC, money)] if money else list(printed)


def _around(s: Mars, kinds: Container[Tile]) -> set[int]:
    spaces: set[int] = set()
    for space, tile in s.tiles.items():
        if tile in kinds:
            spaces.update(NEIGHBOURS[space])
    return spaces
