"""`soloist doctor --live`: tries in a real channel what no simulator can settle, and clears up after itself."""

import io
import re
from collections.abc import Awaitable, Callable

import discord
from PIL import Image

from bot.settings import StartupError
from cogs.transport import faults

Finding = tuple[bool, str]
NAME = "Soloist check"
PICTURE = "check.png"


class _NotAsExpectedError(Exception):
    """Discord took the request, but the result is not what the bot relies on."""


def channel_id(typed: str) -> int:
    """The channel in an id, a mention or a link."""
    found = re.fullmatch(r"(?:<#|https://\S+/channels/\d+/)?(\d{15,20})(?:>|/\d*)?", typed.strip())
    if not found:
        raise StartupError("--live needs a channel's link or id. In Discord, right-click the channel and Copy Link.")
    return int(found[1])


async def try_channel(client: discord.Client, channel: int, member: int) -> list[Finding]:
    """A finding for each thing tried. `member` is added to the private thread."""
    try:
        found = await client.fetch_channel(channel)
    except faults.UNREACHED as error:
        return [(False, f"Channel: {_cause(error)}. Check the id, and that the bot is in that server and can see it.")]
    if not isinstance(found, discord.TextChannel):
        return [(False, "Channel: it is not a server's text channel. Name one.")]
    return await _Trial(found, member).run()


def _cause(error: Exception) -> str:
    return " ".join(str(error).split())[:200] or type(error).__name__


def _picture() -> discord.File:
    data = io.BytesIO()
    Image.new("RGB", (64, 64), "teal").save(data, "PNG")
    data.seek(0)
    return discord.File(data, PICTURE)


class _Trial:
    def __init__(self, channel: discord.TextChannel, member: int) -> None:
        self._channel, self._member = channel, member
        self._messages: list[discord.Message] = []
        self._threads: list[discord.Thread] = []
        self._findings: list[Finding] = []

    async def run(self) -> list[Finding]:
        try:
            posted = await self._check("Post with a picture", self._post, "Send Messages and Attach Files")
            await self._check("Edit keeping the picture", self._edit, possible=posted)
            await self._check("Public thread", self._public, "Create Public Threads and Send Messages in Threads")
            private = await self._check("Private thread", self._private, "Create Private Threads")
            await self._check("Add a member", self._add, "the application's owner to be in the server", private)
            await self._check("Archive and reopen", self._archive, possible=bool(self._threads))
        finally:
            await self._check("Clean up", self._clean_up)
        return self._findings

    async def _check(
        self, name: str, step: Callable[[], Awaitable[str | None]], needs: str = "", possible: bool = True
    ) -> bool:
        try:
            if not possible:
                raise _NotAsExpectedError("not tried, as what it builds on failed")
            self._findings.append((True, f"{name}: {await step() or 'works'}."))
        except _NotAsExpectedError as error:
            self._findings.append((False, f"{name}: {error}."))
        except faults.UNREACHED as error:
            advice = f" It needs {needs}." if needs and not faults.is_passing(error) else ""
            self._findings.append((False, f"{name}: {_cause(error)}.{advice}"))
        return self._findings[-1][0]

    async def _post(self) -> None:
        self._messages.append(await self._channel.send(f"{NAME}: this goes in a moment.", file=_picture()))

    async def _edit(self) -> None:
        message = self._messages[0]
        edited = await message.edit(content=f"{NAME}: edited.", attachments=message.attachments)
        if [file.filename for file in edited.attachments] != [PICTURE]:
            raise _NotAsExpectedError("the picture was lost")

    async def _public(self) -> None:
        # From a message, as the notice of a thread made without one would stay in the channel.
        self._messages.append(starter := await self._channel.send(f"{NAME}: a thread."))
        made = await self._channel.create_thread(name=NAME, message=starter, auto_archive_duration=60)
        await self._post_in(made)

    async def _private(self) -> None:
        await self._post_in(await self._channel.create_thread(name=NAME, invitable=False, auto_archive_duration=60))

    async def _post_in(self, thread: discord.Thread) -> None:
        self._threads.append(thread)
        self._messages.append(await thread.send(NAME))

    async def _add(self) -> None:
        await self._threads[-1].add_user(discord.Object(self._member))

    async def _archive(self) -> None:
        for archived in (True, False):
            if (await self._threads[0].edit(archived=archived)).archived != archived:
                raise _NotAsExpectedError("the thread stayed as it was")

    async def _clean_up(self) -> str:
        left, archived = [], 0
        for message in reversed(self._messages):
            try:
                await message.delete()
            except faults.UNREACHED as error:
                left.append(f"a message ({_cause(error)})")
        for thread in self._threads:
            try:
                archived += not await _delete_or_archive(thread)
            except faults.UNREACHED as error:
                left.append(f"a thread ({_cause(error)})")
        if left:
            raise _NotAsExpectedError(f"delete what is named “{NAME}” by hand; left are {', '.join(left)}")
        return "done, but the threads are archived, as deleting needs Manage Threads" if archived else "done"


async def _delete_or_archive(thread: discord.Thread) -> bool:
    """Whether it could be deleted."""
    try:
        await thread.delete()
    except discord.Forbidden:
        await thread.edit(archived=True)
        return False
    return True
