"""The goal and the score."""

from typing import NamedTuple

from games.mars.cards import CARDS
from games.mars.rules.counting import adjacent, amount_of
from games.mars.state import Mars
from games.mars.terms import GREENERY_TILES, TR_GOAL, Tile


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
    cards = {number: vp for number in s.played if (vp := amount_of(s, CARDS[number].vp, CARDS[number]))}
    return Score(s.tr, list(s.tiles.values()).count(Tile.GREENERY), cities, cards)
