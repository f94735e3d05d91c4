"""The demo's one player and channel get new ids at every start; this hands its stored games over to them."""

from db.database import Database
from db.games import UNFINISHED, Place


async def unseat(db: Database) -> None:
    """Forget the messages, which lived only in the last run's memory."""
    async with db.transaction() as writer:
        await writer.execute("UPDATE games SET message = NULL, owed = 0")
        for table in ("follows", "posts", "schedules"):
            await writer.execute(f"DELETE FROM {table}")


async def reseat(db: Database, player: int, place: Place) -> bool:
    """Returns whether a game is being played in the channel."""
    async with db.transaction() as writer:
        await writer.execute("UPDATE games SET guild = ?, channel = ? WHERE channel", (place.guild, place.channel))
        await writer.execute("PRAGMA defer_foreign_keys = ON")
        await writer.execute("UPDATE players SET id = ?", (player,))
        await writer.execute("UPDATE games SET owner = ?", (player,))
        await writer.execute("UPDATE entrants SET player = ?, guild = ?", (player, place.guild))
    return bool(await db.read(f"SELECT 1 FROM games WHERE channel AND {UNFINISHED}"))
