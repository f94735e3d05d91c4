"""`/leaderboard`."""

from discord import app_commands

from cogs.commands.base import FeatureCog
from cogs.dispatcher import served
from cogs.screens import records, seasons
from cogs.screens.records import ALL_TIME, CHAMPIONS, MONTH, TODAY
from cogs.transport.reply import Reply
from cogs.transport.screen import Screen
from services.container import Services
from services.errors import RefusedError

_PERIOD_NAMES = {TODAY: "today", MONTH: "month", ALL_TIME: "all time", CHAMPIONS: "champions"}


async def leaderboard_screen(services: Services, user: int, guild: int | None, period: str) -> Screen:
    if guild is None:
        return records.own_places(services.catalog, await services.people.own_places(user))
    if period == TODAY:
        if boards := await services.people.today(guild, user):
            return records.open_challenges(services.catalog, boards, user)
    elif period == CHAMPIONS:
        if champions := await services.seasons.champions(guild):
            return seasons.roll_of_honour(champions)
        raise RefusedError(
            "No season has ended here yet. Each month is one; `/leaderboard period:month` shows this one."
        )
    elif totals := await services.people.totals(guild, this_month=period == MONTH):
        return records.period_totals(period, totals, user)
    raise RefusedError("Nobody here has a result for that period yet. `/daily play` starts today's challenge.")


class Records(FeatureCog):
    @app_commands.command(description="This server's standings in the daily challenge")
    @app_commands.describe(period="Today, unless you choose another")
    @app_commands.choices(period=[app_commands.Choice(name=name, value=value) for value, name in _PERIOD_NAMES.items()])
    @served
    async def leaderboard(self, reply: Reply, period: str = TODAY) -> None:
        await reply.private(await leaderboard_screen(self.services, reply.user, reply.guild, period))
