"""Challenges that people make: for their server, or for named friends."""

import datetime as dt
import functools
import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from db import challenges, players
from db.challenges import Challenge, Kind
from db.database import Database
from engine.game import Game
from services import set_ups
from services.calendar import Calendar
from services.coach import Coach
from services.daily import Daily
from services.deadlines import parse_deadline
from services.errors import RefusedError
from services.lobby import Deal, Lobby, Person
from services.text import plain, safe
from services.timetable import WEEK
from services.zones import parse_zone

DAY = 86400
SHORTEST, LONGEST = 600, 31 * DAY
MAX_IN_A_SERVER, MAX_AMONG_FRIENDS = 10, 3
"""Open at once. The second is for each maker."""
OWN_PACK = "That pack is yours alone, and a challenge needs a server's pack. `/pack add` in a server makes it one."


@dataclass(frozen=True)
class Request:
    """A challenge as it was typed. Without `friends` it is the server's. `channel` is where to announce it."""

    game: Game[Any]
    maker: Person
    guild: int | None
    channel: int | None = None
    friends: Sequence[int] = ()
    set_up: str | None = None
    seed: str | None = None
    pack: str | None = None
    deadline: str | None = None


class MadeChallenges:
    def __init__(self, db: Database, calendar: Calendar, lobby: Lobby, daily: Daily, coach: Coach) -> None:
        self._db, self._calendar, self._lobby, self._daily, self._coach = db, calendar, lobby, daily, coach
        self._making: set[int] = set()

    async def create(self, request: Request) -> Challenge:
        """Deal it and have the coach play it, or refuse and store nothing. The caller has checked who may."""
        maker = request.maker
        if maker.id in self._making:
            raise RefusedError("One moment: the coach is still playing your last challenge, to set its par.")
        self._making.add(maker.id)
        try:
            challenge = await self._deal(request)
            await self._check_room(request)  # again, as the coach took its time
            await players.greet(self._db, maker.id, plain(maker.name, 32))
            invited = {maker.id, *request.friends} if request.friends else ()
            return await challenges.create_made(self._db, challenge, invited, request.channel)
        finally:
            self._making.discard(maker.id)

    async def open_to(self, user: int, guild: int | None) -> list[Challenge]:
        return await challenges.made_for(self._db, guild, user, self._calendar.now())

    async def _deal(self, request: Request) -> Challenge:
        game, now, today = request.game, self._calendar.now(), self._calendar.today()
        self._daily.schedules.check_offered(game)
        await self._check_room(request)
        deal = await self._shared_deal(request)
        options = set_ups.read(game, deal.pack, request.set_up or "")
        closes = await self._closes(request, now)
        challenge = Challenge(
            0, game.id, str(today), math.ceil((closes - now) / DAY), now, closes, "", "", None, False, ""
        )
        challenge.kind = Kind.FRIENDS if request.friends else Kind.SERVER
        challenge.guild, challenge.maker = request.guild, request.maker.id
        challenge.known = deal.seed_chosen
        par = await self._coach.par_of(game, deal.pack, deal.seed, options)
        return await self._daily.dealt(challenge, deal.pack, options, deal.seed, par)

    async def _shared_deal(self, request: Request) -> Deal:
        """Never with a person's own pack, which would outlive `/forget-me` in the others' attempts."""
        deal = functools.partial(self._lobby.deal, request.game, request.seed, request.pack, request.guild)
        try:
            return await deal()
        except RefusedError as error:
            await deal(request.maker.id)  # refuses again, unless the pack is the maker's own
            raise RefusedError(OWN_PACK) from error

    async def _closes(self, request: Request, now: float) -> float:
        if not (typed := (request.deadline or "").strip()):
            return now + DAY * (1 if request.game.fits_a_sitting else WEEK)
        schedule = await self._daily.schedules.of(request.guild) if request.guild else None
        zone: dt.tzinfo = parse_zone(schedule.zone) if schedule else self._calendar.zone
        try:
            closes = parse_deadline(typed, now, zone)
            if closes <= now:
                raise ValueError("it has passed")
            if not SHORTEST <= closes - now <= LONGEST:
                raise ValueError(f"a challenge is open for {SHORTEST // 60} minutes to {LONGEST // DAY} days")
        except ValueError as error:
            raise RefusedError(f"The deadline “{safe(typed, 40)}” will not do: {error}.") from error
        return closes

    async def _check_room(self, request: Request) -> None:
        others = await self.open_to(request.maker.id, request.guild)
        if not request.friends and sum(one.kind == Kind.SERVER for one in others) >= MAX_IN_A_SERVER:
            raise RefusedError(f"This server has {MAX_IN_A_SERVER} challenges open, which is the most.")
        own = sum(one.kind == Kind.FRIENDS and one.maker == request.maker.id for one in others)
        if request.friends and own >= MAX_AMONG_FRIENDS:
            raise RefusedError(f"You have {MAX_AMONG_FRIENDS} challenges among friends open, which is the most.")
