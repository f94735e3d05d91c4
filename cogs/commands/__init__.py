"""Slash commands and the handlers of presses, a cog for each feature."""

from discord.ext import commands

from cogs.commands.answers import Answers
from cogs.commands.daily import Daily
from cogs.commands.lobby import Lobby
from cogs.commands.records import Records
from cogs.commands.reference import Reference
from cogs.commands.replays import Replays
from cogs.commands.second_thoughts import SecondThoughts
from cogs.commands.settings import Settings
from cogs.commands.typed import Typed
from cogs.commands.upkeep import Upkeep
from cogs.commands.watch import Watch
from cogs.desk import Desk
from cogs.staff import Staff


async def install(bot: commands.AutoShardedBot, desk: Desk) -> None:
    staff = Staff(desk)
    typed = Typed(staff)
    for kind in (Lobby, Answers, SecondThoughts, Reference, Watch, Replays, Daily, Records, Settings, Upkeep):
        await bot.add_cog(kind(staff))
    await bot.add_cog(typed)
    for game in desk.hub.catalog.games.values():
        bot.tree.add_command(typed.group(game))
