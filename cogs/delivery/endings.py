"""A game's last message, and the par that is edited into it once the coach has played the deal."""

from dataclasses import replace

from cogs.delivery.boards import draw_board
from cogs.delivery.visibility import Visibility
from cogs.dispatcher import Dispatcher, explained
from cogs.screens import ending
from cogs.screens.board import Board
from cogs.screens.puzzles import puzzle_ending
from cogs.transport import faults
from cogs.transport.screen import Powers, Screen
from cogs.transport.sender import Posted
from db.games import GameRow
from engine.par import Par
from services.table import Table
from services.text import safe
from services.uploads import Upload


class Endings:
    """That par is owed is stored with the game's last move, so it comes after a restart too."""

    def __init__(self, dispatcher: Dispatcher, visibility: Visibility) -> None:
        self._dispatcher, self._services, self._sender = dispatcher, dispatcher.services, dispatcher.sender
        self._visibility = visibility
        self._waiting: dict[int, list[tuple[Posted, Powers]]] = {}  # by game

    async def draft(self, table: Table, powers: Powers) -> tuple[Screen, bool]:
        """The ending as it stands, and whether its par is still to come."""
        if table.row.puzzle:
            standing = await self._services.puzzles.standing(table.row.puzzle, table.row.owner)
            board, beneath = await self._pictures(table, powers, None)
            return puzzle_ending(table, board, beneath, standing), False
        par = await self._services.coach.known_par(table)
        if par is None and table.game.has_coach:
            # A restart loses the only means to edit a reply there.
            way_out = "" if self._sender.reaches(table.row.place) else " If this stays, use `/board`."
            return await self._screen(table, powers, ending.PAR_PENDING + way_out), True
        return await self._screen(table, powers, par), False

    def add_par(self, game_id: int, posted: Posted, powers: Powers) -> None:
        """Edit the par into a message that was posted without it."""
        self._begin(game_id).append((posted, powers))

    async def resume(self) -> None:
        """Take up the pars that a restart or an outage left owed."""
        for game_id in await self._services.lobby.pars_owed():
            self._begin(game_id)

    def _begin(self, game_id: int) -> list[tuple[Posted, Powers]]:
        if game_id not in self._waiting:
            self._waiting[game_id] = []
            self._dispatcher.spawn(self._add_par(game_id))
        return self._waiting[game_id]

    async def _add_par(self, game_id: int) -> None:
        services = self._services
        try:
            async with services.tables.lock(game_id) as row:
                if row.owed:  # the ending itself comes first, and asks for its par
                    return
                if not (self._waiting[game_id] or (row.message and self._sender.reaches(row.place))):
                    await services.lobby.par_shown(game_id)
                    return
                table = await services.tables.load(row)
            await explained(services.coach.par(table))
            async with services.tables.lock(game_id) as table.row:
                posts = [one for one in self._waiting[game_id] if table.row.whispered or one[0].id == table.row.message]
        finally:
            del self._waiting[game_id]
        settled = True  # also after a fault of our own, which the next round would only repeat
        try:
            await self._show(table, posts)
        except faults.UNREACHED as error:
            settled = not (faults.is_passing(error) or faults.code(error) in faults.TOKEN_DEAD)
        finally:
            if settled and not self._dispatcher.closing:
                await services.lobby.par_shown(game_id)

    async def _show(self, table: Table, posts: list[tuple[Posted, Powers]]) -> None:
        row = table.row
        par = await self._services.coach.known_par(table) or (ending.PAR_LATER if table.game.has_coach else None)
        for posted, powers in posts:
            await posted.edit(await self._screen(table, powers, par))
        if not posts and row.channel and row.message and self._sender.reaches(row.place):
            powers = self._sender.powers(row.channel, row.parent)
            await self._sender.edit(row.channel, row.message, await self._screen(table, powers, par), powers)

    async def _screen(self, table: Table, powers: Powers, par: Par | str | None) -> Screen:
        services, known_par = self._services, par if isinstance(par, Par) else None
        versus = await self._versus(table.row)
        name = safe((await services.people.get(versus.owner)).name) if versus else ""
        board, beneath = await self._pictures(table, powers, known_par)
        gain = await services.progress.gain(table, known_par)
        after = ending.Aftermath(par, beneath, await services.access.open_challenge(table.row), versus, name, gain)
        return ending.ending(table, board, after)

    async def _pictures(self, table: Table, powers: Powers, par: Par | None) -> tuple[Board, Upload | None]:
        """The poster in the board's place and the last board to go beneath, or the board alone if there is no score."""
        pictures = self._services.pictures
        board = await draw_board(pictures, table, table.scene, powers, text_only=table.player.text_only)
        if not (board.picture and table.game.wording.score_sources(table.view)):
            return board, None
        poster = await pictures.poster(await self._services.posters.of(table, par), board.picture)
        return replace(board, picture=poster), board.picture

    async def _versus(self, row: GameRow) -> GameRow | None:
        """The earlier game on the same deal, unless it is someone else's and not for this channel's readers."""
        if row.versus is None:
            return None
        versus = await self._services.tables.row(row.versus)
        return versus if versus.owner == row.owner or await self._visibility.may_show_at(versus, row.place) else None
