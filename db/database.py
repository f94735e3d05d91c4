"""The open database: one connection that writes, in turns, and one that reads what is committed."""

import asyncio
import contextlib
import sqlite3
from collections.abc import AsyncIterator, Sequence
from pathlib import Path
from typing import Any, Self, TypeVar

import aiosqlite
from msgspec import Struct, structs

from db.errors import ConflictError, StorageError
from db.migrate import migrate

R = TypeVar("R", bound=Struct)

BUSY_SECONDS = 1.0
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
    return StorageError(_CAUSES[code & 0xFF]) if code & 0xFF in _CAUSES else error


def columns(kind: type[Struct]) -> str:
    return ", ".join(kind.__struct_fields__)


async def insert(writer: aiosqlite.Connection, table: str, row: Struct, on_conflict: str = "") -> int:
    """Insert a struct whose fields are the table's columns; an id of 0 asks for a new one, which is returned."""
    values = {name: value for name, value in structs.asdict(row).items() if name != "id" or value}
    sql = f"INSERT INTO {table} ({', '.join(values)}) VALUES ({', '.join('?' * len(values))}) {on_conflict}"
    return (await writer.execute(sql, tuple(values.values()))).lastrowid or 0


class Database:
    def __init__(self, writer: aiosqlite.Connection, reader: aiosqlite.Connection) -> None:
        self._writer, self._reader = writer, reader
        self._turn = asyncio.Lock()

    @classmethod
    async def open(cls, path: Path) -> Self:
        await asyncio.to_thread(migrate, path)
        writer = await aiosqlite.connect(path, timeout=BUSY_SECONDS, isolation_level="IMMEDIATE")
        # FULL: a move that a player has seen survives a power cut too.
        await writer.executescript("PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON")
        reader = await aiosqlite.connect(path, timeout=BUSY_SECONDS)
        await reader.executescript("PRAGMA query_only = ON; PRAGMA cache_size = -16000")
        return cls(writer, reader)

    async def close(self) -> None:
        await self._reader.close()
        async with self._turn:
            await self._writer.close()

    async def read(self, sql: str, *values: object) -> Sequence[Sequence[Any]]:
        try:
            return list(await self._reader.execute_fetchall(sql, values))
        except sqlite3.Error as error:
            raise _translated(error) from error

    async def rows(self, kind: type[R], source: str, *values: object) -> list[R]:
        """Structs from `source`, which is all that follows FROM."""
        return [kind(*row) for row in await self.read(f"SELECT {columns(kind)} FROM {source}", *values)]

    async def row(self, kind: type[R], source: str, *values: object) -> R | None:
        return next(iter(await self.rows(kind, f"{source} LIMIT 1", *values)), None)

    @contextlib.asynccontextmanager
    async def transaction(self) -> AsyncIterator[aiosqlite.Connection]:
        """All or nothing, and on disk when the block ends."""
        async with self._turn:
            try:
                yield self._writer
                await self._writer.commit()
            except BaseException as error:
                await self._writer.rollback()
                if isinstance(error, sqlite3.Error):
                    raise _translated(error) from error
                raise

    async def write(self, sql: str, *values: object) -> int:
        """One statement as a transaction; returns how many rows it changed."""
        async with self.transaction() as writer:
            return (await writer.execute(sql, values)).rowcount
