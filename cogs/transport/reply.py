"""Answering one interaction: in time, once, and by another way when its token is dead."""

import asyncio
import contextlib
import enum
import functools
import time
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

import discord

from cogs.transport import faults, installs
from cogs.transport.modal import Dialog, as_modal
from cogs.transport.screen import Screen, as_edit, as_new
from cogs.transport.sender import Posted, Sender
from db.games import Place, Seating
from services.access import Viewer
from services.errors import log
from services.lobby import Person

T = TypeVar("T")

PATIENCE = 1.0
"""Seconds before a reply that is not ready is deferred. A quick one then costs one request, not two."""
TOKEN_WAIT = 8.0
"""Seconds after which a token that Discord keeps waiting counts as dead. discord.py would sleep through any 429."""


class _Stage(enum.Enum):
    NEW = enum.auto()
    THINKING = enum.auto()  # deferred, with a private "thinking…"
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
        self.powers = sender.powers_in(self.guild, interaction.app_permissions if self.guild else None)
        self.in_group = self.guild is None and interaction.context.private_channel
        """In a DM between people, which the bot is not part of."""
        self.has_bot = interaction.client.get_guild(self.guild) is not None if self.guild else not self.in_group
        """Without the bot user there are no threads, and no messages but replies."""
        self.forced_private = bool(
            self.guild and installs.by_user_alone(interaction) and not interaction.permissions.use_external_apps
        )
        """The server shows every reply to this user alone."""
        self.arrived = time.perf_counter()
        self._placeholder, self._thinks = False, self.message is None
        self._stage, self._turn = _Stage.NEW, asyncio.Lock()
        self._deferring: asyncio.Task[None] | None = None
        self._timer = asyncio.get_running_loop().call_later(PATIENCE, self.defer)

    @property
    def place(self) -> Place:
        """Where a game would be played here, as openly as the server allows."""
        channel = self.interaction.channel
        thread = channel if isinstance(channel, discord.Thread) else None
        if self.forced_private:
            seating = Seating.WHISPERED
        elif self.in_group:
            seating = Seating.GROUP
        else:
            seating = Seating.PRIVATE_THREAD if thread and thread.is_private() else Seating.OPEN
        return Place(self.guild, self.channel, thread.parent_id if thread else None, seating)

    @property
    def shared(self) -> bool:
        """Whether other people can read this channel."""
        return bool(self.guild or self.in_group)

    @property
    def private_place(self) -> Place:
        """Where a game would be played here with nobody else reading it."""
        return Place(self.guild, self.channel, self.place.parent, Seating.WHISPERED) if self.shared else self.place

    @property
    def viewer(self) -> Viewer:
        return viewer_of(self.interaction.user, self.channel)

    async def private(self, screen: Screen | str) -> Posted | None:
        """A message for the user alone. With a dead token there is no way to send one."""
        screen = Screen(screen) if isinstance(screen, str) else screen
        return await self._past_refusals(functools.partial(self._send, private=True), screen)

    async def post(self, screen: Screen) -> Posted:
        """A new, silent message for the whole channel."""
        posted = await self._past_refusals(functools.partial(self._send, private=False), screen)
        if not (posted or self.has_bot):
            raise ConnectionError("the interaction's token is dead, and the bot has no other way to post here")
        return posted or await self._sender.send(self.channel, screen, self.powers)

    async def update(self, screen: Screen | str) -> Posted:
        """Replace the pressed message, but for the files that it keeps. It has to come before any other answer."""
        message = self._pressed()

        async def edit(screen: Screen) -> None:
            await self._edit(lambda: as_edit(screen, self.powers, message.attachments))

        await self._past_refusals(edit, Screen(screen) if isinstance(screen, str) else screen)
        return Posted(
            message.id,
            self.update,
            lambda text: self.interaction.edit_original_response(**self._sender.stripped(text)),
            self.interaction.delete_original_response,
        )

    async def strip(self, text: str | None = None) -> None:
        """Take the pressed message's controls away. It has to come before any other answer."""
        await self._edit(lambda: self._sender.stripped(text, self.message))

    async def show(self, screen: Screen) -> None:
        """Privately: in place of the pressed message if that is private too, else as a new one."""
        await (self.update(screen) if self.message and self.message.flags.ephemeral else self.private(screen))

    async def ask(self, dialog: Dialog) -> bool:
        """Open a modal. Only a first response can, so this is False once the interaction has been deferred."""
        async with self._turn:
            if self._stage is not _Stage.NEW:
                return False
            await self._by_token(lambda: self.interaction.response.send_modal(as_modal(dialog)))
            if self._stage is _Stage.NEW:
                self._stage = _Stage.ANSWERED
            return True

    def defer(self) -> None:
        """Acknowledge now, unless that is done, and answer later."""
        self._deferring = self._deferring or asyncio.create_task(self._defer())

    def expect_a_wait(self) -> None:
        """Have a slow press show "thinking…", as a command does. Its answer must then be a new message."""
        self._thinks = True

    async def finish(self) -> None:
        self._timer.cancel()
        if self._deferring:
            await self._deferring

    async def _past_refusals(self, send: Callable[[Screen], Awaitable[T]], screen: Screen) -> T:
        return await faults.past_refusals(send, screen, lambda: self._sender.note_no_uploads(self.guild))

    def _pressed(self) -> discord.Message:
        if self.message is None:
            raise RuntimeError("only a press has a message to update")
        return self.message

    async def _defer(self) -> None:
        async with self._turn:
            if self._stage is not _Stage.NEW:
                return
            thinking = self._thinks
            try:
                await self._by_token(lambda: self.interaction.response.defer(ephemeral=True, thinking=thinking))
            except faults.UNREACHED as error:
                if faults.code(error) != faults.ALREADY_ACKNOWLEDGED:
                    log.warning("Could not defer an interaction: %s", error)
                    return
            if self._stage is _Stage.NEW:
                self._stage = _Stage.THINKING if thinking else _Stage.ANSWERED

    async def _by_token(self, request: Callable[[], Awaitable[T]]) -> T | None:
        """The request's result, or None once the token is dead."""
        if self._stage is _Stage.DEAD:
            return None
        try:
            async with asyncio.timeout(TOKEN_WAIT):
                return await request()
        except TimeoutError:
            log.warning("Discord kept a reply waiting for over %g seconds.", TOKEN_WAIT)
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
            if not done and self.has_bot and not message.flags.ephemeral:
                await message.edit(**parts())

    async def _send(self, screen: Screen, *, private: bool) -> Posted | None:
        interaction, powers = self.interaction, self.powers

        def parts() -> dict[str, Any]:
            return as_new(screen, powers) | {"ephemeral": private, "silent": not private}

        async with self._turn:
            if self._stage is _Stage.NEW:
                first = await self._respond(
                    lambda: interaction.response.send_message(**parts()), lambda: as_edit(screen, powers)
                )
                return self._original(first)
            if self._stage is _Stage.THINKING:
                first = await self._rewrite(lambda: as_edit(screen if private else Screen("One moment…"), powers))
                if first:
                    self._stage, self._placeholder = _Stage.ANSWERED, not private
                if private:
                    return self._original(first)
            message = await self._by_token(lambda: interaction.followup.send(**parts(), wait=True))
        if message is None:
            return None
        if self._placeholder:  # it has served its purpose
            self._placeholder = False
            with contextlib.suppress(*faults.UNREACHED):
                await self._by_token(interaction.delete_original_response)
        return self._posted(message.id, message.edit, message.delete)

    def _original(self, message_id: int | None) -> Posted | None:
        edit, delete = self.interaction.edit_original_response, self.interaction.delete_original_response
        return self._posted(message_id, edit, delete) if message_id else None

    def _posted(
        self, message_id: int, edit: Callable[..., Awaitable[object]], delete: Callable[[], Awaitable[object]]
    ) -> Posted:
        show = functools.partial(self._past_refusals, lambda screen: edit(**as_edit(screen, self.powers)))
        return Posted(message_id, show, lambda text: edit(**self._sender.stripped(text)), delete)


def viewer_of(user: discord.User | discord.Member, channel_id: int | None) -> Viewer:
    if not isinstance(user, discord.Member):
        return Viewer(user.id, None, channel_id, lambda _channel: False)

    def can_view(other: int) -> bool:
        channel = user.guild.get_channel(other)
        return channel is not None and channel.permissions_for(user).view_channel

    return Viewer(user.id, user.guild.id, channel_id, can_view)
