"""Undo, cancel, the practice rewind and resigning."""

import contextlib

from discord import app_commands

from cogs.commands.base import FeatureCog
from cogs.commands.presses import with_current_table
from cogs.dispatcher import pressed, served
from cogs.screens.controls import confirmation, control
from cogs.transport.ids import Op, Press
from cogs.transport.reply import Reply
from cogs.transport.screen import Screen
from db.games import Status
from services.errors import RefusedError, UnloadableError
from services.moves import Undo, pending, undo_kind
from services.table import Table
from services.tables import MOVED_ON


class UndoAndResign(FeatureCog):
    @app_commands.command(description="Take back your last press")
    @app_commands.describe(cancel="Cancel the whole unfinished action instead")
    @served
    async def undo(self, reply: Reply, cancel: bool = False) -> None:
        row = await self.services.tables.here(reply.channel, reply.user)
        async with self.services.tables.for_owner(row.id, reply.user) as table:
            if undone := await self._take_back(reply, table, cancel=cancel):
                await self.live_messages.bring_down(reply, undone)

    @pressed(Op.UNDO, Op.CANCEL)
    @with_current_table
    async def _undo(self, reply: Reply, press: Press, table: Table) -> None:
        if undone := await self._take_back(reply, table, cancel=press.op is Op.CANCEL):
            await self.live_messages.after_press(reply, undone)

    @pressed(Op.REWIND)
    @with_current_table
    async def _rewind(self, reply: Reply, _press: Press, table: Table) -> None:
        undone = await self.services.moves.undo(table, practice=True)
        await self.live_messages.after_aside(reply, undone, "Taken back. This is now a practice game.")

    @app_commands.command(description="Give up the game being played here")
    @served
    async def resign(self, reply: Reply) -> None:
        row = await self.services.tables.here(reply.channel, reply.user)
        with contextlib.suppress(UnloadableError):
            async with self.services.tables.for_owner(row.id, reply.user) as table:
                if table.row.status == Status.SETUP:
                    await self.services.lobby.call_off(table)
                    await reply.private("The game had not begun, so it is simply called off.")
                    await self.live_messages.retire(table.row)
                    return
                pending(table)
        cost = "It counts as a loss."
        if row.challenge:
            cost = "It ends your one attempt, unranked, and counts as a loss in `/stats`."
        if row.puzzle:
            cost = "That ends this try at the puzzle. You can then retry, or see the solution."
        text = (
            f"Resign {self.services.catalog.title(row.game)}? {cost} To pause instead, just leave: games never expire."
        )
        await reply.private(Screen(text, rows=[confirmation("Resign", Op.RESIGN.id(row.id))]))

    @pressed(Op.RESIGN)
    async def _resign(self, reply: Reply, press: Press) -> None:
        try:
            async with self.services.tables.for_owner(press.subject, reply.user) as table:
                if table.row.channel != reply.channel:
                    raise RefusedError(MOVED_ON)
                await self.live_messages.after_aside(reply, await self.services.moves.resign(table), "You resigned.")
        except UnloadableError:  # raised only to the game's owner
            row = await self.services.tables.resign_unloadable(press.subject)
            await reply.show(Screen("You resigned. `/export` still gives the game as a file."))
            await self.live_messages.retire(row)

    @pressed(Op.DISMISS)
    async def _dismiss(self, reply: Reply, _press: Press) -> None:
        await reply.show(Screen("Nothing was changed."))

    async def _take_back(self, reply: Reply, table: Table, *, cancel: bool) -> Table | None:
        """The table after the undo, or None if the player was first asked whether to make it a practice game."""
        if cancel:
            return await self.services.moves.cancel(table)
        if undo_kind(table) is Undo.PRACTICE and not table.row.practice:
            text = (
                "Your last move revealed something. You can still take it back, but the game then counts as"
                " practice and is kept apart in your records."
            )
            await reply.private(Screen(text, rows=[confirmation("Undo further (practice)", control(table, Op.REWIND))]))
            return None
        if undo_kind(table) is Undo.PRACTICE:
            await self.services.puzzles.rewound(table.row)
        return await self.services.moves.undo(table, practice=True)
