"""Retires former live messages in the background, one at a time in each channel, so that no player waits for it."""

import asyncio
import contextlib
import datetime as dt
import time

import discord
from cachetools import TTLCache

from cogs.dispatcher import Dispatcher
from cogs.transport import faults
from cogs.transport.sender import Posted
from db.games import GameRow
from db.outgoing import Outgoing

OLD = dt.timedelta(hours=1)
OLD_EDIT_PAUSE = 2.0
"""Discord allows a channel about three edits of `OLD` messages in six seconds."""
TOKEN_SECONDS = 14 * 60
_KEPT_TOKENS = 4096


class Retiring:
    """What the bot can reach is stored until it is done. Elsewhere it takes the token that posted the message."""

    def __init__(self, dispatcher: Dispatcher) -> None:
        self._dispatcher, self._sender, self._lobby = dispatcher, dispatcher.sender, dispatcher.services.lobby
        self._queues: dict[int, dict[int, Outgoing]] = {}  # by channel and message
        self._replies: TTLCache[int, Posted] = TTLCache(_KEPT_TOKENS, TOKEN_SECONDS, time.monotonic)

    def remember(self, row: GameRow, posted: Posted) -> None:
        """Keep the means to retire a game's new live message."""
        if not self._sender.reaches(row.place):
            self._replies[posted.id] = posted

    def begin(self, row: GameRow, outgoing: Outgoing) -> None:
        """Retire a message at the game's place. The caller has stored it, if the bot reaches there."""
        if self._sender.reaches(row.place):
            self._queue(outgoing)
        elif posted := self._replies.pop(outgoing.message, None):
            self._dispatcher.spawn(_by_token(posted, outgoing))

    async def resume(self) -> None:
        """Take up what a restart or an outage left undone."""
        for outgoing in await self._lobby.to_retire():
            self._queue(outgoing)

    def _queue(self, outgoing: Outgoing) -> None:
        if outgoing.channel not in self._queues:
            self._queues[outgoing.channel] = {}
            self._dispatcher.spawn(self._work_through(outgoing.channel))
        self._queues[outgoing.channel].setdefault(outgoing.message, outgoing)

    async def _work_through(self, channel: int) -> None:
        queue = self._queues[channel]
        try:
            while outgoing := next(iter(queue.values()), None):
                if await self._try(outgoing):
                    await self._lobby.retired(outgoing)
                del queue[outgoing.message]
                age = discord.utils.utcnow() - discord.utils.snowflake_time(outgoing.message)
                if queue and outgoing.keep and age > OLD:
                    await asyncio.sleep(OLD_EDIT_PAUSE)
        finally:
            del self._queues[channel]

    async def _try(self, outgoing: Outgoing) -> bool:
        """Whether that is the end of it. If Discord refuses, the message's controls are merely stale."""
        try:
            if outgoing.keep:
                await self._sender.strip(outgoing.channel, outgoing.message, outgoing.text)
            else:
                await self._sender.delete(outgoing.channel, outgoing.message)
        except faults.UNREACHED as error:
            return not faults.is_passing(error)
        return True


async def _by_token(posted: Posted, outgoing: Outgoing) -> None:
    with contextlib.suppress(*faults.UNREACHED):
        if outgoing.keep and posted.strip:
            await posted.strip(outgoing.text)
        elif posted.delete:
            await posted.delete()
