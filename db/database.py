"""The open database: one connection that writes, in turns, and two that read what is committed."""

import asyncio
import contextlib
import sqlite3
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, Self, TypeVar

import aiosqlite
from msgspec import Struct, structs

from db.errors import ConflictError, DeletedError, StorageError
from db.migrate import migrate

R = TypeVar("R", bound=Struct)
T = TypeVar("T")

BUSY_SECONDS = 1.0
WIPE_AGAIN_SECONDS = 5.0
_CAUSES = {
    sqlite3.SQLITE_FULL: "the host's disk is full",
    sqlite3.SQLITE_BUSY: "another program has locked the database",
    sqlite3.SQLITE_LOCKED: "another program has locked the database",
    sqlite3.SQLITE_READONLY: "the database is read-only",
    sqlite3.SQLITE_IOERR: "the host's disk is full or failing",
    sqlite3.SQLITE_CANTOPEN: "the database cannot be opened",
    sqlite3.SQLITE_CORRUPT: "the database is damaged",
}


def _translated(error: sqlite3.Error) -> Exception:
    code = getattr(error, "sqlite_errorcode", 0)
    if code in (sqlite3.SQLITE_CONSTRAINT_UNIQUE, sqlite3.SQLITE_CONSTRAINT_PRIMARYKEY):
        return ConflictError(str(error))
    if code == sqlite3.SQLITE_CONSTRAINT_FOREIGNKEY:
        return DeletedError("what it belongs to has just been deleted")
    return StorageError(_CAUSES[code & 0xFF]) if code & 0xFF in _CAUSES else error


def columns(kind: type[Struct]) -> str:
    return ", ".join(kind.__struct_fields__)


def insert(writer: sqlite3.Connection, table: str, row: Struct, on_conflict: str = "") -> int:
    """Insert a struct whose fields are the table's columns; an id of 0 asks for a new one, which is returned."""
    values = {name: value for name, value in structs.asdict(row).items() if name != "id" or value}
    sql = f"INSERT INTO {table} ({', '.join(values)}) VALUES ({', '.join('?' * len(values))}) {on_conflict}"
    return writer.execute(sql, tuple(values.values())).lastrowid or 0


def _empty_log(writer: sqlite3.Connection) -> bool:
    """Move the write-ahead log into the file and cut it to nothing. False if a reader or the disk prevents that."""
    try:
        return not writer.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]
    except sqlite3.OperationalError:
        return False


def _open_writer(path: Path) -> sqlite3.Connection:
    migrate(path)
    writer = sqlite3.connect(path, timeout=BUSY_SECONDS, isolation_level="IMMEDIATE")
    # FULL: a move that a player has seen survives a power cut too.
    writer.executescript("PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON")
    _empty_log(writer)  # a kill may have come between a deletion and its wipe
    return writer


class Database:
    """A transaction runs whole in the writer's thread. Awaiting it statement by statement would hold the write lock
    across turns of the event loop, which are slowest just when the bot is busiest.
    """

    def __init__(self, thread: ThreadPoolExecutor, writer: sqlite3.Connection, reader: aiosqlite.Connection) -> None:
        self._thread, self._writer, self._reader = thread, writer, reader
        self._wiping: asyncio.Task[None] | None = None
        self._quick: sqlite3.Connection | None = None

    @classmethod
    async def open(cls, path: Path) -> Self:
        thread = ThreadPoolExecutor(1, "writer")
        writer = await asyncio.get_running_loop().run_in_executor(thread, _open_writer, path)
        reader = await aiosqlite.connect(path, timeout=BUSY_SECONDS)
        # The page cache keeps its small default: each commit empties it, and the process keeps the most it ever held.
        await reader.executescript("PRAGMA query_only = ON")
        db = cls(thread, writer, reader)
        db._quick = sqlite3.connect(path, timeout=0, check_same_thread=False)
        db._quick.execute("PRAGMA query_only = ON")
        return db

    async def close(self) -> None:
        if self._wiping:
            self._wiping.cancel()
        if self._quick:
            self._quick.close()
        await self._reader.close()
        await asyncio.get_running_loop().run_in_executor(self._thread, self._writer.close)
        self._thread.shutdown()

    async def read(self, sql: str, *values: object) -> Sequence[Sequence[Any]]:
        try:
            return list(await self._reader.execute_fetchall(sql, values))
        except sqlite3.Error as error:
            raise _translated(error) from error

    async def look_up(self, sql: str, *values: object) -> Sequence[Sequence[Any]]:
        """`read`, for a few rows by their key. That takes less time than handing it to a thread, so it is done here."""
        with contextlib.suppress(sqlite3.Error):  # the reader's thread can wait for a lock, and names any other fault
            if self._quick:
                return self._quick.execute(sql, values).fetchall()
        return await self.read(sql, *values)

    async def by_id(self, kind: type[R], table: str, number: int) -> R | None:
        found = await self.look_up(f"SELECT {columns(kind)} FROM {table} WHERE id = ?", number)
        return kind(*found[0]) if found else None

    async def rows(self, kind: type[R], source: str, *values: object) -> list[R]:
        """Structs from `source`, which is all that follows FROM."""
        return [kind(*row) for row in await self.read(f"SELECT {columns(kind)} FROM {source}", *values)]

    async def row(self, kind: type[R], source: str, *values: object) -> R | None:
        return next(iter(await self.rows(kind, f"{source} LIMIT 1", *values)), None)

    async def transact(self, work: Callable[[sqlite3.Connection], T]) -> T:
        """All or nothing, and on disk when this returns."""

        def run() -> T:
            try:
                with self._writer:
                    return work(self._writer)
            except sqlite3.Error as error:
                raise _translated(error) from error

        return await asyncio.get_running_loop().run_in_executor(self._thread, run)

    async def write(self, sql: str, *values: object) -> int:
        """One statement as a transaction; returns how many rows it changed."""
        return await self.transact(lambda writer: writer.execute(sql, values).rowcount)

    async def wipe_log(self) -> None:
        """Remove deleted rows from the write-ahead log; `secure_delete` zeroes them in the file itself.

        While another program is reading, as a backup does, this goes on trying in the background.
        """

        async def again() -> None:
            await asyncio.sleep(WIPE_AGAIN_SECONDS)
            self._wiping = None
            await self.wipe_log()

        if not await self.transact(_empty_log) and not self._wiping:
            self._wiping = asyncio.create_task(again())
