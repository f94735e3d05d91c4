"""Slash commands and the handlers of presses, a cog for each feature."""

from discord.ext import commands

from cogs.commands.answers import Answers
from cogs.commands.challenge import Challenge
from cogs.commands.companion import Companion
from cogs.commands.daily import Daily
from cogs.commands.help import Help
from cogs.commands.hints import Hints
from cogs.commands.listeners import Listeners
from cogs.commands.lobby import Lobby
from cogs.commands.packs import Packs
from cogs.commands.puzzles import Puzzles
from cogs.commands.records import Records
from cogs.commands.reference import Reference
from cogs.commands.replays import Replays
from cogs.commands.results import Results
from cogs.commands.reviews import Reviews
from cogs.commands.settings import Settings
from cogs.commands.stats import Stats
from cogs.commands.typed import Typed
from cogs.commands.undo import UndoAndResign
from cogs.commands.watch import Watch
from cogs.delivery.container import Delivery
from cogs.dispatcher import Dispatcher

COGS = (
    Lobby,
    Companion,
    Answers,
    Hints,
    UndoAndResign,
    Reference,
    Help,
    Watch,
    Replays,
    Reviews,
    Daily,
    Challenge,
    Results,
    Records,
    Stats,
    Settings,
    Packs,
    Puzzles,
    Listeners,
)


async def install(bot: commands.AutoShardedBot, dispatcher: Dispatcher) -> None:
    """Add every cog and each game's typed commands to the bot."""
    dispatcher.sender.attach()  # the simulator replaces the bot's HTTP client after the bot is made
    delivery = Delivery(dispatcher)
    typed = Typed(delivery)
    for kind in COGS:
        await bot.add_cog(kind(delivery))
    await bot.add_cog(typed)
    for game in dispatcher.services.catalog.games.values():
        bot.tree.add_command(typed.group(game))
