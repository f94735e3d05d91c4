"""Stepping through a game or the coach's, playing its deal again, and taking it away as a film or a file."""

import contextlib
import datetime as dt

import discord
from discord import app_commands

from cogs.autocomplete import suggestions
from cogs.commands.base import FeatureCog
from cogs.delivery.boards import draw_board, draw_scene
from cogs.delivery.container import Delivery
from cogs.dispatcher import pressed, served
from cogs.screens import standings
from cogs.screens.board import heading, player_name
from cogs.screens.controls import confirmation
from cogs.screens.ending import outcome
from cogs.screens.spectator import coach_playing, replaying
from cogs.transport.ids import Op, Press, number
from cogs.transport.reply import Reply, viewer_of
from cogs.transport.screen import Screen
from db.games import GameRow
from engine.names import fold
from services.access import Viewer
from services.errors import RefusedError, UnloadableError
from services.text import safe
from services.uploads import Upload

WHICH = "Choose from the list; leave out for the game here, or the latest"


class Replays(FeatureCog):
    @app_commands.command(description="Step through a game, turn by turn")
    @app_commands.describe(player="Whose game; leave out for your own", which=WHICH)
    @served
    async def replay(self, reply: Reply, player: discord.User | None = None, which: str | None = None) -> None:
        await reply.private(await replay_screen(self.delivery, reply, await self._find(reply, player, which)))

    @pressed(Op.REPLAY, Op.FRAME)
    async def _step(self, reply: Reply, press: Press) -> None:
        row = await self.services.tables.row(press.subject)
        screen = await replay_screen(self.delivery, reply, row, number(press.value))
        await (reply.private(screen) if press.op is Op.REPLAY else reply.show(screen))

    @pressed(Op.COACH_GAME, Op.COACH_CHALLENGE)
    async def _coach_game(self, reply: Reply, press: Press) -> None:
        """The subject is a game or a challenge. With no turn for an argument, the replay opens as a new message."""
        services = self.services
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
        table = await self.delivery.visibility.load_for(reply, await self.services.tables.row(press.subject))
        _check_files(reply, "Use `/replay` in a DM with me, and press **Time-lapse** there.")
        film = await self.services.time_lapses.of(table, reply.user)
        screen = Screen(f"🎞️ {heading(table, outcome(table.row))}", file=film, user_texts=[player_name(table)])
        own = table.row.owner == reply.user
        public = own and await self.delivery.visibility.may_show_at(table.row, reply.place)
        await (reply.post(screen) if public else reply.private(screen))

    @pressed(Op.SAME_DEAL, Op.TRY_AGAIN)
    async def _again(self, reply: Reply, press: Press) -> None:
        async with self.services.tables.lock(press.subject) as row:  # so that a double press finds the first one's game
            table = await self.delivery.visibility.load_for(reply, row)
            if press.op is Op.SAME_DEAL:
                deal = await self.services.replays.same_deal(table, reply.user)
            else:
                deal = await self.services.replays.try_again(table, reply.user, number(press.arg))
            # The earlier turns come with the deal, so they go no further than they have been.
            hidden = bool(deal.steps) and not await self.delivery.visibility.may_show_at(row, reply.place)
            await self.delivery.game_threads.start(reply, deal, private=hidden)

    @app_commands.command(description="Get a game as a file, for a bug report")
    @app_commands.describe(which=WHICH)
    @served
    async def export(self, reply: Reply, which: str | None = None) -> None:
        row = await self._find(reply, None, which)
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
        async def found() -> list[tuple[str, str]]:
            owner = interaction.namespace.player or interaction.user
            names = await self._names(owner.id)
            rows = [row for row, name in names if fold(typed) in fold(name)]
            visible = await self.services.access.visible(rows, viewer_of(interaction.user, interaction.channel_id))
            shown = {row.id: name for row, name in names}
            return [(shown[row.id], str(row.id)) for row in visible]

        return await suggestions(found())

    async def _names(self, owner: int) -> list[tuple[GameRow, str]]:
        """The owner's recent games with their names. An attempt has its challenge's name and date."""
        catalog, days, names = self.services.catalog, await self.services.replays.challenges_of(owner), []
        for row in await self.services.replays.recent(owner):
            if row.challenge in days and row.game in catalog.games:
                title = standings.title(catalog.games[row.game], days[row.challenge])
            else:
                day = dt.datetime.fromtimestamp(row.started, self.services.calendar.zone).date()
                title = f"{catalog.title(row.game)} · {day}"
            names.append((row, f"{title} · {outcome(row)} · #{row.id}"))
        return names

    async def _find(self, reply: Reply, player: discord.User | None, which: str | None) -> GameRow:
        if which is not None:
            game_id = number(which.rpartition("#")[2].strip())  # a name is out of date once its game has moved on
            if not game_id:
                raise RefusedError(
                    f"“{safe(which, 40)}” is not a game. Choose one from the list that opens as you type."
                )
            return await self.services.tables.row(game_id)
        if player is None:
            with contextlib.suppress(RefusedError):
                return await self.services.tables.here(reply.channel, reply.user, ended=True)
        return await self._latest(player.id if player else reply.user, reply.viewer)

    async def _latest(self, owner: int, viewer: Viewer) -> GameRow:
        for row in await self.services.access.visible(await self.services.replays.recent(owner), viewer, 1):
            return row
        raise RefusedError(
            "You have no games yet." if owner == viewer.user else "They have no game that is open to you."
        )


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
