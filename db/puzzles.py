"""The stock of puzzles, and how people have done at them."""

import sqlite3
from collections.abc import Iterable, Mapping

from msgspec import Struct

from db.database import Database, insert
from db.games import GameRow

_UNSEEN = "NOT retired AND day IS NULL AND NOT EXISTS (SELECT 1 FROM games WHERE puzzle = puzzles.id)"


class PuzzleRow(Struct, frozen=True):
    """`day` is the ISO date on which it is or was the puzzle of the day."""

    id: int
    game: str
    pack: str | None
    body: str
    digest: str | None = None
    day: str | None = None
    retired: bool = False


class PuzzleResult(Struct):
    """A player's tries at a puzzle, up to the first that solved it. An undo past a reveal counts as one more.

    solved: when, or None. helped: by a hint, or by a look at the solution.
    """

    player: int
    day: str | None
    tries: int
    solved: float | None
    helped: bool


async def add(db: Database, rows: Iterable[PuzzleRow], packs: Mapping[str, str]) -> None:
    """Stock the puzzles that are new, and keep their packs, which are given by digest, for good."""

    def work(writer: sqlite3.Connection) -> None:
        keep = "INSERT INTO packs (digest, source, custom) VALUES (?, ?, 0) ON CONFLICT DO UPDATE SET custom = 0"
        writer.executemany(keep, packs.items())
        for row in rows:
            if not writer.execute("SELECT 1 FROM puzzles WHERE digest = ?", (row.digest,)).fetchone():
                insert(writer, "puzzles", row)

    await db.transact(work)


async def get(db: Database, puzzle: int) -> PuzzleRow | None:
    return await db.row(PuzzleRow, "puzzles WHERE id = ?", puzzle)


async def retire(db: Database, puzzle: int) -> None:
    await db.write("UPDATE puzzles SET retired = 1 WHERE id = ?", puzzle)


async def unseen(db: Database) -> dict[str, int]:
    """How many puzzles of each game nobody has tried."""
    rows = await db.read(f"SELECT game, count(*) FROM puzzles WHERE {_UNSEEN} GROUP BY game")
    return {game: int(count) for game, count in rows}


async def of_day(db: Database, day: str) -> PuzzleRow | None:
    return await db.row(PuzzleRow, "puzzles WHERE day = ? AND NOT retired", day)


async def for_a_day(db: Database, game: str) -> PuzzleRow | None:
    """The newest puzzle that nobody has seen; failing that, the one that has been a day's least often."""
    days = "SELECT count(day) FROM puzzles AS other WHERE other.body = puzzles.body"
    return await db.row(PuzzleRow, f"puzzles WHERE game = ? AND {_UNSEEN} ORDER BY id DESC", game) or await db.row(
        PuzzleRow, f"puzzles WHERE game = ? AND NOT retired AND digest IS NOT NULL ORDER BY ({days}), id", game
    )


async def set_day(db: Database, row: PuzzleRow, day: str) -> None:
    """One that has been seen is copied, so that the day's results are its own."""

    def work(writer: sqlite3.Connection) -> None:
        if not writer.execute(f"UPDATE puzzles SET day = ? WHERE id = ? AND {_UNSEEN}", (day, row.id)).rowcount:
            insert(writer, "puzzles", PuzzleRow(0, row.game, row.pack, row.body, day=day))

    await db.transact(work)


async def next_for(db: Database, player: int, game: str, today: str) -> PuzzleRow | None:
    """The oldest puzzle that the player has not played to an end, or else the one played longest ago. Not today's."""
    ended = "SELECT max(id) FROM games WHERE puzzle = puzzles.id AND owner = ?1 AND status != 'live'"
    todays = "SELECT body FROM puzzles WHERE day = ?3"
    source = f"puzzles WHERE game = ?2 AND NOT retired AND digest IS NOT NULL AND body NOT IN ({todays})"
    return await db.row(PuzzleRow, f"{source} ORDER BY ({ended}), id", player, game, today)


async def ended_by(db: Database, player: int) -> int:
    """How many puzzles the player has played to an end."""
    ((count,),) = await db.read("SELECT count(DISTINCT puzzle) FROM games WHERE owner = ? AND status != 'live'", player)
    return int(count)


async def live_try(db: Database, puzzle: int, player: int) -> GameRow | None:
    return await db.row(GameRow, "games WHERE puzzle = ? AND owner = ? AND status = 'live'", puzzle, player)


async def note_aid(db: Database, puzzle: int, player: int, *, rewinds: int = 0, saw_solution: bool = False) -> None:
    """Once the puzzle is solved, nothing more is noted."""
    await db.write(
        "INSERT INTO puzzle_aids SELECT ?1, ?2, ?3, ?4"
        " WHERE NOT EXISTS (SELECT 1 FROM games WHERE owner = ?1 AND puzzle = ?2 AND won)"
        " ON CONFLICT DO UPDATE SET rewinds = rewinds + ?3, saw_solution = saw_solution OR ?4",
        *(player, puzzle, rewinds, saw_solution),
    )


async def result(db: Database, puzzle: int, player: int) -> PuzzleResult | None:
    return next(iter(await _results(db, "g.puzzle = ? AND g.owner = ?", puzzle, player)), None)


async def results_of_puzzle(db: Database, puzzle: int) -> list[PuzzleResult]:
    return await _results(db, "g.puzzle = ?", puzzle)


async def results_of_days(db: Database, player: int) -> list[PuzzleResult]:
    return await _results(db, "g.owner = ? AND p.day IS NOT NULL", player)


async def _results(db: Database, which: str, *values: int) -> list[PuzzleResult]:
    solved_before = "SELECT 1 FROM games WHERE puzzle = g.puzzle AND owner = g.owner AND won AND id < g.id"
    rows = await db.read(
        "SELECT g.owner, p.day, count(*) + ifnull(a.rewinds, 0), max(CASE WHEN g.won THEN g.updated END),"
        " sum(g.hints) > 0 OR ifnull(a.saw_solution, 0) FROM games g JOIN puzzles p ON p.id = g.puzzle"
        " LEFT JOIN puzzle_aids a ON a.player = g.owner AND a.puzzle = g.puzzle"
        f" WHERE {which} AND NOT EXISTS ({solved_before}) GROUP BY g.puzzle, g.owner",
        *values,
    )
    return [PuzzleResult(player, day, tries, solved, bool(helped)) for player, day, tries, solved, helped in rows]
