"""The levels. All but the standard one are house variants, which change only the set-up."""

from msgspec import Struct


class Handicap(Struct, frozen=True):
    """VP that the player starts with, or cards that The Void does. `coach_wins` is measured in docs/void.md."""

    name: str
    coach_wins: float
    vp: int = 0
    void_cards: int = 0


STANDARD = "standard"
LEVELS = {
    "gentle": Handicap("Gentle", 0.98, vp=3),
    STANDARD: Handicap("Standard", 0.865),
    "hard": Handicap("Hard", 0.72, void_cards=2),
    "severe": Handicap("Severe", 0.505, void_cards=3),
    "brutal": Handicap("Brutal", 0.325, void_cards=4),
    "merciless": Handicap("Merciless", 0.14, void_cards=6),
}
"""From easiest to hardest. The ids are stored."""
