"""The demo's one player and channel get new ids at every start; this hands its stored games over to them."""

import sqlite3

from db.database import Database
from db.games import UNFINISHED, Place


async def unseat(db: Database) -> None:
    """Forget the messages, which lived only in the last run's memory."""

    def work(writer: sqlite3.Connection) -> None:
        writer.execute("UPDATE games SET message = NULL, owed = 0")
        for table in ("follows", "posts", "schedules"):
            writer.execute(f"DELETE FROM {table}")

    await db.transact(work)


async def reseat(db: Database, player: int, place: Place) -> bool:
    """Returns whether a game is being played in the channel."""

    def work(writer: sqlite3.Connection) -> None:
        writer.execute("UPDATE games SET guild = ?, channel = ? WHERE channel", (place.guild, place.channel))
        writer.execute("PRAGMA defer_foreign_keys = ON")
        writer.execute("UPDATE players SET id = ?", (player,))
        writer.execute("UPDATE games SET owner = ?", (player,))
        writer.execute("UPDATE entrants SET player = ?, guild = ?", (player, place.guild))

    await db.transact(work)
    return bool(await db.read(f"SELECT 1 FROM games WHERE channel AND {UNFINISHED}"))
