"""What is hidden from the player, and the check that no piece is lost. Only the order of the decks is hidden."""

from games.mars.content.cards.colony_tiles import COLONIES_PER_TILE, LAST_MARKER
from games.mars.content.catalogue import CARDS, CORPORATIONS, PRELUDES, project_deck
from games.mars.content.terms import (
    BOTTOM,
    LOWEST_PRODUCTION,
    OCEANS,
    RESOURCE_IDS,
    RESOURCES,
    TOP,
    TRACK_IDS,
    TRACKS,
    Tile,
)
from games.mars.state import Mars


def conceal(s: Mars) -> None:
    s.deck.sort()
    s.prelude_deck.sort()


def redeal(s: Mars) -> None:
    s.chance.shuffle("deck", s.deck)
    if s.prelude_deck:
        s.chance.shuffle("preludes", s.prelude_deck)


def miscounts(s: Mars) -> list[str]:
    """The names of whatever is lost, doubled or out of range."""
    played = [number for number in s.played if number not in CORPORATIONS and number not in PRELUDES]
    preludes = [*s.prelude_deck, *s.preludes, *PRELUDES.keys() & s.played]
    checks = {
        "project cards": tuple(sorted([*s.deck, *s.discards, *s.hand, *s.drawn, *played]))
        == project_deck(**s.expansions),
        "preludes": len(set(preludes)) == len(preludes),
        "colonies": all(c.built <= min(c.marker or 0, COLONIES_PER_TILE) for c in s.colonies.values()),
        "colony markers": all(0 <= (c.marker or 0) <= LAST_MARKER for c in s.colonies.values()),
        "trade fleets": sum(c.visited for c in s.colonies.values()) <= s.fleets,
        "oceans": s.levels[OCEANS] == list(s.tiles.values()).count(Tile.OCEAN),
        "card resources": all(held == 0 or (held > 0 and CARDS[n].holds) for n, held in s.played.items()),
        "used actions": len(set(s.used)) == len(s.used) and s.played.keys() >= set(s.used),
        **{TRACK_IDS[track]: BOTTOM[track] <= s.levels[track] <= TOP[track] for track in TRACKS},
        **{RESOURCE_IDS[r]: s.stock[r] >= 0 and s.production[r] >= LOWEST_PRODUCTION[r] for r in RESOURCES},
    }
    return [what for what, sound in checks.items() if not sound]
