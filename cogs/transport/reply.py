"""Answering one interaction: in time, once, and by another way when its token is dead."""

import asyncio
import contextlib
import enum
import functools
from collections.abc import Awaitable, Callable
from typing import Any

import discord

from cogs.transport import faults
from cogs.transport.screen import Powers, Screen, as_edit, as_new
from cogs.transport.sender import Posted, Sender
from db.games import Place, Seating
from services.access import Viewer
from services.errors import log
from services.lobby import Person

PATIENCE = 1.0
"""Seconds before a reply that is not ready is deferred. A quick one then costs one request, not two."""


class _Stage(enum.Enum):
    NEW = enum.auto()
    THINKING = enum.auto()  # a command was deferred, privately
    ANSWERED = enum.auto()
    DEAD = enum.auto()


class Reply:
    def __init__(self, interaction: discord.Interaction, sender: Sender) -> None:
        self.interaction, self._sender = interaction, sender
        self.person = Person(interaction.user.id, interaction.user.global_name or interaction.user.name)
        """Not their nickname: the name is shown in every server where they have a result."""
        self.user, self.guild, self.channel = self.person.id, interaction.guild_id, interaction.channel_id or 0
        self.message = interaction.message
        """The message whose control was pressed."""
        self.powers = Powers.of(interaction.app_permissions) if self.guild else Powers()
        self._stage, self._turn = _Stage.NEW, asyncio.Lock()
        self._deferring: asyncio.Task[None] | None = None
        self._timer = asyncio.get_running_loop().call_later(PATIENCE, self.defer)

    @property
    def place(self) -> Place:
        channel = self.interaction.channel
        if not isinstance(channel, discord.Thread):
            return Place(self.guild, self.channel)
        return Place(
            self.guild,
            self.channel,
            channel.parent_id,
            Seating.PRIVATE_THREAD if channel.is_private() else Seating.OPEN,
        )

    @property
    def viewer(self) -> Viewer:
        return viewer_of(self.interaction.user, self.channel)

    async def private(self, screen: Screen | str) -> Posted | None:
        """A message for the user alone. With a dead token there is no way to send one."""
        screen = Screen(screen) if isinstance(screen, str) else screen
        return await faults.past_automod(functools.partial(self._send, private=True), screen)

    async def post(self, screen: Screen) -> Posted:
        """A new, silent message for the whole channel."""
        posted = await faults.past_automod(functools.partial(self._send, private=False), screen)
        return posted or await self._sender.send(self.channel, screen, self.powers)

    async def update(self, screen: Screen | str) -> Posted:
        """Replace the pressed message, but for the files that it keeps. It has to come before any other answer."""
        message = self._pressed()

        async def edit(screen: Screen) -> None:
            await self._edit(lambda: as_edit(screen, self.powers, message.attachments))

        await faults.past_automod(edit, Screen(screen) if isinstance(screen, str) else screen)
        return Posted(message.id, self.update)

    async def strip(self, text: str | None = None) -> None:
        """Take the pressed message's controls away. It has to come before any other answer."""
        await self._edit(lambda: self._sender.stripped(text))

    async def show(self, screen: Screen) -> None:
        """Privately: in place of the pressed message if that is private too, else as a new one."""
        await (self.update(screen) if self.message and self.message.flags.ephemeral else self.private(screen))

    def defer(self) -> None:
        """Acknowledge now, unless that is done, and answer later."""
        self._deferring = self._deferring or asyncio.create_task(self._defer())

    async def finish(self) -> None:
        self._timer.cancel()
        if self._deferring:
            await self._deferring

    def _pressed(self) -> discord.Message:
        if self.message is None:
            raise RuntimeError("only a press has a message to update")
        return self.message

    async def _defer(self) -> None:
        async with self._turn:
            if self._stage is not _Stage.NEW:
                return
            try:
                await self._by_token(lambda: self.interaction.response.defer(ephemeral=True))
            except faults.UNREACHED as error:
                if faults.code(error) != faults.ALREADY_ACKNOWLEDGED:
                    log.warning("Could not defer an interaction: %s", error)
                    return
            if self._stage is _Stage.NEW:
                self._stage = _Stage.ANSWERED if self.message else _Stage.THINKING

    async def _by_token(self, request: Callable[[], Awaitable[Any]]) -> Any:
        """The request's result, or None once the token is dead."""
        if self._stage is _Stage.DEAD:
            return None
        try:
            return await request()
        except discord.HTTPException as error:
            if error.code not in faults.TOKEN_DEAD:
                raise
            self._stage = _Stage.DEAD
            return None

    async def _respond(self, first: Callable[[], Awaitable[Any]], parts: Callable[[], dict[str, Any]]) -> int | None:
        """Give the first response and return its message's id; None if the token is dead."""
        try:
            response = await self._by_token(first)
            message_id = response and (response.message_id or self._pressed().id)
        except discord.HTTPException as error:
            if error.code != faults.ALREADY_ACKNOWLEDGED:
                raise
            message_id = await self._rewrite(parts)  # a retry after the first try had got through
        if message_id:
            self._stage = _Stage.ANSWERED
        return message_id or None

    async def _rewrite(self, parts: Callable[[], dict[str, Any]]) -> int | None:
        message = await self._by_token(lambda: self.interaction.edit_original_response(**parts()))
        return message.id if message else None

    async def _edit(self, parts: Callable[[], dict[str, Any]]) -> None:
        message = self._pressed()
        async with self._turn:
            if self._stage is _Stage.NEW:
                done = await self._respond(lambda: self.interaction.response.edit_message(**parts()), parts)
            else:
                done = await self._rewrite(parts)
            if not done and not message.flags.ephemeral:
                await message.edit(**parts())

    async def _send(self, screen: Screen, *, private: bool) -> Posted | None:
        interaction, powers = self.interaction, self.powers

        def parts() -> dict[str, Any]:
            return as_new(screen, powers) | {"ephemeral": private, "silent": not private}

        async def edit_first(screen: Screen) -> None:
            await interaction.edit_original_response(**as_edit(screen, powers))

        async with self._turn:
            stage = self._stage
            if stage is _Stage.NEW:
                first = await self._respond(
                    lambda: interaction.response.send_message(**parts()), lambda: as_edit(screen, powers)
                )
                return Posted(first, edit_first) if first else None
            if stage is _Stage.THINKING:
                self._stage = _Stage.ANSWERED
                first = await self._rewrite(lambda: as_edit(screen if private else Screen("One moment…"), powers))
                if private:
                    return Posted(first, edit_first) if first else None
            message = await self._by_token(lambda: interaction.followup.send(**parts(), wait=True))
        if message is None:
            return None
        if stage is _Stage.THINKING:  # the private placeholder has served its purpose
            with contextlib.suppress(*faults.UNREACHED):
                await interaction.delete_original_response()
        return Posted(message.id, lambda screen: message.edit(**as_edit(screen, powers)))


def viewer_of(user: discord.User | discord.Member, channel_id: int | None) -> Viewer:
    if not isinstance(user, discord.Member):
        return Viewer(user.id, None, channel_id, lambda _channel: False)

    def can_view(other: int) -> bool:
        channel = user.guild.get_channel(other)
        return channel is not None and channel.permissions_for(user).view_channel

    return Viewer(user.id, user.guild.id, channel_id, can_view)
