"""Messages that are sent once, however often a kill makes the bot try."""

import contextlib
import datetime as dt
import hashlib

import discord

from cogs.dispatcher import Dispatcher
from cogs.transport.screen import Powers, Screen


def just_now() -> int:
    """A Discord id from which to look for a message that is about to be sent. Clocks may differ a little."""
    return discord.utils.time_snowflake(discord.utils.utcnow() - dt.timedelta(seconds=30))


async def earlier_try(client: discord.Client, channel: int, screen: Screen, since: int | None) -> int | None:
    """The id of the bot's message with the screen's first line, among those after `since` or else the latest."""
    first_line, after = screen.text.partition("\n")[0], discord.Object(since) if since else None
    async for message in client.get_partial_messageable(channel).history(limit=100, after=after):
        if message.author == client.user and message.content.partition("\n")[0] == first_line:
            return message.id
    return None


async def send_once(
    dispatcher: Dispatcher, about: str, channel: int, screen: Screen, powers: Powers, player: int | None = None
) -> int:
    """Send the message of that key unless it has been, and return its id. It is forgotten with `player`.

    A nonce covers minutes; the channel's history covers any downtime.
    """
    notices, message = dispatcher.services.notices, None
    if notice := await notices.get(about):
        if notice.message is not None:
            return notice.message
        with contextlib.suppress(discord.Forbidden):
            message = await earlier_try(dispatcher.client, channel, screen, notice.tried)
    if message is None:
        await notices.begin(about, player, just_now())
        nonce = hashlib.sha256(f"{channel}/{about}".encode()).hexdigest()[:24]
        message = (await dispatcher.sender.send(channel, screen, powers, nonce=nonce)).id
    await notices.settle(about, player, message)
    return message
