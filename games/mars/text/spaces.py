"""What placing a tile on a space would bring, in words and as a rough worth for sorting."""

import functools
import math
from collections.abc import Iterable

from engine.names import counted
from games.mars.content.grid import NEIGHBOURS, SPACE_NAMED
from games.mars.content.maps import POLE_PRICE, THARSIS, Board
from games.mars.content.terms import CITY_TILES, GREENERY_TILES, MC_PER_ADJACENT_OCEAN, OCEANS, OWN_TILES, Tile
from games.mars.content.vocabulary import Place, ProdMetal, When
from games.mars.rules.counting import adjacent
from games.mars.rules.placement import payout
from games.mars.rules.scoring import points_from_neighbours
from games.mars.rules.subjects import StepSubject
from games.mars.rules.tableau import tableau
from games.mars.state import Mars
from games.mars.text.phrases import more, production_name, some
from games.mars.text.steps import say

_WORTH = (1, 2, 3, 2, 1, 1)  # M€ for a unit of each resource
_CARD_WORTH, _POINT_WORTH, _PRODUCTION_WORTH, _OCEAN_WORTH = 3, 6, 8, 16
_ROOM_WORTH = 1.5
"""Each free space beside a city, at the start of the game."""
_REACH = 0.1
"""The share of a neighbouring bonus that a later tile is likely to collect."""


def printed_bonus(space: int, board: Board = THARSIS) -> str:
    cards = board.spaces[space].cards
    parts = [some(resource, amount) for resource, amount in board.spaces[space].resources]
    return " and ".join([*parts, counted(cards, "card")] if cards else parts)


def ranked(s: Mars, key: str, asking: StepSubject, names: Iterable[str]) -> list[str]:
    """The named spaces, best first."""
    return sorted(names, key=lambda name: -worth(s, key, asking, SPACE_NAMED[name]))


def offer(s: Mars, key: str, asking: StepSubject, space: int) -> tuple[float, str]:
    return worth(s, key, asking, space), gains(s, key, asking, space)


def worth(s: Mars, key: str, asking: StepSubject, space: int) -> float:
    """The rough worth in M€ of choosing the space at the prompt `key`."""
    board, total = s.board, _face_value(s.board, space)
    if key == "government-ocean":
        return _shore(s, space) - total
    if not isinstance(asking.step, Place):
        return total
    tile = asking.step.tile
    total += MC_PER_ADJACENT_OCEAN * adjacent(s, space, (Tile.OCEAN,))
    if space in board.metal_spaces:
        total += _PRODUCTION_WORTH * len(tableau(s).triggers.get(When.METAL_TILE, ()))
        if (metal := board.spaces[space].metal) and asking.card and ProdMetal() in asking.card.play:
            total += _WORTH[metal] * _PRODUCTION_WORTH // 2
    if space == board.pole:
        total += _OCEAN_WORTH * (s.steps_left(OCEANS) > 0) - POLE_PRICE
    points = points_from_neighbours(s, tile, asking.card, space)
    return total + _POINT_WORTH * points + _prospects(s, tile, space)


@functools.cache
def _face_value(board: Board, space: int) -> int:
    printed = board.spaces[space]
    return sum(_WORTH[resource] * amount for resource, amount in printed.resources) + _CARD_WORTH * printed.cards


def _free_land(s: Mars, space: int) -> list[int]:
    land = s.board.open_land
    return [other for other in NEIGHBOURS[space] if other in land and other not in s.tiles]


def _time_left(s: Mars) -> float:
    return math.sqrt(1 - (s.generation - 1) / s.generations)


def _shore(s: Mars, space: int) -> float:
    """What an ocean here is likely to pay the tiles that come next to it."""
    areas = sum(other in s.board.ocean_areas and other not in s.tiles for other in NEIGHBOURS[space])
    share = 2 if adjacent(s, space, OWN_TILES) else 1
    land = sum(share + _face_value(s.board, other) / 2 for other in _free_land(s, space))
    return areas * (s.steps_left(OCEANS) - 1) / 5 + land * _time_left(s) / 4


def _as_city_site(s: Mars, space: int) -> int:
    """What a city here would score once one more greenery stands next to it."""
    around = [s.tiles[other] for other in NEIGHBOURS[space] if other in s.tiles]
    if any(tile in CITY_TILES for tile in around):
        return 0
    return 1 + sum(tile in GREENERY_TILES for tile in around)


def _prospects(s: Mars, tile: Tile, space: int) -> float:
    """What the tile does for later ones. It mostly settles ties."""
    if tile is Tile.OCEAN:
        return _shore(s, space)
    land = _free_land(s, space)
    reach = _REACH * sum(_face_value(s.board, other) for other in land) * _time_left(s)
    if tile is Tile.CITY:
        return reach + _ROOM_WORTH * len(land) * _time_left(s)
    if tile is Tile.GREENERY:
        return reach + max((_as_city_site(s, other) for other in land), default=0) / 2
    return reach - adjacent(s, space, (Tile.CITY,))  # it takes a greenery's place


def gains(s: Mars, key: str, asking: StepSubject, space: int) -> str:
    """What choosing the space at the prompt `key` brings."""
    board = s.board
    bonus = printed_bonus(space, board)
    if key == "government-ocean":
        sites = sum(other != board.noctis and other not in s.tiles for other in NEIGHBOURS[space])
        covers = f"Wastes its bonus of {bonus}" if bonus else "Wastes no bonus"
        return f"{covers} · next to {counted(sites, 'free space')}"
    if not isinstance(asking.step, Place):
        return f"Pays {bonus} when you build there" if bonus else "No bonus"
    parts = [more(resource, amount) for resource, amount in payout(s, space)]
    if cards := board.spaces[space].cards:
        parts.append(f"draw {counted(cards, 'card')}")
    if (metal := board.spaces[space].metal) and asking.card and ProdMetal() in asking.card.play:
        parts.append(f"+1 {production_name(metal)}")
    if space in board.metal_spaces:
        parts += [say(steps, card) for card, steps in tableau(s).triggers.get(When.METAL_TILE, ())]
    if space == board.pole:
        ocean = " and place an ocean" if s.steps_left(OCEANS) else ", and no ocean is left"
        parts.insert(0, f"south pole: pay {POLE_PRICE} M€{ocean}")
    if points := points_from_neighbours(s, asking.step.tile, asking.card, space):
        parts.append(f"+{points} VP from tiles next to it")
    if asking.step.tile is Tile.CITY and (room := len(_free_land(s, space))):
        parts.append(f"room for {counted(room, 'greenery', 'greeneries')}")
    return ", ".join(parts) or "No bonus"
