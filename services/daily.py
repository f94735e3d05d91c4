"""The daily challenge: its deal, and each person's one attempt."""

import asyncio
import dataclasses
import datetime as dt
import hmac
import json
import secrets
import weakref
from collections.abc import Mapping
from contextlib import AbstractAsyncContextManager
from typing import Any

from msgspec.structs import replace

from db import challenges, facts, games, players, standings
from db.challenges import Challenge, Kind
from db.database import Database
from db.games import Place, Practice, Sharing
from engine import packs
from engine.game import Game
from engine.packs import Pack
from engine.par import Par
from services import set_ups, timetable
from services.calendar import Calendar
from services.catalog import Catalog
from services.coach import Coach
from services.errors import RefusedError
from services.lobby import Deal, Lobby, Person
from services.pack_store import PackStore
from services.schedules import Schedules
from services.timetable import Slot

CANDIDATES = 8


class Daily:
    def __init__(
        self, db: Database, catalog: Catalog, pack_store: PackStore, calendar: Calendar, lobby: Lobby, coach: Coach
    ) -> None:
        self._db, self._catalog, self._pack_store, self._calendar = db, catalog, pack_store, calendar
        self._lobby, self._coach = lobby, coach
        self.schedules = Schedules(db, catalog, calendar)
        self._dealing: weakref.WeakValueDictionary[Slot, asyncio.Lock] = weakref.WeakValueDictionary()
        self._entering = asyncio.Lock()
        self._secret = b""

    async def open(self) -> None:
        """Read the installation's secret, making it on the first start."""
        secret = await facts.get(self._db, "secret")
        if secret is None:
            await facts.put(self._db, "secret", secret := secrets.token_hex(32))
        self._secret = secret.encode()

    async def challenge(self, game: Game[Any], day: dt.date, days: int = 1) -> Challenge:
        """The day's challenge with the usual set-up. A game with no daily is refused."""
        return await self.challenge_in(Slot(game, day, days))

    async def challenge_in(self, slot: Slot) -> Challenge:
        """The slot's challenge, dealt on first use: the first candidate seed that the coach wins.

        A game with no coach gets the first candidate and no par.
        """
        game = slot.game
        self.schedules.check_offered(game)
        if found := await challenges.find(self._db, *slot.key):
            return found
        async with self._dealing.setdefault(slot, asyncio.Lock()):
            if found := await challenges.find(self._db, *slot.key):
                return found
            pack = packs.stock(game)
            signed = slot.key if slot.varied or slot.kind != Kind.DAILY else slot.key[:3]
            seeds = [self._sign(*signed, candidate)[:20] for candidate in range(CANDIDATES)]
            opens, closes = self._calendar.opens(slot.day), self._calendar.opens(slot.day + dt.timedelta(slot.days))
            blank = Challenge(0, *slot.key[:3], opens, closes, "", "", None, False, "", slot.kind, slot.varied)
            options = game.options(pack, slot.choices)
            made = await self.dealt(blank, pack, options, *await self._coach.first_win(game, pack, seeds, options))
            made.id = await challenges.create(self._db, made)
            return made

    async def dealt(
        self, blank: Challenge, pack: Pack[Any] | None, options: Mapping[str, str], seed: str, par: Par | None
    ) -> Challenge:
        """A challenge with its deal and par filled in, ready to be stored."""
        game = self._catalog.games[blank.game]
        made = replace(blank, seed=seed, options=games.encode_options(options), pack=await self._pack_store.pin(pack))
        made.set_up = set_ups.in_words(game, pack, options)
        made.last_day = self._calendar.day_of(blank.closes - 1).isoformat()
        if par:
            made.par_won, made.par_brief, made.par_merit = par.won, par.brief, par.merit
            made.par_curve = json.dumps(par.curve)
        return made

    def is_open(self, challenge: Challenge) -> bool:
        return self._calendar.now() < challenge.closes

    async def get(self, challenge_id: int) -> Challenge:
        challenge = await challenges.get(self._db, challenge_id)
        if challenge is None:
            raise RefusedError("That challenge is no longer here. `/daily play` starts today's.")
        return challenge

    async def current(self, user: int, guild: int | None, game: Game[Any] | None, kind: str | None = None) -> Challenge:
        """What `/daily play` means: the open attempt last played, else this server's of that game and kind."""
        today = self._calendar.today()
        schedule = await self.schedules.of(guild) if guild else None
        scheduled = self.schedules.slots_on(schedule, today) if schedule else []
        meant = [slot for slot in scheduled if game in (None, slot.game) and kind in (None, slot.kind)]
        meant = meant or [timetable.slot_of(schedule, game or self._usual(kind), today, kind or Kind.DAILY)]
        slot = meant[0]
        for row in await games.unfinished(self._db, user):
            if row.challenge and row.game in (one.game.id for one in meant):
                challenge = await self.get(row.challenge)
                if self.is_open(challenge) and not challenge.made and (kind is None or challenge.kind == slot.kind):
                    return challenge
        if guild and (post := await self.schedules.post_for(guild, slot)):
            posted = await self.get(post.challenge)
            if kind is None or posted.kind == slot.kind:
                return posted
        return await self.challenge_in(slot)

    async def check_audience(self, challenge: Challenge, user: int, guild: int | None) -> None:
        """Refuse someone for whom the challenge was not made."""
        if challenge.kind == Kind.SERVER and guild != challenge.guild:
            raise RefusedError("That challenge belongs to a server, and is played there. `/daily play` works anywhere.")
        if challenge.kind == Kind.FRIENDS and user not in await self.invited(challenge):
            raise RefusedError("That challenge is for the friends it names. `/challenge create` makes one of your own.")

    async def invited(self, challenge: Challenge) -> list[int]:
        return await challenges.invited(self._db, challenge.id)

    async def attempt(self, challenge: Challenge, person: Person, guild: int | None = None) -> int:
        """The id of the person's one attempt, begun now if need be. `guild` is where they ask."""
        async with self._entering:
            row = await games.attempt(self._db, challenge.id, person.id)
            if row is None:
                await self.check_audience(challenge, person.id, guild)
            game_id = row.id if row else await self._begin(challenge, person)
            if challenge.made:
                await self.enter(challenge, person.id, challenge.guild or 0)
            return game_id

    async def enter(self, challenge: Challenge, user: int, guild: int) -> None:
        """Put someone's attempt on a server's leaderboard. A challenge that was made has only its own."""
        if self.is_open(challenge):
            day, earns = challenge.last_day or challenge.day, await self.earns(challenge, guild)
            await standings.enter(self._db, challenge.id, day, challenge.board(guild) or 0, user, earns=earns)

    async def earns(self, challenge: Challenge, guild: int) -> bool:
        """Whether it counts to the server's season. Where one runs dailies, nobody collects points alone in another."""
        if challenge.made:
            return challenge.kind == Kind.SERVER and not challenge.known
        if post := await challenges.post_for(self._db, guild, challenge.game, challenge.day, challenge.kind):
            return post.challenge == challenge.id
        schedule = await self.schedules.of(guild)
        key = (challenge.game, challenge.day, challenge.days, challenge.kind, challenge.varied)
        day = dt.date.fromisoformat(challenge.day)
        return schedule is None or key in (slot.key for slot in self.schedules.slots_on(schedule, day))

    async def deal_of(self, challenge: Challenge) -> Deal:
        """The challenge's deal, which is practice if its seed was chosen or its pack is not the stock one."""
        game = self._catalog.games[challenge.game]
        pack = await self._pack_store.pinned(game, challenge.pack)
        practice = Practice.CHOSEN_SEED if challenge.known else ""
        if challenge.made and await facts.is_custom_pack(self._db, challenge.pack):
            practice = Practice.CUSTOM_PACK
        return Deal(game, pack, challenge.seed, game.with_defaults(pack, challenge.chosen), practice)

    def no_entries(self) -> AbstractAsyncContextManager[None]:
        """While this is held, no attempt is begun."""
        return self._entering

    async def marks(self, user: int) -> dict[int, str]:
        """For each open challenge that the user has attempted, a keyed hash that remembers only that."""
        attempted = await challenges.attempted_by(self._db, user)
        return {one.id: self._sign(one.id, user) for one in attempted if self.is_open(one)}

    def _usual(self, kind: str | None) -> Game[Any]:
        """The game that a kind of challenge means where none is named."""
        longer = [game for game in self.schedules.offered.values() if not game.fits_a_sitting]
        fitting = {Kind.WEEKLY.value: longer, Kind.SHORT.value: [game for game in longer if game.short_set_up]}
        return next(iter(fitting.get(kind or "", [])), self.schedules.default_game)

    async def _begin(self, challenge: Challenge, person: Person) -> int:
        if not self.is_open(challenge):
            raise RefusedError(
                "That challenge has closed. `/daily play` starts today's, and `/daily results` has this one's"
                " standings and its deal to practise."
            )
        if await challenges.is_spent(self._db, challenge.id, self._sign(challenge.id, person.id)):
            raise RefusedError("You had your attempt at this challenge before your data was deleted. Try the next one.")
        sharing = Sharing.MEMBERS if (await players.get(self._db, person.id)).replays else Sharing.CHANNEL
        deal = dataclasses.replace(await self.deal_of(challenge), challenge=challenge.id, sharing=sharing)
        return await self._lobby.start(deal, person, Place())

    def _sign(self, *parts: object) -> str:
        return hmac.new(self._secret, "/".join(map(str, parts)).encode(), "sha256").hexdigest()
