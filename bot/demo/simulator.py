"""simcord's in-memory Discord, in real time.

`simcord.run` freezes the clock and takes one action at a time, which suits tests but not a person. So the bot is joined
to simcord's backend here, through internals of the pinned version.
"""

import asyncio
import contextlib
import io
from collections.abc import AsyncGenerator, AsyncIterator, Callable
from datetime import UTC, datetime
from typing import Any

import discord
from cachetools import LRUCache
from PIL import Image
from simcord import _dpy_internals
from simcord._clock import Clock
from simcord.backend import Backend, serializers
from simcord.backend.cdn import CdnStore
from simcord.gateway import ShardRouter
from simcord.http import FakeHTTPClient, FakeWebhookAdapter

KEPT_FILE_BYTES = 256 * 2**20


class _RealClock(Clock):
    def now(self) -> datetime:
        return datetime.now(UTC)


class _Files(CdnStore):
    """Keeps the latest files and, as Discord does, gives a picture's size."""

    def __init__(self) -> None:
        vars(self)["_blobs"] = LRUCache(KEPT_FILE_BYTES, getsizeof=len)

    def store_attachment(
        self, attachment_id: int, channel_id: int, filename: str, data: bytes, description: str | None
    ) -> dict[str, Any]:
        stored = super().store_attachment(attachment_id, channel_id, filename, data, description)
        with contextlib.suppress(OSError, Image.DecompressionBombError), Image.open(io.BytesIO(data)) as picture:
            stored |= {"width": picture.width, "height": picture.height}
        return stored


class _UnkeptLog(list[Any]):
    """Stands in for a log that would grow without end, and reports each entry instead."""

    def __init__(self, report: Callable[[], None]) -> None:
        self._report = report

    def append(self, _entry: Any) -> None:
        self._report()


class Simulator(Backend):
    def __init__(self) -> None:
        super().__init__(clock=_RealClock())
        self.cdn = _Files()
        self._watchers: set[asyncio.Event] = set()
        # Private messages raise no gateway event, but every request and event is logged.
        self.transcript = self.http_requests = _UnkeptLog(self.announce_change)

    def announce_change(self) -> None:
        for watcher in self._watchers:
            watcher.set()

    async def changes(self) -> AsyncGenerator[None, None]:
        """Yields at once, and then whenever anything may have changed."""
        changed = asyncio.Event()
        self._watchers.add(changed)
        try:
            while True:
                changed.clear()
                yield
                await changed.wait()
        finally:
            self._watchers.discard(changed)

    @contextlib.asynccontextmanager
    async def connected(self, bot: discord.AutoShardedClient) -> AsyncIterator[None]:
        """Log the bot in. Only tasks started within this block can answer its interactions."""
        _dpy_internals.install_http(bot, FakeHTTPClient(self, asyncio.get_running_loop()))
        _dpy_internals.set_guild_ready_timeout(bot, 0.0)
        real_adapter = _dpy_internals.set_webhook_adapter(FakeWebhookAdapter(self))
        state = _dpy_internals.get_state(bot)
        state.shard_count, state.shard_ids, bot.shard_count = 1, [0], 1
        gateway = ShardRouter(self, state, bot.dispatch, 1, (0,))
        self.subscribers.append(gateway.feed)
        try:
            await bot.login("demo")
            _dpy_internals.install_shards(bot, gateway.shards)
            gateway.identify(0)
            for guild in self.guilds.values():
                self.emit("GUILD_CREATE", serializers.guild_create_payload(self, guild))
            await bot.wait_until_ready()
            yield
        finally:
            _dpy_internals.clear_shards(bot)
            _dpy_internals.reset_webhook_adapter(real_adapter)
