"""Places a game: in a thread of its own where that is possible, otherwise in the channel of the command."""

import discord

from cogs.delivery.live_message import LiveMessages
from cogs.dispatcher import Dispatcher
from cogs.transport import faults
from cogs.transport.reply import Reply
from cogs.transport.screen import Screen
from db.challenges import Challenge
from db.games import GameRow, Place, Seating
from services.errors import RefusedError, log
from services.lobby import Deal
from services.text import plain


class GameThreads:
    def __init__(self, dispatcher: Dispatcher, live_messages: LiveMessages) -> None:
        self._dispatcher, self._services, self._live_messages = dispatcher, dispatcher.services, live_messages

    async def start(self, reply: Reply, deal: Deal, *, here: bool = False) -> None:
        """Begin a game and show it, in a new thread unless `here`."""
        await self._services.lobby.check_room(reply.user, deal)
        place, why = (None, "") if here else await self._new_thread(reply, deal.game.wording.short_title, private=False)
        game_id = await self._services.lobby.start(deal, reply.person, place or reply.place)
        async with self._services.tables.lock(game_id) as row:
            await self._open(reply, row, reply.place, why)

    async def bring(self, reply: Reply, game_id: int) -> None:
        """Go on with one's unfinished game here; if this channel is taken, in a thread of it."""
        async with self._services.tables.lock(game_id) as row:
            if row.owner != reply.user or row.ended:
                raise RefusedError("That is not one of your unfinished games. `/games` lists them.")
            if row.challenge:
                await self._open_attempt(reply, row, await self._services.daily.get(row.challenge))
                return
            if row.channel != reply.channel:
                try:
                    await self._move(row, reply.place)
                except RefusedError:
                    place, _ = await self._new_thread(reply, self._services.catalog.title(row.game), private=False)
                    if place is None:
                        raise
                    await self._move(row, place)
            await self._open(reply, row, reply.place, "")

    async def attempt(self, reply: Reply, challenge: Challenge) -> None:
        """Begin or resume one's attempt."""
        async with self._services.tables.lock(await self._services.daily.attempt(challenge, reply.person)) as row:
            await self._open_attempt(reply, row, challenge)

    async def _open_attempt(self, reply: Reply, row: GameRow, challenge: Challenge) -> None:
        """Show a locked attempt where nobody else can read it: in a DM, a private thread or private replies."""
        if reply.guild:
            await self._services.daily.enter(challenge, reply.user, reply.guild)
        title = f"{self._services.catalog.title(row.game)} attempt {challenge.day[5:]}"
        in_replies = (
            Place(reply.guild, reply.channel, reply.place.parent, Seating.WHISPERED) if reply.guild else reply.place
        )
        why = ""
        if not (row.guild == reply.guild and row.seating == Seating.PRIVATE_THREAD and row.channel):
            place, why = (None, "") if row.ended else await self._new_thread(reply, title, private=True)
            if (place or in_replies) != Place(row.guild, row.channel, row.parent, row.seating):
                await self._move(row, place or in_replies)
        await self._open(reply, row, in_replies, why)

    async def _open(self, reply: Reply, row: GameRow, fallback: Place, why: str) -> None:
        """Show a locked game in its thread, or at `fallback` if the thread takes no message."""
        tables = self._services.tables
        await tables.touch(row)
        table = await tables.load(await tables.row(row.id))
        if table.row.channel != reply.channel:
            try:
                await self._live_messages.send(table, invite=True)
            except faults.UNREACHED as error:
                log.warning("Game %d's thread took no message: %s", row.id, error)
                await self._services.lobby.move(table.row, fallback)
                table, why = await tables.load(await tables.row(row.id)), "I could not post in the game's thread"
            else:
                await reply.private(Screen(f"Your game is in <#{table.row.channel}>."))
                return
        await self._live_messages.bring_down(reply, table)
        if why:
            await reply.private(f"{why}, so we play {'in private replies' if table.row.whispered else 'right here'}.")

    async def _move(self, row: GameRow, place: Place) -> None:
        await self._services.lobby.move(row, place)
        await self._live_messages.retire(row)

    async def _new_thread(self, reply: Reply, title: str, *, private: bool) -> tuple[Place | None, str]:
        """A new thread, or why there is none. A private one may be opened beside the thread that we are in."""
        channel = reply.interaction.channel
        if private and isinstance(channel, discord.Thread):
            channel = channel.parent
        if not (self._dispatcher.policy.threads and isinstance(channel, discord.TextChannel) and not channel.is_news()):
            return None, ""
        need = faults.to_post(in_thread=True)
        need.update(create_private_threads=private, create_public_threads=not private)
        if lacking := faults.missing(reply.interaction.app_permissions, need):
            return None, f"I lack the permission {lacking}"
        kind = discord.ChannelType.private_thread if private else discord.ChannelType.public_thread
        for name in (f"{title} · {plain(reply.person.name, 32)}", title):
            try:
                thread = await channel.create_thread(
                    name=name, type=kind, invitable=False, auto_archive_duration=1440 if private else 10080
                )
                if private:
                    await thread.add_user(reply.interaction.user)
            except faults.UNREACHED as error:
                if faults.code(error) not in faults.AUTOMOD:
                    full = faults.code(error) == faults.TOO_MANY_THREADS
                    return None, "This server has too many open threads" if full else "Discord would not open a thread"
            else:
                seating = Seating.PRIVATE_THREAD if private else Seating.OPEN
                return Place(reply.guild, thread.id, channel.id, seating), ""
        return None, "This server's AutoMod blocked the thread's name"
