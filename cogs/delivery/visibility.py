"""Discord's side of who can see what; the rules themselves are in `services.access`."""

import contextlib
import time

import discord
from cachetools import TTLCache

from cogs.dispatcher import Dispatcher
from cogs.transport.reply import Reply, viewer_of
from db.follows import Follow
from db.games import GameRow, Place, Seating
from services.access import Viewer
from services.table import Table

MEMBER_SECONDS = 60
_KEPT_MEMBERS = 4096


class Visibility:
    def __init__(self, dispatcher: Dispatcher) -> None:
        self._dispatcher, self._services = dispatcher, dispatcher.services
        self._members: TTLCache[tuple[int, int], discord.Member | None] = TTLCache(
            _KEPT_MEMBERS, MEMBER_SECONDS, time.monotonic
        )

    async def load_for(self, reply: Reply, row: GameRow, *, followed: bool = False) -> Table:
        """Load a game for someone who asks to see it, or refuse. In a DM, a follower counts as its server's member."""
        viewer = reply.viewer
        if reply.guild is None and (followed or await self._services.following.of(row.id, reply.user)):
            viewer = await self._as_member(row, reply.user)
        await self._services.access.check(row, viewer)
        return await self._services.tables.load(row)

    async def may_follow(self, row: GameRow, follow: Follow) -> bool:
        """Whether everyone who can read the follow's message may see the game."""
        if follow.guild is None:
            return not await self._services.access.refusal(row, await self._as_member(row, follow.player))
        return await self._may_show_in(row, follow.guild, follow.channel)

    async def may_show_at(self, row: GameRow, place: Place) -> bool:
        """Whether all who read at a place may see a game that the one who plays there has been shown."""
        if place.seating == Seating.WHISPERED or (place.guild is None and place.seating != Seating.GROUP):
            return True
        if row.channel == place.channel and not row.whispered:  # its messages are there already
            return not await self._services.access.open_challenge(row)
        return await self._may_show_in(row, place.guild, place.parent or place.channel or 0)

    async def _may_show_in(self, row: GameRow, guild: int | None, channel: int) -> bool:
        same_audience = await self._no_wider(row, guild, channel)
        return await self._services.access.may_show_in_channel(row, same_audience=same_audience)

    async def _no_wider(self, row: GameRow, guild_id: int | None, channel: int) -> bool:
        """Whether everyone who can see the channel can see the game's channel too."""
        guild = self._dispatcher.client.get_guild(guild_id or 0)
        if guild is None or row.guild != guild.id:
            return False
        source = guild.get_channel(row.parent or row.channel or 0)
        if source is None:
            return False
        rules = _view_rules(source)
        open_to_all = source.permissions_for(guild.default_role).view_channel and False not in rules.values()
        if open_to_all:
            return True
        target = guild.get_channel_or_thread(channel)
        if target is None:  # an archived thread is not in the cache
            with contextlib.suppress(discord.NotFound, discord.Forbidden):
                target = await guild.fetch_channel(channel)
        target = target.parent if isinstance(target, discord.Thread) else target
        return target is not None and _view_rules(target) == rules

    async def _as_member(self, row: GameRow, user: int) -> Viewer:
        """Someone in a DM, as they stand in the game's server. Their roles are fetched at most once a minute."""
        guild = self._dispatcher.client.get_guild(row.guild or 0)
        member = await self._member(guild, user) if guild else None
        return viewer_of(member, None) if member else Viewer(user, None, None, lambda _channel: False)

    async def _member(self, guild: discord.Guild, user: int) -> discord.Member | None:
        with contextlib.suppress(KeyError):
            return self._members[guild.id, user]
        try:
            member = await guild.fetch_member(user)
        except discord.NotFound:
            member = None
        self._members[guild.id, user] = member
        return member


def _view_rules(channel: discord.abc.GuildChannel) -> dict[int, bool]:
    rules = {target.id: overwrite.view_channel for target, overwrite in channel.overwrites.items()}
    return {target: allowed for target, allowed in rules.items() if allowed is not None}
