"""Loading, locking and committing games."""

import asyncio
import contextlib
import functools
import weakref
from collections.abc import AsyncIterator, Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any, TypedDict, Unpack

from msgspec.structs import replace

from db import challenges, games, players, salvage
from db.database import Database
from db.errors import ConflictError, StorageError
from db.games import GameRow, Practice, Status
from engine import records
from engine.codec import NewerStateError
from engine.history import TAIL, Position, Step
from engine.schema import PackError
from services import recovery
from services.calendar import Calendar
from services.catalog import Catalog
from services.errors import RefusedError, UnloadableError, log, report
from services.pack_store import PackStore
from services.table import Change, Table
from services.text import safe

MOVED_ON = "The game has moved on since then, so nothing was changed. `/board` shows where it stands."
REBUILT = "This game did not load as it was saved, so it goes on from its last good position."


class RowChanges(TypedDict, total=False):
    """The columns that a caller may set in a commit. The others follow from the position."""

    status: Status
    practice: str
    by_hand: bool


class Tables:
    """Nothing is cached: loading a position takes a fraction of a millisecond, and can never be out of date."""

    def __init__(self, db: Database, catalog: Catalog, pack_store: PackStore, calendar: Calendar) -> None:
        self._db, self._catalog, self._pack_store, self._calendar = db, catalog, pack_store, calendar
        self._locks: weakref.WeakValueDictionary[int, asyncio.Lock] = weakref.WeakValueDictionary()
        self.listeners: list[Callable[[GameRow], None]] = []
        """Told of every committed change. They must return at once."""

    async def row(self, game_id: int) -> GameRow:
        row = await games.get(self._db, game_id)
        if row is None:
            raise RefusedError("That game is no longer here. `/play` starts a new one.")
        return row

    async def here(self, channel: int, user: int, title: str | None = None, *, ended: bool = False) -> GameRow:
        """The game that a command in this channel means: the user's own first, and the one last shown or played."""
        rows = await games.unfinished_in(self._db, channel, user)
        if ended and not rows:
            rows = await games.latest_in(self._db, channel, user)
        if rows:
            return min(rows, key=lambda row: (title not in (None, row.game), row.owner != user, -row.updated, -row.id))
        elsewhere = await games.unfinished(self._db, user)
        hint = " `/games` lists yours and can bring one here." if elsewhere else ""
        raise RefusedError(f"No game is being played here. `/play` starts one.{hint}")

    async def load(self, row: GameRow) -> Table:
        """Load a game to show it. Whoever calls has checked that the viewer may see it."""
        game = self._catalog.get(row.game)
        if game is None:
            raise RefusedError(f"This release has no game called {row.game}. The game is kept.")
        try:
            pack = await self._pack_store.pinned(game, row.pack)
        except PackError as error:
            raise UnloadableError(report(error)) from error
        table = Table(row, game, pack, await players.get(self._db, row.owner))
        if row.challenge and (challenge := await challenges.get(self._db, row.challenge)):
            table.challenge, table.ranked = challenge, self._calendar.now() < challenge.closes
        if row.status != Status.SETUP:
            table.steps = await salvage.steps(self._db, row.id, TAIL)
        if row.status == Status.LIVE:
            try:
                with _reproducible(row, table.steps):
                    table.position = Position(game, table.pack, table.steps)
            except RefusedError:
                raise
            except Exception as error:
                table.position, table.change = await self._last_good(table, error), Change(notice=REBUILT)
            table.steps = table.position.steps
        elif table.steps and not recovery.is_intact(table.steps[-1]):
            table.steps = recovery.mended(game, table.pack, await salvage.steps(self._db, row.id))[-TAIL:]
        return table

    async def faulty(self) -> AsyncIterator[tuple[GameRow, str]]:
        """Every game that does not load as it is stored, with what becomes of it."""
        for game_id in await salvage.game_ids(self._db):
            row = await self.row(game_id)
            try:
                table = await self.load(row)
                if table.change.notice or not all(map(recovery.is_intact, await salvage.steps(self._db, row.id))):
                    yield row, "is rebuilt from its last good step"
                elif table.steps:
                    _ = table.view
            except Exception as error:
                kept = isinstance(error, RefusedError) and not isinstance(error, UnloadableError)
                yield row, "needs another release" if kept else "can only be exported or resigned"

    async def resign_unloadable(self, game_id: int) -> GameRow:
        """End a game without loading it. Its steps stay as they are. The caller has checked who asks."""
        async with self.lock(game_id) as row:
            if row.ended:
                raise RefusedError("That game has ended. `/play` starts a new one.")
            row = replace(row, status=Status.RESIGNED, won=False, revision=row.revision + 1)
            await games.save(self._db, replace(row, updated=self._calendar.now()), ())
            self.announce(row)
            return row

    @contextlib.asynccontextmanager
    async def lock(self, game_id: int) -> AsyncIterator[GameRow]:
        """The game's row, with nothing else changing or showing the game meanwhile."""
        async with self._locks.setdefault(game_id, asyncio.Lock()):
            yield await self.row(game_id)

    @contextlib.asynccontextmanager
    async def for_owner(self, game_id: int, user: int | None) -> AsyncIterator[Table]:
        """Lock and load a game for its owner, and refuse anyone else. A `user` of None is the bot itself."""
        async with self.lock(game_id) as row:
            if user not in (None, row.owner):
                name = safe((await players.get(self._db, row.owner)).name)
                raise RefusedError(f"This is {name}'s game, so only they can play it. `/play` starts one of your own.")
            table = await self.load(row)
            with _reproducible(row, table.steps):
                if table.position and table.position.changed_from is not None:
                    table = await self._adopt_replay(table)
                yield table

    async def touch(self, row: GameRow) -> None:
        """Make it the game that typed commands in its channel mean."""
        await games.touch(self._db, row.id, self._calendar.now())

    async def commit(
        self,
        table: Table,
        *,
        options: Mapping[str, str] | None = None,
        tips_seen: Iterable[str] = (),
        notice: str = "",
        **changes: Unpack[RowChanges],
    ) -> Table:
        """Store the table's position and the changes as the next revision, and return that revision's table.

        Refuses if the stored game has left the table's revision.
        """
        position = table.position
        row = replace(table.row, revision=table.row.revision + 1, updated=self._calendar.now(), **changes)
        if options is not None:
            row.options = games.encode_options(options)
        player = table.player.having_seen(row.game, tips_seen)
        after = Table(row, table.game, table.pack, player, ranked=table.ranked, change=Change(notice=notice))
        after.challenge = table.challenge
        if row.challenge and not table.ranked:  # its seed is public by now
            row.practice = row.practice or Practice.LATE
        if position:
            if position.prompt is None and not row.ended:
                row.status = Status.FINISHED
            after.steps, after.position = position.steps, None if row.ended else position
            earlier_clock = table.row.clock if position.automa_moved() else ""
            after.change = Change(row.ended or bool(earlier_clock), earlier_clock, notice)
            self._record(after)
            row.owed = row.owed or (after.change.turn_ended and not row.whispered and not player.quiet)
        seen = None if player == table.player else player.seen
        try:
            await games.save(self._db, row, position.changed_steps() if position else (), seen)
        except ConflictError as error:
            raise RefusedError(MOVED_ON) from error
        if position:
            position.changed_from = None
        self.announce(row)
        return after

    def announce(self, row: GameRow) -> None:
        """Tell the listeners that the game has changed."""
        for listener in self.listeners:
            listener(row)

    def _record(self, table: Table) -> None:
        """Copy the standing into the row. The words come first, so that a position that breaks them is never saved."""
        row, wording = table.row, table.game.wording
        _ = table.words
        result = table.game.result(table.view)
        row.clock, row.faction, row.brief = wording.clock(table.view), result.faction, result.brief
        row.score, row.merit, row.won = result.score, result.merit, result.won and row.status == Status.FINISHED
        if row.status == Status.FINISHED:
            row.tied = result.tied
            wording.ending(table.view)
            if table.ranked:
                row.ranked_day = self._calendar.today().isoformat()

    async def _last_good(self, table: Table, error: Exception) -> Position[Any]:
        row, steps = table.row, await salvage.steps(self._db, table.row.id)
        begin = functools.partial(Position.begin, table.game, table.pack, row.seed, table.options)
        position = await asyncio.to_thread(recovery.last_good, table.game, table.pack, steps, begin)
        if position is None:
            raise UnloadableError(report(error)) from error
        log.warning("Game %d is rebuilt from its last good step, after %r. %s", row.id, error, *error.__notes__[-1:])
        return position

    async def _adopt_replay(self, table: Table) -> Table:
        """Store a step that today's rules replay differently, with a notice if any of its answers were dropped."""
        dropped = table.position is not None and table.position.dropped
        notice = "A rule was corrected since your last move, so your unfinished action restarts from here."
        return await self.commit(table, notice=table.change.notice or (notice if dropped else ""))


@contextlib.contextmanager
def _reproducible(row: GameRow, steps: Sequence[Step]) -> Iterator[None]:
    """Note on a fault the position it began from, as an export that `engine.records.read` loads."""
    start = [replace(step, answers=list(step.answers)) for step in steps[-1:]]
    try:
        yield
    except NewerStateError as error:
        raise RefusedError("This game was saved by a newer Soloist. It is kept until the host upgrades.") from error
    except (RefusedError, StorageError):
        raise
    except Exception as error:
        error.add_note(reproduction(row, start))
        raise


def reproduction(row: GameRow, steps: Sequence[Step]) -> str:
    record = records.Record(game=row.game, status=row.status, seed=row.seed, options={}, steps=list(steps[-1:]))
    return f"game {row.id}, revision {row.revision}, pack {row.pack}, position: {records.write(record).decode()}"
