"""Opens, updates and closes each server's daily challenge threads. Every stage can be repeated safely."""

import asyncio
import contextlib
import datetime as dt
import functools
import hashlib
from typing import Any, TypeAlias

import discord

from cogs.dispatcher import Dispatcher, explained
from cogs.screens import standings
from cogs.transport import faults
from cogs.transport.screen import Powers, Screen, as_new
from db.challenges import Challenge, Post, Schedule
from db.games import GameRow
from engine.game import Game
from services.errors import log

Venue: TypeAlias = discord.TextChannel | discord.ForumChannel
REST_SECONDS = 3600
"""After a refusal a server is left alone this long: Discord blocks bots that keep being refused."""


def obstacle(guild: discord.Guild, channel_id: int) -> str:
    """Why no challenge can be posted in a channel, or nothing."""
    channel = guild.get_channel(channel_id)
    if not isinstance(channel, Venue):
        return "The channel was deleted. Choose another with `/daily setup`."
    need = faults.to_post(in_thread=True)
    need.update(send_messages=True, read_message_history=True)
    need.create_public_threads = isinstance(channel, discord.TextChannel)
    lacking = faults.missing(channel.permissions_for(guild.me), need)
    return f"In {channel.mention} I lack the permission {lacking}." if lacking else ""


class DailyThreads:
    def __init__(self, dispatcher: Dispatcher) -> None:
        self._dispatcher, self._services, self._posts = (
            dispatcher,
            dispatcher.services,
            dispatcher.services.announcements,
        )
        self._turn = asyncio.Lock()
        self._resting: dict[int, float] = {}
        self._asked: set[int] = set()
        self._services.tables.listeners.append(self._changed)

    async def make_rounds(self, only: int | None = None) -> None:
        """Do all that is due, in every server or in one. One server's trouble stops no other."""
        async with self._turn:
            self._asked.discard(only or 0)
            for schedule in await self._posts.schedules():
                if only in (None, schedule.guild):
                    await explained(self._plan(schedule))
            for post in await self._posts.open_posts():
                if only in (None, post.guild) and self._services.calendar.now() >= self._resting.get(post.guild, 0):
                    await explained(self._tend(post))

    def soon(self, guild: int | None, *, afresh: bool = False) -> None:
        """Visit a server now rather than on the next round."""
        if afresh:
            self._resting.pop(guild or 0, None)
        if guild and guild not in self._asked:
            self._asked.add(guild)
            self._dispatcher.spawn(self.make_rounds(guild))

    def _changed(self, row: GameRow) -> None:
        if row.challenge and row.ended:
            self.soon(row.guild)

    async def _plan(self, schedule: Schedule) -> None:
        if self._dispatcher.client.get_guild(schedule.guild):
            await self._posts.plan(schedule)

    async def _tend(self, post: Post) -> None:
        guild, challenge = self._dispatcher.client.get_guild(post.guild), await self._services.daily.get(post.challenge)
        over = self._services.calendar.now() >= challenge.closes
        begun = post.tried is not None
        if not begun and not await self._services.daily.schedule(post.guild) and not over:
            return
        if (over and post.thread is None) or (
            not begun and challenge.day != self._services.calendar.today().isoformat()
        ):
            await self._save(post, closed=True)  # no backlog
        elif guild is None or guild.unavailable:
            if self._services.calendar.now() >= challenge.closes + 86400:
                await self._save(post, closed=True)
        elif obstacle(guild, post.channel):
            gone = guild.get_channel(post.channel) is None
            if over or (gone and post.thread):
                await self._save(post, closed=over, thread=None if gone else post.thread)
        elif isinstance(venue := guild.get_channel(post.channel), Venue):
            await self._advance(venue, post, challenge, over=over)

    async def _advance(self, venue: Venue, post: Post, challenge: Challenge, *, over: bool) -> None:
        game, entrants = self._services.catalog.games[challenge.game], await self._posts.standings(post)
        screen = standings.announcement(game, challenge, entrants, closed=over)
        try:
            if post.thread is None:
                await self._open_thread(venue, post, game, challenge, screen)
                await self._posts.set_trouble(post.guild, "")
            await self._keep_current(post, screen)
            if over:
                await self._send_once(post, post.thread or 0, standings.final(game, challenge, entrants), "final")
                await self._set_archived(post, True)
                await self._save(post, closed=True)
        except faults.UNREACHED as error:
            log.warning("The daily challenge in server %d was not posted: %s", post.guild, error)
            if faults.is_passing(error):
                return
            deleted = faults.code(error) == faults.CHANNEL_GONE and post.thread is not None
            cause = "its thread was deleted" if deleted else f"Discord refused: {getattr(error, 'text', error)}"
            await self._posts.set_trouble(post.guild, f"{standings.title(game, challenge)}: {cause}.")
            if deleted or over:
                await self._save(post, closed=True)
            else:
                self._resting[post.guild] = self._services.calendar.now() + REST_SECONDS

    async def _open_thread(
        self, venue: Venue, post: Post, game: Game[Any], challenge: Challenge, screen: Screen
    ) -> None:
        name = standings.title(game, challenge)
        if isinstance(venue, discord.ForumChannel):
            thread = await self._forum_post(venue, post, name, screen)
            await self._save(post, thread=thread, message=thread)
            return
        if post.starter is None:
            await self._save(
                post, starter=await self._send_once(post, venue.id, standings.starter(game, challenge), "start")
            )
        try:
            await venue.get_partial_message(post.starter or 0).create_thread(name=name, auto_archive_duration=10080)
        except discord.HTTPException as error:
            if error.code in faults.MESSAGE_LOST:
                await self._save(post, starter=None)
            if error.code != faults.THREAD_EXISTS:
                raise
        await self._save(post, thread=post.starter)  # a thread takes the id of the message that it starts from

    async def _forum_post(self, forum: discord.ForumChannel, post: Post, name: str, screen: Screen) -> int:
        """A forum post has no nonce, so one that may exist is looked for by its name."""

        async def existing() -> list[discord.Thread]:
            ours = (forum.id, name, forum.guild.me.id)
            return [t for t in await forum.guild.active_threads() if (t.parent_id, t.name, t.owner_id) == ours]

        if post.tried and (found := await existing()):
            return min(thread.id for thread in found)
        await self._save(post, tried=_a_moment_ago())
        tags = [tag for tag in forum.available_tags if not tag.moderated][: forum.flags.require_tag]
        made = await forum.create_thread(
            name=name, applied_tags=tags, auto_archive_duration=10080, **as_new(screen, Powers())
        )
        with contextlib.suppress(*faults.UNREACHED):  # a request that was retried may have gone through twice
            for twin in await existing():
                if twin.id != made.thread.id:
                    await (
                        twin.delete()
                        if forum.permissions_for(forum.guild.me).manage_threads
                        else twin.edit(archived=True)
                    )
        return made.thread.id

    async def _keep_current(self, post: Post, screen: Screen) -> None:
        shown, thread = hashlib.sha256(screen.text.encode()).hexdigest()[:16], post.thread or 0
        if post.message and post.shown != shown:
            try:
                await self._edit(post, screen)
            except discord.HTTPException as error:
                if error.code not in faults.MESSAGE_LOST:
                    raise
                await self._save(post, message=None, tried=_a_moment_ago())
        if post.message is None:
            post.message = await self._send_once(post, thread, screen, f"board{(post.tried or 0) % 1000}")
        if post.shown != shown:
            await self._save(post, shown=shown)

    async def _edit(self, post: Post, screen: Screen) -> None:
        edit = functools.partial(self._dispatcher.sender.edit, post.thread or 0, post.message or 0, screen, Powers())
        try:
            await edit()
        except discord.HTTPException as error:
            if error.code != faults.THREAD_ARCHIVED:
                raise
            await self._set_archived(post, False)
            await edit()

    async def _set_archived(self, post: Post, archived: bool) -> None:
        thread = await self._dispatcher.client.fetch_channel(post.thread or 0)
        if isinstance(thread, discord.Thread) and thread.archived != archived:
            await thread.edit(archived=archived)

    async def _send_once(self, post: Post, channel_id: int, screen: Screen, purpose: str) -> int:
        """Send a message unless an earlier try got through. A nonce covers minutes; the history covers any downtime."""
        sender, first_line = self._dispatcher.sender, screen.text.partition("\n")[0]
        if post.tried:
            channel = self._dispatcher.client.get_partial_messageable(channel_id)
            since = discord.Object(post.tried) if channel_id != post.thread or purpose != "final" else None
            async for message in channel.history(limit=100, after=since):
                if message.author == self._dispatcher.client.user and message.content.partition("\n")[0] == first_line:
                    return message.id
        if channel_id != post.thread:
            await self._save(post, tried=_a_moment_ago())
        nonce = hashlib.sha256(f"{channel_id}/{post.challenge}/{purpose}".encode()).hexdigest()[:24]
        return (await sender.send(channel_id, screen, Powers(), nonce=nonce)).id

    async def _save(self, post: Post, **changes: Any) -> None:
        for name, value in changes.items():
            setattr(post, name, value)
        await self._posts.save(post)


def _a_moment_ago() -> int:
    return discord.utils.time_snowflake(discord.utils.utcnow() - dt.timedelta(seconds=30))
