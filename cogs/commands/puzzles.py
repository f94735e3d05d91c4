"""`/puzzle`, and the buttons of a puzzle's ending."""

from collections.abc import Iterable
from typing import Any

from discord import app_commands

from cogs.commands.base import FeatureCog
from cogs.dispatcher import pressed, served
from cogs.screens.puzzles import solution_screen, solution_warning
from cogs.transport.ids import Op, Press
from cogs.transport.reply import Reply
from db.puzzles import PuzzleRow
from engine.game import Game


class Puzzles(FeatureCog):
    def offered_games(self) -> Iterable[Game[Any]]:
        return self.services.puzzle_stock.games.values()

    @app_commands.command(description="Win a game from its last moves, in two or three minutes")
    @app_commands.describe(game="A puzzle from this game; leave out for the puzzle of the day")
    @served
    async def puzzle(self, reply: Reply, game: str | None = None) -> None:
        chosen = self.services.catalog.named(game) if game else None
        await self._open(reply, await self.services.puzzles.next_for(reply.user, chosen))

    @pressed(Op.PUZZLE)
    async def _try(self, reply: Reply, press: Press) -> None:
        """The subject is a puzzle's id, or 0 for whichever is the day's."""
        puzzles = self.services.puzzles
        await self._open(reply, await (puzzles.get(press.subject) if press.subject else puzzles.of_the_day()))

    @pressed(Op.NEXT_PUZZLE)
    async def _next(self, reply: Reply, press: Press) -> None:
        game = self.services.catalog.named(press.arg)
        await self._open(reply, await self.services.puzzles.next_for(reply.user, game))

    @pressed(Op.SOLUTION)
    async def _solution(self, reply: Reply, press: Press) -> None:
        puzzles = self.services.puzzles
        if not press.arg and (await puzzles.standing(press.subject, reply.user)).streak_at_stake:
            await reply.private(solution_warning(press.subject))
            return
        screen = solution_screen(press.subject, await puzzles.solution(press.subject, reply.user))
        await (reply.show(screen) if press.arg else reply.private(screen))

    async def _open(self, reply: Reply, puzzle: PuzzleRow) -> None:
        game_id = await self.services.puzzles.attempt(puzzle, reply.person, reply.private_place)
        await self.delivery.game_threads.bring(reply, game_id)
