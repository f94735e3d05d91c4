"""The helpers that the command cogs share, made once."""

from collections.abc import Iterable

from discord import app_commands

from cogs.audience import Audience
from cogs.desk import Cog, Desk
from cogs.herald import Herald
from cogs.mirror import Mirror
from cogs.presenter import Presenter
from cogs.seating import Usher


class Staff:
    def __init__(self, desk: Desk) -> None:
        self.desk = desk
        self.presenter = Presenter(desk)
        self.usher = Usher(desk, self.presenter)
        self.audience = Audience(desk)
        self.mirror = Mirror(desk, self.audience)
        self.herald = Herald(desk)


class StaffedCog(Cog):
    def __init__(self, staff: Staff) -> None:
        super().__init__(staff.desk)
        self.staff, self.presenter = staff, staff.presenter
        self._offer_games(self.walk_app_commands())

    def _offer_games(self, commands: Iterable[object]) -> None:
        """Every option named `game` is a choice among the catalog's games."""
        choices = [app_commands.Choice(name=g.wording.title, value=g.id) for g in self.hub.catalog.games.values()]
        for command in commands:
            if isinstance(command, app_commands.Command) and command.get_parameter("game"):
                app_commands.choices(game=choices)(command)
