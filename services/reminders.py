"""Who is due a word before their streak or their unfinished attempt runs out. Nobody is who has not asked."""

import datetime as dt
from dataclasses import dataclass

from db import challenges, games, reminders
from db.challenges import Challenge
from db.database import Database
from services.calendar import Calendar
from services.notices import Notices

HOUR = 3600
NOTICE, LONG_NOTICE = 3 * HOUR, 24 * HOUR
"""How long before the end. The second is for a challenge of several days."""
AT_PLAY = 900
"""Someone who has moved this lately needs no reminder."""


@dataclass(frozen=True)
class Reminder:
    """about: its notice's key. challenge: that of the unfinished attempt, if it is about one. streak: it ends too."""

    about: str
    player: int
    ends: float
    challenge: Challenge | None = None
    streak: bool = False


class Reminders:
    def __init__(self, db: Database, calendar: Calendar, notices: Notices) -> None:
        self._db, self._calendar, self._notices = db, calendar, notices

    async def due(self) -> list[Reminder]:
        """An attempt and a streak that end together make one reminder."""
        now, today = self._calendar.now(), self._calendar.today()
        day_ends = self._calendar.opens(today + dt.timedelta(1))
        late = day_ends - now <= NOTICE
        streaks = set(await reminders.streaks_ending(self._db, str(today - dt.timedelta(1))) if late else ())
        found = []
        for row in await reminders.attempts_closing(self._db, now, now + LONG_NOTICE):
            challenge = await challenges.get(self._db, row.challenge or 0)
            if challenge and challenge.closes - now <= (LONG_NOTICE if challenge.days > 2 else NOTICE):
                together = row.owner in streaks and challenge.closes == day_ends and challenge.days <= 2
                streaks -= {row.owner} if together else set()
                found.append(Reminder(f"attempt/{row.id}", row.owner, challenge.closes, challenge, together))
        found += [Reminder(f"streak/{player}/{today}", player, day_ends, streak=True) for player in streaks]
        return [one for one in found if not (await self._notices.is_settled(one.about) or await self._at_play(one))]

    async def _at_play(self, reminder: Reminder) -> bool:
        rows = await games.unfinished(self._db, reminder.player)
        return any(row.challenge and self._calendar.now() - row.updated < AT_PLAY for row in rows)
