"""Stepping through a game or the coach's, playing its deal again, and taking it away as a film or a file."""

import discord
from discord import app_commands

from cogs.commands.base import FeatureCog
from cogs.commands.which import WHICH, find_game, game_choices
from cogs.delivery.boards import draw_board, draw_scene
from cogs.delivery.container import Delivery
from cogs.dispatcher import pressed, served
from cogs.screens.board import heading, player_name
from cogs.screens.controls import confirmation
from cogs.screens.ending import outcome
from cogs.screens.spectator import coach_playing, replaying
from cogs.transport.ids import Op, Press, number
from cogs.transport.reply import Reply
from cogs.transport.screen import Screen
from db.games import GameRow
from services.errors import RefusedError, UnloadableError
from services.uploads import Upload


class Replays(FeatureCog):
    @app_commands.command(description="Step through a game, turn by turn")
    @app_commands.describe(player="Whose game; leave out for your own", which=WHICH)
    @served
    async def replay(self, reply: Reply, player: discord.User | None = None, which: str | None = None) -> None:
        await reply.private(
            await replay_screen(self.delivery, reply, await find_game(self.services, reply, player, which))
        )

    @pressed(Op.REPLAY, Op.FRAME)
    async def _step(self, reply: Reply, press: Press) -> None:
        row = await self.services.tables.row(press.subject)
        screen = await replay_screen(self.delivery, reply, row, number(press.value))
        await (reply.private(screen) if press.op is Op.REPLAY else reply.show(screen))

    @pressed(Op.COACH_GAME, Op.COACH_CHALLENGE)
    async def _coach_game(self, reply: Reply, press: Press) -> None:
        """The subject is a game or a challenge. With no turn for an argument, the replay opens as a new message."""
        services = self.services
        if not press.value:
            reply.expect_a_wait()
        if press.op is Op.COACH_GAME:
            table = await self.delivery.visibility.load_for(reply, await services.tables.row(press.subject))
            deal = services.coach_games.deal_of(table)
        else:
            challenge = await services.daily.get(press.subject)
            await services.daily.check_audience(challenge, reply.user, reply.guild)
            deal = await services.coach_games.deal_of_challenge(challenge, reply.user)
        frame = await services.coach_games.frame(deal, number(press.value))
        text_only = (await services.people.get(reply.user)).text_only
        board = await draw_scene(services.pictures, deal.game, frame.scene, reply.powers, text_only=text_only)
        screen = coach_playing(deal.game, frame, board, press.op, press.subject)
        await (reply.show(screen) if press.value else reply.private(screen))

    @pressed(Op.TIME_LAPSE)
    async def _time_lapse(self, reply: Reply, press: Press) -> None:
        reply.expect_a_wait()
        table = await self.delivery.visibility.load_for(reply, await self.services.tables.row(press.subject))
        _check_files(reply, "Use `/replay` in a DM with me, and press **Time-lapse** there.")
        film = await self.services.time_lapses.of(table, reply.user)
        screen = Screen(f"🎞️ {heading(table, outcome(table.row))}", file=film, user_texts=[player_name(table)])
        own = table.row.owner == reply.user
        public = own and await self.delivery.visibility.may_show_at(table.row, reply.place)
        await (reply.post(screen) if public else reply.private(screen))

    @pressed(Op.SAME_DEAL, Op.TRY_AGAIN, Op.TRY_DECISION)
    async def _again(self, reply: Reply, press: Press) -> None:
        async with self.services.tables.lock(press.subject) as row:  # so that a double press finds the first one's game
            table = await self.delivery.visibility.load_for(reply, row)
            if press.op is Op.SAME_DEAL:
                deal = await self.services.replays.same_deal(table, reply.user)
            elif press.op is Op.TRY_DECISION:
                step, _, at = press.arg.partition(".")
                deal = await self.services.replays.try_decision(table, reply.user, number(step), number(at))
            else:
                deal = await self.services.replays.try_again(table, reply.user, number(press.arg))
            # The earlier turns come with the deal, so they go no further than they have been.
            hidden = bool(deal.steps) and not await self.delivery.visibility.may_show_at(row, reply.place)
            await self.delivery.game_threads.start(reply, deal, private=hidden)

    @app_commands.command(description="Get a game as a file, for a bug report")
    @app_commands.describe(which=WHICH)
    @served
    async def export(self, reply: Reply, which: str | None = None) -> None:
        row = await find_game(self.services, reply, None, which)
        if await self.services.replays.export_makes_practice(row, reply.user):
            text = "The file holds every card still to come, so exporting an unfinished game makes it a practice game."
            await reply.private(Screen(text, rows=[confirmation("Export (practice)", Op.EXPORT.id(row.id))]))
        else:
            await self._export(reply, Press(Op.EXPORT, row.id, 0, ""))

    @pressed(Op.EXPORT)
    async def _export(self, reply: Reply, press: Press) -> None:
        _check_files(reply, "Use `/export` in a DM with me.")
        async with self.services.tables.lock(press.subject) as row:
            try:
                table = await self.delivery.visibility.load_for(reply, row)
                data = await self.services.replays.export(table, reply.user)
            except UnloadableError:  # raised only once the viewer has been let in
                data = await self.services.replays.export_stored(row, reply.user)
        file = Upload(f"soloist-{row.game}-{row.id}.json", data)
        await reply.show(Screen("Here is the game. It names no person, server or channel.", file=file))

    @replay.autocomplete("which")
    @export.autocomplete("which")
    async def _games(self, interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        return await game_choices(self.services, interaction, typed)


async def replay_screen(delivery: Delivery, reply: Reply, row: GameRow, index: int = 0) -> Screen:
    services, table = delivery.dispatcher.services, await delivery.visibility.load_for(reply, row)
    frame = await services.replays.frame(table, index)
    text_only = (await services.people.get(reply.user)).text_only
    shown = await draw_board(services.pictures, table, frame.scene, reply.powers, text_only=text_only)
    deal_known = await services.access.deal_is_public(row)
    return replaying(table, frame, shown, own=row.owner == reply.user, deal_known=deal_known)


def _check_files(reply: Reply, way_out: str) -> None:
    if not reply.powers.files:
        why = "Uploads are limited here" if reply.powers.uploads_limited else "I lack the Attach Files permission here"
        raise RefusedError(f"{why}. {way_out}")
