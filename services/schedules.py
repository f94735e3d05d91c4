"""Servers' schedules: the games that can be dailies, reading a schedule as typed, and when its posts are due."""

import datetime as dt
import re
from typing import Any

from db import challenges, puzzle_posts
from db.challenges import PingRole, Post, Schedule
from db.database import Database
from engine.game import Game
from engine.names import fold, listed
from services import timetable
from services.calendar import Calendar, parse_time, split_zone
from services.catalog import Catalog
from services.errors import RefusedError
from services.text import safe
from services.timetable import WEEK, Slot
from services.zones import parse_zone

_PUZZLE = re.compile(r"(?i)\b(?:the )?(?:daily )?puzzles?(?: of the day)?\b")


class Schedules:
    def __init__(self, db: Database, catalog: Catalog, calendar: Calendar) -> None:
        self._db, self._catalog, self._calendar = db, catalog, calendar

    @property
    def offered(self) -> dict[str, Game[Any]]:
        """The games that have a daily challenge, by id."""
        return {game.id: game for game in self._catalog.games.values() if game.has_daily}

    @property
    def default_game(self) -> Game[Any]:
        """The first offered game that fits a sitting, or else the first. Refused if none is offered."""
        if not self.offered:
            raise RefusedError("None of my games has a daily challenge. `/play` starts an ordinary game.")
        return max(self.offered.values(), key=lambda game: game.fits_a_sitting)

    def check_offered(self, game: Game[Any]) -> None:
        if not game.has_daily:
            advice = f"Choose {listed(self.offered, 'or')}." if self.offered else "`/play` starts an ordinary game."
            raise RefusedError(f"{game.wording.short_title} has no daily challenge. {advice}")

    async def of(self, guild: int) -> Schedule | None:
        return await challenges.schedule(self._db, guild)

    async def set_up(
        self,
        guild: int,
        channel: int,
        titles: str | None,
        *,
        rotate: bool,
        week: bool,
        time: str | None,
        zone: str | None,
        weekly: bool = False,
        short: bool = False,
        vary: bool = False,
        puzzle: bool = False,
    ) -> Schedule:
        """Replace a server's schedule from what was typed, or refuse and change nothing."""
        titles, puzzle_named = _PUZZLE.subn(",", titles or "")
        chosen = self._named(titles.strip(", ")) or ([] if puzzle_named else [self.default_game])
        for game in chosen:
            self.check_offered(game)
        if week and (weekly or short):
            raise RefusedError(
                "`week` opens a full, week-long challenge every day, so it does not go with"
                f" `{'weekly' if weekly else 'short'}`. Leave one out. Nothing was changed."
            )
        stored = challenges.encode_games(game.id for game in chosen)
        schedule = Schedule(guild, channel, stored, rotate, week, zone=str(self._calendar.zone))
        schedule.weekly, schedule.short, schedule.vary = weekly, short, vary
        schedule.puzzle = puzzle or bool(puzzle_named)
        clock, inline_zone = split_zone(time or "")
        typed = time
        try:
            schedule.time = parse_time(clock).isoformat("minutes") if clock else None
            zones = []
            for typed in filter(None, (inline_zone, zone)):
                zones.append(str(parse_zone(typed)))
            if len(set(zones)) > 1:
                raise ValueError(f"the time already names another zone, {zones[0]}")
            schedule.zone = zones[0] if zones else schedule.zone
        except ValueError as error:
            raise RefusedError(f"“{safe(typed or '', 40)}” will not do: {error}. Nothing was changed.") from error
        await challenges.put_schedule(self._db, schedule)
        return schedule

    async def switch_off(self, guild: int) -> bool:
        return await challenges.drop_schedule(self._db, guild)

    def games_of(self, schedule: Schedule) -> list[Game[Any]]:
        """The schedule's games, less any that is no longer offered."""
        return [game for game_id in schedule.game_ids if (game := self.offered.get(game_id))]

    def slots_on(self, schedule: Schedule, day: dt.date) -> list[Slot]:
        return timetable.slots_on(schedule, self.games_of(schedule), day)

    async def post_for(self, guild: int, slot: Slot) -> Post | None:
        return await challenges.post_for(self._db, guild, slot.game.id, slot.day.isoformat(), slot.kind)

    async def ping_role(self, guild: int) -> PingRole | None:
        return await challenges.ping_role(self._db, guild)

    async def set_ping_role(self, role: PingRole) -> None:
        await challenges.put_ping_role(self._db, role)

    def announced_at(self, schedule: Schedule, day: dt.date) -> float:
        if schedule.time is None:
            return self._calendar.opens(day)
        return self._calendar.first(day, dt.time.fromisoformat(schedule.time), parse_zone(schedule.zone))

    async def next_posts(self, schedule: Schedule) -> tuple[bool, float]:
        """Whether a post is due now, and when the next after that is."""
        today = self._calendar.today()
        waiting = []
        for slot in self.slots_on(schedule, today):
            post = await self.post_for(schedule.guild, slot)
            if post is None or (post.thread is None and not post.closed):
                waiting.append(self.announced_at(schedule, slot.day))
        if schedule.puzzle and not await puzzle_posts.get(self._db, schedule.guild, today.isoformat()):
            waiting.append(self.announced_at(schedule, today))
        coming = (today + dt.timedelta(later) for later in range(1, WEEK + 1))
        opening = (
            day for day in coming if schedule.puzzle or any(slot.day == day for slot in self.slots_on(schedule, day))
        )
        later = [*waiting, self.announced_at(schedule, next(opening, today + dt.timedelta(1)))]
        now = self._calendar.now()
        return any(moment <= now for moment in waiting), min(moment for moment in later if moment > now)

    def _named(self, titles: str) -> list[Game[Any]]:
        """The games in a list, which may have only spaces between its names."""
        if fold(titles) in ("all", "all games", "everything"):
            return list(self.offered.values())
        chosen: list[Game[Any]] = []
        for name in filter(fold, re.split(r"(?i)[,;+&/]|\band\b", titles)):
            words = [self._catalog.find(word) for word in name.split() if fold(word) != "the"]
            several = not self._catalog.find(name) and words and all(words)
            chosen += filter(None, words) if several else [self._catalog.named(name)]
        return chosen
