"""`/stats` and `/leaderboard`."""

from discord import app_commands

from cogs.commands.base import FeatureCog
from cogs.dispatcher import served
from cogs.screens.records import ALL_TIME, MONTH, TODAY, leaderboard_screen, stats_screen
from cogs.transport.reply import Reply


class Records(FeatureCog):
    @app_commands.command(description="Your games, wins, bests and daily streak")
    @app_commands.describe(game="Leave out for all")
    @served
    async def stats(self, reply: Reply, game: str | None = None) -> None:
        chart = not (await self.services.people.get(reply.user)).text_only
        await reply.private(await stats_screen(self.services, reply.user, game, chart=chart))

    @app_commands.command(description="This server's standings in the daily challenge")
    @app_commands.describe(period="Today, unless you choose another")
    @app_commands.choices(period=[app_commands.Choice(name=name, value=name) for name in (TODAY, MONTH, ALL_TIME)])
    @served
    async def leaderboard(self, reply: Reply, period: str = TODAY) -> None:
        await reply.private(await leaderboard_screen(self.services, reply.user, reply.guild, period))
