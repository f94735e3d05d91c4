"""Feats within one game. The thresholds are ours, set for the stand-in pack."""

from engine.game import Achievement
from games.spacecorp.state import RIVAL, YOU, SpaceCorp

_STARFARERS = 2


def _leads(s: SpaceCorp) -> list[int]:
    """The player's lead at the end of each era."""
    return [profits[YOU] - profits[RIVAL] for profits in s.era_profits]


ACHIEVEMENTS: tuple[Achievement[SpaceCorp], ...] = (
    Achievement(
        "wire-to-wire",
        "Market Leader",
        "Win, leading at the end of all three eras",
        lambda s: s.era == _STARFARERS and min(_leads(s)) > 0,
    ),
    Achievement(
        "comeback", "Turnaround", "Win after ending an era 10T behind", lambda s: min(_leads(s), default=0) <= -10
    ),
    Achievement("colonizer", "New Homelands", "Win with 4 colonies", lambda s: len(s.colonies_of(YOU)) >= 4),
    Achievement(
        "contractor",
        "Prime Contractor",
        "Win, fulfilling 4 contracts in the last era",
        lambda s: sum(contract.holder == YOU for contract in s.contracts) >= 4,
    ),
    Achievement("progress", "Posthuman", "Win with 7 Progress cards", lambda s: len(s.progress) >= 7),
    Achievement("own-way", "Our Own Way", "Win with your HQ's own final profit", lambda s: s.final == "alternative"),
    Achievement(
        "situations",
        "Interesting Times",
        "Win three eras with Era Situations",
        lambda s: s.with_situations and s.era == _STARFARERS,
    ),
    Achievement("monopoly", "Monopoly", "Win by 50T", lambda s: s.profit[YOU] - s.profit[RIVAL] >= 50),
)
