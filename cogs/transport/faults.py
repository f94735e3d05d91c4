"""Discord's error codes, and what they mean for us."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import replace
from typing import Any, TypeVar

import aiohttp
import discord

from cogs.transport.screen import Panel, Screen
from engine.names import listed

T = TypeVar("T")

UNREACHED = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, ConnectionError, TimeoutError)
"""Any request can end in one of these, after discord.py's own retries."""

ALREADY_ACKNOWLEDGED = 40060
INVALID_FORM = 50035
TOKEN_DEAD = (10062, 10015, 50027, 40094)
"""The last: a user install has had its five follow-ups."""
THREAD_ARCHIVED = 50083
MESSAGE_LOST = (10008, 30046, THREAD_ARCHIVED)
"""The message cannot be edited, but a new one can be sent; sending reopens an archived thread."""
CHANNEL_GONE = 10003
THREAD_EXISTS = 160004
THREAD_LOCKED = 160005
TOO_MANY_THREADS = 160006
AUTOMOD = (200000, 200001)
UPLOADS_LIMITED = 400001
FILE_REFUSED = (UPLOADS_LIMITED, 20009)
"""The second: a picture was taken for explicit."""

_PERMISSION_NAMES = {"read_messages": "View Channel", "send_messages_in_threads": "Send Messages in Threads"}


class LateError(TimeoutError):
    """Discord has not answered in the time that a player can wait. The `request` goes on, and may yet succeed."""

    def __init__(self, request: asyncio.Future[Any]) -> None:
        super().__init__("Discord did not answer in time")
        self.request = request


def code(error: BaseException) -> int:
    return error.code if isinstance(error, discord.HTTPException) else 0


def is_passing(error: BaseException) -> bool:
    """Whether the same request may well succeed later."""
    return not isinstance(error, discord.HTTPException) or error.status == 429 or error.status >= 500


def is_barred(error: BaseException) -> bool:
    return isinstance(error, discord.Forbidden) or code(error) in (50001, 50013, THREAD_LOCKED, *AUTOMOD)


def is_about_attachments(error: discord.HTTPException) -> bool:
    return error.code == INVALID_FORM and "attachments" in error.text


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


async def past_refusals(send: Callable[[Screen], Awaitable[T]], screen: Screen, on_limit: Callable[[], None]) -> T:
    """As `past_automod`; and if Discord refuses its files, once more with them in words.

    `on_limit` is called if the server takes no uploads at all.
    """
    try:
        return await past_automod(send, screen)
    except discord.HTTPException as error:
        if error.code not in FILE_REFUSED:
            raise
        if error.code == UPLOADS_LIMITED:
            on_limit()
        return await past_automod(send, _in_words(screen))


def _in_words(screen: Screen) -> Screen:
    files = [file for file in (screen.file, *screen.more_files) if file]
    texts = [file.in_words() if file.in_words else file.alt for file in files]
    note = "Discord refused my file here" + (", so this is text." if any(texts) else ". Try again in a DM with me.")
    panels = [*(Panel(text=text) for text in texts if text), *(replace(one, picture=None) for one in screen.panels)]
    return replace(screen, text=f"{screen.text}\n-# {note}".strip(), panels=panels, file=None, more_files=())
