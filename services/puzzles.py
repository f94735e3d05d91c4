"""Puzzles: the day's and the next one, each person's tries and streak, hints and the solution."""

import asyncio
import datetime as dt
import functools
from dataclasses import dataclass
from typing import Any

from db import games, puzzles
from db.database import Database
from db.games import GameRow, Place, Practice
from db.puzzles import PuzzleResult, PuzzleRow
from engine.advice import Plan, PlannedMove
from engine.game import Advice, Game
from engine.puzzle_solutions import Told, next_answer, tell
from services.calendar import Calendar
from services.coach import Coach
from services.errors import RefusedError
from services.lobby import Deal, Lobby, Person
from services.moves import pending
from services.pack_store import PackStore
from services.puzzle_stock import PuzzleStock, decoded
from services.table import Table

NONE_READY = "No puzzle is ready just now. I am making one, so try again in a few minutes."
RETIRED = "A rule has been corrected, and that puzzle no longer works. `/puzzle` gives another."
ON_THE_LINE = "It is the next move of the solution."
OFF_THE_LINE = "You have left the solution's line, so this may not be enough. Undo leads back to it."


@dataclass(frozen=True)
class Standing:
    """Where a player stands with a puzzle. `closes`: when it stops being the puzzle of the day, if it is that."""

    puzzle: PuzzleRow
    result: PuzzleResult
    closes: float | None
    streak: int
    best_streak: int

    @property
    def streak_at_stake(self) -> bool:
        return self.closes is not None and self.result.solved is None and not self.result.helped


@dataclass(frozen=True)
class Solution:
    game: Game[Any]
    winning: Told
    obvious: Told


class Puzzles:
    def __init__(
        self, db: Database, stock: PuzzleStock, pack_store: PackStore, calendar: Calendar, lobby: Lobby, coach: Coach
    ) -> None:
        self._db, self._stock, self._pack_store, self._calendar = db, stock, pack_store, calendar
        self._lobby, self._coach = lobby, coach
        self._choosing, self._starting = asyncio.Lock(), asyncio.Lock()

    async def of_the_day(self) -> PuzzleRow:
        """Today's puzzle, the same for everyone. It is chosen on first use, and the games take turns."""
        today = self._calendar.today()
        async with self._choosing:
            if row := await self._stock.take(functools.partial(puzzles.of_day, self._db, today.isoformat())):
                return row
            for game in self._in_turn(today.toordinal()):
                if row := await self._stock.take(functools.partial(puzzles.for_a_day, self._db, game)):
                    await puzzles.set_day(self._db, row, today.isoformat())
                    break
            return self._ready(await puzzles.of_day(self._db, today.isoformat()))

    async def next_for(self, user: int, game: Game[Any] | None = None) -> PuzzleRow:
        """One of that game. Without a game it is the day's until the user has solved it or had help with it."""
        if game and game.id not in self._stock.games:
            raise RefusedError(f"{game.wording.short_title} has no puzzles. Leave `game` out for the day's.")
        todays = await self.of_the_day()
        result = await puzzles.result(self._db, todays.id, user)
        if game is None and not (result and (result.solved or result.helped)):
            return todays
        ended = await puzzles.ended_by(self._db, user)
        for title in [game.id] if game else self._in_turn(ended):
            find = functools.partial(puzzles.next_for, self._db, user, title, todays.day or "")
            if row := await self._stock.take(find):
                return row
        return self._ready(None)

    async def get(self, puzzle: int) -> PuzzleRow:
        row = await puzzles.get(self._db, puzzle)
        if row is None:
            raise RefusedError("That puzzle is no longer here. `/puzzle` gives another.")
        if not await self._stock.holds(row):
            raise RefusedError(RETIRED)
        return row

    async def attempt(self, row: PuzzleRow, person: Person, place: Place) -> int:
        """The id of the person's unfinished try at the puzzle, which is begun at `place` if there is none."""
        game, puzzle = self._stock.games[row.game], decoded(row)
        kind = Practice.DAILY_PUZZLE if self._closes(row) else Practice.PUZZLE
        pack = await self._pack_store.pinned(game, row.pack)
        deal = Deal(game, pack, f"puzzle {row.id}", puzzle.options, kind, [puzzle.first_step()], puzzle=row.id)
        async with self._starting:
            if begun := await puzzles.live_try(self._db, row.id, person.id):
                return begun.id
            game_id = await self._lobby.start(deal, person, place)
        self._stock.refill()
        return game_id

    async def results(self, row: PuzzleRow) -> list[PuzzleResult]:
        """Everyone who solved a day's puzzle on its day and without help: fewest tries first, then earliest."""
        results = filter(self._earns_the_day, await puzzles.results_of_puzzle(self._db, row.id))
        return sorted(results, key=lambda result: (result.tries, result.solved))

    async def streaks(self, user: int) -> tuple[int, int]:
        """The current and the longest run of days' puzzles solved. Today does not break it until it ends."""
        results = filter(self._earns_the_day, await puzzles.results_of_days(self._db, user))
        return self._calendar.streaks(result.day for result in results if result.day)

    async def standing(self, puzzle: int, user: int) -> Standing:
        row, result = await puzzles.get(self._db, puzzle), await puzzles.result(self._db, puzzle, user)
        if row is None or result is None:
            raise RefusedError("Try the puzzle first: `/puzzle` gives it.")
        return Standing(row, result, self._closes(row), *await self.streaks(user))

    async def solution(self, puzzle: int, user: int) -> Solution:
        """For someone who has tried the puzzle. If they have not solved it, that now counts as help."""
        await self.standing(puzzle, user)
        row = await self.get(puzzle)
        game, made = self._stock.games[row.game], decoded(row)
        pack = await self._pack_store.pinned(game, row.pack)
        await puzzles.note_aid(self._db, puzzle, user, saw_solution=True)
        return Solution(game, tell(game, pack, made, made.solution), tell(game, pack, made, made.trap))

    async def hint(self, table: Table) -> Plan:
        """The solution's next move, or the coach's once the player has left it. It is counted against the try."""
        position, prompt = pending(table)
        solution = decoded(await self.get(table.row.puzzle or 0)).solution
        given = [said.answer for step in table.steps for said in step.answers]
        answer = await asyncio.to_thread(next_answer, position.match, solution, given)
        if answer is None:
            advice = Advice((await self._coach.hint(table)).answer, OFF_THE_LINE)
        else:
            advice = Advice(answer, ON_THE_LINE)
            await games.count_hint(self._db, table.row.id)
        return Plan([PlannedMove(prompt.key, advice, table.game.wording.describe(table.view, prompt, advice.answer))])

    async def rewound(self, row: GameRow) -> None:
        """Count an undo past a reveal as a further try, if the game is a puzzle."""
        if row.puzzle:
            await puzzles.note_aid(self._db, row.puzzle, row.owner, rewinds=1)

    def _ready(self, row: PuzzleRow | None) -> PuzzleRow:
        if not self._stock.games:
            raise RefusedError("None of my games has puzzles. `/play` starts an ordinary game.")
        self._stock.refill()
        if row is None:
            raise RefusedError(NONE_READY)
        return row

    def _in_turn(self, count: int) -> list[str]:
        titles = list(self._stock.games)
        return [titles[(count + later) % len(titles)] for later in range(len(titles))]

    def _closes(self, row: PuzzleRow) -> float | None:
        today = self._calendar.today()
        return self._calendar.opens(today + dt.timedelta(1)) if row.day == today.isoformat() else None

    def _earns_the_day(self, result: PuzzleResult) -> bool:
        if result.day is None or result.solved is None or result.helped:
            return False
        return result.solved < self._calendar.opens(dt.date.fromisoformat(result.day) + dt.timedelta(1))
