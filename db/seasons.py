"""Months of points in a server, their champions, and two players' results side by side."""

import sqlite3

from msgspec import Struct

from db.database import Database
from db.points import FINISH
from db.standings import AMONG_FRIENDS, Total


class Champion(Struct):
    """One who has been forgotten has no `player` and no `name`."""

    month: str
    player: int | None
    points: int
    name: str | None


class Meeting(Struct):
    """A challenge in which two players both have a place."""

    challenge: int
    game: str
    own_place: int
    their_place: int


async def totals(db: Database, guild: int, month: str = "") -> list[Total]:
    """Everyone's points in a month ("2027-03") or in all, best first. Merely finishing alone is no first place."""
    rows = await db.read(
        "SELECT t.*, p.name FROM (SELECT player, sum(points) AS total, count(*) AS played,"
        f" sum(place = 1 AND points > {FINISH}) AS firsts FROM entrants"
        " WHERE guild = ?1 AND day BETWEEN ?2 AND ?2 || 'z' AND place IS NOT NULL AND earns GROUP BY player) t"
        " JOIN players p ON p.id = t.player ORDER BY total DESC, firsts DESC, played",
        *(guild, month),
    )
    return [Total(*row) for row in rows]


async def uncrowned(db: Database, guild: int, before: str) -> list[str]:
    """The months before that one in which points were earned, and that have no champion yet."""
    rows = await db.read(
        "SELECT DISTINCT substr(day, 1, 7) FROM entrants WHERE guild = ?1 AND day < ?2 AND earns AND place IS NOT NULL"
        " EXCEPT SELECT month FROM champions WHERE guild = ?1",
        *(guild, before),
    )
    return [month for (month,) in rows]


async def still_open(db: Database, guild: int, now: float) -> set[str]:
    """The months to which a challenge that is open in the server will count."""
    rows = await db.read(
        "SELECT DISTINCT substr(e.day, 1, 7) FROM challenges c CROSS JOIN entrants e"
        " WHERE c.closes > ? AND e.challenge = c.id AND e.guild = ? AND e.earns",
        *(now, guild),
    )
    return {month for (month,) in rows}


async def crown(db: Database, guild: int, month: str, winners: list[Total]) -> None:
    def work(writer: sqlite3.Connection) -> None:
        if not writer.execute("SELECT 1 FROM champions WHERE guild = ? AND month = ?", (guild, month)).fetchone():
            rows = [(guild, month, winner.player, winner.points) for winner in winners]
            writer.executemany("INSERT INTO champions VALUES (?, ?, ?, ?)", rows)

    await db.transact(work)


async def champions(db: Database, guild: int) -> list[Champion]:
    """The latest first."""
    rows = await db.read(
        "SELECT c.month, c.player, c.points, p.name FROM champions c LEFT JOIN players p ON p.id = c.player"
        " WHERE c.guild = ? ORDER BY c.month DESC, p.name",
        guild,
    )
    return [Champion(*row) for row in rows]


async def meetings(db: Database, guild: int | None, player: int, other: int) -> list[Meeting]:
    """Those in a server and those among friends, the latest first."""
    rows = await db.read(
        "SELECT c.id, c.game, a.place, b.place FROM entrants a"
        " JOIN entrants b ON (b.guild, b.player, b.day, b.challenge) = (a.guild, ?3, a.day, a.challenge)"
        " JOIN challenges c ON c.id = a.challenge"
        f" WHERE a.guild IN (?1, {AMONG_FRIENDS}) AND a.player = ?2 AND a.place IS NOT NULL AND b.place IS NOT NULL"
        " ORDER BY c.closes DESC, c.id DESC",
        *(guild, player, other),
    )
    return [Meeting(*row) for row in rows]
