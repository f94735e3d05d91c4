"""Hints and par scores, worked out in other processes so that no game waits."""

import asyncio
import hashlib
import json
import weakref
from collections.abc import Callable, Mapping
from concurrent.futures import Executor
from typing import Any

from db import facts, games, salvage
from db.database import Database
from db.errors import StorageError
from engine.advice import Plan
from engine.game import Advice, Game
from engine.packs import Pack
from engine.par import Par, score_curve
from engine.prompts import Answer
from services import coach_worker
from services.coach_worker import source_of
from services.errors import RefusedError, report
from services.moves import pending
from services.recovery import mended
from services.table import Table
from services.workers import CoachBusyError, CoachFailedError, Worker, own_process

HINT_SECONDS = 15.0


class Coach:
    """Hints, endings and daily deals each have a worker, as a whole game would hold up a hint for seconds."""

    def __init__(self, db: Database, start: Callable[[], Executor] = own_process) -> None:
        self._db = db
        self._playing: weakref.WeakValueDictionary[str, asyncio.Lock] = weakref.WeakValueDictionary()
        self._hints, self._endings, self._dailies = Worker(start, 8, HINT_SECONDS), Worker(start, 64), Worker(start, 32)
        self._dealers = 0

    async def hint(self, table: Table) -> Advice:
        """The coach's next move, which is counted against the game."""
        return (await self.plan(table)).moves[0].advice

    async def plan(self, table: Table) -> Plan:
        """The coach's action as far as it can be known, which counts as one hint."""
        plan = await self._plan(table, past_reveals=False)
        await games.count_hint(self._db, table.row.id)
        return plan

    async def whole_action(self, table: Table) -> list[tuple[str, Answer]]:
        """The answers that finish the action of a hint. They must be played, not shown, as they may follow a reveal."""
        return [(move.key, move.advice.answer) for move in (await self._plan(table, past_reveals=True)).moves]

    async def _plan(self, table: Table, *, past_reveals: bool) -> Plan:
        """Refuses in a ranked game, or without a coach."""
        _check_has_coach(table.game)
        pending(table)
        if table.ranked:
            raise RefusedError("A daily challenge has no hints. The coach's par is shown at the end.")
        return await self._hints.run(
            coach_worker.plan, table.game, source_of(table.pack), table.steps[-1], past_reveals
        )

    async def known_par(self, table: Table) -> Par | None:
        """The par of the table's deal, if the game has a coach and its present version has played that deal."""
        if not table.game.has_coach:
            return None
        return await facts.load_par(self._db, _par_key(table.game, table.pack, table.row.seed, table.options))

    async def stored_par(self, table: Table) -> Par | None:
        """`known_par`, or else the par that release 1.0 stored for the deal."""
        first = _par_key(table.game, table.pack, table.row.seed, table.row.chosen, version=1)
        return await self.known_par(table) or await facts.load_par(self._db, first)

    async def par(self, table: Table) -> Par:
        """The par of the table's deal, played now if it is not known. Refuses without a coach."""
        _check_has_coach(table.game)
        return await self._par(self._endings, table.game, table.pack, table.row.seed, table.options)

    async def par_of(
        self, game: Game[Any], pack: Pack[Any] | None, seed: str, options: Mapping[str, str]
    ) -> Par | None:
        """A deal that someone asks for. It queues with the endings, so that it holds up no daily."""
        return await self._par(self._endings, game, pack, seed, options) if game.has_coach else None

    async def first_win(
        self, game: Game[Any], pack: Pack[Any] | None, seeds: list[str], options: Mapping[str, str]
    ) -> tuple[str, Par | None]:
        """The first of the seeds that the coach wins, or else the first that it could play.

        Without a coach, it is the first seed, with no par. Calls that overlap take turns, a game at a time.
        """
        if not game.has_coach:
            return seeds[0], None
        pars: dict[str, Par] = {}
        self._dealers += 1
        try:
            for seed in seeds:
                try:
                    pars[seed] = await self._par(self._dailies, game, pack, seed, options)
                except CoachFailedError:
                    continue
                except (CoachBusyError, StorageError):
                    raise
                except Exception as error:  # one deal that trips the coach must not cancel the day
                    report(error)
                if seed in pars and pars[seed].won:
                    return seed, pars[seed]
            return next(iter(pars.items()), (seeds[0], None))
        finally:
            self._dealers -= 1
            if not self._dealers:
                self._dailies.stop()  # needed a few times a day, so not worth its memory

    async def curve(self, table: Table) -> list[int]:
        """The player's own score over time."""
        steps = await salvage.steps(self._db, table.row.id)
        return await asyncio.to_thread(
            lambda: score_curve(table.game, table.pack, mended(table.game, table.pack, steps))
        )

    def close(self) -> None:
        for worker in (self._hints, self._endings, self._dailies):
            worker.stop()

    async def _par(
        self, worker: Worker, game: Game[Any], pack: Pack[Any] | None, seed: str, options: Mapping[str, str]
    ) -> Par:
        deal = _par_key(game, pack, seed, options)
        async with self._playing.setdefault(deal, asyncio.Lock()):
            par = await facts.load_par(self._db, deal)
            if par is None:
                par = await worker.run(coach_worker.par, game, source_of(pack), seed, dict(options))
                await facts.save_par(self._db, deal, par)
        return par


def _check_has_coach(game: Game[Any]) -> None:
    if not game.has_coach:
        raise RefusedError(f"{game.wording.short_title} has no coach, so there are no hints and no par. Try `/rules`.")


def _par_key(game: Game[Any], pack: Pack[Any] | None, seed: str, options: Mapping[str, str], version: int = 0) -> str:
    parts: list[object] = [game.id, pack and pack.digest, seed, sorted(options.items())]
    if (version or game.coach_version) != 1:  # the first release stored its pars without a version
        parts.append(game.coach_version)
    return hashlib.sha256(json.dumps(parts).encode()).hexdigest()
