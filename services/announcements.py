"""The life of a server's daily post: when it is planned, shown, held back and closed.

A post is planned at its schedule's time, shown while its challenge is open, and closed with the final standings.
Its stored record lets every stage be repeated after a crash without posting twice.
"""

import enum
from dataclasses import dataclass

from db import challenges, standings
from db.challenges import Challenge, Kind, Post, Schedule
from db.database import Database
from db.standings import Standing
from services.calendar import Calendar
from services.daily import Daily
from services.seasons import in_the_news

REST_SECONDS = 3600
"""After a refusal a post is left alone this long: Discord blocks bots that keep being refused."""
OUTAGE_SECONDS = 86400
"""How long after its challenge closes a post waits for a server that is unavailable."""


class ChannelState(enum.Enum):
    """Whether a post's channel can be posted in."""

    USABLE = enum.auto()
    BARRED = enum.auto()
    DELETED = enum.auto()
    SERVER_UNAVAILABLE = enum.auto()


@dataclass(frozen=True)
class Due:
    """A post to be brought up to date now. If `closing`, its final standings are due too."""

    post: Post
    challenge: Challenge
    entrants: list[Standing]
    closing: bool


class Announcements:
    def __init__(self, db: Database, calendar: Calendar, daily: Daily) -> None:
        self._db, self._calendar, self._daily = db, calendar, daily
        self._resting_until: dict[tuple[int, int], float] = {}  # by server and challenge

    async def schedules(self) -> list[Schedule]:
        return await challenges.schedules(self._db)

    async def plan(self, schedule: Schedule) -> None:
        """Record today's posts once their time has come. Days that were missed are never made up for."""
        slots = self._daily.schedules.slots_on(schedule, self._calendar.today())
        for number, slot in enumerate(slots):
            if self._calendar.now() < self._daily.schedules.announced_at(schedule, slot.day):
                continue
            pings = all(earlier.day != slot.day for earlier in slots[:number])  # once for those that open together
            post = await self._daily.schedules.post_for(schedule.guild, slot)
            if post is None:
                challenge = await self._daily.challenge_in(slot)
                await self.save(Post(schedule.guild, challenge.id, schedule.channel, pings=pings))
            elif post.thread is None and post.channel != schedule.channel:
                # It never got a thread, or lost it with its channel, and another channel has been chosen since.
                await self.save(Post(schedule.guild, post.challenge, schedule.channel, pings=pings))

    async def open_posts(self, guild: int | None = None) -> list[Post]:
        return await challenges.open_posts(self._db, guild)

    async def servers(self) -> set[int]:
        """Those in which something may be due."""
        posts = [*await self.open_posts(), *await challenges.posts_to_sum_up(self._db, self._calendar.now())]
        guilds = {one.guild for one in await self.schedules()} | {post.guild for post in posts}
        month = in_the_news(self._calendar.today())
        return guilds | await challenges.servers_with_events(self._db, month) if month else guilds

    async def review(self, post: Post, channel: ChannelState) -> Due | None:
        """What is to be shown of an open post now, if anything. One that will never be shown again is closed."""
        now = self._calendar.now()
        if now < self._resting_until.get((post.guild, post.challenge), 0):
            return None
        challenge = await self._daily.get(post.challenge)
        over, begun = now >= challenge.closes, post.tried is not None
        if not (begun or over or challenge.made or await self._daily.schedules.of(post.guild)):
            return None  # switched off, but it may be switched on again in time
        for_a_day = challenge.kind in (Kind.DAILY, Kind.SHORT)
        missed_its_day = for_a_day and not begun and challenge.day != self._calendar.today().isoformat()
        if missed_its_day or (over and post.thread is None):
            await self.close(post)
            return None
        match channel:
            case ChannelState.USABLE:
                return Due(post, challenge, await self.standings(post), closing=over)
            case ChannelState.SERVER_UNAVAILABLE if now >= challenge.closes + OUTAGE_SECONDS:
                await self.close(post)
            case ChannelState.DELETED if post.thread:
                post.thread, post.closed = None, over  # with no thread, `plan` can move it to another channel
                await self.save(post)
            case ChannelState.BARRED if over:
                await self.close(post)
        return None

    async def note_refusal(self, due: Due, trouble: str, *, thread_deleted: bool) -> None:
        """Keep the cause for `/daily status`. The post is closed if no later try can help; else it rests."""
        await self.set_trouble(due.post.guild, trouble)
        if thread_deleted or due.closing:
            await self.close(due.post)
        else:
            self._resting_until[due.post.guild, due.post.challenge] = self._calendar.now() + REST_SECONDS

    def end_rest(self, guild: int) -> None:
        self._resting_until = {key: until for key, until in self._resting_until.items() if key[0] != guild}

    async def close(self, post: Post) -> None:
        post.closed = True
        self._resting_until.pop((post.guild, post.challenge), None)
        await self.save(post)

    async def save(self, post: Post) -> None:
        await challenges.put_post(self._db, post)

    async def standings(self, post: Post) -> list[Standing]:
        challenge = await self._daily.get(post.challenge)
        return await standings.of_challenge(self._db, challenge.id, challenge.board(post.guild) or 0)

    async def admit(self, due: Due, player: int) -> None:
        """Note that the player was let into the finishers' thread, or cannot be."""
        board = due.challenge.board(due.post.guild) or 0
        await standings.admit(self._db, due.challenge.id, board, player, due.post.finishers or 0)

    async def post_of(self, guild: int, challenge: int) -> Post | None:
        return await challenges.post_of(self._db, guild, challenge)

    async def to_sum_up(self, guild: int) -> list[Post]:
        """The posts whose channel is owed the result. This outlasts a thread that was deleted or locked."""
        return await challenges.posts_to_sum_up(self._db, self._calendar.now(), guild)

    async def review_result(self, post: Post, channel: ChannelState) -> Due | None:
        """The result to be shown now, if it can be. One that never will be is given up."""
        challenge = await self._daily.get(post.challenge)
        if channel is ChannelState.USABLE and (post.starter or post.thread):
            return Due(post, challenge, await self.standings(post), closing=True)
        if channel is not ChannelState.SERVER_UNAVAILABLE or self._calendar.now() >= challenge.closes + OUTAGE_SECONDS:
            await self.summed_up(post)
        return None

    async def champions_post(self, guild: int) -> Post | None:
        """While a champion is news: the server's latest post that has closed, beside which they are announced."""
        return await challenges.last_summed_up(self._db, guild) if in_the_news(self._calendar.today()) else None

    async def summed_up(self, post: Post) -> None:
        post.summed_up = True
        await self.save(post)

    async def set_trouble(self, guild: int, trouble: str) -> None:
        await challenges.set_trouble(self._db, guild, trouble)

    async def drop_closed_marks(self) -> None:
        """Forget which deleted users had attempted the challenges that have closed."""
        await challenges.drop_closed_marks(self._db, self._calendar.now())
