"""Keeping puzzles in stock: the starters, those made in the background, and none that today's rules have broken."""

import asyncio
import hashlib
import secrets
from collections.abc import Awaitable, Callable, Iterable
from concurrent.futures import Executor
from typing import Any

from cachetools import LRUCache
from msgspec import json

from db import puzzles
from db.database import Database
from db.errors import StorageError
from db.puzzles import PuzzleRow
from engine import packs
from engine.game import Game
from engine.packs import Pack
from engine.puzzles import Puzzle, flaw, starters
from services import puzzle_worker
from services.catalog import Catalog
from services.errors import log, report
from services.pack_store import PackStore
from services.workers import CoachBusyError, Worker, own_process

ENOUGH = 4
"""Puzzles of each game that nobody has seen."""
MOST_GAMES = 500
"""Played for one refill, so that rules which yield no puzzle do not keep a core busy."""


def idle_process() -> Executor:
    """A process that runs only when nothing else wants to, the coach included."""
    process = own_process()
    process.submit(puzzle_worker.lowest_priority)
    return process


def decoded(row: PuzzleRow) -> Puzzle:
    return json.decode(row.body, type=Puzzle)


class PuzzleStock:
    """Nothing is read or started before a puzzle is asked for."""

    def __init__(self, db: Database, catalog: Catalog, pack_store: PackStore) -> None:
        self._db, self._pack_store = db, pack_store
        self.games = {game.id: game for game in catalog.games.values() if game.puzzles}
        self._maker: Worker | None = None
        self._refill: asyncio.Task[None] | None = None
        self._has_starters = False
        self._proved: LRUCache[int, bool] = LRUCache(10_000)
        self._checking = asyncio.Lock()

    def allow_making(self, start: Callable[[], Executor] = idle_process) -> None:
        """Until this is called, there are only the starters and what is stored."""
        self._maker = Worker(start, 1)

    async def take(self, find: Callable[[], Awaitable[PuzzleRow | None]]) -> PuzzleRow | None:
        """The first puzzle from `find` that holds. It is asked again whenever one had to be retired."""
        await self._stock_starters()
        while (row := await find()) and not await self.holds(row):
            pass
        return row

    async def holds(self, row: PuzzleRow) -> bool:
        """Prove the puzzle, once after each start, as an upgrade may have changed a rule. If it fails it is retired."""
        if row.id not in self._proved:
            async with self._checking:
                if row.id not in self._proved:
                    why = await self._flaw(row)
                    if why and not row.retired:
                        log.info("Puzzle %d is retired, as %s.", row.id, why)
                        await puzzles.retire(self._db, row.id)
                    self._proved[row.id] = not why
        return self._proved[row.id]

    def refill(self) -> None:
        """Make puzzles in the background for as long as a game is short of them."""
        if self._maker and (self._refill is None or self._refill.done()):
            self._refill = asyncio.create_task(self._make(self._maker))

    async def close(self) -> None:
        if self._refill:
            self._refill.cancel()
            await asyncio.gather(self._refill, return_exceptions=True)

    async def _flaw(self, row: PuzzleRow) -> str | None:
        if row.retired or row.game not in self.games:
            return "its game no longer offers it"
        game = self.games[row.game]
        try:
            return await asyncio.to_thread(flaw, game, await self._pack_store.pinned(game, row.pack), decoded(row))
        except StorageError:
            raise
        except Exception as error:  # changed rules can fail on an old position in any way
            return f"it does not load ({error!r})"

    async def _stock_starters(self) -> None:
        async with self._checking:
            for game in () if self._has_starters else self.games.values():
                shipped = await asyncio.to_thread(starters, game)
                await self._add(game, await asyncio.to_thread(shipped.content, game), shipped.puzzles)
            self._has_starters = True

    async def _add(self, game: Game[Any], pack: Pack[Any] | None, made: Iterable[Puzzle]) -> None:
        pinned, bodies = pack.digest if pack else None, (json.encode(puzzle).decode() for puzzle in made)
        rows = [PuzzleRow(0, game.id, pinned, b, hashlib.sha256(f"{pinned}{b}".encode()).hexdigest()) for b in bodies]
        await puzzles.add(self._db, rows, {pack.digest: pack.source} if pack else {})

    async def _make(self, maker: Worker) -> None:
        try:
            for _ in range(MOST_GAMES):
                unseen = await puzzles.unseen(self._db)
                short = [game for game in self.games.values() if unseen.get(game.id, 0) < ENOUGH]
                if not short:
                    break
                game = secrets.choice(short)
                if puzzle := await maker.run(puzzle_worker.make, game, secrets.token_hex(8)):
                    await self._add(game, packs.stock(game), [puzzle])
        except (CoachBusyError, StorageError) as error:
            log.warning("No more puzzles are made until one is next asked for, after %r.", error)
        except Exception as error:
            report(error)
        finally:
            maker.stop()
