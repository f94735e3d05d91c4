"""Daily challenges, the servers that announce them, and their threads."""

import sqlite3
from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

from db.database import Database, insert
from db.games import decode_options
from db.ids import next_id


class Challenge(Struct):
    """One deal for the whole installation, open for `days` days. With no `par_brief` it has no par.

    options: as `db.games.encode_options` writes them; `chosen` reads them.
    """

    id: int
    game: str
    day: str
    days: int
    opens: float
    closes: float
    seed: str
    options: str
    pack: str | None
    par_won: bool
    par_brief: str

    @property
    def chosen(self) -> dict[str, str]:
        """The choice for each setting that the game had when the challenge was dealt."""
        return decode_options(self.options)


class Schedule(Struct):
    """A server's daily set-up. With no `time`, challenges are announced as they open.

    games: as `encode_games` writes them; `game_ids` reads them.
    """

    guild: int
    channel: int
    games: str
    rotate: bool = False
    week: bool = False
    time: str | None = None
    zone: str = "UTC"
    trouble: str = ""

    @property
    def game_ids(self) -> list[str]:
        return self.games.split(",")


class Post(Struct):
    """How far a challenge's announcement in one server has come.

    tried: a Discord id from just before the last attempt to post. starter: the message that the thread starts from.
    message: the standings in the thread. shown: a digest of their text.
    """

    guild: int
    challenge: int
    channel: int
    tried: int | None = None
    starter: int | None = None
    thread: int | None = None
    message: int | None = None
    shown: str = ""
    closed: bool = False


def encode_games(game_ids: Iterable[str]) -> str:
    """The stored form of a schedule's games: each once, in the order given."""
    return ",".join(dict.fromkeys(game_ids))


async def get(db: Database, challenge: int) -> Challenge | None:
    return await db.row(Challenge, "challenges WHERE id = ?", challenge)


async def find(db: Database, game: str, day: str, days: int) -> Challenge | None:
    return await db.row(Challenge, "challenges WHERE game = ? AND day = ? AND days = ?", game, day, days)


async def open_at(db: Database, now: float) -> list[Challenge]:
    return await db.rows(Challenge, "challenges WHERE closes > ? ORDER BY day DESC, id", now)


async def create(db: Database, challenge: Challenge) -> int:
    def work(writer: sqlite3.Connection) -> int:
        return insert(writer, "challenges", replace(challenge, id=challenge.id or next_id(writer, "challenges")))

    return await db.transact(work)


async def is_spent(db: Database, challenge: int, mark: str) -> bool:
    return bool(await db.read("SELECT 1 FROM spent WHERE challenge = ? AND mark = ?", challenge, mark))


async def drop_closed_marks(db: Database, now: float) -> None:
    await db.write("DELETE FROM spent WHERE (SELECT closes FROM challenges WHERE id = challenge) <= ?", now)


async def schedules(db: Database) -> list[Schedule]:
    return await db.rows(Schedule, "schedules")


async def schedule(db: Database, guild: int) -> Schedule | None:
    return await db.row(Schedule, "schedules WHERE guild = ?", guild)


async def put_schedule(db: Database, row: Schedule) -> None:
    def work(writer: sqlite3.Connection) -> None:
        writer.execute("DELETE FROM schedules WHERE guild = ?", (row.guild,))
        insert(writer, "schedules", row)

    await db.transact(work)


async def drop_schedule(db: Database, guild: int) -> bool:
    return bool(await db.write("DELETE FROM schedules WHERE guild = ?", guild))


async def set_trouble(db: Database, guild: int, trouble: str) -> None:
    await db.write("UPDATE schedules SET trouble = ?1 WHERE guild = ?2 AND trouble != ?1", trouble, guild)


async def attempted_by(db: Database, owner: int) -> list[Challenge]:
    return await db.rows(Challenge, "challenges WHERE id IN (SELECT challenge FROM games WHERE owner = ?)", owner)


async def post_for(db: Database, guild: int, game: str, day: str) -> Post | None:
    source = "posts WHERE guild = ? AND challenge IN (SELECT id FROM challenges WHERE game = ? AND day = ?)"
    return await db.row(Post, source, guild, game, day)


async def open_posts(db: Database, guild: int | None = None) -> list[Post]:
    if guild is None:
        return await db.rows(Post, "posts WHERE NOT closed")
    return await db.rows(Post, "posts WHERE guild = ? AND NOT closed", guild)


async def put_post(db: Database, post: Post) -> None:
    def work(writer: sqlite3.Connection) -> None:
        writer.execute("DELETE FROM posts WHERE guild = ? AND challenge = ?", (post.guild, post.challenge))
        insert(writer, "posts", post)

    await db.transact(work)
