"""Requests on the bot's own token, which count towards Discord's 50 a second.

Every one is paced here, whichever discord.py call makes it, so no caller waits by hand.
Replies on an interaction's token are exempt from that limit and do not pass through.
No request sits out a long rate limit, and none that a player waits for takes more than a few seconds.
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
from cachetools import TLRUCache, TTLCache
from discord.http import HTTPClient, Route

from cogs.transport import faults
from cogs.transport.screen import Powers, Screen, as_edit, as_new
from db.games import Place, Seating

PER_SECOND = 45
BACKGROUND_PER_SECOND = 20
"""The share of `PER_SECOND` that background work may take, which leaves room for players."""
LONGEST_SLEEP = 5.0
"""A longer rate limit raises `discord.RateLimited`. A channel's ordinary limits on messages are within it."""
PLAYERS_WAIT = 4.0
"""Seconds after which a request that is not background work raises `faults.LateError`."""
UPLOADS_RETRY_SECONDS = 3600
_REMEMBERED = 4096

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
    """`strip` and `delete` are those of a reply, and work only while its token lasts."""

    id: int
    edit: Callable[[Screen], Awaitable[object]]
    strip: Callable[[str | None], Awaitable[object]] | None = None
    delete: Callable[[], Awaitable[object]] | None = None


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
        self._limited_until: TLRUCache[tuple[str, str], float] = TLRUCache(
            _REMEMBERED, lambda _route, until, _now: until, time.monotonic
        )
        self._no_uploads: TTLCache[int, bool] = TTLCache(_REMEMBERED, UPLOADS_RETRY_SECONDS, time.monotonic)
        self.attach()

    def attach(self) -> None:
        """Route the client's requests through `_request`. Call it again if the client's `http` may have been replaced.

        discord.py has no hook around a whole request, but makes them all with this one method.
        """
        if self._http is not self.client.http:
            self._http = self.client.http
            self._http.max_ratelimit_timeout = LONGEST_SLEEP  # the constructor would raise it to 30
            vars(self._http)["request"] = functools.partial(self._request, self._http.request)

    async def _request(self, perform: Callable[..., Awaitable[Any]], route: Route, **parts: Any) -> Any:
        """Make one request when its turn comes. `route` names its channel or server."""
        attempt = functools.partial(self._attempt, functools.partial(perform, route, **parts), route)
        while not (route.channel_id or route.guild_id or route.path.startswith("/users/@me/")):
            try:  # logging in and syncing: nobody is waiting yet, and there is no other way
                return await attempt()
            except discord.RateLimited as limit:
                await asyncio.sleep(limit.retry_after)
        if _in_background.get():
            return await attempt()
        # Never cancelled: it may have got through, and discord.py would never lift a global limit that it slept on.
        sent = asyncio.Event()
        request = asyncio.create_task(attempt(sent))
        request.add_done_callback(lambda _: sent.set())
        request.add_done_callback(lambda _: request.cancelled() or request.exception())  # nobody may be left to ask
        await sent.wait()
        await asyncio.wait([request], timeout=PLAYERS_WAIT)
        if not request.done():
            raise faults.LateError(request)
        return request.result()

    async def _attempt(
        self, perform: Callable[[], Awaitable[Any]], route: Route, sent: asyncio.Event | None = None
    ) -> Any:
        key = route.key, route.major_parameters
        if until := self._limited_until.get(key):  # each 429 counts towards a ban
            raise discord.RateLimited(until - time.monotonic())
        if _in_background.get():
            await self.background.wait()
        await self.pace.wait()
        if sent:
            sent.set()
        try:
            return await perform()
        except discord.RateLimited as limit:
            self._limited_until[key] = time.monotonic() + limit.retry_after
            raise

    def reaches(self, place: Place) -> bool:
        """Whether the bot can write there of its own accord, and not only in answer to an interaction."""
        if place.channel is None or place.seating in (Seating.WHISPERED, Seating.GROUP):
            return False
        return place.guild is None or self.client.get_guild(place.guild) is not None

    def permissions(self, channel_id: int | None, parent: int | None = None) -> discord.Permissions | None:
        """The bot's, if the channel is a server's and is known. A thread that may not be is given with its `parent`."""
        channel = self.client.get_channel(parent or channel_id or 0)
        in_thread = bool(parent) or isinstance(channel, discord.Thread)
        channel = channel.parent if isinstance(channel, discord.Thread) else channel
        if not isinstance(channel, discord.abc.GuildChannel):
            return None
        if in_thread:  # the channel's own method would take files and embeds away along with Send Messages
            return discord.abc.GuildChannel.permissions_for(channel, channel.guild.me)
        return channel.permissions_for(channel.guild.me)

    def powers(self, channel_id: int | None, parent: int | None = None) -> Powers:
        permissions = self.permissions(channel_id, parent)
        return self.powers_in(self._server_of(parent or channel_id), permissions)

    def powers_in(self, guild: int | None, permissions: discord.Permissions | None) -> Powers:
        powers = Powers() if permissions is None else Powers.of(permissions)
        return Powers(False, powers.embeds, uploads_limited=True) if guild in self._no_uploads else powers

    def note_no_uploads(self, guild: int | None) -> None:
        if guild:
            self._no_uploads[guild] = True

    def _server_of(self, channel_id: int | None) -> int | None:
        channel = self.client.get_channel(channel_id or 0)
        return channel.guild.id if isinstance(channel, discord.abc.GuildChannel | discord.Thread) else None

    async def send(
        self, channel_id: int, screen: Screen, powers: Powers, *, nonce: str | None = None, invite: int | None = None
    ) -> Posted:
        """Post, silently as a rule. A repeated `nonce` posts nothing new; mentioning `invite` adds them to a thread."""
        channel = self.client.get_partial_messageable(channel_id)

        async def send(screen: Screen) -> discord.Message:
            parts = as_new(screen, powers)
            if invite:
                parts["content"] = f"<@{invite}> {parts.get('content', '')}"[:2000]
                parts["allowed_mentions"].users = [discord.Object(invite)]
            parts["silent"] = not (screen.ping or screen.notifies)
            message: discord.Message = await channel.send(**parts, nonce=nonce or secrets.token_hex(8))
            return message

        message = await faults.past_refusals(send, screen, lambda: self.note_no_uploads(self._server_of(channel_id)))
        return Posted(message.id, functools.partial(self.edit, channel_id, message.id, powers=powers))

    async def edit(self, channel_id: int, message_id: int, screen: Screen, powers: Powers) -> None:
        """Replace a message. Its thread is reopened if it has been archived."""

        async def edit(screen: Screen) -> None:
            try:
                await self._message(channel_id, message_id).edit(**as_edit(screen, powers))
            except discord.HTTPException as error:
                if error.code != faults.THREAD_ARCHIVED:
                    raise
                await self.set_archived(channel_id, False)
                await self._message(channel_id, message_id).edit(**as_edit(screen, powers))

        await faults.past_refusals(edit, screen, lambda: self.note_no_uploads(self._server_of(channel_id)))

    async def set_archived(self, thread_id: int, archived: bool) -> None:
        await self.client.http.edit_channel(thread_id, archived=archived)

    def stripped(self, text: str | None, message: discord.Message | None = None) -> dict[str, Any]:
        """Arguments for taking a message's controls and panels away. Of a known `message`'s files, the board stays."""
        parts: dict[str, Any] = {"embeds": [], "view": None, "allowed_mentions": discord.AllowedMentions.none()}
        if text is not None:
            parts["content"] = text
        if not self._old_boards:
            parts["attachments"] = []
        elif message and (len(message.attachments) > 1 or any(embed.image for embed in message.embeds)):
            parts["attachments"] = message.attachments[:1]
        return parts

    async def strip(self, channel_id: int, message_id: int, text: str | None = None) -> None:
        message, known, may = self._message(channel_id, message_id), None, self.permissions(channel_id)
        if may is None or may.read_message_history:
            with contextlib.suppress(discord.Forbidden):
                known = await message.fetch()
        await message.edit(**self.stripped(text, known))

    async def delete(self, channel_id: int, message_id: int) -> None:
        await self._message(channel_id, message_id).delete()

    def _message(self, channel_id: int, message_id: int) -> discord.PartialMessage:
        return self.client.get_partial_messageable(channel_id).get_partial_message(message_id)
