"""Former live messages that are still to be retired."""

import sqlite3

from msgspec import Struct

from db.database import Database, insert


class Outgoing(Struct, frozen=True):
    """It is deleted unless `keep`. One that is kept loses its controls, and gets `text` if that is given."""

    message: int
    channel: int
    keep: bool = False
    text: str | None = None


def record(writer: sqlite3.Connection, outgoing: Outgoing) -> None:
    insert(writer, "outgoing", outgoing, "ON CONFLICT DO NOTHING")


async def add(db: Database, outgoing: Outgoing) -> None:
    await db.transact(lambda writer: record(writer, outgoing))


async def pending(db: Database) -> list[Outgoing]:
    return await db.rows(Outgoing, "outgoing ORDER BY message")


async def drop(db: Database, outgoing: Outgoing) -> None:
    await db.write("DELETE FROM outgoing WHERE message = ?", outgoing.message)
