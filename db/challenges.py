"""Challenges, the servers that announce them, and their threads."""

import enum
import json
import sqlite3
from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

from db.database import Database, insert
from db.games import decode_options
from db.ids import next_id
from db.standings import AMONG_FRIENDS

_DEALT = "kind NOT IN ('server', 'friends')"


class Kind(enum.StrEnum):
    """The first three are dealt for the whole installation. The others are made by someone."""

    DAILY = "daily"
    SHORT = "short"
    WEEKLY = "weekly"
    SERVER = "server"
    FRIENDS = "friends"


class Challenge(Struct):
    """One deal, open from `day` for `days` days. With no `par_brief` it has no par.

    options: as `db.games.encode_options` writes them; `chosen` reads them. set_up: in words, unless they are the usual.
    varied: its set-up is one of the rotation. last_day: which season it counts to; None if it was dealt before seasons.
    guild, maker: where and by whom it was made. number: tells apart those of one game, day and place.
    known: its maker chose the seed.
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
    kind: str = Kind.DAILY
    varied: bool = False
    set_up: str = ""
    last_day: str | None = None
    par_merit: int | None = None
    par_curve: str = "[]"
    guild: int | None = None
    maker: int | None = None
    number: int = 1
    known: bool = False

    @property
    def made(self) -> bool:
        return self.kind in (Kind.SERVER, Kind.FRIENDS)

    @property
    def par_scores(self) -> list[int]:
        """The coach's score over time; empty if it was not kept."""
        scores: list[int] = json.loads(self.par_curve)
        return scores

    def board(self, guild: int | None) -> int | None:
        """Whose standings apply to someone in that server: a server's id, `AMONG_FRIENDS`, or None."""
        if self.kind == Kind.FRIENDS:
            return AMONG_FRIENDS
        return self.guild if self.kind == Kind.SERVER else guild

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
    weekly: bool = False
    short: bool = False
    vary: bool = False
    puzzle: bool = False

    @property
    def game_ids(self) -> list[str]:
        return self.games.split(",")


class Post(Struct):
    """How far a challenge's announcement in one server has come.

    tried: a Discord id from just before the last attempt to post. starter: the message that the thread starts from.
    message: the standings in the thread. shown: a digest of their text. pings: its opening pings the role.
    finishers: their private thread; 0 if there will be none. summed_up: the channel has had the result.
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
    pings: bool = False
    finishers: int | None = None
    summed_up: bool = False


class PingRole(Struct):
    guild: int
    role: int
    active: bool


def encode_games(game_ids: Iterable[str]) -> str:
    """The stored form of a schedule's games: each once, in the order given."""
    return ",".join(dict.fromkeys(game_ids))


async def get(db: Database, challenge: int) -> Challenge | None:
    return await db.row(Challenge, "challenges WHERE id = ?", challenge)


async def find(
    db: Database, game: str, day: str, days: int, kind: str = Kind.DAILY, varied: bool = False
) -> Challenge | None:
    source = f"challenges WHERE (game, day, days, kind, varied) = (?, ?, ?, ?, ?) AND {_DEALT}"
    return await db.row(Challenge, source, game, day, days, kind, varied)


async def open_at(db: Database, now: float) -> list[Challenge]:
    return await db.rows(Challenge, "challenges WHERE closes > ? ORDER BY day DESC, id", now)


async def create(db: Database, challenge: Challenge) -> int:
    def work(writer: sqlite3.Connection) -> int:
        return insert(writer, "challenges", replace(challenge, id=challenge.id or next_id(writer, "challenges")))

    return await db.transact(work)


async def create_made(db: Database, challenge: Challenge, invited: Iterable[int], channel: int | None) -> Challenge:
    """Store someone's challenge with its friends and, if it is to be announced in a `channel`, its post."""

    def work(writer: sqlite3.Connection) -> Challenge:
        alike = "SELECT count(*) FROM challenges WHERE game = ? AND day = ? AND kind = ? AND guild = ?"
        (earlier,) = writer.execute(alike, (challenge.game, challenge.day, challenge.kind, challenge.guild)).fetchone()
        made = replace(challenge, id=next_id(writer, "challenges"), number=earlier + 1)
        insert(writer, "challenges", made)
        writer.executemany("INSERT INTO invited VALUES (?, ?)", [(made.id, player) for player in invited])
        if made.guild and channel:
            insert(writer, "posts", Post(made.guild, made.id, channel, pings=made.kind == Kind.SERVER))
        return made

    return await db.transact(work)


async def invited(db: Database, challenge: int) -> list[int]:
    return [player for (player,) in await db.read("SELECT player FROM invited WHERE challenge = ?", challenge)]


async def made_for(db: Database, guild: int | None, player: int, now: float) -> list[Challenge]:
    """The open challenges that were made for that server, or for friends among whom the player is."""
    theirs = "kind = 'server' AND guild = ? OR id IN (SELECT challenge FROM invited WHERE player = ?)"
    return await db.rows(Challenge, f"challenges WHERE closes > ? AND ({theirs}) ORDER BY closes", now, guild, player)


async def entered(db: Database, guild: int | None, player: int, since: float, until: float) -> list[Challenge]:
    """The latest to close in that time, of those taken up in the server or among the player's friends."""
    taken_up = "EXISTS (SELECT 1 FROM entrants e WHERE e.challenge = challenges.id AND e.guild = ?3)"
    friends = "id IN (SELECT challenge FROM invited WHERE player = ?4)"
    source = f"challenges WHERE closes > ?1 AND closes <= ?2 AND ({taken_up} OR {friends})"
    return await db.rows(Challenge, f"{source} ORDER BY closes DESC, id LIMIT 100", since, until, guild, player)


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


async def post_for(db: Database, guild: int, game: str, day: str, kind: str = Kind.DAILY) -> Post | None:
    """A server's post of a game and day: its weekly, or else its daily, whether short or not."""
    same = f"SELECT id FROM challenges WHERE game = ? AND day = ? AND {_DEALT} AND (kind = 'weekly') = ?"
    return await db.row(Post, f"posts WHERE guild = ? AND challenge IN ({same})", guild, game, day, kind == Kind.WEEKLY)


async def post_of(db: Database, guild: int, challenge: int) -> Post | None:
    return await db.row(Post, "posts WHERE guild = ? AND challenge = ?", guild, challenge)


async def posts_to_sum_up(db: Database, now: float, guild: int | None = None) -> list[Post]:
    """Those whose challenge has closed, and whose channel has yet to hear the result."""
    due = "NOT summed_up AND (SELECT closes FROM challenges WHERE id = challenge) <= ?"
    if guild is None:
        return await db.rows(Post, f"posts WHERE {due}", now)
    return await db.rows(Post, f"posts WHERE guild = ? AND {due}", guild, now)


async def last_summed_up(db: Database, guild: int) -> Post | None:
    """Of those that were posted for the whole server."""
    public = "(SELECT kind FROM challenges WHERE id = challenge) != 'friends'"
    source = f"posts WHERE guild = ? AND summed_up AND thread IS NOT NULL AND {public} ORDER BY challenge DESC"
    return await db.row(Post, source, guild)


async def servers_with_events(db: Database, month: str) -> set[int]:
    """Those that made a challenge of their own for that season."""
    sql = "SELECT guild FROM challenges WHERE kind = 'server' AND last_day LIKE ? || '%'"
    return {guild for (guild,) in await db.read(sql, month)}


async def open_posts(db: Database, guild: int | None = None) -> list[Post]:
    if guild is None:
        return await db.rows(Post, "posts WHERE NOT closed")
    return await db.rows(Post, "posts WHERE guild = ? AND NOT closed", guild)


async def put_post(db: Database, post: Post) -> None:
    def work(writer: sqlite3.Connection) -> None:
        writer.execute("DELETE FROM posts WHERE guild = ? AND challenge = ?", (post.guild, post.challenge))
        insert(writer, "posts", post)

    await db.transact(work)


async def ping_role(db: Database, guild: int) -> PingRole | None:
    return await db.row(PingRole, "ping_roles WHERE guild = ?", guild)


async def put_ping_role(db: Database, role: PingRole) -> None:
    await db.write("INSERT OR REPLACE INTO ping_roles VALUES (?, ?, ?)", role.guild, role.role, role.active)
