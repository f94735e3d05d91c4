"""Messages that are to be sent once, whatever is killed when."""

from msgspec import Struct

from db.database import Database, insert


class Notice(Struct):
    """about: its key. player: whose it is, to be forgotten with them. tried: a Discord id from before the last try.

    message: None until it is known to be sent; 0 if it never will be.
    """

    about: str
    player: int | None
    tried: int
    expires: float
    message: int | None = None


async def get(db: Database, about: str) -> Notice | None:
    return await db.row(Notice, "notices WHERE about = ?", about)


async def is_settled(db: Database, about: str) -> bool:
    return bool(await db.read("SELECT 1 FROM notices WHERE about = ? AND message IS NOT NULL", about))


async def put(db: Database, notice: Notice) -> None:
    again = "ON CONFLICT (about) DO UPDATE SET tried = excluded.tried, message = excluded.message"
    await db.transact(lambda writer: insert(writer, "notices", notice, again))


async def drop_expired(db: Database, now: float) -> None:
    await db.write("DELETE FROM notices WHERE expires <= ?", now)
