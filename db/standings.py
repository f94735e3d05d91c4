"""Places in challenges, and the records added up from games."""

import sqlite3
from collections.abc import Sequence

from msgspec import Struct

from db import points as scale
from db.database import Database

AMONG_FRIENDS = 0
"""In place of a server's id, for the standings of a challenge among friends."""
_ENTRANTS = "entrants e JOIN games g ON g.challenge = e.challenge AND g.owner = e.player"


class Standing(Struct):
    """An entrant. `place` is None while they play, and if they resigned or finished late.

    points: what the place is worth, and earns: whether those count here. game, sharing: the attempt's.
    admitted: the finishers' thread that they were let into.
    """

    player: int
    name: str
    place: int | None
    status: str
    won: bool
    brief: str
    points: int = 0
    earns: bool = False
    game: int = 0
    sharing: str = ""
    admitted: int | None = None

    @property
    def has_medal(self) -> bool:
        """One of the first three places, with more to show than having finished."""
        return self.place in (1, 2, 3) and self.points != scale.FINISH


class Total(Struct):
    player: int
    points: int
    played: int
    firsts: int
    name: str = ""


class Tally(Struct):
    """A player's ended games of one title and faction. `best` is None if all were resigned."""

    game: str
    practice: bool
    faction: str
    games: int
    wins: int
    best: int | None
    ties: int = 0
    hinted: bool = False


async def enter(db: Database, challenge: int, day: str, guild: int, player: int, *, earns: bool) -> None:

    def work(writer: sqlite3.Connection) -> None:
        sql = "INSERT OR IGNORE INTO entrants (guild, player, day, challenge, earns) VALUES (?, ?, ?, ?, ?)"
        if writer.execute(sql, (guild, player, day, challenge, earns)).rowcount:
            rerank_guild(writer, challenge, guild)

    await db.transact(work)


def rerank(writer: sqlite3.Connection, challenge: int, player: int) -> None:
    """Work out the places anew in every server where the player entered."""
    sql = "SELECT guild FROM entrants WHERE challenge = ? AND player = ?"
    for (guild,) in writer.execute(sql, (challenge, player)).fetchall():
        rerank_guild(writer, challenge, guild)


def rerank_guild(writer: sqlite3.Connection, challenge: int, guild: int, *, keep_points: bool = False) -> None:
    """With `keep_points` nobody's go down, as they would when the field shrinks."""
    ranked = writer.execute(
        "SELECT rank() OVER (ORDER BY g.won DESC, g.merit DESC), g.won, g.merit, e.player, e.day, e.place, e.points"
        f" FROM {_ENTRANTS} WHERE e.challenge = ? AND e.guild = ? AND g.ranked_day IS NOT NULL",
        (challenge, guild),
    ).fetchall()
    sql = "SELECT last_day, par_won, par_merit FROM challenges WHERE id = ?"
    in_a_season, par_won, par_merit = writer.execute(sql, (challenge,)).fetchone()
    field = scale.Field(
        [(won, merit) for _, won, merit, *_ in ranked], None if par_merit is None else (par_won, par_merit)
    )
    for place, won, merit, player, day, old_place, old_points in ranked:
        points = field.earned((won, merit)) if in_a_season else scale.by_placing(place)
        points = max(points, old_points) if keep_points else points
        if (place, points) != (old_place, old_points):
            sql = "UPDATE entrants SET place = ?, points = ? WHERE (guild, player, day, challenge) = (?, ?, ?, ?)"
            writer.execute(sql, (place, points, guild, player, day, challenge))


async def of_challenge(db: Database, challenge: int, guild: int) -> list[Standing]:
    rows = await db.read(
        "SELECT e.player, p.name, e.place, g.status, g.won, g.brief, e.points, e.earns, g.id, g.sharing, e.admitted"
        f" FROM {_ENTRANTS} JOIN players p ON p.id = e.player WHERE e.challenge = ? AND e.guild = ?"
        " ORDER BY e.place IS NULL, e.place, g.updated, g.id",
        *(challenge, guild),
    )
    return [Standing(*row) for row in rows]


async def boards_of(db: Database, challenge: int, player: int) -> list[int]:
    """The servers in which the player entered, or `AMONG_FRIENDS`."""
    sql = "SELECT guild FROM entrants WHERE challenge = ? AND player = ?"
    return [guild for (guild,) in await db.read(sql, challenge, player)]


async def admit(db: Database, challenge: int, guild: int, player: int, thread: int) -> None:
    sql = "UPDATE entrants SET admitted = ? WHERE challenge = ? AND guild = ? AND player = ?"
    await db.write(sql, thread, challenge, guild, player)


async def overall_place(db: Database, challenge: int, won: bool, merit: int) -> tuple[int, int]:
    """A result's place among all ranked attempts, and their number."""
    ((better, ranked),) = await db.read(
        "SELECT total((won, merit) > (?, ?)), count(*) FROM games WHERE challenge = ? AND ranked_day IS NOT NULL",
        *(won, merit, challenge),
    )
    return int(better) + 1, ranked


async def totals(db: Database, guild: int, since: str, points: Sequence[int]) -> list[Total]:
    """Everyone's placing points from a day on, best first. The last of `points` is for all further places."""
    scale = " ".join(f"WHEN {place} THEN {worth}" for place, worth in enumerate(points[:-1], 1))
    rows = await db.read(
        f"SELECT t.*, p.name FROM (SELECT player, sum(CASE place {scale} ELSE {points[-1]} END) AS points,"
        " count(*) AS played, sum(place = 1) AS firsts FROM entrants"
        " WHERE guild = ? AND day >= ? AND place IS NOT NULL AND earns GROUP BY player) t"
        " JOIN players p ON p.id = t.player ORDER BY points DESC, firsts DESC, played",
        *(guild, since),
    )
    return [Total(*row) for row in rows]


async def tallies(db: Database, player: int) -> list[Tally]:
    rows = await db.read(
        "SELECT game, practice != '' AS apart, faction, count(*), sum(won),"
        " max(CASE status WHEN 'finished' THEN score END), sum(tied), hints > 0 AS hinted FROM games"
        " WHERE owner = ? AND status IN ('finished', 'resigned') AND puzzle IS NULL"
        " GROUP BY game, apart, faction, hinted",
        player,
    )
    return [Tally(*row) for row in rows]


async def recent_scores(db: Database, player: int, game: str, limit: int) -> list[tuple[int, bool]]:
    """Score and win of the latest finished games that count, oldest first."""
    rows = await db.read(
        "SELECT score, won FROM games WHERE owner = ? AND game = ? AND status = 'finished' AND practice = ''"
        " AND hints = 0 ORDER BY id DESC LIMIT ?",
        *(player, game, limit),
    )
    return [(score, bool(won)) for score, won in reversed(rows)]


async def ranked_days(db: Database, player: int) -> list[str]:
    sql = "SELECT DISTINCT ranked_day FROM games WHERE owner = ? AND ranked_day IS NOT NULL ORDER BY ranked_day"
    return [day for (day,) in await db.read(sql, player)]
