"""A server's seasons, which are months: their points, their champions, and head-to-head records."""

import datetime as dt

from db import seasons
from db.challenges import Challenge
from db.database import Database
from db.seasons import Champion, Meeting
from db.standings import Total
from services.calendar import Calendar

NEWS_DAYS = 10
"""A champion is announced only this many days into the next month."""


def month_of(day: dt.date | str) -> str:
    return str(day)[:7]


def season_of(challenge: Challenge) -> str:
    return month_of(challenge.last_day or challenge.day)


def in_the_news(today: dt.date) -> str | None:
    """Last month, while its champion may still be announced."""
    return month_of(today - dt.timedelta(today.day)) if today.day <= NEWS_DAYS else None


class Seasons:
    def __init__(self, db: Database, calendar: Calendar) -> None:
        self._db, self._calendar = db, calendar
        self._settled: dict[int, str] = {}  # by server, the month before which all are crowned

    @property
    def current(self) -> str:
        return month_of(self._calendar.today())

    async def totals(self, guild: int, month: str = "") -> list[Total]:
        return await seasons.totals(self._db, guild, month)

    async def champions(self, guild: int) -> list[Champion]:
        """Those of every month that is over, the latest first. Equal points share the title."""
        if self._settled.get(guild) != (current := self.current):
            months = set(await seasons.uncrowned(self._db, guild, current))
            waiting = months & await seasons.still_open(self._db, guild, self._calendar.now())
            for month in months - waiting:
                totals = await self.totals(guild, month)
                await seasons.crown(self._db, guild, month, [one for one in totals if one.points == totals[0].points])
            if not waiting:
                self._settled[guild] = current
        return await seasons.champions(self._db, guild)

    async def meetings(self, guild: int | None, player: int, other: int) -> list[Meeting]:
        return await seasons.meetings(self._db, guild, player, other)
