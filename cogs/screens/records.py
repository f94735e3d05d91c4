"""Statistics and leaderboards as messages."""

import itertools
from collections.abc import Mapping, Sequence

from cogs.screens import standings
from cogs.screens.seasons import SCORING
from cogs.transport.screen import Panel, Screen
from db.challenges import Challenge
from db.standings import Standing, Tally, Total
from engine.names import counted
from render.charts import Series
from services.catalog import Catalog
from services.people import Stats
from services.text import safe
from services.uploads import Upload

TODAY, MONTH, ALL_TIME, CHAMPIONS = "today", "month", "all time", "champions"
"""The values of `/leaderboard period`."""
MOST_FACTIONS = 6
_TITLES = {TODAY: "Open challenges", MONTH: "This month", ALL_TIME: "All time"}


def own_record(catalog: Catalog, stats: Stats, chart: Upload | None, notes: Mapping[str, str] | None = None) -> Screen:
    """`notes` has a further line for a game, by its id."""
    lines = [f"🔥 Daily streak: **{counted(stats.streak, 'day')}** (best {stats.best_streak})"]
    table_plays = []
    for game, group in itertools.groupby(stats.tallies, lambda tally: tally.game):
        if game in catalog.companions:
            table_plays.append(f"- {catalog.title(game)}: {_record(list(group))}")
        else:
            lines += ["", *_game_lines(catalog.title(game), list(group), (notes or {}).get(game, ""))]
    if table_plays:
        lines += ["", "**Table plays** (never ranked)", *table_plays]
    return Screen(panels=[Panel("Your record", "\n".join(lines), chart)])


def _game_lines(title: str, tallies: list[Tally], note: str) -> list[str]:
    practice = [tally for tally in tallies if tally.practice]
    hinted = [tally for tally in tallies if tally.hinted and not tally.practice]
    real = [tally for tally in tallies if not (tally.practice or tally.hinted)]
    without = "no game without hints yet" if hinted else "only practice so far"
    named = sorted((tally for tally in real if tally.faction), key=lambda tally: -tally.games)
    return [
        f"**{title}**: {_record(real) if real else without}",
        *([note] if note else []),
        *(f"- {tally.faction}: {_record([tally])}" for tally in named[:MOST_FACTIONS]),
        *(f"-# {name}: {_record(apart)}" for name, apart in (("With hints", hinted), ("Practice", practice)) if apart),
    ]


def score_series(catalog: Catalog, stats: Stats) -> list[Series]:
    """A chart line for each game's recent scores, with the losses marked."""
    series = []
    for game, scores in stats.scores.items():
        losses = frozenset(index for index, (_, won) in enumerate(scores) if not won)
        series.append(Series(catalog.title(game), [score for score, _ in scores], losses))
    return series


def open_challenges(catalog: Catalog, boards: Sequence[tuple[Challenge, list[Standing]]], reader: int) -> Screen:
    lines, names = [], []
    for challenge, entrants in boards:
        lines += [f"**{standings.title(catalog.games[challenge.game], challenge)}**"]
        lines += [*standings.marks(challenge), *standings.table_lines(entrants, reader), ""]
        names += [safe(entrant.name) for entrant in entrants[: standings.SHOWN]]
    return Screen(panels=[Panel(_TITLES[TODAY], "\n".join(lines))], user_texts=names)


def period_totals(period: str, totals: Sequence[Total], reader: int) -> Screen:
    lines = [
        *standings.total_lines(totals, reader),
        f"-# {SCORING}",
    ]
    names = [safe(total.name) for total in totals[: standings.SHOWN]]
    return Screen(panels=[Panel(_TITLES[period], "\n".join(lines))], user_texts=names)


def own_places(catalog: Catalog, places: Sequence[tuple[Challenge, int, int]]) -> Screen:
    """The leaderboard in a DM. Names stay within their server, so it has only the reader's own places."""
    lines = [
        f"**{standings.title(catalog.games[challenge.game], challenge)}**: place {place} of {ranked}"
        for challenge, place, ranked in places
    ]
    lines = lines or ["You have no ranked result in an open challenge. `/daily play` starts today's."]
    return Screen("\n".join([*lines, "-# Names and longer periods are shown in a server."]))


def _record(tallies: list[Tally]) -> str:
    games, wins = sum(tally.games for tally in tallies), sum(tally.wins for tally in tallies)
    best = max((tally.best for tally in tallies if tally.best is not None), default=None)
    ties = sum(tally.ties for tally in tallies)
    parts = [f"won {wins} of {games}", f"tied {ties}" if ties else "", "" if best is None else f"best {best}"]
    return ", ".join(filter(None, parts))
