"""How hard the game is. Every level but the first is a house variant."""

from typing import NamedTuple

from games.mars.content.terms import STARTING_TR


class Handicap(NamedTuple):
    name: str
    coach_wins: float
    """The share of games that the coach wins with the other settings at their defaults: see docs/mars.md."""
    starting_tr: int = STARTING_TR
    fewer_generations: int = 0


LEVELS = {
    "standard": Handicap("Standard", 0.99),
    "hard": Handicap("Hard", 0.905, starting_tr=11),
    "harder": Handicap("Harder", 0.675, starting_tr=13, fewer_generations=1),
    "expert": Handicap("Expert", 0.315, starting_tr=11, fewer_generations=1),
    "master": Handicap("Master", 0.135, fewer_generations=2),
}
"""By option id, from easiest to hardest."""
