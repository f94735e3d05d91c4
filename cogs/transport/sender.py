"""Requests on the bot's own token, which count towards Discord's 50 a second.

Every one is paced here, whichever discord.py call makes it, so no caller waits by hand.
Replies on an interaction's token are exempt from that limit and do not pass through.
"""

import asyncio
import collections
import contextlib
import functools
import math
import secrets
import time
from collections.abc import Awaitable, Callable, Iterator
from contextvars import ContextVar
from dataclasses import dataclass
from typing import Any

import discord
from discord.http import HTTPClient, Route

from cogs.transport.faults import past_automod
from cogs.transport.screen import Powers, Screen, as_edit, as_new

PER_SECOND = 45
BACKGROUND_PER_SECOND = 20
"""The share of `PER_SECOND` that background work may take, which leaves room for players."""

_in_background = ContextVar("in_background", default=False)


@contextlib.contextmanager
def background_pace() -> Iterator[None]:
    """Requests made in this block, and in the tasks that it starts, keep to `BACKGROUND_PER_SECOND`."""
    token = _in_background.set(True)
    try:
        yield
    finally:
        _in_background.reset(token)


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
    """Paces all of a client's requests, and sends screens as messages."""

    def __init__(self, client: discord.Client, *, old_boards: bool) -> None:
        self.client, self._old_boards = client, old_boards
        self.pace = Pace(PER_SECOND)
        self.background = Pace(BACKGROUND_PER_SECOND)
        self._http: HTTPClient | None = None
        self.attach()

    def attach(self) -> None:
        """Route the client's requests through `_request`. Call it again if the client's `http` may have been replaced.

        discord.py has no hook around a whole request, but makes them all with this one method.
        """
        if self._http is not self.client.http:
            self._http = self.client.http
            vars(self._http)["request"] = functools.partial(self._request, self._http.request)

    async def _request(self, perform: Callable[..., Awaitable[Any]], route: Route, **parts: Any) -> Any:
        """Make one request when its turn comes. `route` names its channel or server."""
        if _in_background.get():
            await self.background.wait()
        await self.pace.wait()
        return await perform(route, **parts)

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
            message: discord.Message = await channel.send(**parts, nonce=nonce or secrets.token_hex(8), silent=True)
            return message

        message = await past_automod(send, screen)
        return Posted(message.id, functools.partial(self.edit, channel_id, message.id, powers=powers))

    async def edit(self, channel_id: int, message_id: int, screen: Screen, powers: Powers) -> None:
        async def edit(screen: Screen) -> None:
            await self._message(channel_id, message_id).edit(**as_edit(screen, powers))

        await past_automod(edit, screen)

    def stripped(self, text: str | None) -> dict[str, Any]:
        """Arguments for taking a message's controls and panels away."""
        parts: dict[str, Any] = {"embeds": [], "view": None, "allowed_mentions": discord.AllowedMentions.none()}
        if text is not None:
            parts["content"] = text
        if not self._old_boards:
            parts["attachments"] = []
        return parts

    async def strip(self, channel_id: int, message_id: int, text: str | None = None) -> None:
        await self._message(channel_id, message_id).edit(**self.stripped(text))

    async def delete(self, channel_id: int, message_id: int) -> None:
        await self._message(channel_id, message_id).delete()

    def _message(self, channel_id: int, message_id: int) -> discord.PartialMessage:
        return self.client.get_partial_messageable(channel_id).get_partial_message(message_id)
