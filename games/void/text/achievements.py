"""Feats within one game. The thresholds are ours, set for the stand-in cards."""

from engine.game import Achievement
from games.void.content.terms import PLANET, SHIP, TECH
from games.void.rules.scoring import score, void_score
from games.void.state import VoidState


def _margin(s: VoidState) -> int:
    return score(s).total - void_score(s)


ACHIEVEMENTS: tuple[Achievement[VoidState], ...] = (
    Achievement("armada", "Armada", "Win with 5 ships in your empire", lambda s: len(s.empire[SHIP]) >= 5),
    Achievement("savant", "Savant", "Win with 6 technologies in your empire", lambda s: len(s.empire[TECH]) >= 6),
    Achievement("dominion", "Dominion", "Win with 5 planets in your empire", lambda s: len(s.empire[PLANET]) >= 5),
    Achievement(
        "balance", "Three Pillars", "Win with 4 cards of each kind", lambda s: all(len(row) >= 4 for row in s.empire)
    ),
    Achievement("low-profile", "Low Profile", "Win with an empire of 7 cards or fewer", lambda s: s.empire_size <= 7),
    Achievement(
        "foresight",
        "The Long Game",
        "Win with 10 points from technologies at the end",
        lambda s: sum(score(s).objectives.values()) >= 10,
    ),
    Achievement("photo-finish", "Event Horizon", "Win by 1 point, or on the tie-break", lambda s: _margin(s) <= 1),
    Achievement("rout", "Let There Be Light", "Win by 15 points", lambda s: _margin(s) >= 15),
)
