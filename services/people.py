"""A person's settings, statistics and places, and forgetting them."""

import contextlib
import math
from dataclasses import dataclass

from cachetools import LRUCache
from msgspec.structs import replace

from db import challenges, games, players, points, seasons, standings
from db.challenges import Challenge
from db.database import Database
from db.errors import StorageError
from db.players import PlayerRow
from db.standings import Standing, Tally, Total
from games import COMPANION, COMPANION_IDS
from services.calendar import Calendar
from services.daily import Daily
from services.errors import RefusedError
from services.lobby import Person
from services.seasons import month_of
from services.text import plain

POINTS = points.PLACING
CHARTED_GAMES = 20


@dataclass(frozen=True)
class Stats:
    """`scores` holds each title's latest counted games: the score, and whether it was a win."""

    tallies: list[Tally]
    scores: dict[str, list[tuple[int, bool]]]
    streak: int
    best_streak: int


class People:
    def __init__(self, db: Database, calendar: Calendar, daily: Daily) -> None:
        self._db, self._calendar, self._daily = db, calendar, daily
        self._names: LRUCache[int, str] = LRUCache(10_000)  # spares each press a query

    async def get(self, user: int) -> PlayerRow:
        return await players.get(self._db, user)

    async def greet(self, person: Person) -> None:
        await players.greet(self._db, person.id, plain(person.name, 32))

    async def keep_name_current(self, person: Person) -> None:
        """Follow a change of name. If it cannot be stored now, the next call tries again."""
        if self._names.get(person.id) != person.name:
            with contextlib.suppress(StorageError):
                await players.rename(self._db, person.id, plain(person.name, 32))
                self._names[person.id] = person.name

    async def change(self, person: Person, **settings: bool) -> PlayerRow:
        """Switching tips back on shows them all again."""
        await self.greet(person)
        before = await self.get(person.id)
        row = replace(before, **settings)
        if row.tips and not before.tips:
            row.forget_tips()
        await players.set_settings(self._db, row)
        return row

    async def name_on_record(self, owner: int, reader: int) -> str:
        """Refuses another's record unless they share it, in words that do not tell whether they play at all."""
        player = await self.get(owner)
        if owner != reader and not player.shares_record:
            raise RefusedError("They have not shared their record. **Share my record** in `/settings` does that.")
        return player.name

    async def stats(self, user: int, only: str | None = None) -> Stats:
        """The user's record in every game, or `only` in the one with that id."""
        tallies = [tally for tally in await standings.tallies(self._db, user) if only in (None, _title(tally))]
        titles = dict.fromkeys(tally.game for tally in tallies if _is_charted(tally))
        scores = {title: await standings.recent_scores(self._db, user, title, CHARTED_GAMES) for title in titles}
        return Stats(tallies, scores, *await self.streaks(user))

    async def streaks(self, user: int) -> tuple[int, int]:
        """The current and the longest run of days with a ranked finish. Today does not break it until it ends."""
        return self._calendar.streaks(await standings.ranked_days(self._db, user))

    async def today(self, guild: int, user: int = 0) -> list[tuple[Challenge, list[Standing]]]:
        """The open challenges that someone has taken up in the server, or among the user's friends."""
        found = await challenges.entered(self._db, guild, user, self._calendar.now(), math.inf)
        boards = [(c, await standings.of_challenge(self._db, c.id, c.board(guild) or 0)) for c in found]
        return [(challenge, entrants) for challenge, entrants in boards if entrants]

    async def own_places(self, user: int) -> list[tuple[Challenge, int, int]]:
        """The user's place in each open challenge among all who have finished it, and their number."""
        places = []
        for challenge in filter(self._daily.is_open, await challenges.attempted_by(self._db, user)):
            row = await games.attempt(self._db, challenge.id, user)
            if row and row.ranked_day:
                places.append((challenge, *await standings.overall_place(self._db, challenge.id, row.won, row.merit)))
        return places

    async def totals(self, guild: int, *, this_month: bool) -> list[Total]:
        return await seasons.totals(self._db, guild, month_of(self._calendar.today()) if this_month else "")

    async def forget(self, user: int) -> None:
        """Delete all that is stored about the user, from the database's files too."""
        async with self._daily.no_entries():  # else an attempt begun meanwhile would leave no mark
            await players.forget(self._db, user, await self._daily.marks(user))
        self._names.pop(user, None)
        await self._db.wipe_log()


def _title(tally: Tally) -> str:
    return tally.game.removesuffix(COMPANION)


def _is_charted(tally: Tally) -> bool:
    return not (tally.practice or tally.hinted) and tally.best is not None and tally.game not in COMPANION_IDS
