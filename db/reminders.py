"""What is about to run out, for those who asked to be reminded."""

from db.database import Database
from db.games import GameRow

_WILLING = "SELECT id FROM players WHERE reminders"


async def attempts_closing(db: Database, after: float, by: float) -> list[GameRow]:
    closing = "SELECT id FROM challenges WHERE closes > ? AND closes <= ?"
    source = f"games WHERE challenge IN ({closing}) AND status = 'live' AND +owner IN ({_WILLING})"
    return await db.rows(GameRow, source, after, by)


async def streaks_ending(db: Database, yesterday: str) -> list[int]:
    """Those whose last ranked finish was on that day."""
    sql = f"{_WILLING} AND (SELECT max(ranked_day) FROM games WHERE owner = players.id) = ?"
    return [player for (player,) in await db.read(sql, yesterday)]
