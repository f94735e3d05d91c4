"""`/companion`, and the forms in which its numbers are typed."""

from discord import app_commands

from cogs.commands.base import FeatureCog
from cogs.commands.presses import with_current_table
from cogs.dispatcher import pressed, served
from cogs.screens import forms
from cogs.screens.controls import Focus
from cogs.transport.ids import Op, Press
from cogs.transport.modal import entered
from cogs.transport.reply import Reply
from engine.forms import Form
from engine.prompts import IllegalAnswerError
from services.errors import RefusedError
from services.lobby import Deal
from services.moves import pending
from services.table import Table
from services.tables import MOVED_ON


class Companion(FeatureCog):
    @app_commands.command(description="Play with the real box: I give the set-up, run the automa and add up the score")
    @app_commands.describe(game="The game on your table", here="Play in this channel instead of a new thread")
    @served
    async def companion(self, reply: Reply, game: str, here: bool = False) -> None:
        await self.delivery.game_threads.start(reply, Deal(self.services.catalog.companion_of(game), None), here=here)

    @pressed(Op.OPEN_FORM)
    @with_current_table
    async def _open(self, reply: Reply, press: Press, table: Table) -> None:
        if not await reply.ask(forms.dialog(table, _form(table), press.arg)):
            raise RefusedError("I was too slow to open the form. Press again, or give the numbers in order in `/move`.")

    @pressed(Op.SUBMIT_FORM)
    @with_current_table
    async def _submit(self, reply: Reply, _press: Press, table: Table) -> None:
        form, typed = _form(table), entered(reply.interaction)
        try:
            numbers = form.read(typed)
        except IllegalAnswerError as faults:
            focus = Focus(typed=forms.pack_typed(form, typed), faults=str(faults))
            await self.live_messages.after_press(reply, table, focus)
            return
        await self.live_messages.after_press(reply, await self.services.moves.answer(table, numbers))


def _form(table: Table) -> Form:
    _, prompt = pending(table)
    if not isinstance(prompt, Form):
        raise RefusedError(MOVED_ON)
    return prompt
