"""Statistics and leaderboards as messages, with what they need fetched from the services."""

import itertools

from cogs.screens import standings
from cogs.transport.screen import Panel, Screen
from db.standings import Tally
from engine.names import counted, listed
from render.charts import Series
from services.container import Services
from services.errors import RefusedError
from services.people import POINTS
from services.text import safe

TODAY, MONTH, ALL_TIME = "today", "month", "all time"


async def stats_screen(services: Services, user: int, only: str | None, *, chart: bool) -> Screen:
    stats = await services.people.stats(user)
    tallies = [tally for tally in stats.tallies if only in (None, tally.game)]
    if not tallies:
        raise RefusedError("There are no finished games to count yet. `/play` starts one.")
    lines = [f"🔥 Daily streak: **{counted(stats.streak, 'day')}** (best {stats.best_streak})"]
    for game, group in itertools.groupby(tallies, lambda tally: tally.game):
        both = list(group)
        real, practice = ([tally for tally in both if bool(tally.practice) == apart] for apart in (False, True))
        lines += ["", f"**{services.catalog.title(game)}**: {_record(real) if real else 'only practice so far'}"]
        named = sorted((tally for tally in real if tally.faction), key=lambda tally: -tally.games)
        lines += [f"- {tally.faction}: {_record([tally])}" for tally in named]
        lines += [f"-# Practice: {_record(practice)}"] if practice else []
    series = [
        Series(
            services.catalog.title(game),
            [score for score, _ in scores],
            frozenset(i for i, (_, won) in enumerate(scores) if not won),
        )
        for game, scores in stats.scores.items()
        if only in (None, game)
    ]
    picture = None
    if chart and series:
        picture = await services.pictures.chart("Recent scores (hollow: a loss)", series, ("older", "newer"))
    return Screen(panels=[Panel("Your record", "\n".join(lines), picture)])


def _record(tallies: list[Tally]) -> str:
    games, wins = sum(tally.games for tally in tallies), sum(tally.wins for tally in tallies)
    best = max((tally.best for tally in tallies if tally.best is not None), default=None)
    return f"won {wins} of {games}" + ("" if best is None else f", best {best}")


async def leaderboard_screen(services: Services, user: int, guild: int | None, period: str) -> Screen:
    if guild is None:
        return await _own_places(services, user)
    if period == TODAY:
        lines, names = [], []
        for challenge, entrants in await services.people.today(guild):
            lines += [f"**{standings.title(services.catalog.games[challenge.game], challenge)}**"]
            lines += [*standings.table_lines(entrants, user), ""]
            names += [safe(entrant.name) for entrant in entrants[: standings.SHOWN]]
    else:
        totals = await services.people.totals(guild, this_month=period == MONTH)
        lines, names = standings.total_lines(totals, user), [safe(total.name) for total in totals[: standings.SHOWN]]
        lines += [f"-# Places earn {listed(map(str, POINTS[:-1]))} points, and any other finish {POINTS[-1]}."] * bool(
            lines
        )
    if not lines:
        raise RefusedError("Nobody here has a result for that period yet. `/daily play` starts today's challenge.")
    title = {TODAY: "Open challenges", MONTH: "This month", ALL_TIME: "All time"}[period]
    return Screen(panels=[Panel(title, "\n".join(lines))], user_texts=names)


async def _own_places(services: Services, user: int) -> Screen:
    """Names stay within their server, so a DM gets only the reader's own place."""
    lines = [
        f"**{standings.title(services.catalog.games[challenge.game], challenge)}**: place {place} of {ranked}"
        for challenge, place, ranked in await services.people.own_places(user)
    ]
    lines = lines or ["You have no ranked result in an open challenge. `/daily play` starts today's."]
    return Screen("\n".join([*lines, "-# Names and longer periods are shown in a server."]))
