"""Discord's error codes, and what they mean for us."""

from collections.abc import Awaitable, Callable
from typing import TypeVar

import aiohttp
import discord

from cogs.transport.screen import Screen
from engine.names import listed

T = TypeVar("T")

UNREACHED = (discord.HTTPException, aiohttp.ClientError, ConnectionError, TimeoutError)
"""Any request can end in one of these, after discord.py's own retries."""

ALREADY_ACKNOWLEDGED = 40060
TOKEN_DEAD = (10062, 10015, 50027)
THREAD_ARCHIVED = 50083
MESSAGE_LOST = (10008, 30046, THREAD_ARCHIVED)
"""The message cannot be edited, but a new one can be sent; sending reopens an archived thread."""
CHANNEL_GONE = 10003
THREAD_EXISTS = 160004
THREAD_LOCKED = 160005
TOO_MANY_THREADS = 160006
AUTOMOD = (200000, 200001)

_PERMISSION_NAMES = {"read_messages": "View Channel", "send_messages_in_threads": "Send Messages in Threads"}


def code(error: BaseException) -> int:
    return error.code if isinstance(error, discord.HTTPException) else 0


def is_passing(error: BaseException) -> bool:
    """Whether the same request may well succeed later."""
    return not isinstance(error, discord.HTTPException) or error.status == 429 or error.status >= 500


def is_barred(error: BaseException) -> bool:
    return isinstance(error, discord.Forbidden) or code(error) in (50001, 50013, THREAD_LOCKED, *AUTOMOD)


def missing(have: discord.Permissions, need: discord.Permissions) -> str:
    """The permissions of `need` that are lacking, as Discord's settings name them."""
    lacking = (name for name, wanted in need if wanted and not getattr(have, name))
    return listed(_PERMISSION_NAMES.get(name, name.replace("_", " ").title()) for name in lacking)


def to_post(*, in_thread: bool) -> discord.Permissions:
    return discord.Permissions(view_channel=True, send_messages=not in_thread, send_messages_in_threads=in_thread)


def lacking_to_post(have: discord.Permissions | None, *, in_thread: bool) -> str:
    """After a refusal: what is known to be missing or, failing that, all that posting takes."""
    need = to_post(in_thread=in_thread)
    return (missing(have, need) if have else "") or missing(discord.Permissions.none(), need)


async def past_automod(send: Callable[[Screen], Awaitable[T]], screen: Screen) -> T:
    """Send a screen; if AutoMod blocks it, once more without what users wrote."""
    try:
        return await send(screen)
    except discord.HTTPException as error:
        if error.code not in AUTOMOD or not screen.user_texts:
            raise
        return await send(screen.without_user_texts())
