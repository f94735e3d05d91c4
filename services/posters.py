"""An ended game as a poster: its result, its score by source, and every side's score over time."""

import asyncio
import functools

from db import games
from db.database import Database
from db.games import Status
from engine.game import Result
from engine.history import results_by_turn
from engine.par import Par
from render import load_portrait
from render.charts import Axes, Series
from render.kit.theme import AUTOMA, COACH, PLAYER
from render.poster import Poster
from services.recovery import mended
from services.table import Table


class Posters:
    def __init__(self, db: Database) -> None:
        self._db = db

    async def results_by_turn(self, table: Table) -> list[Result]:
        """The standing at the start and after each turn."""
        game, pack, steps = table.game, table.pack, await games.steps(self._db, table.row.id)
        return await asyncio.to_thread(lambda: results_by_turn(game, pack, mended(game, pack, steps)))

    async def of(self, table: Table, par: Par | None) -> Poster:
        wording, result = table.game.wording, table.game.result(table.view)
        portrait = load_portrait(table.game.id)
        resigned = table.row.status == Status.RESIGNED
        return Poster(
            result.won and not resigned,
            " · ".join(filter(None, [wording.short_title, _played(table, result)])),
            result.brief,
            result.score,
            None if result.rival is None else (wording.automa, result.rival),
            (f"Par (coach {'won' if par.won else 'lost'})", par.score) if par else None,
            wording.score_sources(table.view),
            await self._curves(table, par),
            Axes(wording.turn_name),
            functools.partial(portrait, table.view) if portrait else None,
            resigned,
            table.row.tied,
        )

    async def _curves(self, table: Table, par: Par | None) -> list[Series]:
        """None for a puzzle, which is a turn or two, or a companion, which learns the score only at the end."""
        if table.row.puzzle or table.game.is_companion:
            return []
        results = await self.results_by_turn(table)
        curves = [Series("You", [one.score for one in results], colour=PLAYER)]
        if results[-1].rival is not None:
            curves.append(Series(table.game.wording.automa, [one.rival or 0 for one in results], colour=AUTOMA))
        if par:
            curves.append(Series("The coach", par.curve, colour=COACH, dashed=True))
        return curves


def _played(table: Table, result: Result) -> str:
    """A shared puzzle must not pass for a whole game, and a companion is not told the faction."""
    if table.row.puzzle:
        return "a puzzle"
    return "" if table.game.is_companion else result.faction
