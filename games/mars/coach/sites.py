"""What a space of the map offers a tile."""

import functools
import math
import threading
from typing import NamedTuple

import cachetools

from games.mars.coach.moments import Moment
from games.mars.coach.prices import Prices
from games.mars.content.grid import NEIGHBOURS
from games.mars.content.maps import BOARDS, POLE_PRICE, Board
from games.mars.content.terms import (
    CITY_TILES,
    GENERATIONS,
    GREENERY_TILES,
    MC_PER_ADJACENT_OCEAN,
    OCEANS,
    OWN_TILES,
    TITANIUM,
    TOP,
    Tile,
)
from games.mars.content.vocabulary import Place
from games.mars.rules.counting import cash
from games.mars.rules.placement import legal_spaces, on_board
from games.mars.rules.tableau import tableau
from games.mars.state import Mars

FACE_VALUES = {
    board: {
        number: 3 * space.cards + sum(amount * (3 if kind is TITANIUM else 2) for kind, amount in space.resources)
        for number, space in board.spaces.items()
    }
    for board in BOARDS.values()
}
"""For each map, a space's printed bonus, roughly, in M€."""
_ROUGH_VP, _ROUGH_GROWTH = 3, 1


class Site(NamedTuple):
    """What lies around a space."""

    oceans: int
    greeneries: int
    cities: int
    own_cities: int
    land: int
    ocean_areas: int
    riches: int
    """The bonuses on the free land."""


@functools.lru_cache(maxsize=512)  # a game meets about a hundred
def _site(board: Board, space: int, around: tuple[Tile | None, ...]) -> Site:
    free = [other for other, tile in zip(NEIGHBOURS[space], around, strict=True) if tile is None]
    land = [other for other in free if other in board.open_land]
    return Site(
        oceans=around.count(Tile.OCEAN),
        greeneries=sum(tile in GREENERY_TILES for tile in around),
        cities=sum(tile in CITY_TILES for tile in around),
        own_cities=around.count(Tile.CITY),
        land=len(land),
        ocean_areas=sum(other in board.ocean_areas for other in free),
        riches=sum(FACE_VALUES[board][other] for other in land),
    )


def site(s: Mars, space: int) -> Site:
    return _site(s.board, space, tuple(map(s.tiles.get, NEIGHBOURS[space])))


def points(here: Site, tile: Tile) -> int:
    """Victory points that the tile scores at once from its neighbours."""
    if tile is Tile.CITY:
        return here.greeneries
    return here.own_cities if tile is Tile.GREENERY else 0


def bonus(p: Prices, space: int, at: Moment) -> float:
    """The worth of the bonus printed on the space."""
    printed = p.s.board.spaces[space]
    key = printed.cards, printed.resources, at
    if (worth := p.space_bonuses.get(key)) is None:
        worth = printed.cards * p.card(at) + sum([p.resource(kind, amount, at) for kind, amount in printed.resources])
        p.space_bonuses[key] = worth
    return worth


def site_worth(p: Prices, tile: Tile, space: int, at: Moment) -> float:
    """The worth of the space to this tile: its bonus, its neighbours, and what it does for later tiles."""
    here = site(p.s, space)
    worth = bonus(p, space, at) + MC_PER_ADJACENT_OCEAN * here.oceans * at.money
    return worth + (points(here, tile) * (p.vp + p.w.site_vp) + prospects(p, tile, space, here)) * at.count


def prospects(p: Prices, tile: Tile, space: int, here: Site) -> float:
    """What the tile will do for later ones."""
    w, time = p.w, math.sqrt((p.left + 1) / GENERATIONS)
    if tile is Tile.OCEAN:
        coming = (TOP[OCEANS] - 1 - p.s.levels[OCEANS]) / TOP[OCEANS]
        mine = any(p.s.tiles.get(other) in OWN_TILES for other in NEIGHBOURS[space])
        uses = here.ocean_areas * coming + w.shore * time * (here.land * (1 + mine) + here.riches / 2) / 2
        return MC_PER_ADJACENT_OCEAN * uses * math.sqrt(p.now.money)
    worth = w.reach * here.riches * time
    if tile is Tile.CITY:
        worth += here.land * w.city_growth * time * p.vp
    if tile is Tile.GREENERY:
        return worth + w.city_site * p.vp * _best_city_site(p, space)
    return worth - here.own_cities * w.city_growth * p.vp


def _best_city_site(p: Prices, space: int) -> float:
    """How good a city the best free space beside this one would make."""
    s, known = p.s, p.city_sites
    for other in NEIGHBOURS[space]:
        if other not in known:
            near = site(s, other) if other not in s.tiles and other in s.board.open_land else None
            known[other] = near.greeneries + near.land / 3 if near and not near.cities else 0.0
    return max(map(known.__getitem__, NEIGHBOURS[space]))


def likely_space(s: Mars, place: Place) -> int | None:
    """A good space by rule of thumb, for pricing a card; None if the tile has no room."""
    place = on_board(place, s.board)
    return place.where if isinstance(place.where, int) else _best_rough_space(s, place)


def _map_key(s: Mars, place: Place) -> tuple[object, ...]:
    can_pay_pole = s.board.pole is not None and cash(s, tableau(s)) >= POLE_PRICE
    return (s.map, can_pay_pole, place.tile, place.where, *s.tiles, *s.tiles.values())


@cachetools.cached(cachetools.FIFOCache(512), key=_map_key, lock=threading.Lock())
def _best_rough_space(s: Mars, place: Place) -> int | None:
    def rough(space: int) -> int:
        here = site(s, space)
        growth = _ROUGH_GROWTH * here.land if place.tile is Tile.CITY else 0
        return FACE_VALUES[s.board][space] + 2 * here.oceans + _ROUGH_VP * points(here, place.tile) + growth

    return max(sorted(legal_spaces(s, place)), key=rough, default=None)
