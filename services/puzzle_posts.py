"""The puzzle of the day as a server's daily: one message, which names its solvers and then becomes the result."""

import datetime as dt
from dataclasses import dataclass

from db import puzzle_posts, puzzles
from db.challenges import Schedule
from db.database import Database
from db.puzzle_posts import PuzzlePost
from services.calendar import Calendar
from services.puzzles import Puzzles
from services.schedules import Schedules


@dataclass(frozen=True)
class PuzzleDay:
    """`solvers` are names and tries, best first: those who played in the server and solved it that day, unhelped."""

    day: str
    game: str
    closes: float
    over: bool
    solvers: list[tuple[str, int]]


class PuzzlePosts:
    def __init__(self, db: Database, calendar: Calendar, schedules: Schedules, puzzles: Puzzles) -> None:
        self._db, self._calendar, self._schedules, self._puzzles = db, calendar, schedules, puzzles

    async def plan(self, schedule: Schedule) -> None:
        """Record today's post once its time has come. One that was never shown follows the schedule's channel."""
        today = self._calendar.today()
        if not schedule.puzzle or self._calendar.now() < self._schedules.announced_at(schedule, today):
            return
        post = await puzzle_posts.get(self._db, schedule.guild, str(today))
        if post is None or not (post.shown or post.channel == schedule.channel):
            await self._puzzles.of_the_day()
            await self.save(PuzzlePost(schedule.guild, str(today), schedule.channel))

    async def open_in(self, guild: int) -> list[PuzzlePost]:
        return await puzzle_posts.open_in(self._db, guild)

    async def servers(self) -> set[int]:
        return await puzzle_posts.servers(self._db)

    async def day_of(self, post: PuzzlePost) -> PuzzleDay:
        closes = self._calendar.opens(dt.date.fromisoformat(post.day) + dt.timedelta(1))
        over, puzzle = self._calendar.now() >= closes, await puzzles.of_day(self._db, post.day)
        if puzzle is None:  # a corrected rule has retired it
            return PuzzleDay(post.day, "", closes, over, [])
        names = await puzzle_posts.tried_in(self._db, puzzle.id, post.guild)
        results = await self._puzzles.results(puzzle) if names else []
        solvers = [(names[one.player], one.tries) for one in results if one.player in names]
        return PuzzleDay(post.day, puzzle.game, closes, over, solvers)

    async def save(self, post: PuzzlePost) -> None:
        await puzzle_posts.put(self._db, post)
