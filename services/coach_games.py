"""The coach's own game on a deal, to step through. It is played again when wanted, so nothing is stored."""

import asyncio
import weakref
from collections.abc import Hashable

from cachetools import LRUCache
from msgspec import msgpack

from db import games
from db.challenges import Challenge
from db.database import Database
from engine.coach_game import CoachGame
from services import background_worker
from services.access import spoiler
from services.background import Background
from services.calendar import Calendar
from services.catalog import Catalog
from services.coach_worker import source_of
from services.errors import RefusedError
from services.frames import Frame, Stop, frame_of
from services.lobby import Deal
from services.pack_store import PackStore
from services.table import Table

_KEPT_GAMES = 24  # about 150 KB each


class CoachGames:
    def __init__(
        self, db: Database, catalog: Catalog, pack_store: PackStore, calendar: Calendar, background: Background
    ) -> None:
        self._db, self._catalog, self._pack_store, self._calendar = db, catalog, pack_store, calendar
        self._background = background
        self._kept: LRUCache[Hashable, tuple[bytes, list[Stop]]] = LRUCache(_KEPT_GAMES)
        self._playing: weakref.WeakValueDictionary[Hashable, asyncio.Lock] = weakref.WeakValueDictionary()

    def deal_of(self, table: Table) -> Deal:
        """The caller has checked with `Access` that the viewer may see the game."""
        if not table.row.ended:
            raise RefusedError("That game is still being played, and the coach's would give its deal away.")
        return Deal(table.game, table.pack, table.row.seed, table.options)

    async def deal_of_challenge(self, challenge: Challenge, user: int) -> Deal:
        """While a challenge is open, only those whose own attempt has ended may see the coach's."""
        if self._calendar.now() < challenge.closes:
            own = await games.attempt(self._db, challenge.id, user)
            if own is None or not own.ended:
                raise RefusedError(spoiler(challenge))
        game = self._catalog.named(challenge.game)
        pack = await self._pack_store.pinned(game, challenge.pack)
        return Deal(game, pack, challenge.seed, game.with_defaults(pack, challenge.chosen))

    async def frame(self, deal: Deal, index: int) -> Frame:
        played, stops = await self.played(deal)
        return frame_of(deal.game, deal.pack, played.steps, index, stops, played.reasons)

    async def played(self, deal: Deal) -> tuple[CoachGame, list[Stop]]:
        game, pack, options = deal.game, deal.pack, dict(deal.options or {})
        if not game.has_coach:
            raise RefusedError(f"{game.wording.short_title} has no coach.")
        key = game.id, pack.digest if pack else None, deal.seed, frozenset(options.items())
        async with self._playing.setdefault(key, asyncio.Lock()):
            encoded, stops = self._kept[key] = self._kept.get(key) or await self._background.run(
                background_worker.coach_game, game, source_of(pack), deal.seed, options
            )
        return msgpack.decode(encoded, type=CoachGame), stops
