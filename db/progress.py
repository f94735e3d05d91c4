"""A player's unassisted games, and what each was judged to have earned."""

from collections.abc import Iterable, Sequence

from msgspec import Struct

from db.database import Database


class Play(Struct):
    """An ended game without hints that is not practice. `achievements` is None until it has been judged."""

    id: int
    level: str
    faction: str
    won: bool
    score: int
    achievements: tuple[str, ...] | None
    par: int | None


async def unassisted(db: Database, player: int, game: str) -> list[Play]:
    """In the order that they ended."""
    rows = await db.read(
        "SELECT id, coalesce(json_extract(options, '$.level'), 'standard'), faction, won, score, achievements, par"
        " FROM games LEFT JOIN judged ON judged.game = id WHERE owner = ? AND games.game = ?"
        " AND status IN ('finished', 'resigned') AND practice = '' AND hints = 0 ORDER BY updated, id",
        *(player, game),
    )
    return [
        Play(number, level, faction, bool(won), score, None if earned is None else tuple(earned.split()), par)
        for number, level, faction, won, score, earned, par in rows
    ]


async def judge(db: Database, verdicts: Iterable[tuple[int, Sequence[str], int | None]]) -> None:
    """Store each game's achievements and par. A game that was deleted meanwhile is passed over."""
    rows = [(" ".join(earned), par, game) for game, earned, par in verdicts]
    sql = "INSERT OR IGNORE INTO judged SELECT id, ?, ? FROM games WHERE id = ?"
    await db.transact(lambda writer: writer.executemany(sql, rows))


async def set_par(db: Database, game: int, par: int) -> None:
    await db.write("UPDATE judged SET par = ? WHERE game = ? AND par IS NULL", par, game)
