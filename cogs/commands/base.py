"""The helpers that the command cogs share, made once."""

from collections.abc import Iterable

from discord import app_commands

from cogs.delivery.daily_threads import DailyThreads
from cogs.delivery.followers import Followers
from cogs.delivery.game_threads import GameThreads
from cogs.delivery.live_message import LiveMessages
from cogs.delivery.visibility import Visibility
from cogs.dispatcher import Cog, Dispatcher


class Delivery:
    def __init__(self, dispatcher: Dispatcher) -> None:
        self.dispatcher = dispatcher
        self.live_messages = LiveMessages(dispatcher)
        self.game_threads = GameThreads(dispatcher, self.live_messages)
        self.visibility = Visibility(dispatcher)
        self.followers = Followers(dispatcher, self.visibility)
        self.daily_threads = DailyThreads(dispatcher)


class FeatureCog(Cog):
    def __init__(self, delivery: Delivery) -> None:
        super().__init__(delivery.dispatcher)
        self.delivery, self.live_messages = delivery, delivery.live_messages
        self._offer_games(self.walk_app_commands())

    def _offer_games(self, commands: Iterable[object]) -> None:
        """Every option named `game` is a choice among the catalog's games."""
        choices = [app_commands.Choice(name=g.wording.title, value=g.id) for g in self.services.catalog.games.values()]
        for command in commands:
            if isinstance(command, app_commands.Command) and command.get_parameter("game"):
                app_commands.choices(game=choices)(command)
