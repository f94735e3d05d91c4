"""The goal and the score."""

from typing import NamedTuple

from engine.game import Result
from engine.names import counted
from games.mars.content.cards.card import Card
from games.mars.content.catalogue import CARDS
from games.mars.content.grid import NEIGHBOURS
from games.mars.content.terms import CITY_TILES, GREENERY_TILES, OCEAN_TILES, TR_GOAL, Tile
from games.mars.content.vocabulary import Per, Thing
from games.mars.rules.counting import adjacent, amount_of
from games.mars.state import Mars

_SCORED_NEIGHBOURS: dict[object, frozenset[Tile]] = {
    Thing.ADJACENT_OCEANS: OCEAN_TILES,
    Thing.ADJACENT_CITIES: CITY_TILES,
}


class Score(NamedTuple):
    """`cards` has the points of each card that gives or costs any."""

    tr: int
    greeneries: int
    cities: int
    cards: dict[int, int]

    @property
    def total(self) -> int:
        return self.tr + self.greeneries + self.cities + sum(self.cards.values())


def shortfall(s: Mars) -> int:
    """What the goal still lacks: terraforming steps, or TR in the TR 63 variant."""
    return max(0, TR_GOAL - s.tr) if s.tr_goal else s.all_steps_left()


def has_won(s: Mars) -> bool:
    return not shortfall(s)


def score(s: Mars) -> Score:
    cities = sum(adjacent(s, space, GREENERY_TILES) for space, tile in s.tiles.items() if tile is Tile.CITY)
    cards = {number: vp for number in s.played if (vp := amount_of(s, CARDS[number].vp, CARDS[number], wild=False))}
    return Score(s.tr, list(s.tiles.values()).count(Tile.GREENERY), cities, cards)


def result(s: Mars) -> Result:
    """The score as it stands. Wins rank by their points, and losses by how little they lack."""
    points, short = score(s).total, shortfall(s)
    brief = counted(points, "point")
    if short:
        brief += f", {short} TR short" if s.tr_goal else f", {counted(short, 'step')} short"
    faction = "" if s.corporation is None else CARDS[s.corporation].name
    return Result(not short, points, None, -short if short else points, brief, faction)


def points_from_neighbours(s: Mars, tile: Tile, card: Card | None, space: int) -> int:
    """The victory points that a tile on this space would add at once through the tiles next to it."""
    points = 0
    if tile is Tile.CITY:
        points += adjacent(s, space, GREENERY_TILES)
    elif tile is Tile.GREENERY:
        points += adjacent(s, space, {Tile.CITY})
    sites = {**s.sites, card.number: space} if card else s.sites
    for number, site in sites.items():
        vp = CARDS[number].vp
        if isinstance(vp, Per) and (kinds := _SCORED_NEIGHBOURS.get(vp.what)):
            points += adjacent(s, space, kinds) if site == space else tile in kinds and site in NEIGHBOURS[space]
    return points
