"""Places a game: in a thread of its own where that is possible, otherwise in the channel of the command."""

from msgspec.structs import asdict, replace

from cogs.delivery.live_message import LiveMessages
from cogs.delivery.thread_opener import ThreadOpener
from cogs.dispatcher import Dispatcher
from cogs.screens.standings import kind_of
from cogs.transport import faults
from cogs.transport.reply import Reply
from cogs.transport.screen import Screen
from db.challenges import Challenge, Kind
from db.games import GameRow, Place, Seating
from services.errors import RefusedError, log
from services.lobby import Deal


class GameThreads:
    def __init__(self, dispatcher: Dispatcher, live_messages: LiveMessages) -> None:
        self._dispatcher, self._services, self._live_messages = dispatcher, dispatcher.services, live_messages
        self.opener = ThreadOpener(dispatcher)

    async def start(self, reply: Reply, deal: Deal, *, here: bool = False, private: bool = False) -> None:
        """Begin a game and show it, in a new thread unless `here`; if `private`, where nobody else can read it."""
        await self._services.lobby.check_room(reply.user, deal)
        title, private = deal.game.wording.short_title, private and reply.shared
        thread, why = (None, "") if here else await self.opener.open(reply, title, private=private)
        try:
            place = thread or await self._in_channel(reply, private=private, no_thread=bool(why))
            game_id = await self._services.lobby.start(deal, reply.person, place)
        except Exception:
            if thread:
                self.opener.discard(thread)
            raise
        async with self._services.tables.lock(game_id) as row:
            await self._open(reply, row, why, new_thread=thread is not None)

    async def bring(self, reply: Reply, game_id: int) -> None:
        """Go on with one's unfinished game here; if this channel is taken, in a thread of it."""
        async with self._services.tables.lock(game_id) as row:
            if row.owner != reply.user or row.ended:
                raise RefusedError("That is not one of your unfinished games. `/games` lists them.")
            if row.challenge:
                await self._open_attempt(reply, row, await self._services.daily.get(row.challenge))
                return
            thread, why = None, ""
            if row.puzzle and row.place != reply.private_place:  # in the open it would be spoilt for others
                await self._move(row, reply.private_place, new_thread=False)
            elif row.channel != reply.channel:
                if await self._services.lobby.occupant(reply.place, reply.user):
                    thread, why = await self.opener.open(reply, self._services.catalog.title(row.game), private=False)
                place = thread or await self._in_channel(reply, private=False, no_thread=bool(why))
                await self._move(row, place, new_thread=thread is not None)
            await self._open(reply, row, why, new_thread=thread is not None)

    async def attempt(self, reply: Reply, challenge: Challenge) -> None:
        """Begin or resume one's attempt."""
        game_id = await self._services.daily.attempt(challenge, reply.person, reply.guild)
        async with self._services.tables.lock(game_id) as row:
            await self._open_attempt(reply, row, challenge)

    async def _open_attempt(self, reply: Reply, row: GameRow, challenge: Challenge) -> None:
        """Show a locked attempt where nobody else can read it: in a DM, a private thread or private replies."""
        if reply.guild:
            await self._services.daily.enter(challenge, reply.user, reply.guild)
        kind = "" if challenge.kind == Kind.DAILY else f" {kind_of(challenge)}"
        title = f"{self._services.catalog.title(row.game)}{kind} attempt {challenge.day[5:]}"
        thread, why = None, ""
        if not (row.guild == reply.guild and row.seating == Seating.PRIVATE_THREAD and row.channel and reply.has_bot):
            thread, why = (None, "") if row.ended else await self.opener.open(reply, title, private=True)
            if (place := thread or reply.private_place) != row.place:
                await self._move(row, place, new_thread=thread is not None)
        await self._open(reply, row, why, new_thread=thread is not None)

    async def _in_channel(self, reply: Reply, *, private: bool, no_thread: bool) -> Place:
        """A game's place in the command's channel. Where it has no other, another's game there does not stop it."""
        if private:
            return reply.private_place
        occupant = await self._services.lobby.occupant(reply.place, reply.user)
        crowded_out = occupant and occupant.owner != reply.user and (no_thread or not reply.has_bot)
        return reply.private_place if crowded_out else reply.place

    async def _open(self, reply: Reply, row: GameRow, why: str, *, new_thread: bool) -> None:
        """Show a locked game at its place, or in the command's channel if its thread takes no message."""
        tables = self._services.tables
        await tables.touch(row)
        table = await tables.load(await tables.row(row.id))
        row = table.row
        if row.channel == reply.channel:
            await self._live_messages.bring_down(reply, table)
        else:
            try:
                await self._live_messages.send(table, invite=True)
            except faults.UNREACHED as error:
                log.warning("Game %d's thread took no message: %s", row.id, error)
                row, why = await self._leave_thread(reply, row), "I could not post in the game's thread"
                if new_thread:
                    self.opener.discard(table.row.place, error)
            else:
                await reply.private(Screen(f"Your game is in <#{row.channel}>."))
                return
        if why:
            await reply.private(f"{why}, so we play {'in private replies' if row.whispered else 'right here'}.")

    async def _leave_thread(self, reply: Reply, row: GameRow) -> GameRow:
        """Move a game to the command's channel, no more openly than it was, and show it."""
        lobby, tables = self._services.lobby, self._services.tables
        hidden = row.seating != Seating.OPEN or await lobby.occupant(reply.place, reply.user)
        place = reply.private_place if hidden else reply.place
        if not row.challenge and await lobby.occupant(place, reply.user):
            raise RefusedError(f"Your game is saved, but I could not post in <#{row.channel}>. Try `/board` there.")
        moved = replace(row, **asdict(place), revision=row.revision + 1, message=None, owed=False)
        if moved.whispered:  # shown first: no private reply can be made up for, but the thread's board can
            await self._live_messages.bring_down(reply, await tables.load(moved))
        await self._move(row, place, new_thread=False)
        if not moved.whispered:
            await self._live_messages.bring_down(reply, await tables.load(await tables.row(row.id)))
        return moved

    async def _move(self, row: GameRow, place: Place, *, new_thread: bool) -> None:
        try:
            await self._services.lobby.move(row, place)
        except Exception:
            if new_thread:
                self.opener.discard(place)
            raise
        await self._live_messages.retire(row)
