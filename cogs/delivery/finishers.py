"""A challenge's private thread for those whose attempt is over."""

import discord

from cogs.delivery.once import just_now, send_once
from cogs.dispatcher import Dispatcher
from cogs.screens import results, standings
from cogs.transport import faults
from db.games import Status
from services.announcements import Due
from services.errors import log


class Finishers:
    """The thread is opened for the first finisher. Nobody can invite to it, and only the bot adds members."""

    def __init__(self, dispatcher: Dispatcher) -> None:
        self._dispatcher, self._services = dispatcher, dispatcher.services

    async def admit(self, channel: discord.TextChannel, due: Due) -> None:
        """Let in all who are not in yet. If Discord refuses the thread for good, the challenge goes without."""
        post = due.post
        over = (one for one in due.entrants if one.status in (Status.FINISHED, Status.RESIGNED))
        waiting = [one.player for one in over if one.admitted is None or one.admitted != post.finishers]
        may = channel.permissions_for(channel.guild.me).create_private_threads and not channel.is_news()
        if not (waiting and may and self._dispatcher.policy.threads) or post.finishers == 0:
            return
        try:
            thread = await self._thread(channel, due)
            for player in waiting:
                await self._add(thread, player)
                await self._services.announcements.admit(due, player)
        except faults.UNREACHED as error:
            log.warning("Finishers in server %d were not let into their thread: %s", post.guild, error)
            if not faults.is_passing(error):
                post.finishers = 0
                await self._services.announcements.save(post)

    async def _thread(self, channel: discord.TextChannel, due: Due) -> int:
        post, game = due.post, self._services.catalog.games[due.challenge.game]
        if post.finishers is None:
            post.finishers = await self._open(channel, due, f"Finishers · {standings.title(game, due.challenge)}")
            await self._services.announcements.save(post)
        powers, welcome = (
            self._dispatcher.sender.powers(post.finishers, channel.id),
            results.finishers(game, due.challenge),
        )
        await send_once(self._dispatcher, f"welcome/{post.finishers}", post.finishers, welcome, powers)
        return post.finishers

    async def _open(self, channel: discord.TextChannel, due: Due, name: str) -> int:
        """Opening a thread has no nonce, so one from an earlier try is found by its name."""
        about, guild = f"finishers/{channel.id}/{due.challenge.id}", channel.guild
        if notice := await self._services.notices.get(about):
            for thread in await guild.active_threads():
                ours = (thread.parent_id, thread.name, thread.owner_id) == (channel.id, name, guild.me.id)
                if ours and thread.is_private() and thread.id > notice.tried:
                    return thread.id
        else:
            await self._services.notices.begin(about, None, just_now())
        kind = discord.ChannelType.private_thread
        return (await channel.create_thread(name=name, type=kind, invitable=False, auto_archive_duration=1440)).id

    async def _add(self, thread: int, player: int) -> None:
        """One who has left the server, or cannot see the channel, is passed over."""
        http = self._dispatcher.client.http
        try:
            await http.add_user_to_thread(thread, player)
        except discord.HTTPException as error:
            if error.code == faults.THREAD_ARCHIVED:
                await self._dispatcher.sender.set_archived(thread, False)
                await http.add_user_to_thread(thread, player)
            elif faults.is_passing(error) or error.code in (faults.CHANNEL_GONE, faults.THREAD_LOCKED):
                raise
