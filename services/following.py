"""Who follows which game."""

import contextlib
from collections.abc import AsyncIterator

from db import follows, games
from db.database import Database
from db.follows import Follow
from db.games import GameRow, Status
from services.errors import RefusedError

MAX_PER_PERSON = 5
MAX_PER_GAME = 20


class Following:
    def __init__(self, db: Database) -> None:
        self._db = db
        self._adding: set[int] = set()
        self.followed: set[int] = set()
        """Games that may have followers, so that a move in any other costs no query."""

    async def open(self) -> None:
        self.followed = await follows.followed_games(self._db)

    async def live_games(self, guild: int | None, player: int | None) -> list[GameRow]:
        """A player's games in progress or, without one, a server's. Callers filter them with `Access`."""
        if player:
            return [row for row in await games.unfinished(self._db, player) if row.status == Status.LIVE]
        return await games.live_in_guild(self._db, guild) if guild else []

    async def of_player(self, player: int) -> list[Follow]:
        return await follows.of_player(self._db, player)

    async def involving(self, player: int) -> list[Follow]:
        return await follows.involving(self._db, player)

    async def of_game(self, game: int) -> list[Follow]:
        return await follows.of_game(self._db, game)

    @contextlib.asynccontextmanager
    async def adding(self, follow: Follow) -> AsyncIterator[None]:
        """Check that there is room, let the block post the follow's message, then store it."""
        if follow.player in self._adding:
            raise RefusedError("One moment: I'm still setting up your last follow.")
        self._adding.add(follow.player)
        try:
            await self._check_room(follow.game, follow.player)
            yield
            await follows.add(self._db, follow)
            self.followed.add(follow.game)
        finally:
            self._adding.discard(follow.player)

    async def to_stop(self, row: GameRow, follower: int, user: int, *, moderator: bool) -> list[Follow]:
        """The follower's follows of the game, if `user` may stop them: the follower, the player or a moderator."""
        if user not in (follower, row.owner) and not moderator:
            raise RefusedError("Only the follower, the player or a moderator can stop this.")
        return [follow for follow in await self.of_game(row.id) if follow.player == follower]

    async def of(self, game: int, player: int) -> Follow | None:
        return next((follow for follow in await self.of_player(player) if follow.game == game), None)

    async def caught_up(self, follow: Follow, lines: int) -> None:
        await follows.set_seen(self._db, follow, lines)

    async def drop(self, follow: Follow) -> None:
        await follows.drop(self._db, follow)
        if not await self.of_game(follow.game):
            self.followed.discard(follow.game)

    async def _check_room(self, game: int, player: int) -> None:
        mine = await self.of_player(player)
        if any(follow.game == game for follow in mine):
            raise RefusedError("You already follow that game. `/watch` it again to stop.")
        if len(mine) >= MAX_PER_PERSON:
            raise RefusedError(f"You follow {MAX_PER_PERSON} games, which is the most. Stop following one first.")
        if len(await self.of_game(game)) >= MAX_PER_GAME:
            raise RefusedError(f"That game has {MAX_PER_GAME} followers, which is the most. `/watch` still shows it.")
