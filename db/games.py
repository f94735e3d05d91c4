"""Games and their steps."""

import enum
import json
import sqlite3
from collections.abc import Mapping, Sequence

from msgspec import Struct, msgpack

from db import outgoing, standings
from db.database import Database, insert
from db.errors import ConflictError
from db.outgoing import Outgoing
from engine.history import Said, Step
from engine.state import Event

UNFINISHED = "status IN ('setup', 'live')"
_ANSWERS, _EVENTS = msgpack.Decoder(list[Said]), msgpack.Decoder(list[Event])
_PLAY_COLUMNS = (
    *("status", "revision", "options", "practice", "by_hand", "owed", "updated", "clock"),
    *("faction", "won", "score", "merit", "brief", "ranked_day", "tied"),
)


class Status(enum.StrEnum):
    SETUP = "setup"
    LIVE = "live"
    FINISHED = "finished"
    RESIGNED = "resigned"


class Seating(enum.StrEnum):
    OPEN = "open"
    PRIVATE_THREAD = "private-thread"
    WHISPERED = "whispered"  # in replies that only the owner sees
    GROUP = "group"  # among people in a DM that the bot is not part of


class Sharing(enum.StrEnum):
    CHANNEL = "channel"
    NOBODY = "nobody"
    ANYONE = "anyone"
    MEMBERS = "members"  # as CHANNEL; an attempt is also open to the servers or friends among whom it is ranked


class Practice(enum.StrEnum):
    """Why a game does not count."""

    CHOSEN_SEED = "chosen-seed"
    REPLAYED_SEED = "replayed-seed"
    CUSTOM_PACK = "custom-pack"
    REWOUND = "rewound"
    EXPORTED = "exported"
    LATE = "past-the-close"
    PUZZLE = "puzzle"
    DAILY_PUZZLE = "puzzle-of-the-day"


class Place(Struct, frozen=True):
    """Where a game is played. With no channel it is shelved; `parent` is a thread's channel."""

    guild: int | None = None
    channel: int | None = None
    parent: int | None = None
    seating: str = Seating.OPEN


class GameRow(Struct):
    """A stored game.

    options: as `encode_options` writes them; `chosen` reads them.
    message: the live message. owed: a new one is due and Discord may not have it yet.
    practice: a `Practice`, or empty. versus: an earlier game on the same deal.
    ranked_day: the day on which a challenge was finished in time. puzzle: the one that it is a try at.
    """

    id: int
    game: str
    owner: int
    seed: str
    options: str
    pack: str | None
    started: float
    updated: float
    status: str = Status.SETUP
    revision: int = 0
    guild: int | None = None
    channel: int | None = None
    parent: int | None = None
    seating: str = Seating.OPEN
    message: int | None = None
    owed: bool = False
    practice: str = ""
    hints: int = 0
    by_hand: bool = False
    sharing: str = Sharing.CHANNEL
    challenge: int | None = None
    versus: int | None = None
    clock: str = ""
    faction: str = ""
    won: bool = False
    score: int = 0
    merit: int = 0
    brief: str = ""
    ranked_day: str | None = None
    tied: bool = False
    puzzle: int | None = None

    @property
    def chosen(self) -> dict[str, str]:
        """The choice for each setting that the game had when it was stored."""
        return decode_options(self.options)

    @property
    def ended(self) -> bool:
        return self.status in (Status.FINISHED, Status.RESIGNED)

    @property
    def place(self) -> Place:
        return Place(self.guild, self.channel, self.parent, self.seating)

    @property
    def takes_a_place(self) -> bool:
        """Whether it keeps another game from its channel, and counts among its owner's unfinished ones."""
        return not (self.challenge or self.puzzle)

    @property
    def whispered(self) -> bool:
        return self.seating == Seating.WHISPERED


def encode_options(options: Mapping[str, str]) -> str:
    return json.dumps(dict(options))


def decode_options(stored: str) -> dict[str, str]:
    options: dict[str, str] = json.loads(stored)
    return options


async def create(db: Database, row: GameRow, steps: Sequence[Step] = ()) -> int:
    """Raises ConflictError if the channel has a game, or the player an attempt at the challenge."""

    def work(writer: sqlite3.Connection) -> int:
        game = insert(writer, "games", row)
        _write_steps(writer, game, steps)
        return game

    return await db.transact(work)


async def save(db: Database, row: GameRow, steps: Sequence[Step], seen: str | None = None) -> None:
    """Store the next revision: the row, the steps that replace all from the first one given, and the tips seen."""

    def work(writer: sqlite3.Connection) -> None:
        changed = writer.execute(
            f"UPDATE games SET {', '.join(f'{name} = ?' for name in _PLAY_COLUMNS)} WHERE id = ? AND revision = ?",
            (*(getattr(row, name) for name in _PLAY_COLUMNS), row.id, row.revision - 1),
        )
        if not changed.rowcount:
            raise ConflictError(f"game {row.id} is no longer at revision {row.revision - 1}")
        if steps:
            writer.execute("DELETE FROM steps WHERE game = ? AND number >= ?", (row.id, steps[0].number))
            _write_steps(writer, row.id, steps)
        if seen is not None:
            writer.execute("UPDATE players SET seen = ? WHERE id = ?", (seen, row.owner))
        if row.ended and not row.puzzle:
            writer.execute("INSERT OR IGNORE INTO pars_owed VALUES (?)", (row.id,))
        if row.challenge and row.ranked_day:
            standings.rerank(writer, row.challenge, row.owner)

    await db.transact(work)


async def get(db: Database, game: int) -> GameRow | None:
    return await db.by_id(GameRow, "games", game)


async def unfinished_in(db: Database, channel: int, user: int) -> list[GameRow]:
    """The channel's own game, and the attempts there that the user could be reading."""
    mine = f"SELECT id FROM games WHERE channel = ?1 AND owner = ?2 AND {UNFINISHED}"
    others = f"SELECT id FROM games WHERE channel = ?1 AND seating = 'private-thread' AND {UNFINISHED}"
    takes_it = "challenge IS NULL AND puzzle IS NULL AND seating != 'whispered'"
    seated = f"SELECT id FROM games WHERE channel = ?1 AND {UNFINISHED} AND {takes_it}"
    return await db.rows(GameRow, f"games WHERE id IN ({mine} UNION {others} UNION {seated})", channel, user)


async def latest_in(db: Database, channel: int, user: int) -> list[GameRow]:
    """The user's newest game in the channel, and the newest that was played in the open there."""
    newest = "SELECT max(id) FROM games WHERE channel = ?1 AND seating"
    readable = "'open', 'private-thread', 'group'"
    picks = f"{newest} IN ({readable}, 'whispered') AND owner = ?2 UNION {newest} IN ({readable})"
    return await db.rows(GameRow, f"games WHERE id IN ({picks})", channel, user)


async def unfinished(db: Database, owner: int) -> list[GameRow]:
    return await db.rows(GameRow, f"games WHERE owner = ? AND {UNFINISHED} ORDER BY updated DESC", owner)


async def recent(db: Database, owner: int, limit: int = 200) -> list[GameRow]:
    return await db.rows(GameRow, "games WHERE owner = ? AND status != 'setup' ORDER BY id DESC LIMIT ?", owner, limit)


async def last_set_up(db: Database, owner: int, game: str) -> dict[str, str]:
    """The options of the owner's latest game whose set-up was their own choice."""
    own = "status != 'setup' AND challenge IS NULL AND versus IS NULL AND puzzle IS NULL"
    row = await db.row(GameRow, f"games WHERE owner = ? AND game = ? AND {own} ORDER BY id DESC", owner, game)
    return dict(row.chosen) if row else {}


async def live_in_guild(db: Database, guild: int, limit: int = 500) -> list[GameRow]:
    source = f"games WHERE guild = ? AND {UNFINISHED} AND status = 'live' ORDER BY updated DESC LIMIT ?"
    return await db.rows(GameRow, source, guild, limit)


async def attempt(db: Database, challenge: int, owner: int) -> GameRow | None:
    return await db.row(GameRow, "games WHERE challenge = ? AND owner = ?", challenge, owner)


async def owed(db: Database) -> list[int]:
    return [game for (game,) in await db.read("SELECT id FROM games WHERE owed")]


async def pars_owed(db: Database) -> list[int]:
    return [game for (game,) in await db.read("SELECT game FROM pars_owed")]


async def drop_owed_par(db: Database, game: int) -> None:
    await db.write("DELETE FROM pars_owed WHERE game = ?", game)


async def uses_thread(db: Database, thread: int) -> bool:
    """Whether a game or a daily post is, or is about to be, in the thread."""
    sql = "SELECT 1 FROM games WHERE channel = ?1 UNION SELECT 1 FROM posts WHERE ?1 IN (starter, thread, finishers)"
    return bool(await db.read(sql, thread))


async def set_message(
    db: Database, game: int, message: int | None, *, owed: bool = False, replacing: Outgoing | None = None
) -> None:
    """Note the live message, and with it the one that it replaces. A game that has just been shelved has none."""

    def work(writer: sqlite3.Connection) -> None:
        writer.execute("UPDATE games SET message = ?, owed = ? WHERE id = ?", (message, owed, game))
        writer.execute("UPDATE games SET message = NULL, owed = 0 WHERE id = ? AND channel IS NULL", (game,))
        if replacing:
            outgoing.record(writer, replacing)

    await db.transact(work)


async def set_sharing(db: Database, game: int, sharing: Sharing) -> None:
    await db.write("UPDATE games SET sharing = ? WHERE id = ?", sharing, game)


async def set_practice(db: Database, game: int, reason: Practice) -> None:
    await db.write("UPDATE games SET practice = ? WHERE id = ?", reason, game)


async def touch(db: Database, game: int, now: float) -> None:
    await db.write(f"UPDATE games SET updated = ? WHERE id = ? AND {UNFINISHED}", now, game)


async def count_hint(db: Database, game: int) -> None:
    await db.write("UPDATE games SET hints = hints + 1 WHERE id = ?", game)


async def move(db: Database, game: int, place: Place) -> None:
    """Its board is then owed there, unless that takes an interaction. Raises ConflictError if the place is taken."""
    await db.transact(lambda writer: _move(writer, game, place))


async def shelve_in(db: Database, guild: int | None, channel: int | None = None) -> list[GameRow]:
    """Keep the unfinished games of a channel and its threads, or of a whole server, without a place.

    With neither there is no such place: it does not mean every DM.
    """
    if guild is None and channel is None:
        return []
    there = f"guild IS ?1 AND {UNFINISHED} AND (?2 IS NULL OR ?2 IN (channel, parent))"

    def work(writer: sqlite3.Connection) -> None:  # asks again, as one may have moved away meanwhile
        for (game,) in writer.execute(f"SELECT id FROM games WHERE {there}", (guild, channel)).fetchall():
            _move(writer, game, Place())

    if rows := await db.rows(GameRow, f"games WHERE {there}", guild, channel):
        await db.transact(work)
    return rows


def _move(writer: sqlite3.Connection, game: int, place: Place) -> None:
    due = place.channel is not None and place.seating != Seating.WHISPERED
    writer.execute(
        "UPDATE games SET guild = ?, channel = ?, parent = ?, seating = ?, message = NULL, owed = ?,"
        " revision = revision + 1 WHERE id = ?",
        (place.guild, place.channel, place.parent, place.seating, due, game),
    )


async def delete(db: Database, game: int) -> None:
    await db.write("DELETE FROM games WHERE id = ?", game)


async def last_steps(db: Database, game: int, count: int) -> list[Step]:
    return (await _steps(db, "ORDER BY number DESC LIMIT ?", game, count))[::-1]


async def steps(db: Database, game: int, first: int = 0, last: int = 1 << 31) -> list[Step]:
    return await _steps(db, "AND number BETWEEN ? AND ? ORDER BY number", game, first, last)


async def _steps(db: Database, rest: str, *values: object) -> list[Step]:
    sql = f"SELECT number, version, state, automa, answers, events FROM steps WHERE game = ? {rest}"
    return [
        Step(number, version, state, bool(automa), _ANSWERS.decode(answers), _EVENTS.decode(events))
        for number, version, state, automa, answers, events in await db.read(sql, *values)
    ]


def _write_steps(writer: sqlite3.Connection, game: int, steps: Sequence[Step]) -> None:
    rows = [
        (game, s.number, s.version, s.automa, s.state, msgpack.encode(s.answers), msgpack.encode(s.events))
        for s in steps
    ]
    writer.executemany("INSERT INTO steps VALUES (?, ?, ?, ?, ?, ?, ?)", rows)
