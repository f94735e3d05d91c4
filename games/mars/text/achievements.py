"""Feats within one game. Hoverlord is the published milestone; the other thresholds are ours."""

from engine.game import Achievement
from games.mars.content.terms import HOVERLORD_FLOATERS, JOVIAN, SCIENCE, TAGS, VENUS, Tile
from games.mars.rules.counting import floaters
from games.mars.rules.scoring import score
from games.mars.rules.tableau import tableau
from games.mars.state import Mars


def _colonies(s: Mars) -> int:
    return sum(colony.built for colony in s.colonies.values())


ACHIEVEMENTS: tuple[Achievement[Mars], ...] = (
    Achievement(
        "hoverlord",
        "Hoverlord",
        f"End with {HOVERLORD_FLOATERS} floaters on your cards",
        lambda s: floaters(s) >= HOVERLORD_FLOATERS,
        needs_win=False,
    ),
    Achievement(
        "venuphile", "Venuphile", "End with 7 Venus tags", lambda s: tableau(s).tags[VENUS] >= 7, needs_win=False
    ),
    Achievement(
        "gardener", "Gardener", "Win with 12 greeneries", lambda s: list(s.tiles.values()).count(Tile.GREENERY) >= 12
    ),
    Achievement(
        "mayor",
        "Mayor",
        "Win with 12 points from cities",
        lambda s: score(s).cities >= 12,
    ),
    Achievement(
        "deep-space",
        "Outer Planets",
        "Win with 4 Jovian and 4 science tags",
        lambda s: min(tableau(s).tags[JOVIAN], tableau(s).tags[SCIENCE]) >= 4,
    ),
    Achievement(
        "diversifier",
        "Diversifier",
        "Win with a tag of every kind",
        lambda s: all(tableau(s).tags[tag] for tag in TAGS),
    ),
    Achievement("colonist", "Colonist", "Win with 4 colonies", lambda s: _colonies(s) >= 4),
    Achievement(
        "unaided",
        "No Government Needed",
        "Complete all four parameters without the World Government",
        lambda s: s.venus and not s.world_government and not s.all_steps_left(),
    ),
)
