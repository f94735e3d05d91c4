"""Starting a game, setting it up, finding it again and putting it aside."""

import discord
from discord import app_commands

from cogs.autocomplete import suggestions
from cogs.commands.base import FeatureCog
from cogs.commands.presses import with_current_table
from cogs.commands.watch import watch_screen
from cogs.dispatcher import pressed, served
from cogs.screens.board import link
from cogs.screens.controls import Focus
from cogs.screens.ending import outcome
from cogs.screens.setup import page_with
from cogs.screens.standings import kind_of
from cogs.transport.ids import Op, Press, full_id, number
from cogs.transport.reply import Reply
from cogs.transport.screen import MAX_CHOICES, Choice, Menu, Panel, Screen
from db.challenges import Challenge
from db.games import GameRow
from engine.names import fold
from services.errors import RefusedError
from services.table import Table
from services.tables import MOVED_ON


class Lobby(FeatureCog):
    @app_commands.command(description="Start a solo game")
    @app_commands.describe(
        game="Which game",
        seed="Any text: the same seed gives the same deal (counts as practice)",
        here="Play in this channel instead of a new thread",
        pack="A content pack from /pack list (counts as practice)",
    )
    @served
    async def play(
        self, reply: Reply, game: str, seed: str | None = None, here: bool = False, pack: str | None = None
    ) -> None:
        deal = await self.services.lobby.deal(self.services.catalog.named(game), seed, pack, reply.guild, reply.user)
        await self.delivery.game_threads.start(reply, deal, here=here)

    @play.autocomplete("pack")
    async def _packs(self, interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        async def found() -> list[tuple[str, str]]:
            offers = await self.services.pack_store.offers(interaction.guild_id, interaction.user.id)
            game = interaction.namespace.game
            fitting = (offer for offer in offers if not game or offer.game in (None, game))
            return [(offer.shown, offer.value) for offer in fitting if fold(typed) in fold(offer.shown)]

        return await suggestions(found())

    @pressed(Op.SET, Op.SETUP_PAGE, Op.PRESET, Op.START, Op.CALL_OFF)
    @with_current_table
    async def _set_up(self, reply: Reply, press: Press, table: Table) -> None:
        lobby = self.services.lobby
        if press.op is Op.CALL_OFF:
            await lobby.call_off(table)
            await reply.update("This game was called off before it began.")
        elif press.op is Op.START:
            await self.live_messages.after_press(reply, await lobby.begin(table))
        elif press.op is Op.PRESET:
            await self.live_messages.after_press(reply, await lobby.begin_preset(table, press.arg))
        elif press.op is Op.SETUP_PAGE:
            await self.live_messages.after_press(reply, table, Focus(page=number(press.arg)))
        else:
            setting, _, choice = press.arg.partition("=")
            offered = (known for one in table.game.settings(table.pack) for known in one.choices)
            chosen = await lobby.choose(table, setting, full_id(press.value if press.values else choice, offered))
            await self.live_messages.after_press(reply, chosen, Focus(page=page_with(table, setting)))

    @pressed(Op.REMATCH)
    async def _rematch(self, reply: Reply, press: Press) -> None:
        async with self.services.tables.for_owner(press.subject, reply.user) as table:
            if press.arg == "same":
                deal = await self.services.replays.same_deal(table, reply.user)
            else:
                deal = self.services.lobby.fresh_deal(table, press.arg.removeprefix("new").removeprefix("/"))
            await self.delivery.game_threads.start(reply, deal, here=True, private=table.row.whispered)

    @app_commands.command(description="Show the game being played here, at the bottom of the chat")
    @served
    async def board(self, reply: Reply) -> None:
        row = await self.services.tables.here(reply.channel, reply.user, ended=True)
        if row.owner != reply.user:
            await reply.private(await watch_screen(self.delivery, reply, row))
            return
        async with self.services.tables.for_owner(row.id, reply.user) as table:
            await self.live_messages.bring_down(reply, table)

    @app_commands.command(description="List your unfinished games, and bring one to this channel")
    @served
    async def games(self, reply: Reply) -> None:
        unfinished = await self.services.lobby.unfinished(reply.user)
        rows = sorted(unfinished, key=lambda row: (bool(row.puzzle), bool(row.challenge)))[:MAX_CHOICES]
        if not rows:
            raise RefusedError("You have no unfinished games. `/play` starts one, and `/replay` shows past ones.")
        attempted = await self.services.replays.challenges_of(reply.user)
        titles = {row.id: self._title(row, attempted.get(row.challenge or 0)) for row in rows}
        lines = [f"`{n}.` **{titles[row.id]}**, {outcome(row)} · {_where(row)}" for n, row in enumerate(rows, 1)]
        choices = [Choice(str(row.id), f"{n}. {titles[row.id]}", outcome(row)) for n, row in enumerate(rows, 1)]
        menu = Menu(Op.BRING.id(), "Bring a game here…", choices)
        await reply.private(Screen(panels=[Panel("Your games", "\n".join(lines))], rows=[menu]))

    @pressed(Op.BRING)
    async def _bring(self, reply: Reply, press: Press) -> None:
        await self.delivery.game_threads.bring(reply, number(press.value))

    @app_commands.command(description="Put this channel's game aside, kept whole (its player or a moderator)")
    @served
    async def shelve(self, reply: Reply) -> None:
        found, may = await self.services.tables.here(reply.channel, reply.user), reply.interaction.permissions
        moderator = may.manage_channels or may.manage_threads or may.manage_messages
        async with self.services.tables.lock(found.id) as row:
            if row.channel != reply.channel or row.ended:
                raise RefusedError(MOVED_ON)
            await self.services.lobby.shelve(row, reply.user, moderator=moderator)
            await reply.private("The game is shelved and this channel is free. Its player can resume it with `/games`.")
            await self.live_messages.retire(row)

    def _title(self, row: GameRow, challenge: Challenge | None) -> str:
        if row.puzzle:
            return f"{self.services.catalog.title(row.game)} puzzle"
        return self.services.catalog.title(row.game) + (f" {kind_of(challenge)}" if challenge else "")


def _where(row: GameRow) -> str:
    if row.channel is None:
        return "shelved"
    return "in private replies" if row.whispered else link(row)
