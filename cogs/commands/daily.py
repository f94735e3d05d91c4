"""Playing the daily challenge, and setting it up for a server."""

import datetime as dt
import itertools
from collections.abc import Iterable
from typing import Any

import discord
from discord import app_commands

from cogs.autocomplete import as_choices
from cogs.commands.base import FeatureCog
from cogs.delivery.daily_threads import obstacle
from cogs.dispatcher import pressed, served
from cogs.screens import standings
from cogs.screens.ending import outcome
from cogs.transport import installs
from cogs.transport.ids import Op, Press
from cogs.transport.reply import Reply
from db.challenges import Challenge, Schedule
from engine.game import Game
from engine.names import counted, fold, listed
from services.errors import RefusedError
from services.zones import suggest_zones


class VenueId(app_commands.Transformer):
    """A text channel or a forum. discord.py's own forum type adds media channels, which Discord's schema lacks."""

    @property
    def type(self) -> discord.AppCommandOptionType:
        return discord.AppCommandOptionType.channel

    @property
    def channel_types(self) -> list[discord.ChannelType]:
        return [discord.ChannelType.text, discord.ChannelType.news, discord.ChannelType.forum]

    async def transform(self, _interaction: discord.Interaction, value: app_commands.AppCommandChannel, /) -> int:
        return value.id


class Daily(FeatureCog):
    daily = app_commands.Group(name="daily", description="The daily challenge: one deal for everyone")

    def offered_games(self) -> Iterable[Game[Any]]:
        return self.services.daily.offered.values()

    @daily.command(description="Play or resume today's challenge")
    @app_commands.describe(game="Leave out for this server's game of the day")
    @served
    async def play(self, reply: Reply, game: str | None = None) -> None:
        chosen = self.services.catalog.named(game) if game else None
        await self._enter(reply, await self.services.daily.current(reply.user, reply.guild, chosen))

    @pressed(Op.DAILY)
    async def _play(self, reply: Reply, press: Press) -> None:
        await self._enter(reply, await self.services.daily.get(press.subject))

    async def _enter(self, reply: Reply, challenge: Challenge) -> None:
        await self.delivery.game_threads.attempt(reply, challenge)
        self.delivery.daily_threads.update_soon(reply.guild)

    @pressed(Op.RESULT)
    async def _result(self, reply: Reply, press: Press) -> None:
        async with self.services.tables.for_owner(press.subject, reply.user) as table:
            challenge = await self.services.daily.get(table.row.challenge or 0)
        streak, _ = await self.services.people.streaks(reply.user)
        lines = [
            f"Soloist · {standings.title(table.game, challenge)}",
            f"{'🏆' if table.row.won else '🌑'} I {outcome(table.row)}{'' if table.row.ranked_day else ' (unranked)'}",
            f"🎓 Par: {standings.par(challenge)}",
        ]
        if streak > 1:
            lines.append(f"🔥 {counted(streak, 'day')} in a row")
        await reply.private("\n".join(lines))

    @daily.command(description="Post a challenge thread every day (needs Manage Server)")
    @app_commands.describe(
        channel="The text channel or forum to post in",
        games="One game, or several separated by commas",
        rotate="With several games: one a day in turn, instead of all every day",
        time="When to announce, like 18:30 or 8pm; leave out for the moment the day's challenge opens",
        timezone="The zone of that time, like Berlin, EST or UTC+2",
        week="Keep the longer games' challenges open for a week",
    )
    @served
    async def setup(
        self,
        reply: Reply,
        channel: app_commands.Transform[int, VenueId],
        games: str | None = None,
        rotate: bool = False,
        time: str | None = None,
        timezone: str | None = None,
        week: bool = False,
    ) -> None:
        guild = _managed(reply)
        if not reply.has_bot:
            why = installs.without_bot_user(self.dispatcher.client)
            raise RefusedError(f"{why}, so I cannot post here. Nothing was changed; `/daily play` works as it is.")
        if why := obstacle(guild, channel):
            raise RefusedError(f"{why} Nothing was changed.")
        schedule = await self.services.daily.set_up(
            guild.id, channel, games, rotate=rotate, week=week, time=time, zone=timezone
        )
        await reply.private(f"{await self._described(guild, schedule)}\n{standings.MODERATORS}")
        self.delivery.daily_threads.update_soon(guild.id, afresh=True)

    @setup.autocomplete("games")
    async def _games(self, _interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        catalog, offered = self.services.catalog, self.services.daily.offered
        sets = (ids for size in range(len(offered)) for ids in itertools.combinations(offered, size + 1))
        pairs = [(", ".join(map(catalog.title, ids)), ", ".join(ids)) for ids in sets]
        wanted = game.id if (game := catalog.find(typed)) else fold(typed)
        return as_choices([pair for pair in pairs if any(wanted in fold(text) for text in pair)])

    @setup.autocomplete("timezone")
    async def _zones(self, _interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        return as_choices([(name, name) for name in suggest_zones(typed)])

    @daily.command(description="Stop posting daily challenges here (needs Manage Server)")
    @served
    async def off(self, reply: Reply) -> None:
        if not await self.services.daily.switch_off(_managed(reply).id):
            raise RefusedError("Daily challenges were not being posted here.")
        await reply.private(
            "No more threads will be opened. Open ones run to their close, and `/daily play` still works."
        )

    @daily.command(description="How the daily challenge is set up here, and anything that is in its way")
    @served
    async def status(self, reply: Reply) -> None:
        guild, calendar = reply.interaction.guild, self.services.calendar
        schedule = await self.services.daily.schedule(guild.id) if guild else None
        rollover = f"The next challenge day begins <t:{int(calendar.opens(calendar.today() + dt.timedelta(1)))}:f>."
        unset = "No threads are posted here (`/daily setup`), but `/daily play` works anywhere."
        if guild and not reply.has_bot:
            schedule, why = None, installs.without_bot_user(self.dispatcher.client)
            unset = f"{why}, so no threads are posted here. `/daily play` works anywhere."
        await reply.private(f"{await self._described(guild, schedule) if guild and schedule else unset}\n{rollover}")

    async def _described(self, guild: discord.Guild, schedule: Schedule) -> str:
        daily = self.services.daily
        titles = listed(game.wording.short_title for game in daily.games_of(schedule)) or "nothing"
        due, later = await daily.next_posts(schedule)
        when = f" at {schedule.time} ({schedule.zone})" if schedule.time else ""
        trouble = obstacle(guild, schedule.channel) or schedule.trouble
        lines = [
            f"Each day{when} I post in <#{schedule.channel}>: {titles}{', in turn' if schedule.rotate else ''}.",
            "The longer games' challenges stay open for a week." if schedule.week else "",
            "Today's challenge is already open, so I post it now." if due and not trouble else "",
            f"Next announcement: <t:{int(later)}:f>.",
        ]
        if trouble:
            lines.append(f"⚠️ {trouble}")
        elif not isinstance(channel := guild.get_channel(schedule.channel), discord.TextChannel) or channel.is_news():
            lines.append("That kind of channel has no private threads, so attempts are played in private replies.")
        elif not channel.permissions_for(guild.me).create_private_threads:
            lines.append("Without the permission Create Private Threads, attempts are played in private replies.")
        return "\n".join(filter(None, lines))


def _managed(reply: Reply) -> discord.Guild:
    """The server of the command. Refused unless the user may manage it."""
    if reply.interaction.guild is None:
        raise RefusedError("That sets up a server, so use it in one. `/daily play` works here.")
    if not (reply.interaction.permissions.manage_guild or reply.interaction.permissions.administrator):
        raise RefusedError("That needs the Manage Server permission. `/daily play` works for everyone.")
    return reply.interaction.guild
