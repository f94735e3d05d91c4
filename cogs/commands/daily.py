"""Playing the daily challenge, and setting it up for a server."""

import datetime as dt
import itertools
from collections.abc import Iterable
from typing import Any

import discord
from discord import app_commands

from cogs.autocomplete import as_choices, suggestions
from cogs.commands.base import FeatureCog
from cogs.commands.results import close_in_place, standings_screen
from cogs.delivery.daily_threads import obstacle
from cogs.dispatcher import pressed, served
from cogs.screens import notifying, seasons, standings
from cogs.screens.schedule import schedule_lines
from cogs.transport import installs
from cogs.transport.ids import Op, Press, number
from cogs.transport.reply import Reply
from cogs.transport.screen import Screen
from db.challenges import Challenge, Kind, Schedule
from engine.game import Game
from engine.names import fold
from services.errors import RefusedError
from services.text import safe
from services.zones import suggest_zones

_KINDS = {Kind.DAILY: "the full daily", Kind.SHORT: "the short daily", Kind.WEEKLY: "the weekly"}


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
        return self.services.schedules.offered.values()

    @daily.command(description="Play or resume today's challenge")
    @app_commands.describe(game="Leave out for this server's game of the day", kind="Leave out for this server's")
    @app_commands.choices(kind=[app_commands.Choice(name=name, value=str(kind)) for kind, name in _KINDS.items()])
    @served
    async def play(self, reply: Reply, game: str | None = None, kind: str | None = None) -> None:
        chosen = self.services.catalog.named(game) if game else None
        await self._enter(reply, await self.services.daily.current(reply.user, reply.guild, chosen, kind))

    @pressed(Op.DAILY)
    async def _play(self, reply: Reply, press: Press) -> None:
        daily, named = self.services.daily, press.subject or number(press.value)
        challenge = await (daily.get(named) if named else daily.current(reply.user, reply.guild, None))
        if not await close_in_place(self.services, reply, challenge):
            await self._enter(reply, challenge)

    async def _enter(self, reply: Reply, challenge: Challenge) -> None:
        await self.delivery.game_threads.attempt(reply, challenge)
        self.delivery.daily_threads.update_soon(challenge.guild or reply.guild)

    @daily.command(description="A closed challenge's podium, replays and deal")
    @app_commands.describe(which="Leave out for the latest")
    @served
    async def results(self, reply: Reply, which: str | None = None) -> None:
        closed = await self._closed(reply.user, reply.guild)
        if not closed:
            raise RefusedError("No challenge that was played here has closed yet. `/leaderboard` shows the open ones.")
        exact = (one for name, one in closed if which in (None, str(one.id)) or fold(which or "") == fold(name))
        challenge = next(itertools.chain(exact, (one for name, one in closed if _fits(which or "", name))), None)
        if challenge is None:
            raise RefusedError(
                f"There is no “{safe(which or '', 40)}” here. Choose from the list that opens as you type."
            )
        await reply.private(await standings_screen(self.services, reply, challenge))

    @results.autocomplete("which")
    async def _results(self, interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        async def found() -> list[tuple[str, str]]:
            closed = await self._closed(interaction.user.id, interaction.guild_id)
            return [(name, str(one.id)) for name, one in closed if _fits(typed, name)]

        return await suggestions(found())

    async def _closed(self, user: int, guild: int | None) -> list[tuple[str, Challenge]]:
        games, closed = self.services.catalog.games, await self.services.results.closed(user, guild)
        return [(standings.title(games[one.game], one), one) for one in closed if one.game in games]

    @daily.command(description="Your head-to-head record with someone, in this server and among friends")
    @app_commands.describe(player="With whom")
    @served
    async def versus(self, reply: Reply, player: discord.User) -> None:
        if player.id == reply.user:
            raise RefusedError("That is you. `/stats` has your own record.")
        name = safe(player.global_name or player.name)
        if not (meetings := await self.services.seasons.meetings(reply.guild, reply.user, player.id)):
            raise RefusedError(
                f"You and {name} have not both finished a challenge here. `/challenge create` makes one."
            )
        await reply.private(seasons.head_to_head(self.services.catalog, name, meetings))

    @daily.command(description="Choose to be pinged when a challenge opens, or reminded before one runs out")
    @served
    async def notify(self, reply: Reply) -> None:
        await reply.private(await self._notifying(reply))

    @pressed(Op.PING_ME)
    async def _notify(self, reply: Reply, press: Press) -> None:
        """An announcement's button has no argument, and switches the role on."""
        on, member, pinged = bool(press.subject) or not press.arg, reply.interaction.user, None
        if press.arg == notifying.REMINDERS:
            await self.services.people.change(reply.person, reminders=on)
        elif isinstance(member, discord.Member) and reply.has_bot:
            await self.delivery.daily_threads.ping_roles.set_for(member, pinged := on)
        await reply.show(await self._notifying(reply, pinged))

    async def _notifying(self, reply: Reply, pinged: bool | None = None) -> Screen:
        """`pinged` is given where the interaction's copy of the member is out of date."""
        member = reply.interaction.user
        if pinged is None and isinstance(member, discord.Member) and reply.has_bot:
            role = await self.delivery.daily_threads.ping_roles.of(member.guild)
            pinged = member.get_role(role.id) is not None if role else None
        return notifying.choices(reminders=bool((await self.services.people.get(reply.user)).reminders), pinged=pinged)

    @daily.command(description="Post a challenge thread every day (needs Manage Server)")
    @app_commands.describe(
        channel="The text channel or forum to post in",
        games="One game, or several separated by commas",
        rotate="With several games: one a day in turn, instead of all every day",
        time="When to announce, like 18:30 or 8pm; leave out for the moment the day's challenge opens",
        timezone="The zone of that time, like Berlin, EST or UTC+2",
        week="The longer games: a new challenge every day, each open for a week",
        weekly="The longer games: one challenge a week, from Monday",
        short="The longer games: a short daily, such as one era",
        vary="Rotate the set-up, at levels where the coach wins about half its games",
        puzzle="Post the puzzle of the day too; for that alone, write puzzle as the games",
        ping="Make a role that members can give themselves, and ping it at each opening",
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
        weekly: bool = False,
        short: bool = False,
        vary: bool = False,
        puzzle: bool = False,
        ping: bool | None = None,
    ) -> None:
        guild = _managed(reply)
        if not reply.has_bot:
            why = installs.without_bot_user(self.dispatcher.client)
            raise RefusedError(f"{why}, so I cannot post here. Nothing was changed; `/daily play` works as it is.")
        if why := obstacle(guild, channel):
            raise RefusedError(f"{why} Nothing was changed.")
        if (puzzle or "puzzle" in fold(games or "")) and isinstance(guild.get_channel(channel), discord.ForumChannel):
            raise RefusedError("The puzzle of the day is one message, so it needs a text channel. Nothing was changed.")
        threads = self.delivery.daily_threads
        if ping:
            threads.ping_roles.check_can_make(guild)
        pace = {"rotate": rotate, "week": week, "weekly": weekly, "short": short, "vary": vary, "puzzle": puzzle}
        schedule = await self.services.schedules.set_up(guild.id, channel, games, time=time, zone=timezone, **pace)
        if ping is not None:
            await threads.ping_roles.switch(guild, ping)
        await reply.private(f"{await self._described(guild, schedule)}\n{standings.MODERATORS}")
        threads.update_soon(guild.id, afresh=True)

    @setup.autocomplete("games")
    async def _games(self, _interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        catalog, offered = self.services.catalog, self.services.schedules.offered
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
        if not await self.services.schedules.switch_off(_managed(reply).id):
            raise RefusedError("Daily challenges were not being posted here.")
        await reply.private(
            "No more threads will be opened. Open ones run to their close, and `/daily play` still works."
        )

    @daily.command(description="How the daily challenge is set up here, and anything that is in its way")
    @served
    async def status(self, reply: Reply) -> None:
        guild, calendar = reply.interaction.guild, self.services.calendar
        schedule = await self.services.schedules.of(guild.id) if guild else None
        rollover = f"The next challenge day begins <t:{int(calendar.opens(calendar.today() + dt.timedelta(1)))}:f>."
        unset = "No threads are posted here (`/daily setup`), but `/daily play` works anywhere."
        if guild and not reply.has_bot:
            schedule, why = None, installs.without_bot_user(self.dispatcher.client)
            unset = f"{why}, so no threads are posted here. `/daily play` works anywhere."
        await reply.private(f"{await self._described(guild, schedule) if guild and schedule else unset}\n{rollover}")

    async def _described(self, guild: discord.Guild, schedule: Schedule) -> str:
        schedules = self.services.schedules
        roles = self.delivery.daily_threads.ping_roles
        due, later = await schedules.next_posts(schedule)
        trouble = obstacle(guild, schedule.channel) or schedule.trouble
        lines = [
            *schedule_lines(schedule, schedules.games_of(schedule)),
            f"Each opening pings {role.mention}, which members take with `/daily notify`."
            if (role := await roles.of(guild))
            else "",
            "Today's challenge is already open, so I post it now." if due and not trouble else "",
            f"Next announcement: <t:{int(later)}:f>.",
        ]
        if role_trouble := await roles.trouble(guild):
            lines.append(f"⚠️ {role_trouble}")
        if trouble:
            lines.append(f"⚠️ {trouble}")
        elif not isinstance(channel := guild.get_channel(schedule.channel), discord.TextChannel) or channel.is_news():
            lines.append("That kind of channel has no private threads, so attempts are played in private replies.")
        elif not channel.permissions_for(guild.me).create_private_threads:
            lines.append(
                "Without the permission Create Private Threads, attempts are played in private replies, and finishers"
                " get no thread."
            )
        return "\n".join(filter(None, lines))


def _fits(typed: str, name: str) -> bool:
    return fold(typed) in fold(name)


def may_manage(reply: Reply) -> bool:
    may = reply.interaction.permissions
    return reply.guild is not None and (may.manage_guild or may.administrator)


def _managed(reply: Reply) -> discord.Guild:
    """The server of the command. Refused unless the user may manage it."""
    if reply.interaction.guild is None:
        raise RefusedError("That sets up a server, so use it in one. `/daily play` works here.")
    if not may_manage(reply):
        raise RefusedError("That needs the Manage Server permission. `/daily play` works for everyone.")
    return reply.interaction.guild
