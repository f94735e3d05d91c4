"""Keeps each game's one live message: edits it, posts its successor, and makes up for messages that were lost."""

import contextlib
from collections.abc import AsyncIterator, Iterator
from dataclasses import dataclass

from discord import HTTPException
from msgspec.structs import replace

from cogs.delivery.boards import draw_board, with_cards
from cogs.dispatcher import Dispatcher, explained
from cogs.screens import board, ending, live
from cogs.screens.controls import Focus
from cogs.screens.setup import setup
from cogs.transport import faults
from cogs.transport.reply import Reply
from cogs.transport.screen import Powers, Screen
from cogs.transport.sender import Posted
from db.errors import StorageError
from db.games import GameRow, Status
from engine.par import Par
from render.charts import Series
from services.errors import RefusedError, log
from services.lobby import DOUBLE_PRESS_SECONDS
from services.pictures import board_among
from services.table import Table
from services.text import safe

ELSEWHERE = "`/games` can bring the game to another channel or a DM."


@dataclass(frozen=True)
class _Draft:
    """A live message to be sent. `awaits_par`: it is an ending whose par has to be edited in later."""

    screen: Screen
    awaits_par: bool = False


class LiveMessages:
    """Its methods are called with the game locked, so that a game's messages reach Discord in order."""

    def __init__(self, dispatcher: Dispatcher) -> None:
        self._dispatcher, self._services, self._sender = dispatcher, dispatcher.services, dispatcher.sender

    async def after_press(self, reply: Reply, table: Table, focus: Focus | None = None) -> None:
        """Answer a press on the live message: in place, or with a new snapshot once the automa has moved."""
        attachments = reply.message.attachments if reply.message else []
        await self._answer_press(reply, table, focus, board_among(table.game, (one.filename for one in attachments)))

    async def bring_down(self, reply: Reply, table: Table) -> None:
        """Post the live message afresh, at the bottom of the channel."""
        async with self._delivering(table.row, reply):
            await self._post_anew(reply, table)

    async def after_aside(self, reply: Reply, table: Table, done: str) -> None:
        """Answer a press on a private confirmation that changed the game."""
        with contextlib.suppress(*faults.UNREACHED):
            await reply.update(done)
        await self.bring_down(reply, table)

    async def after_stale_press(self, reply: Reply, table: Table) -> None:
        """Answer a press on an outdated control by showing the current position, or a link to it."""
        row, pressed = table.row, reply.message
        here = row.channel == reply.channel and pressed is not None and pressed.flags.ephemeral == row.whispered
        if here and pressed and (row.whispered or (pressed.id == row.message and not row.owed)):
            # The press carries an old copy of the message, which says nothing of the board it has now.
            await self._answer_press(reply, table, None, showing="")
        elif here and (row.owed or self._services.calendar.now() - row.updated > DOUBLE_PRESS_SECONDS):
            await self.bring_down(reply, table)
        else:
            where = f"It goes on here: {board.link(row)}" if row.channel else "`/games` can bring it here."
            await reply.private(f"That control is from earlier in the game, so nothing was changed. {where}")

    async def send(self, table: Table, *, invite: bool = False) -> None:
        """Post the live message in the game's own channel, without an interaction. Failures are the caller's."""
        row = table.row
        powers, nonce = (
            self._sender.powers(row.parent or row.channel),
            f"{row.id}-{row.revision}-{(row.message or 0) % 10**6}",
        )
        draft = await self._draft(table, powers)
        posted = await self._sender.send(
            row.channel or 0, draft.screen, powers, nonce=nonce, invite=row.owner if invite else None
        )
        await self._settle(table, draft, posted, powers)

    async def make_up(self) -> None:
        """Post every live message that a crash or an outage kept from Discord."""
        for game_id in await self._services.lobby.owed():
            await explained(self._make_up(game_id))

    async def retire(self, row: GameRow, text: str | None = None, *, delete: bool = False) -> None:
        """Take the controls from a message that is no longer the live one. If that fails they are merely stale."""
        if row.channel and row.message:
            with contextlib.suppress(*faults.UNREACHED):
                sender = self._sender
                await (
                    sender.delete(row.channel, row.message) if delete else sender.strip(row.channel, row.message, text)
                )

    async def _make_up(self, game_id: int) -> None:
        async with self._services.tables.lock(game_id) as row:
            if not row.owed:
                return
            try:
                table = await self._services.tables.load(row)
                async with self._delivering(row, None):
                    await self.send(table)
            except (RefusedError, StorageError):
                raise
            except Exception:  # our own fault, which the next round would only repeat
                await self._note(row, row.message)
                raise

    async def _answer_press(self, reply: Reply, table: Table, focus: Focus | None, showing: str) -> None:
        """`showing` is the name of the board that the pressed message is known to have."""
        row, pressed = table.row, reply.message.id if reply.message else None
        async with self._delivering(row, reply):
            posted = None
            if table.change.turn_ended and not row.whispered and not table.player.quiet:
                draft = await self._draft(table, reply.powers)
                with _unless_lost():
                    await reply.strip(live.retired(table))
                posted = await reply.post(draft.screen)
            else:
                draft = await self._draft(table, reply.powers, focus, showing)
                with _unless_lost():
                    posted = await reply.update(draft.screen)
            if posted:
                await self._settle(table, draft, posted, reply.powers, spare=pressed)
            else:
                await self._post_anew(reply, table, focus, spare=pressed)

    async def _post_anew(
        self, reply: Reply, table: Table, focus: Focus | None = None, spare: int | None = None
    ) -> None:
        draft = await self._draft(table, reply.powers, focus)
        posted = await (reply.private(draft.screen) if table.row.whispered else reply.post(draft.screen))
        if posted:
            await self._settle(table, draft, posted, reply.powers, spare)

    async def _settle(
        self, table: Table, draft: _Draft, posted: Posted, powers: Powers, spare: int | None = None
    ) -> None:
        """Record the new live message and retire the one before, unless that is `spare`, which is dealt with."""
        row = table.row
        if not row.whispered:
            before = replace(row)
            await self._note(row, posted.id)
            if before.message not in (posted.id, spare):
                await self.retire(before, live.retired(table), delete=table.player.quiet)
        if draft.awaits_par:
            self._dispatcher.spawn(self._add_par(table, posted, powers))

    async def _note(self, row: GameRow, message: int | None, *, owed: bool = False) -> None:
        try:
            await self._services.lobby.shown(row, message, owed=owed)
        except StorageError as error:  # the move itself is saved, so the player must not hear otherwise
            log.warning("Could not note the live message of game %d: %s", row.id, error)

    @contextlib.asynccontextmanager
    async def _delivering(self, row: GameRow, reply: Reply | None) -> AsyncIterator[None]:
        """Turns Discord's refusal of a game's message into what happens to the game, and what the player hears."""
        try:
            yield
        except faults.UNREACHED as error:
            log.warning("Game %d's message was not delivered: %s", row.id, error)
            passing = faults.is_passing(error)
            await self._note(row, row.message, owed=passing and not row.whispered)
            if faults.code(error) == faults.CHANNEL_GONE:
                await self._services.lobby.place_gone(row.guild, row.channel)
                why = f"its channel is gone. {ELSEWHERE}"
            elif faults.code(error) == faults.THREAD_LOCKED:
                why = f"this thread is locked. {ELSEWHERE}"
            elif faults.code(error) in faults.AUTOMOD:
                why = f"this server's AutoMod blocks my message. {ELSEWHERE}"
            elif faults.is_barred(error):
                have = reply.interaction.app_permissions if reply else None
                need = faults.lacking_to_post(have, in_thread=bool(row.parent))
                why = f"I am not allowed to post here: I need {need}. {ELSEWHERE}"
            elif passing:
                why = "Discord did not take my message. I'll try again shortly, or `/board` shows it."
            else:
                raise
            raise RefusedError(f"Your game is saved, but {why}") from error

    async def _draft(self, table: Table, powers: Powers, focus: Focus | None = None, showing: str = "") -> _Draft:
        if table.row.status == Status.SETUP:
            return _Draft(setup(table, focus.page if focus else 0))
        if not table.row.ended:
            focus, shown = focus or Focus(), await self._board(table, powers, showing)
            shown = await with_cards(shown, self._services.pictures, table, powers, focus.cards)
            return _Draft(live.live(table, shown, focus, powers))
        par = await self._services.coach.known_par(table)
        if par is None and table.game.has_coach:
            return _Draft(await self._ending(table, powers, ending.PAR_PENDING), awaits_par=True)
        return _Draft(await self._ending(table, powers, par))

    async def _board(self, table: Table, powers: Powers, showing: str = "") -> board.Board:
        text_only = table.player.text_only
        return await draw_board(
            self._services.pictures, table, table.scene, powers, text_only=text_only, showing=showing
        )

    async def _ending(self, table: Table, powers: Powers, par: Par | str | None) -> Screen:
        services, chart = self._services, None
        if isinstance(par, Par) and not table.player.text_only:
            series = [Series("You", await services.coach.curve(table)), Series("The coach", par.curve)]
            chart = await services.pictures.chart("Score, turn by turn", series, ("start", "end"))
        versus = await services.tables.row(table.row.versus) if table.row.versus else None
        name = safe((await services.people.get(versus.owner)).name) if versus else ""
        after = ending.Aftermath(par, chart, await services.access.open_challenge(table.row), versus, name)
        return ending.ending(table, await self._board(table, powers), after)

    async def _add_par(self, ended: Table, posted: Posted, powers: Powers) -> None:
        await explained(self._services.coach.par(ended))
        async with self._services.tables.for_owner(ended.row.id, None) as table:
            if table.row.whispered or table.row.message == posted.id:
                par = await self._services.coach.known_par(table) or ending.PAR_LATER
                with contextlib.suppress(*faults.UNREACHED):
                    await posted.edit(await self._ending(table, powers, par))


@contextlib.contextmanager
def _unless_lost() -> Iterator[None]:
    """A message that was deleted, or can no longer be edited, is no reason to stop."""
    try:
        yield
    except HTTPException as error:
        if error.code not in faults.MESSAGE_LOST:
            raise
