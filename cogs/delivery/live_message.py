"""Keeps each game's one live message: edits it, posts its successor, and makes up for messages that were lost."""

import asyncio
import contextlib
import time
from collections.abc import AsyncIterator, Iterator
from dataclasses import dataclass, replace

import discord
from cachetools import LRUCache

from cogs.delivery.boards import draw_board, with_cards
from cogs.delivery.endings import Endings
from cogs.delivery.retiring import Retiring
from cogs.delivery.visibility import Visibility
from cogs.dispatcher import Dispatcher, explained
from cogs.screens import board, live
from cogs.screens.controls import Focus
from cogs.screens.setup import setup
from cogs.transport import faults
from cogs.transport.ids import Op, Press
from cogs.transport.reply import Reply
from cogs.transport.screen import Powers, Screen
from cogs.transport.sender import Posted
from db.errors import StorageError
from db.games import GameRow, Status
from db.outgoing import Outgoing
from engine.history import automa_answered_last_press
from services.errors import RefusedError, log
from services.lobby import DOUBLE_PRESS_SECONDS
from services.pictures import board_among
from services.table import Table

ELSEWHERE = "`/games` can bring the game to another channel or a DM."
HURRIED = "I'm very busy, so this board is text. `/board` draws it."
MADE_UP_AT_ONCE = 8
_ONLY_ON_LIVE = (Op.START, Op.MENU, Op.ANSWER, Op.PICK, Op.CONFIRM, Op.REMATCH, Op.RESULT)


@dataclass(frozen=True)
class _Draft:
    """A live message to be sent. `awaits_par`: it is an ending whose par has to be edited in later."""

    screen: Screen
    awaits_par: bool = False


def is_live(reply: Reply, row: GameRow) -> bool:
    """Whether the pressed message may be the game's live one. While one is owed, it may be there unrecorded."""
    pressed = reply.message
    return pressed is not None and _same_audience(reply, row) and (row.owed or row.message in (None, pressed.id))


def _same_audience(reply: Reply, row: GameRow) -> bool:
    pressed = reply.message
    return row.channel == reply.channel and pressed is not None and pressed.flags.ephemeral == row.whispered


def _whereabouts(reply: Reply, row: GameRow) -> str:
    if row.channel is None:
        return "`/games` can bring it here."
    if row.whispered:
        return f"`/board` {'' if row.channel == reply.channel else f'in <#{row.channel}> '}shows where it stands."
    return f"It goes on here: {board.link(row)}"


class LiveMessages:
    """Its methods are called with the game locked, so that a game's messages reach Discord in order.

    Whatever the caller found before it had the lock, a game is shown only at the place that its locked row names.
    """

    def __init__(self, dispatcher: Dispatcher, visibility: Visibility | None = None) -> None:
        self._dispatcher, self._services, self._sender = dispatcher, dispatcher.services, dispatcher.sender
        self._endings = Endings(dispatcher, visibility or Visibility(dispatcher))
        self._retiring = Retiring(dispatcher)
        self._shown_at: LRUCache[int, float] = LRUCache(dispatcher.policy.most_at_once or 1)

    async def after_press(self, reply: Reply, table: Table, focus: Focus | None = None) -> None:
        """Answer a press on the live message: in place, or with a new snapshot once the automa has moved."""
        if not (reply.message and _same_audience(reply, table.row)):
            await self.bring_down(reply, table)
            return
        showing = board_among(table.game, (one.filename for one in reply.message.attachments))
        try:
            await self._answer_press(reply, table, focus, showing)
        except discord.HTTPException as error:
            if not (showing and faults.is_about_attachments(error)):
                raise
            await self._answer_press(reply, table, focus, showing="")  # an earlier press has taken that board away

    async def bring_down(self, reply: Reply, table: Table) -> None:
        """Post the live message afresh, at the bottom of its channel."""
        row = table.row
        if row.channel == reply.channel:
            async with self._delivering(row, reply):
                await self._post_anew(reply, table)
            return
        if self._sender.reaches(row.place):
            async with self._delivering(row, None):
                await self.send(table)
        await reply.private(f"Your game has left this channel. {_whereabouts(reply, row)}")

    async def after_aside(self, reply: Reply, table: Table, done: str) -> None:
        """Answer a press on a private confirmation that changed the game."""
        with contextlib.suppress(*faults.UNREACHED):
            await reply.update(done)
        await self.bring_down(reply, table)

    async def after_stale_press(self, reply: Reply, table: Table) -> None:
        """Answer a press on an outdated control by showing the current position, or a link to it."""
        row, here = table.row, _same_audience(reply, table.row)
        overtaken = self._shown_at.get(row.id, 0) > reply.arrived and not row.owed
        if here and overtaken and self._dispatcher.overloaded:
            reply.defer()  # pressed out of impatience, and the newest position has been shown since
        elif here and reply.message and (row.whispered or (reply.message.id == row.message and not row.owed)):
            # The press carries an old copy of the message, which says nothing of the board it has now.
            await self._answer_press(reply, table, None, showing="")
        elif here and (row.owed or self._services.calendar.now() - row.updated > DOUBLE_PRESS_SECONDS):
            await self.bring_down(reply, table)
        else:
            where = _whereabouts(reply, row)
            await reply.private(f"That control is from earlier in the game, so nothing was changed. {where}")

    async def send(self, table: Table, *, invite: bool = False) -> None:
        """Post the live message in the game's own channel, without an interaction. Failures are the caller's."""
        row = table.row
        powers = self._sender.powers(row.channel, row.parent)
        nonce = f"{row.id}-{row.revision}-{(row.message or 0) % 10**6}"
        draft = await self._draft(table, powers)
        posted = await self._sender.send(
            row.channel or 0, draft.screen, powers, nonce=nonce, invite=row.owner if invite else None
        )
        await self._settle(table, draft, posted, powers)

    async def make_up(self) -> None:
        """Do all that a crash or an outage kept from Discord: post live messages, retire old ones, add pars."""
        room = asyncio.Semaphore(MADE_UP_AT_ONCE)

        async def make_up(game_id: int) -> None:
            async with room:
                await explained(self._make_up(game_id))

        await asyncio.gather(*map(make_up, await self._services.lobby.owed()))
        await self._retiring.resume()
        await self._endings.resume()

    async def retire(self, row: GameRow, text: str | None = None, *, delete: bool = False) -> None:
        """Have the controls taken, in the background, from a message that is no longer the live one."""
        if row.channel and row.message:
            outgoing = Outgoing(row.message, row.channel, not delete, text)
            if self._sender.reaches(row.place):
                with contextlib.suppress(StorageError):  # then it is only not tried again
                    await self._services.lobby.retire_later(outgoing)
            self._retiring.begin(row, outgoing)

    async def _make_up(self, game_id: int) -> None:
        async with self._services.tables.lock(game_id) as row:
            if not row.owed:
                return
            if not self._sender.reaches(row.place):  # an old control or `/board` brings it
                await self._note(row, row.message)
                return
            before = row.message
            try:
                table = await self._services.tables.load(row)
                async with self._delivering(row, None):
                    await self.send(table, invite=before is None and row.parent is not None)
            except (RefusedError, StorageError):
                raise
            except Exception:  # our own fault, which the next round would only repeat
                await self._note(row, row.message)
                raise
        self._dispatcher.spawn(self._remove_twins(row, before))

    async def _remove_twins(self, row: GameRow, before: int | None) -> None:
        """Delete a board that got through just before a crash or a timeout, and has now been posted again."""
        client, may = self._dispatcher.client, self._sender.permissions(row.channel, row.parent)
        if not (row.channel and row.message) or (may and not may.read_message_history):
            return
        history = client.get_partial_messageable(row.channel).history(limit=10, before=discord.Object(row.message))
        with contextlib.suppress(*faults.UNREACHED):
            async for message in history:
                if (before or 0) < message.id < row.message and message.author == client.user and _is_of(message, row):
                    await self._sender.delete(row.channel, message.id)

    async def _answer_press(self, reply: Reply, table: Table, focus: Focus | None, showing: str) -> None:
        """`showing` is the name of the board that the pressed message is known to have."""
        row, pressed = table.row, reply.message.id if reply.message else None
        async with self._delivering(row, reply):
            posted, spare = None, None
            if table.change.earlier_clock and not (row.whispered or table.player.quiet or reply.forced_private):
                draft, text = await self._draft(table, reply.powers), await self._snapshot_text(table)
                with _unless_lost():
                    await reply.strip(text)
                    spare = pressed
                posted = await reply.post(draft.screen)
            else:
                draft = await self._draft(table, reply.powers, focus, showing)
                with _unless_lost():
                    posted = await reply.update(draft.screen)
            if posted is None:
                await self._post_anew(reply, table, focus)
                return
            if row.message not in (None, pressed):  # the pressed one went unrecorded, so this is a snapshot
                await self.retire(row, delete=table.player.quiet)
                spare = row.message
            await self._settle(table, draft, posted, reply.powers, spare)

    async def _post_anew(self, reply: Reply, table: Table, focus: Focus | None = None) -> None:
        if reply.forced_private and not table.row.whispered:  # the server has stopped outside apps' public replies
            await self._services.lobby.move(table.row, reply.place)
            await self.retire(table.row)
            table.row = await self._services.tables.row(table.row.id)
        draft = await self._draft(table, reply.powers, focus)
        posted = await (reply.private(draft.screen) if table.row.whispered else reply.post(draft.screen))
        if posted:
            await self._settle(table, draft, posted, reply.powers)

    async def _settle(
        self, table: Table, draft: _Draft, posted: Posted, powers: Powers, spare: int | None = None
    ) -> None:
        """Record the new live message and retire the one before, unless that is `spare`, which is dealt with."""
        row = table.row
        self._shown_at[row.id] = time.perf_counter()
        if not row.whispered:
            outgoing = await self._outgoing(table) if row.message not in (posted.id, spare) else None
            await self._note(row, posted.id, replacing=outgoing if self._sender.reaches(row.place) else None)
            self._retiring.remember(row, posted)
            if outgoing:
                self._retiring.begin(row, outgoing)
        if draft.awaits_par:
            self._endings.add_par(row.id, posted, powers)
        elif row.ended:
            with contextlib.suppress(StorageError):
                await self._services.lobby.par_shown(row.id)

    async def _outgoing(self, table: Table) -> Outgoing | None:
        """What becomes of the live message that is being replaced: it goes, unless it is an automa turn's snapshot."""
        row = table.row
        if not (row.channel and row.message):
            return None
        made_up = row.owed and row.status != Status.RESIGNED and automa_answered_last_press(table.steps)
        if table.player.quiet or not (table.change.earlier_clock or made_up):
            return Outgoing(row.message, row.channel)
        return Outgoing(row.message, row.channel, keep=True, text=await self._snapshot_text(table))

    async def _snapshot_text(self, table: Table) -> str | None:
        return live.retired(table, await self._services.replays.snapshot(table))

    async def _note(
        self, row: GameRow, message: int | None, *, owed: bool = False, replacing: Outgoing | None = None
    ) -> None:
        try:
            await self._services.lobby.shown(row, message, owed=owed, replacing=replacing)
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
            again = passing and self._sender.reaches(row.place)
            if not row.whispered:
                await self._note(row, row.message, owed=again)
            if faults.code(error) == faults.CHANNEL_GONE and row.channel:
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
                why = (
                    "Discord did not take my message. "
                    + ("I'll try again shortly, or " if again else "")
                    + "`/board` shows it."
                )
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
        return _Draft(*await self._endings.draft(table, powers))

    async def _board(self, table: Table, powers: Powers, showing: str = "") -> board.Board:
        pictures, text_only = self._services.pictures, table.player.text_only
        hurried = (pictures.behind or self._dispatcher.overloaded) and not text_only
        shown = await draw_board(pictures, table, table.scene, powers, text_only=text_only or hurried, showing=showing)
        return replace(shown, note=HURRIED) if hurried else shown


def _is_of(message: discord.Message, row: GameRow) -> bool:
    """Whether it is a live message of the game, and not a follower's."""
    rows = (line.children for line in message.components if isinstance(line, discord.ActionRow))
    presses = (Press.parse(control.custom_id or "") for controls in rows for control in controls)
    return any(press.subject == row.id and press.op in _ONLY_ON_LIVE for press in filter(None, presses))


@contextlib.contextmanager
def _unless_lost() -> Iterator[None]:
    """A message that was deleted, or can no longer be edited, is no reason to stop."""
    try:
        yield
    except (discord.RateLimited, faults.LateError):  # Discord limits edits of old messages on their own
        pass
    except discord.HTTPException as error:
        if error.code not in faults.MESSAGE_LOST:
            raise
