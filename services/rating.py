"""A rating on the scale of chess, from results against a game's levels."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from openskill.models import BradleyTerryFull

from engine.game import Level

COACH = 1600
"""The fixed point of the scale: a level is rated by how often the coach beats it."""
START, START_DOUBT = 1300, 250
SETTLED_DOUBT = 150
AIMED_CHANCE = 0.6
_PER_LOG_ODDS = 400 / math.log(10)  # 400 points are odds of ten to one
_DRIFT = 15  # the doubt that each game adds, so that a player who improves is followed
_MODEL = BradleyTerryFull(START, START_DOUBT, beta=_PER_LOG_ODDS / math.sqrt(2), tau=_DRIFT)


@dataclass(frozen=True)
class Rating:
    points: int = START
    doubt: float = START_DOUBT

    @property
    def provisional(self) -> bool:
        return self.doubt > SETTLED_DOUBT

    def chance_at(self, level: Level) -> float:
        return 1 / (1 + math.exp((level_rating(level) - self.points) / _PER_LOG_ODDS))

    def suggested(self, levels: Sequence[Level]) -> Level:
        """The level that the player should win a little more often than not."""
        return min(levels, key=lambda level: abs(self.chance_at(level) - AIMED_CHANCE))


def level_rating(level: Level) -> float:
    share = min(max(level.coach_wins, 0.02), 0.98)  # a few hundred games cannot tell rarer events apart
    return COACH - _PER_LOG_ODDS * math.log(share / (1 - share))


def ratings(results: Iterable[tuple[Level, bool]]) -> list[Rating]:
    """The rating at the start, and after each win or loss."""
    player, history = _MODEL.rating(), [Rating()]
    for level, won in results:
        (player,), _ = _MODEL.rate([[player], [_MODEL.rating(level_rating(level), 1)]], scores=[won, not won])
        history.append(Rating(round(player.mu), player.sigma))
    return history
