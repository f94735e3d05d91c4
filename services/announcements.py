"""Which challenge threads are due, and the record of each that lets it be posted exactly once."""

from db import challenges, standings
from db.challenges import Post, Schedule
from db.database import Database
from db.standings import Standing
from services.calendar import Calendar
from services.daily import Daily, days_open


class Announcements:
    def __init__(self, db: Database, calendar: Calendar, daily: Daily) -> None:
        self._db, self._calendar, self._daily = db, calendar, daily

    async def schedules(self) -> list[Schedule]:
        return await challenges.schedules(self._db)

    async def plan(self, schedule: Schedule) -> None:
        """Record today's posts once their time has come. Days that were missed are never made up for."""
        today = self._calendar.today()
        if self._calendar.now() < self._daily.announced_at(schedule, today):
            return
        for game in self._daily.games_on(schedule, today):
            post = await challenges.post_for(self._db, schedule.guild, game.id, today.isoformat())
            if post is None:
                challenge = await self._daily.challenge(game, today, days_open(schedule, game))
                await self.save(Post(schedule.guild, challenge.id, schedule.channel))
            elif post.thread is None and post.channel != schedule.channel:
                # It never got a thread, or lost it with its channel, and another channel has been chosen since.
                await self.save(Post(schedule.guild, post.challenge, schedule.channel))

    async def open_posts(self) -> list[Post]:
        return await challenges.open_posts(self._db)

    async def save(self, post: Post) -> None:
        await challenges.put_post(self._db, post)

    async def standings(self, post: Post) -> list[Standing]:
        return await standings.of_challenge(self._db, post.challenge, post.guild)

    async def set_trouble(self, guild: int, trouble: str) -> None:
        await challenges.set_trouble(self._db, guild, trouble)

    async def tidy(self) -> None:
        await challenges.drop_closed_marks(self._db, self._calendar.now())
