"""Shows in Discord the daily posts that `services.announcements` says are due. Every stage can be repeated safely."""

import asyncio
import contextlib
import hashlib
import weakref
from dataclasses import replace
from typing import Any, TypeAlias

import discord

from cogs.delivery.finishers import Finishers
from cogs.delivery.once import earlier_try, just_now
from cogs.delivery.ping_role import PingRoles
from cogs.delivery.podiums import Podiums
from cogs.delivery.puzzle_posts import PuzzleMessages
from cogs.dispatcher import Dispatcher, explained
from cogs.screens import standings
from cogs.transport import faults
from cogs.transport.screen import Powers, Screen, as_new
from db.challenges import Challenge, Kind, Post
from db.games import GameRow
from engine.game import Game
from services.announcements import ChannelState, Due
from services.errors import log

Venue: TypeAlias = discord.TextChannel | discord.ForumChannel
STAGGER = 0.005
"""Seconds between starting on one server and on the next, so that players' queries do not queue behind a round."""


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


def _channel_state(guild: discord.Guild | None, channel_id: int) -> ChannelState:
    if guild is None or guild.unavailable:
        return ChannelState.SERVER_UNAVAILABLE
    if guild.get_channel(channel_id) is None:
        return ChannelState.DELETED
    return ChannelState.BARRED if obstacle(guild, channel_id) else ChannelState.USABLE


class DailyThreads:
    def __init__(self, dispatcher: Dispatcher) -> None:
        self._dispatcher, self._services = dispatcher, dispatcher.services
        self._announcements = dispatcher.services.announcements
        self._locks: weakref.WeakValueDictionary[int, asyncio.Lock] = weakref.WeakValueDictionary()
        self._queued: set[int] = set()
        self._podiums, self._finishers = Podiums(dispatcher), Finishers(dispatcher)
        self._puzzles, self.ping_roles = PuzzleMessages(dispatcher), PingRoles(dispatcher)
        self._services.tables.listeners.append(self._changed)

    async def update(self, only: int | None = None) -> None:
        """Do all that is due, in every server or in one. One server's trouble or wait holds up no other."""
        guilds = await self._servers() if only is None else [only]
        await asyncio.gather(*map(self._update_server, guilds))

    async def begin_round(self) -> None:
        """Start on every server, and wait for none."""
        for guild in await self._servers():
            self.update_soon(guild)
            await asyncio.sleep(STAGGER)

    async def _servers(self) -> set[int]:
        return await self._announcements.servers() | await self._services.puzzle_posts.servers()

    async def _update_server(self, guild: int) -> None:
        async with self._locks.setdefault(guild, asyncio.Lock()):
            self._queued.discard(guild)
            for post in await self._announcements.to_sum_up(guild):
                await explained(self._sum_up(post))
            await explained(self._crown(guild))
            schedule = await self._services.schedules.of(guild)
            if schedule and self._dispatcher.client.get_guild(guild):
                await explained(self._announcements.plan(schedule))
                await explained(self._services.puzzle_posts.plan(schedule))
            for post in await self._announcements.open_posts(guild):
                await explained(self._update_post(post))
            await explained(self._update_puzzles(guild))

    def update_soon(self, guild: int | None, *, afresh: bool = False) -> None:
        """Update a server in the background, ahead of the timer; if `afresh`, even one that rests after a refusal."""
        if guild is None:
            return
        if afresh:
            self._announcements.end_rest(guild)
        if guild not in self._queued:
            self._queued.add(guild)
            self._dispatcher.spawn(self.update(guild))

    def _changed(self, row: GameRow) -> None:
        if (row.challenge or row.puzzle) and row.ended:
            self.update_soon(row.guild)

    async def _sum_up(self, post: Post) -> None:
        state = _channel_state(self._dispatcher.client.get_guild(post.guild), post.channel)
        if due := await self._announcements.review_result(post, state):
            await self._podiums.sum_up(due)

    async def _crown(self, guild_id: int) -> None:
        guild = self._dispatcher.client.get_guild(guild_id)
        post = await self._announcements.champions_post(guild_id)
        if post and _channel_state(guild, post.channel) is ChannelState.USABLE:
            await self._podiums.crown(guild_id, post.channel if post.starter else post.thread or 0)

    async def _update_puzzles(self, guild_id: int) -> None:
        guild = self._dispatcher.client.get_guild(guild_id)
        for post in await self._services.puzzle_posts.open_in(guild_id):
            role = await self.ping_roles.of(guild) if guild else None
            await self._puzzles.update(post, _channel_state(guild, post.channel), role.id if role else None)

    async def _update_post(self, post: Post) -> None:
        guild = self._dispatcher.client.get_guild(post.guild)
        due = await self._announcements.review(post, _channel_state(guild, post.channel))
        if not (due and guild and isinstance(venue := guild.get_channel(post.channel), Venue)):
            return
        game = self._services.catalog.games[due.challenge.game]
        try:
            await self._show(venue, game, due)
        except faults.UNREACHED as error:
            log.warning("The daily challenge in server %d was not posted: %s", post.guild, error)
            if faults.is_passing(error):
                return
            deleted = faults.code(error) == faults.CHANNEL_GONE and post.thread is not None
            cause = "its thread was deleted" if deleted else f"Discord refused: {getattr(error, 'text', error)}"
            trouble = f"{standings.title(game, due.challenge)}: {cause}."
            await self._announcements.note_refusal(due, trouble, thread_deleted=deleted)

    async def _show(self, venue: Venue, game: Game[Any], due: Due) -> None:
        post, challenge = due.post, due.challenge
        friends = await self._services.daily.invited(challenge) if challenge.kind == Kind.FRIENDS else []
        screen = standings.announcement(game, challenge, due.entrants, closed=due.closing, friends=friends)
        if post.thread is None:
            await self._open_thread(venue, post, game, challenge, screen, friends)
            await self._announcements.set_trouble(post.guild, "")
        if isinstance(venue, discord.TextChannel):
            await self._finishers.admit(venue, due)
        await self._keep_current(post, screen)
        if due.closing:
            if post.starter or not any(one.place for one in due.entrants):  # else the podium is in this thread
                await self._send_once(post, post.thread or 0, standings.final(game, challenge, due.entrants), "final")
            await self._set_archived(post, True)
            await self._announcements.close(post)

    async def _open_thread(
        self, venue: Venue, post: Post, game: Game[Any], challenge: Challenge, screen: Screen, friends: list[int]
    ) -> None:
        name, role = standings.title(game, challenge), None if friends else await self.ping_roles.of(venue.guild)
        ping = role.id if role and post.pings else None
        if isinstance(venue, discord.ForumChannel):
            post.thread = post.message = await self._forum_post(venue, post, name, replace(screen, ping=ping))
            await self._save(post)
            return
        if post.starter is None:
            starter = standings.starter(game, challenge, friends=friends, role=role is not None)
            post.starter = await self._send_once(post, venue.id, replace(starter, ping=ping), "start")
            await self._save(post)
        try:
            await venue.get_partial_message(post.starter or 0).create_thread(name=name, auto_archive_duration=10080)
        except discord.HTTPException as error:
            if error.code in faults.MESSAGE_LOST:
                post.starter = None
                await self._save(post)
            if error.code != faults.THREAD_EXISTS:
                raise
        post.thread = post.starter  # a thread takes the id of the message that it starts from
        await self._save(post)

    async def _forum_post(self, forum: discord.ForumChannel, post: Post, name: str, screen: Screen) -> int:
        """The id of the post's forum thread, made if need be. It has no nonce, so an earlier one is found by name."""

        async def existing() -> list[discord.Thread]:
            ours = (forum.id, name, forum.guild.me.id)
            return [t for t in await forum.guild.active_threads() if (t.parent_id, t.name, t.owner_id) == ours]

        if post.tried and (found := await existing()):
            return min(thread.id for thread in found)
        await self._note_try(post)
        usable = [tag for tag in forum.available_tags if not tag.moderated]
        tags = usable[:1] if forum.flags.require_tag else []
        made = await forum.create_thread(
            name=name, applied_tags=tags, auto_archive_duration=10080, **as_new(screen, Powers())
        )
        with contextlib.suppress(*faults.UNREACHED):  # a request that was retried may have gone through twice
            for twin in await existing():
                if twin.id == made.thread.id:
                    continue
                if forum.permissions_for(forum.guild.me).manage_threads:
                    await twin.delete()
                else:
                    await twin.edit(archived=True)
        return made.thread.id

    async def _keep_current(self, post: Post, screen: Screen) -> None:
        """Make the thread's standings message show `screen`, posting it anew if it was lost."""
        shown, thread = hashlib.sha256(screen.text.encode()).hexdigest()[:16], post.thread or 0
        if post.message and post.shown != shown:
            try:
                await self._dispatcher.sender.edit(thread, post.message, screen, Powers())
            except discord.HTTPException as error:
                if error.code not in faults.MESSAGE_LOST:
                    raise
                post.message = None
                await self._note_try(post)
        if post.message is None:
            post.message = await self._send_once(post, thread, screen, f"board{(post.tried or 0) % 1000}")
        if post.shown != shown:
            post.shown = shown
            await self._save(post)

    async def _set_archived(self, post: Post, archived: bool) -> None:
        thread = await self._dispatcher.client.fetch_channel(post.thread or 0)
        if isinstance(thread, discord.Thread) and thread.archived != archived:
            await thread.edit(archived=archived)

    async def _send_once(self, post: Post, channel_id: int, screen: Screen, purpose: str) -> int:
        """Send a message unless an earlier try got through. A nonce covers minutes; the history covers any downtime."""
        since = post.tried if channel_id != post.thread or purpose != "final" else None
        if post.tried and (found := await earlier_try(self._dispatcher.client, channel_id, screen, since)):
            return found
        if channel_id != post.thread:
            await self._note_try(post)
        nonce = hashlib.sha256(f"{channel_id}/{post.challenge}/{purpose}".encode()).hexdigest()[:24]
        return (await self._dispatcher.sender.send(channel_id, screen, Powers(), nonce=nonce)).id

    async def _note_try(self, post: Post) -> None:
        """Record, before sending, from when to look for the message after a crash."""
        post.tried = just_now()
        await self._save(post)

    async def _save(self, post: Post) -> None:
        await self._announcements.save(post)
