"""The base of every command cog."""

from collections.abc import Iterable
from typing import Any

from discord import app_commands

from cogs.delivery.container import Delivery
from cogs.dispatcher import Cog
from engine.game import Game


class FeatureCog(Cog):
    """Each option named `game` in its commands is a choice among `offered_games`."""

    def __init__(self, delivery: Delivery) -> None:
        super().__init__(delivery.dispatcher)
        self.delivery, self.live_messages = delivery, delivery.live_messages
        choices = [app_commands.Choice(name=game.wording.title, value=game.id) for game in self.offered_games()]
        for command in self.walk_app_commands():
            if isinstance(command, app_commands.Command) and command.get_parameter("game"):
                app_commands.choices(game=choices)(command)

    def offered_games(self) -> Iterable[Game[Any]]:
        return self.services.catalog.games.values()
