"""How hard the game is. Every level but the first is a house variant."""

from typing import NamedTuple

from games.mars.content.terms import STARTING_TR


class Handicap(NamedTuple):
    name: str
    starting_tr: int = STARTING_TR
    fewer_generations: int = 0


LEVELS = {
    "standard": Handicap("Standard"),
    "hard": Handicap("Hard", starting_tr=11),
    "harder": Handicap("Harder", starting_tr=8),
    "expert": Handicap("Expert", starting_tr=6),
    "master": Handicap("Master", starting_tr=6, fewer_generations=1),
}
"""By option id, from easiest to hardest."""
