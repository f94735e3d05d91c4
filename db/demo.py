"""The demo's Discord lives in memory; this fits what an earlier run stored to a new one."""

import sqlite3

from db.database import Database
from db.games import UNFINISHED, Place, Seating


async def player(db: Database) -> int | None:
    """The id of the demo's one player, if they have played."""
    return next((player for (player,) in await db.read("SELECT id FROM players")), None)


async def unseat(db: Database) -> None:
    """Forget the messages, which lived only in the last run's memory."""

    def work(writer: sqlite3.Connection) -> None:
        writer.execute("UPDATE games SET message = NULL, owed = 0")
        for table in ("follows", "posts", "schedules"):
            writer.execute(f"DELETE FROM {table}")

    await db.transact(work)


async def reseat(db: Database, player: int, place: Place) -> bool:
    """Hand the games to this player and channel; one in a thread stays there. Returns whether any is being played."""

    def work(writer: sqlite3.Connection) -> None:
        writer.execute(
            "UPDATE games SET guild = ?, channel = ? WHERE channel AND parent IS NULL", (place.guild, place.channel)
        )
        writer.execute("PRAGMA defer_foreign_keys = ON")
        writer.execute("UPDATE players SET id = ?", (player,))
        writer.execute("UPDATE games SET owner = ?", (player,))
        writer.execute("UPDATE entrants SET player = ?, guild = ?", (player, place.guild))

    await db.transact(work)
    return bool(await db.read(f"SELECT 1 FROM games WHERE channel AND {UNFINISHED}"))


async def owe_boards(db: Database) -> None:
    """Mark a new live message as due for every game that is being played."""
    await db.write(f"UPDATE games SET owed = 1 WHERE channel AND {UNFINISHED} AND seating != ?", Seating.WHISPERED)
