"""Watching and following other people's games, and choosing who may see one's own."""

import discord
from discord import app_commands

from cogs.commands.base import FeatureCog
from cogs.delivery.boards import draw_board
from cogs.delivery.container import Delivery
from cogs.dispatcher import pressed, served
from cogs.screens.spectator import missed, watching
from cogs.transport import faults, installs
from cogs.transport.ids import Op, Press, number
from cogs.transport.reply import Reply
from cogs.transport.screen import Button, Choice, Menu, Panel, Screen
from db.follows import Follow
from db.games import GameRow, Sharing
from services.errors import RefusedError
from services.text import plain, safe

_SHARING = {
    Sharing.CHANNEL: "people who can see this channel",
    Sharing.NOBODY: "nobody: keep it private",
    Sharing.ANYONE: "anyone, in any server",
    Sharing.MEMBERS: "fellow members: a challenge attempt's usual audience",
}


async def watch_screen(delivery: Delivery, reply: Reply, row: GameRow) -> Screen:
    services, table = delivery.dispatcher.services, await delivery.visibility.load_for(reply, row)
    text_only = (await services.people.get(reply.user)).text_only
    buttons = [Button("Refresh", Op.WATCH.id(row.id))]
    if any(follow.game == row.id for follow in await services.following.of_player(reply.user)):
        buttons.append(Button("Stop following", Op.UNFOLLOW.id(row.id, arg=reply.user)))
    elif not row.ended:
        if reply.guild and reply.has_bot:
            buttons.append(Button("Follow here", Op.FOLLOW.id(row.id, arg="here")))
        buttons.append(Button("Follow in a DM", Op.FOLLOW.id(row.id, arg="dm")))
    buttons.append(Button("Replay", Op.REPLAY.id(row.id)))
    return watching(
        table, await draw_board(services.pictures, table, table.scene, reply.powers, text_only=text_only), buttons
    )


class Watch(FeatureCog):
    @app_commands.command(description="See a friend's live board, or what is being played in this server")
    @app_commands.describe(player="Whose game; leave out for a list")
    @served
    async def watch(self, reply: Reply, player: discord.User | None = None) -> None:
        live = await self.services.following.live_games(reply.guild, player.id if player else None)
        rows = await self.services.access.visible(live, reply.viewer)
        if not rows:
            who = f"{safe(player.display_name)} has no game going" if player else "Nobody here is playing a game"
            raise RefusedError(f"{who} that is open to you. Players can open theirs with `/share`.")
        if player and len(rows) == 1:
            await reply.private(await watch_screen(self.delivery, reply, rows[0]))
            return
        names = [(await self.services.people.get(row.owner)).name for row in rows]
        games = list(zip(rows, names, (self.services.catalog.title(row.game) for row in rows), strict=True))
        lines = "\n".join(f"**{safe(name)}** · {title} · {row.clock}" for row, name, title in games)
        choices = [Choice(str(row.id), f"{plain(name)} · {title}", row.clock) for row, name, title in games]
        await reply.private(
            Screen(panels=[Panel("Being played now", lines)], rows=[Menu(Op.WATCH.id(), "Watch…", choices)])
        )

    @pressed(Op.WATCH)
    async def _watch(self, reply: Reply, press: Press) -> None:
        row = await self.services.tables.row(press.subject or number(press.value))
        await reply.show(await watch_screen(self.delivery, reply, row))

    @pressed(Op.FOLLOW)
    async def _follow(self, reply: Reply, press: Press) -> None:
        row, in_dm = await self.services.tables.row(press.subject), press.arg == "dm"
        table = await self.delivery.visibility.load_for(reply, row)
        if row.ended:
            raise RefusedError("That game has ended. `/replay` steps through it.")
        if not (in_dm or reply.has_bot):
            raise RefusedError(f"{installs.without_bot_user(self.dispatcher.client)}, so I cannot post here.")
        follow = Follow(row.id, reply.user, None if in_dm else reply.guild, reply.channel, 0)
        async with self.services.following.adding(follow):
            if not await self.delivery.visibility.may_follow(row, follow):
                instead = "" if in_dm else " Follow it in a DM instead."
                raise RefusedError(f"That would show the game beyond where it may be seen.{instead}")
            await self.services.people.greet(reply.person)
            try:
                if in_dm:
                    follow.channel = (await reply.interaction.user.create_dm()).id
                powers = self.dispatcher.sender.powers(follow.channel, None if in_dm else reply.place.parent)
                follow.seen = len(await self.services.replays.log(table))
                screen = await self.delivery.followers.screen(table, reply.user, powers, follow.seen)
                follow.message = (await self.dispatcher.sender.send(follow.channel, screen, powers)).id
            except discord.Forbidden as error:
                need = faults.lacking_to_post(reply.interaction.app_permissions, in_thread=bool(reply.place.parent))
                fix = "Allow direct messages from this server first." if in_dm else f"I need {need}."
                raise RefusedError(f"I am not allowed to post there. {fix}") from error
        await reply.private(
            f"I'll keep that message up to date {'in our DMs' if in_dm else 'here'} until the game ends."
        )

    @pressed(Op.MISSED)
    async def _missed(self, reply: Reply, press: Press) -> None:
        """The log from where the follower last read; for anyone else, from where the control says."""
        row = await self.services.tables.row(press.subject)
        table = await self.delivery.visibility.load_for(reply, row, followed=True)
        follow, log = await self.services.following.of(row.id, reply.user), await self.services.replays.log(table)
        start = min(follow.seen if follow and not press.arg else press.revision, len(log))
        screen, end = missed(table, log, start)
        await reply.private(screen)
        if follow:
            await self.services.following.caught_up(follow, end)

    @pressed(Op.UNFOLLOW)
    async def _unfollow(self, reply: Reply, press: Press) -> None:
        follower, row = number(press.arg), await self.services.tables.row(press.subject)
        moderator = reply.interaction.permissions.manage_messages
        follows = await self.services.following.to_stop(row, follower, reply.user, moderator=moderator)
        await reply.private("No longer following that game.")
        for follow in follows:
            await self.delivery.followers.close(follow, "No longer following this game.")

    @app_commands.command(description="Choose who may watch, follow and replay your game here")
    @app_commands.describe(who="Who may see it")
    @app_commands.choices(who=[app_commands.Choice(name=text, value=str(who)) for who, text in _SHARING.items()])
    @served
    async def share(self, reply: Reply, who: str) -> None:
        row = await self.services.tables.here(reply.channel, reply.user, ended=True)
        if who == Sharing.MEMBERS and not row.challenge:
            raise RefusedError("That is for challenge attempts. This game can be open to its channel, or to anyone.")
        async with self.services.tables.for_owner(row.id, reply.user) as table:
            await self.services.lobby.share(table, Sharing(who))
        notes = [f"This game is now open to {_SHARING[Sharing(who)].partition(':')[0]}."]
        if who == Sharing.NOBODY and reply.shared and not row.whispered:
            notes.append("Its messages can still be read here; `/games` can bring it to a DM.")
        if who in (Sharing.ANYONE, Sharing.MEMBERS) and await self.services.access.open_challenge(row):
            notes.append("Until the challenge closes, only people who have finished their own attempt can see it.")
        if who == Sharing.ANYONE and await self.services.access.is_todays_puzzle(row):
            notes.append("Today, only people who are done with the puzzle themselves can see it.")
        await reply.private(" ".join(notes))
