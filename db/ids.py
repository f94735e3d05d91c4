"""Ids that controls carry must never be given out twice, even by a database that was put back to an earlier day.

So each start but the first skips ahead to a number that follows from the clock.
"""

import sqlite3

from db.database import Database

_EPOCH = 1767225600  # 2026
_PER_SECOND = 10
"""More than are ever used on average, so that the clock stays ahead of them."""


async def skip_ahead(db: Database, now: float) -> None:
    def work(writer: sqlite3.Connection) -> None:
        started_before = writer.execute("SELECT 1 FROM facts WHERE name IN ('id-floor', 'secret')").fetchone()
        floor = max(0, int((now - _EPOCH) * _PER_SECOND)) if started_before else 0
        writer.execute("INSERT OR REPLACE INTO facts VALUES ('id-floor', ?)", (floor,))
        counted = "SELECT name FROM sqlite_master WHERE type = 'table' AND sql LIKE '%AUTOINCREMENT%'"
        writer.execute(
            f"INSERT INTO sqlite_sequence SELECT name, 0 FROM ({counted} EXCEPT SELECT name FROM sqlite_sequence)"
        )
        writer.execute("UPDATE sqlite_sequence SET seq = max(seq, ?)", (floor,))

    await db.transact(work)


def next_id(writer: sqlite3.Connection, table: str) -> int:
    """For a table without AUTOINCREMENT, whose rows are never deleted."""
    floor = "SELECT CAST(value AS INTEGER) FROM facts WHERE name = 'id-floor'"
    found: int = writer.execute(f"SELECT max(ifnull(max(id), 0), ifnull(({floor}), 0)) + 1 FROM {table}").fetchone()[0]
    return found
