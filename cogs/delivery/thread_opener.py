"""Opens threads for games, and clears away those that no game came to use."""

import asyncio
import contextlib
import time
from collections.abc import Awaitable
from typing import Any

import discord
from cachetools import TTLCache

from cogs.dispatcher import Dispatcher
from cogs.transport import faults, installs
from cogs.transport.reply import Reply
from db.games import Place, Seating
from services.text import plain

NO_MEMBERS = "Discord would not let me add you to a private thread"
REFUSAL_SECONDS = 3600
_REMEMBERED = 4096


class ThreadOpener:
    def __init__(self, dispatcher: Dispatcher) -> None:
        self._dispatcher, self._sender, self._client = dispatcher, dispatcher.sender, dispatcher.client
        self._takes_no_members: TTLCache[int, bool] = TTLCache(_REMEMBERED, REFUSAL_SECONDS, time.monotonic)
        self._opened: TTLCache[int, bool] = TTLCache(_REMEMBERED, REFUSAL_SECONDS, time.monotonic)

    async def open(self, reply: Reply, title: str, *, private: bool) -> tuple[Place | None, str]:
        """A new thread, or why there is none, if that is news. A private one may be opened beside this thread."""
        channel = reply.interaction.channel
        if private and isinstance(channel, discord.Thread):
            channel = channel.parent
        if not reply.has_bot:
            by_mistake = reply.guild and not installs.by_user_alone(reply.interaction)
            return None, installs.without_bot_user(self._client) if by_mistake else ""
        if not (self._dispatcher.policy.threads and isinstance(channel, discord.TextChannel) and not channel.is_news()):
            return None, ""
        need = faults.to_post(in_thread=True)
        need.update(create_private_threads=private, create_public_threads=not private)
        if lacking := faults.missing(reply.interaction.app_permissions, need):
            return None, f"I lack the permission {lacking}"
        if private and channel.id in self._takes_no_members:
            return None, NO_MEMBERS
        await self._dispatcher.services.people.greet(reply.person)  # no thread is made for a game that cannot be saved
        try:
            thread = await self._create(channel, title, plain(reply.person.name, 32), private=private)
        except faults.UNREACHED as error:
            if isinstance(error, faults.LateError):
                self._dispatcher.spawn(self._discard_on_arrival(error.request, channel.id))
            return None, _why_not(error)
        self._opened[thread.id] = True
        place = Place(reply.guild, thread.id, channel.id, Seating.PRIVATE_THREAD if private else Seating.OPEN)
        try:
            if private:
                await thread.add_user(reply.interaction.user)
        except faults.UNREACHED as error:
            if not faults.is_passing(error):
                self._takes_no_members[channel.id] = True
            self.discard(place, error)
            return None, NO_MEMBERS
        return place, ""

    def discard(self, place: Place, cause: BaseException | None = None) -> None:
        """Clear away a thread that was just opened. A request that `cause` left running is awaited first."""

        async def discard() -> None:
            if isinstance(cause, faults.LateError):  # a late message would reopen the thread
                await asyncio.wait([cause.request])
            await self._discard(place.channel or 0, place.parent)

        self._dispatcher.spawn(discard())

    async def sweep(self) -> None:
        """Clear away the empty threads that a crash left between opening one and saving its game."""
        mine = (t for guild in self._client.guilds for t in guild.threads if guild.me and t.owner_id == guild.me.id)
        for thread in [thread for thread in mine if not (thread.message_count or thread.archived)]:
            if await self._dispatcher.services.lobby.uses_thread(thread.id):
                continue
            with contextlib.suppress(*faults.UNREACHED):
                if not [message async for message in thread.history(limit=1)] and thread.id not in self._opened:
                    await self._discard(thread.id, thread.parent_id)

    async def _create(self, channel: discord.TextChannel, title: str, player: str, *, private: bool) -> discord.Thread:
        kind = discord.ChannelType.private_thread if private else discord.ChannelType.public_thread

        async def create(name: str) -> discord.Thread:
            return await channel.create_thread(
                name=name, type=kind, invitable=False, auto_archive_duration=1440 if private else 10080
            )

        try:
            return await create(f"{title} · {player}")
        except discord.HTTPException as error:
            if error.code not in faults.AUTOMOD:
                raise
            return await create(title)

    async def _discard_on_arrival(self, request: Awaitable[Any], parent: int) -> None:
        with contextlib.suppress(*faults.UNREACHED):
            await self._discard(int((await request)["id"]), parent)

    async def _discard(self, thread: int, parent: int | None) -> None:
        """Deleting takes Manage Threads, which the invite does not ask for; archiving one's own takes nothing."""
        may = self._sender.permissions(thread, parent)
        with contextlib.suppress(*faults.UNREACHED):
            if may and may.manage_threads:
                await self._client.http.delete_channel(thread)
            else:
                await self._sender.set_archived(thread, True)


def _why_not(error: BaseException) -> str:
    if faults.code(error) in faults.AUTOMOD:
        return "This server's AutoMod blocked the thread's name"
    if faults.code(error) == faults.TOO_MANY_THREADS:
        return "This server has too many open threads"
    if isinstance(error, discord.RateLimited | faults.LateError):
        return "Discord is holding up new threads"
    return "Discord would not open a thread"
