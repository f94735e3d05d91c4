"""Servers' messages for the puzzle of the day."""

from msgspec import Struct, structs

from db.database import Database


class PuzzlePost(Struct):
    """`shown` is a digest of the message's text; empty until it is posted."""

    guild: int
    day: str
    channel: int
    shown: str = ""
    closed: bool = False


async def get(db: Database, guild: int, day: str) -> PuzzlePost | None:
    return await db.row(PuzzlePost, "puzzle_posts WHERE guild = ? AND day = ?", guild, day)


async def put(db: Database, post: PuzzlePost) -> None:
    await db.write("INSERT OR REPLACE INTO puzzle_posts VALUES (?, ?, ?, ?, ?)", *structs.astuple(post))


async def open_in(db: Database, guild: int) -> list[PuzzlePost]:
    return await db.rows(PuzzlePost, "puzzle_posts WHERE guild = ? AND NOT closed ORDER BY day", guild)


async def servers(db: Database) -> set[int]:
    return {guild for (guild,) in await db.read("SELECT guild FROM puzzle_posts WHERE NOT closed")}


async def tried_in(db: Database, puzzle: int, guild: int) -> dict[int, str]:
    """The names of those who tried the puzzle in that server, by id."""
    sql = "SELECT id, name FROM players WHERE id IN (SELECT owner FROM games WHERE puzzle = ? AND +guild = ?)"
    return {row[0]: row[1] for row in await db.read(sql, puzzle, guild)}
