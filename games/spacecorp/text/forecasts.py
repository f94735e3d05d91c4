"""A forecast of contracts and endings, in words."""

from engine.names import listed
from games.spacecorp.rules.forecast import Forecast
from games.spacecorp.state import SpaceCorp

_END_CAUSES = {
    "contracts": "it fulfils the last contract needed",
    "deck": "your deck runs out",
    "rival-deck": "the competition's deck has run out",
}


def period(s: SpaceCorp) -> str:
    """What ends with this era: "era" or "game"."""
    return "game" if s.era == s.last_era else "era"


def summary(s: SpaceCorp, ahead: Forecast) -> str:
    """The contracts won and the ending brought, short enough for a label."""
    parts = [
        f"📜 {verb} contract {listed(str(row + 1) for row in sorted(rows))}"
        for verb, rows in (("wins", ahead.wins), ("may win", ahead.may_win))
        if rows
    ]
    if ahead.ending:
        parts.append(f"⚠️ {'ends' if ahead.sure else 'may end'} the {period(s)}")
    return ", ".join(parts)


def warning(s: SpaceCorp, ahead: Forecast) -> str:
    """That the turn is or may be the last, and why; empty if it is not."""
    if not ahead.ending:
        return ""
    verb, because = ("is", ":") if ahead.sure else ("may be", ", if")
    return f"This {verb} your last turn of the {period(s)}{because} {_END_CAUSES[ahead.ending]}."
