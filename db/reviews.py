"""Reviews, finished and under way."""

from msgspec import Struct

from db.database import Database, insert


class ReviewRow(Struct):
    """found: the findings so far, once there are any. message: a public one that shows the progress."""

    game: int
    player: int
    done: bool = False
    progress: float = 0
    found: bytes | None = None
    channel: int | None = None
    message: int | None = None


async def get(db: Database, game: int) -> ReviewRow | None:
    return await db.row(ReviewRow, "reviews WHERE game = ?", game)


async def unfinished(db: Database) -> list[int]:
    return [game for (game,) in await db.read("SELECT game FROM reviews WHERE NOT done ORDER BY progress DESC")]


async def under_way(db: Database, player: int) -> ReviewRow | None:
    return await db.row(ReviewRow, "reviews WHERE player = ? AND NOT done", player)


async def create(db: Database, row: ReviewRow) -> None:
    """Raises ConflictError if the game has a review, or the player one under way."""
    await db.transact(lambda writer: insert(writer, "reviews", row))


async def work(db: Database, game: int) -> bytes | None:
    return next((work for (work,) in await db.read("SELECT work FROM reviews WHERE game = ?", game)), None)


async def save(db: Database, game: int, progress: float, found: bytes | None, work: bytes | None) -> None:
    """With no `work` left, it is done."""
    sql = "UPDATE reviews SET done = ?, progress = ?, found = ?, work = ? WHERE game = ?"
    await db.write(sql, work is None, progress, found, work, game)


async def set_message(db: Database, game: int, channel: int, message: int) -> None:
    await db.write("UPDATE reviews SET channel = ?, message = ? WHERE game = ?", channel, message, game)


async def delete(db: Database, game: int) -> None:
    await db.write("DELETE FROM reviews WHERE game = ?", game)
