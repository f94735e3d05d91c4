"""Asking the coach, with `/hint` or the button, and playing what it suggests."""

from discord import ButtonStyle, app_commands

from cogs.commands.base import FeatureCog
from cogs.commands.presses import with_current_table
from cogs.dispatcher import pressed, served
from cogs.screens.controls import control
from cogs.transport.ids import Op, Press, pack_answer
from cogs.transport.reply import Reply
from cogs.transport.screen import Button, Screen
from engine.advice import Plan
from services.moves import pending
from services.table import Table


class Hints(FeatureCog):
    @app_commands.command(description="Ask the coach for a move, privately (the result notes that you did)")
    @served
    async def hint(self, reply: Reply) -> None:
        await self._advise(reply, (await self.services.tables.here(reply.channel, reply.user)).id)

    @pressed(Op.HINT)
    async def _hint(self, reply: Reply, press: Press) -> None:
        reply.expect_a_wait()
        await self._advise(reply, press.subject)

    @pressed(Op.PLAY_ACTION)
    @with_current_table
    async def _play_action(self, reply: Reply, _press: Press, table: Table) -> None:
        moved = await self.services.moves.answer_all(table, await self.services.coach.whole_action(table))
        await self.live_messages.after_aside(reply, moved, "Played.")

    async def _advise(self, reply: Reply, game_id: int) -> None:
        async with self.services.tables.for_owner(game_id, reply.user) as table:
            pending(table)
        adviser = self.services.puzzles.hint if table.row.puzzle else self.services.coach.plan
        plan = await adviser(table)  # with the game unlocked, so that no press waits
        await reply.private(_screen(table, plan))


def _screen(table: Table, plan: Plan) -> Screen:
    first, *later = plan.moves
    lines = [f"🎓 The coach suggests: {first.described}", f"*{first.advice.reason}*"]
    lines += [f"Then: {move.described}" for move in later]
    packed = pack_answer(pending(table)[1], first.advice.answer)
    buttons = [Button("Play it", control(table, Op.PLAY_IT, packed), ButtonStyle.success)]
    if later or plan.goes_on:
        buttons.append(Button("Play the whole action", control(table, Op.PLAY_ACTION), ButtonStyle.primary))
    if plan.goes_on:
        lines.append("-# The rest of the action depends on what it reveals.")
    return Screen("\n".join(lines), rows=[buttons])
