"""Keeps followers' messages up to date, in the background and after the player's own reply."""

import asyncio
import contextlib

from cogs.delivery.boards import draw_board
from cogs.delivery.visibility import Visibility
from cogs.dispatcher import Dispatcher
from cogs.screens.spectator import watching
from cogs.transport import faults
from cogs.transport.ids import Op
from cogs.transport.screen import Button, Powers, Screen
from db.follows import Follow
from db.games import GameRow
from services.table import Table

CLOSED = "This game is no longer open to be followed here."


class Followers:
    def __init__(self, dispatcher: Dispatcher, visibility: Visibility) -> None:
        self._dispatcher, self._services, self._visibility = dispatcher, dispatcher.services, visibility
        self._behind: dict[int, bool] = {}  # games being updated now, and whether they have moved on since
        self._missed = set(self._services.following.followed)
        self._services.tables.listeners.append(self._changed)

    def catch_up(self) -> None:
        """Bring up to date whatever a restart or an outage left behind."""
        while self._missed:
            self._queue_update(self._missed.pop())

    async def screen(self, table: Table, follower: int, powers: Powers, seen: int = 0) -> Screen:
        """`seen` goes into a control, as the follow is dropped when the game ends."""
        text_only = (await self._services.people.get(follower)).text_only
        shown = await draw_board(self._services.pictures, table, table.scene, powers, text_only=text_only)
        stop = Button("Stop following", Op.UNFOLLOW.id(table.row.id, arg=follower))
        missed = Button("What did I miss?", Op.MISSED.id(table.row.id, seen))
        return watching(table, shown, [missed] if table.row.ended else [missed, stop])

    async def close(self, follow: Follow, text: str) -> None:
        """End a follow, and take the board out of its message."""
        await self._services.following.drop(follow)
        self._dispatcher.spawn(self._clear(follow, text))

    async def _clear(self, follow: Follow, text: str) -> None:
        with contextlib.suppress(*faults.UNREACHED):
            await self._dispatcher.sender.edit(follow.channel, follow.message, Screen(text), Powers())

    def _changed(self, row: GameRow) -> None:
        if row.id in self._services.following.followed:
            self._queue_update(row.id)

    def _queue_update(self, game_id: int) -> None:
        if game_id not in self._behind:
            self._dispatcher.spawn(self._update_until_current(game_id))
        self._behind[game_id] = True

    async def _update_until_current(self, game_id: int) -> None:
        """A burst of moves collapses: each pass shows only the newest position, then pauses."""
        try:
            while self._behind[game_id]:
                # The lock is granted only after the player's reply has gone out.
                async with self._services.tables.lock(game_id) as row:
                    self._behind[game_id] = False
                    table = await self._services.tables.load(row)
                follows = await self._services.following.of_game(game_id)
                await asyncio.gather(*(self._update(table, follow) for follow in follows))
                await asyncio.sleep(self._dispatcher.policy.follow_pause)
        finally:
            del self._behind[game_id]

    async def _update(self, table: Table, follow: Follow) -> None:
        """Show the position to one follower. The follow ends with the game, or when its message is lost for good."""
        sender = self._dispatcher.sender
        try:
            if not await self._visibility.may_follow(table.row, follow):
                await self.close(follow, CLOSED)
                return
            powers = sender.powers(follow.channel)
            screen = await self.screen(table, follow.player, powers, follow.seen)
            await sender.edit(follow.channel, follow.message, screen, powers)
        except faults.UNREACHED as error:
            if faults.is_passing(error):
                self._missed.add(follow.game)
                return
        else:
            if not table.row.ended:
                return
        await self._services.following.drop(follow)
