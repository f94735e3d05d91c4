"""Messages sent with the bot's own token, which count towards Discord's 50 requests a second."""

import asyncio
import collections
import functools
import math
import secrets
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any

import discord

from cogs.transport.faults import past_automod
from cogs.transport.screen import Powers, Screen, as_edit, as_new

PER_SECOND = 45
BACKGROUND_PER_SECOND = 20


@dataclass(frozen=True)
class Posted:
    id: int
    edit: Callable[[Screen], Awaitable[object]]


class Pace:
    """Lets at most `count` callers through in any one second."""

    def __init__(self, count: int) -> None:
        self._times: collections.deque[float] = collections.deque([-math.inf] * count, count)

    async def wait(self) -> None:
        now = time.monotonic()
        self._times.append(turn := max(now, self._times[0] + 1))
        if turn > now:
            await asyncio.sleep(turn - now)


class Sender:
    def __init__(self, client: discord.Client, *, old_boards: bool) -> None:
        self.client, self._old_boards = client, old_boards
        self.pace = Pace(PER_SECOND)
        self.background = Pace(BACKGROUND_PER_SECOND)
        """Followers and announcements wait here first, which leaves room for players."""

    def permissions(self, channel_id: int | None) -> discord.Permissions | None:
        """The bot's, if the channel is a server's and is known."""
        channel = self.client.get_channel(channel_id or 0)
        channel = channel.parent if isinstance(channel, discord.Thread) else channel
        return channel.permissions_for(channel.guild.me) if isinstance(channel, discord.abc.GuildChannel) else None

    def powers(self, channel_id: int | None) -> Powers:
        permissions = self.permissions(channel_id)
        return Powers() if permissions is None else Powers.of(permissions)

    async def send(
        self, channel_id: int, screen: Screen, powers: Powers, *, nonce: str | None = None, invite: int | None = None
    ) -> Posted:
        """Post silently. A repeated `nonce` posts nothing new; the mention of `invite` adds them to a thread."""
        channel = self.client.get_partial_messageable(channel_id)

        async def send(screen: Screen) -> discord.Message:
            parts = as_new(screen, powers)
            if invite:
                parts["content"] = f"<@{invite}> {parts.get('content', '')}"[:2000]
                parts["allowed_mentions"].users = [discord.Object(invite)]
            await self.pace.wait()
            message: discord.Message = await channel.send(**parts, nonce=nonce or secrets.token_hex(8), silent=True)
            return message

        message = await past_automod(send, screen)
        return Posted(message.id, functools.partial(self.edit, channel_id, message.id, powers=powers))

    async def edit(self, channel_id: int, message_id: int, screen: Screen, powers: Powers) -> None:
        async def edit(screen: Screen) -> None:
            await self.pace.wait()
            await self._message(channel_id, message_id).edit(**as_edit(screen, powers))

        await past_automod(edit, screen)

    def stripped(self, text: str | None) -> dict[str, Any]:
        """Arguments for taking a message's controls and panels away."""
        parts: dict[str, Any] = {"embeds": [], "view": None, "allowed_mentions": discord.AllowedMentions.none()}
        return parts | ({} if text is None else {"content": text}) | ({} if self._old_boards else {"attachments": []})

    async def strip(self, channel_id: int, message_id: int, text: str | None = None) -> None:
        await self.pace.wait()
        await self._message(channel_id, message_id).edit(**self.stripped(text))

    async def delete(self, channel_id: int, message_id: int) -> None:
        await self.pace.wait()
        await self._message(channel_id, message_id).delete()

    def _message(self, channel_id: int, message_id: int) -> discord.PartialMessage:
        return self.client.get_partial_messageable(channel_id).get_partial_message(message_id)
