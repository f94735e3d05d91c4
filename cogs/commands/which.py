"""The `which` option: choosing one of a person's games."""

import contextlib
import datetime as dt

import discord
from discord import app_commands

from cogs.autocomplete import suggestions
from cogs.screens import standings
from cogs.screens.ending import outcome
from cogs.transport.ids import number
from cogs.transport.reply import Reply, viewer_of
from db.games import GameRow
from engine.names import fold
from services.container import Services
from services.errors import RefusedError
from services.text import safe

WHICH = "Choose from the list; leave out for the game here, or the latest"


async def game_choices(
    services: Services, interaction: discord.Interaction, typed: str, *, ended: bool = False
) -> list[app_commands.Choice[str]]:
    async def found() -> list[tuple[str, str]]:
        owner = interaction.namespace.player or interaction.user
        names = await _names(services, owner.id)
        rows = [row for row, name in names if fold(typed) in fold(name) and (row.ended or not ended)]
        visible = await services.access.visible(rows, viewer_of(interaction.user, interaction.channel_id))
        shown = {row.id: name for row, name in names}
        return [(shown[row.id], str(row.id)) for row in visible]

    return await suggestions(found())


async def find_game(
    services: Services, reply: Reply, player: discord.User | None, which: str | None, *, ended: bool = False
) -> GameRow:
    """The game named, or else the one here, or else the latest. With `ended`, the user's ended ones go first."""
    if which is not None:
        game_id = number(which.rpartition("#")[2].strip())  # a name is out of date once its game has moved on
        if not game_id:
            raise RefusedError(f"“{safe(which, 40)}” is not a game. Choose one from the list that opens as you type.")
        return await services.tables.row(game_id)
    owner, here = player.id if player else reply.user, []
    if player is None:
        with contextlib.suppress(RefusedError):
            here = [await services.tables.here(reply.channel, reply.user, ended=True)]
    rows = here + await services.access.visible(await services.replays.recent(owner), reply.viewer)
    if not rows:
        raise RefusedError(
            "You have no games yet." if owner == reply.user else "They have no game that is open to you."
        )
    return next((row for row in rows if ended and row.ended and row.owner == owner), rows[0])


async def _names(services: Services, owner: int) -> list[tuple[GameRow, str]]:
    """The owner's recent games with their names. An attempt has its challenge's name and date."""
    catalog, days, names = services.catalog, await services.replays.challenges_of(owner), []
    for row in await services.replays.recent(owner):
        if row.challenge in days and row.game in catalog.games:
            title = standings.title(catalog.games[row.game], days[row.challenge])
        else:
            day = dt.datetime.fromtimestamp(row.started, services.calendar.zone).date()
            title = f"{catalog.title(row.game)} · {day}"
        names.append((row, f"{title} · {outcome(row)} · #{row.id}"))
    return names
