"""The daily challenge: its deal, each person's one attempt, and servers' schedules."""

import asyncio
import datetime as dt
import hmac
import re
import secrets
from contextlib import AbstractAsyncContextManager
from typing import Any

from db import challenges, facts, games, standings
from db.challenges import Challenge, Schedule
from db.database import Database
from db.games import Place
from engine import packs
from engine.game import Game
from engine.names import fold, listed
from services.calendar import Calendar, parse_time, split_zone
from services.catalog import Catalog
from services.coach import Coach
from services.errors import RefusedError
from services.lobby import Deal, Lobby, Person
from services.pack_store import PackStore
from services.text import safe
from services.zones import parse_zone

CANDIDATES = 8
WEEK = 7


class Daily:
    def __init__(
        self, db: Database, catalog: Catalog, pack_store: PackStore, calendar: Calendar, lobby: Lobby, coach: Coach
    ) -> None:
        self._db, self._catalog, self._pack_store, self._calendar = db, catalog, pack_store, calendar
        self._lobby, self._coach = lobby, coach
        self._dealing, self._entering = asyncio.Lock(), asyncio.Lock()
        self._secret = b""

    async def open(self) -> None:
        """Read the installation's secret, making it on the first start."""
        secret = await facts.get(self._db, "secret")
        if secret is None:
            await facts.put(self._db, "secret", secret := secrets.token_hex(32))
        self._secret = secret.encode()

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

    async def challenge(self, game: Game[Any], day: dt.date, days: int = 1) -> Challenge:
        """The day's challenge, dealt on first use: the first candidate seed that the coach wins.

        A game with no coach gets the first candidate and no par. One with no daily is refused.
        """
        self._check_offered(game)
        key = (game.id, day.isoformat(), days)
        if found := await challenges.find(self._db, *key):
            return found
        async with self._dealing:
            if found := await challenges.find(self._db, *key):
                return found
            pack = packs.stock(game)
            options = game.options(pack)
            seeds = [self._sign(*key, candidate)[:20] for candidate in range(CANDIDATES)]
            seed, par = await self._coach.first_win(game, pack, seeds, options) if game.has_coach else (seeds[0], None)
            opens, closes = self._calendar.opens(day), self._calendar.opens(day + dt.timedelta(days))
            verdict = (par.won, par.brief) if par else (False, "")
            digest = await self._pack_store.pin(pack)
            made = Challenge(0, *key, opens, closes, seed, games.encode_options(options), digest, *verdict)
            made.id = await challenges.create(self._db, made)
            return made

    async def get(self, challenge_id: int) -> Challenge:
        challenge = await challenges.get(self._db, challenge_id)
        if challenge is None:
            raise RefusedError("That challenge is no longer here. `/daily play` starts today's.")
        return challenge

    async def current(self, user: int, guild: int | None, game: Game[Any] | None) -> Challenge:
        """What `/daily play` means: the open attempt last played, else today's challenge in this server."""
        today = self._calendar.today()
        schedule = await self.schedule(guild) if guild else None
        scheduled = self.games_on(schedule, today) if schedule else []
        meant = [game] if game else scheduled or [self.default_game]
        game = meant[0]
        for row in await games.unfinished(self._db, user):
            if row.challenge and row.game in (one.id for one in meant):
                challenge = await self.get(row.challenge)
                if self._calendar.now() < challenge.closes:
                    return challenge
        post = await challenges.post_for(self._db, guild, game.id, today.isoformat()) if guild else None
        return await self.get(post.challenge) if post else await self.challenge(game, today, days_open(schedule, game))

    async def attempt(self, challenge: Challenge, person: Person) -> int:
        """The id of the person's one attempt, begun now if need be."""
        async with self._entering:
            row = await games.attempt(self._db, challenge.id, person.id)
            return row.id if row else await self._begin(challenge, person)

    async def enter(self, challenge: Challenge, user: int, guild: int) -> None:
        """Put someone's attempt on a server's leaderboard."""
        if self._calendar.now() < challenge.closes:
            # Where a server runs its own dailies, nobody can collect points alone in another.
            post = await challenges.post_for(self._db, guild, challenge.game, challenge.day)
            schedule, day = await self.schedule(guild), dt.date.fromisoformat(challenge.day)
            due = schedule is None or any(
                (game.id, days_open(schedule, game)) == (challenge.game, challenge.days)
                for game in self.games_on(schedule, day)
            )
            earns = post.challenge == challenge.id if post else due
            await standings.enter(self._db, challenge.id, challenge.day, guild, user, earns=earns)

    def no_entries(self) -> AbstractAsyncContextManager[None]:
        """While this is held, no attempt is begun."""
        return self._entering

    async def marks(self, user: int) -> dict[int, str]:
        """For each open challenge that the user has attempted, a keyed hash that remembers only that."""
        found = await challenges.open_at(self._db, self._calendar.now())
        return {c.id: self._sign(c.id, user) for c in found if await games.attempt(self._db, c.id, user)}

    async def schedule(self, guild: int) -> Schedule | None:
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
    ) -> Schedule:
        """Replace a server's schedule from what was typed, or refuse and change nothing."""
        chosen = self._named(titles or "") or [self.default_game]
        for game in chosen:
            self._check_offered(game)
        stored = challenges.encode_games(game.id for game in chosen)
        schedule = Schedule(guild, channel, stored, rotate, week, zone=str(self._calendar.zone))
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

    def games_on(self, schedule: Schedule, day: dt.date) -> list[Game[Any]]:
        chosen = self.games_of(schedule)
        return [chosen[day.toordinal() % len(chosen)]] if chosen and schedule.rotate else chosen

    def announced_at(self, schedule: Schedule, day: dt.date) -> float:
        if schedule.time is None:
            return self._calendar.opens(day)
        return self._calendar.first(day, dt.time.fromisoformat(schedule.time), parse_zone(schedule.zone))

    async def next_posts(self, schedule: Schedule) -> tuple[bool, float]:
        """Whether a post is due now, and when the next after that is."""
        today = self._calendar.today()
        posts = [
            await challenges.post_for(self._db, schedule.guild, game.id, today.isoformat())
            for game in self.games_on(schedule, today)
        ]
        unposted = any(post is None or (post.thread is None and not post.closed) for post in posts)
        if unposted and self._calendar.now() < (moment := self.announced_at(schedule, today)):
            return False, moment
        return unposted, self.announced_at(schedule, today + dt.timedelta(1))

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

    def _check_offered(self, game: Game[Any]) -> None:
        if not game.has_daily:
            advice = f"Choose {listed(self.offered, 'or')}." if self.offered else "`/play` starts an ordinary game."
            raise RefusedError(f"{game.wording.short_title} has no daily challenge. {advice}")

    async def _begin(self, challenge: Challenge, person: Person) -> int:
        if self._calendar.now() >= challenge.closes:
            raise RefusedError(
                f"That challenge has closed. `/daily play` starts today's, and `/play game:{challenge.game}"
                f" seed:{challenge.seed}` plays this deal as practice."
            )
        if await challenges.is_spent(self._db, challenge.id, self._sign(challenge.id, person.id)):
            raise RefusedError("You had your attempt at this challenge before your data was deleted. Try the next one.")
        game = self._catalog.games[challenge.game]
        pack = await self._pack_store.pinned(game, challenge.pack)
        deal = Deal(game, pack, challenge.seed, game.with_defaults(pack, challenge.chosen), challenge=challenge.id)
        return await self._lobby.start(deal, person, Place())

    def _sign(self, *parts: object) -> str:
        return hmac.new(self._secret, "/".join(map(str, parts)).encode(), "sha256").hexdigest()


def days_open(schedule: Schedule | None, game: Game[Any]) -> int:
    return WEEK if schedule and schedule.week and not game.fits_a_sitting else 1
