"""Moves made away from the live message: `/move`, each game's verbs, and those confirmed in private."""

from typing import Any

import discord
from discord import ButtonStyle, app_commands

from cogs.autocomplete import chosen_value, suggestions
from cogs.commands.base import FeatureCog
from cogs.commands.presses import with_current_table
from cogs.dispatcher import pressed, served
from cogs.screens.controls import confirmation, control
from cogs.screens.live import caution_panel
from cogs.transport.ids import Op, Press, unpack_answer
from cogs.transport.reply import Reply
from cogs.transport.screen import Screen
from engine.game import Game
from engine.wording import Verb
from services import typed
from services.errors import RefusedError
from services.moves import caution, pending
from services.table import Table


class Typed(FeatureCog):
    @app_commands.command(description="Answer whatever your game is asking")
    @app_commands.describe(answer="Your choice; separate several with commas")
    @served
    async def move(self, reply: Reply, answer: str) -> None:
        await self._move(reply, None, None, answer)

    @move.autocomplete("answer")
    async def _answers(self, interaction: discord.Interaction, text: str) -> list[app_commands.Choice[str]]:
        return await suggestions(self._complete(interaction, None, None, text))

    @pressed(Op.PLAY_IT)
    @with_current_table
    async def _play_it(self, reply: Reply, press: Press, table: Table) -> None:
        moved = await self.services.moves.answer(table, unpack_answer(pending(table)[1], press.arg))
        await self.live_messages.after_aside(reply, moved, "Played.")

    def group(self, game: Game[Any]) -> app_commands.Group:
        """`/<game> <verb>` for each verb that the game declares."""
        group = app_commands.Group(name=game.id, description=f"Make a move in {game.wording.short_title}")
        for verb in game.wording.verbs:
            group.add_command(self._verb_command(game, verb))
        return group

    def _verb_command(self, game: Game[Any], verb: Verb) -> app_commands.Command[Any, ..., None]:
        async def with_argument(interaction: discord.Interaction, choice: str) -> None:
            async def work(reply: Reply) -> None:
                await self._move(reply, game, verb.id, await chosen_value(interaction, "choice", choice))

            await self.dispatcher.serve(interaction, work)

        async def bare(interaction: discord.Interaction) -> None:
            await with_argument(interaction, "")

        async def complete(interaction: discord.Interaction, text: str) -> list[app_commands.Choice[str]]:
            return await suggestions(self._complete(interaction, game, verb.id, text))

        if verb.argument is None:
            return app_commands.Command(name=verb.id, description=verb.description, callback=bare)
        app_commands.rename(choice=verb.argument)(with_argument)
        app_commands.describe(choice="Choose from what is possible now")(with_argument)
        app_commands.autocomplete(choice=complete)(with_argument)
        return app_commands.Command(name=verb.id, description=verb.description, callback=with_argument)

    async def _move(self, reply: Reply, game: Game[Any] | None, verb: str | None, text: str) -> None:
        row = await self.services.tables.here(reply.channel, reply.user, game.id if game else None)
        async with self.services.tables.for_owner(row.id, reply.user) as table:
            if game and game.id != row.game:
                title = self.services.catalog.title(row.game)
                command = "move" if table.game.is_companion else row.game
                raise RefusedError(f"The game here is {title}, so its moves are under `/{command}`.")
            answer = typed.read_verb(table, verb, text) if verb else typed.read_answer(table, text)
            if why := caution(table, answer, from_menu=False):
                confirm = confirmation("Confirm", control(table, Op.PLAY_IT, answer), ButtonStyle.success)
                await reply.private(Screen(panels=[caution_panel(why)], rows=[confirm]))
            else:
                await self.live_messages.bring_down(reply, await self.services.moves.answer(table, answer))

    async def _complete(
        self, interaction: discord.Interaction, game: Game[Any] | None, verb: str | None, text: str
    ) -> list[tuple[str, str]]:
        row = await self.services.tables.here(
            interaction.channel_id or 0, interaction.user.id, game.id if game else None
        )
        if row.owner != interaction.user.id or (game and game.id != row.game):
            return []
        return typed.complete(await self.services.tables.load(row), text, verb)
