"""Messages that are kept up to date with someone's game."""

from msgspec import Struct

from db.database import Database, insert


class Follow(Struct):
    """With no guild, the message is in the follower's DMs. seen: how many lines of the game's log they have had."""

    game: int
    player: int
    guild: int | None
    channel: int
    message: int
    seen: int = 0


async def add(db: Database, follow: Follow) -> None:
    await db.transact(lambda writer: insert(writer, "follows", follow))


async def drop(db: Database, follow: Follow) -> None:
    await db.write("DELETE FROM follows WHERE game = ? AND message = ?", follow.game, follow.message)


async def set_seen(db: Database, follow: Follow, seen: int) -> None:
    await db.write("UPDATE follows SET seen = ? WHERE game = ? AND player = ?", seen, follow.game, follow.player)


async def of_game(db: Database, game: int) -> list[Follow]:
    return await db.rows(Follow, "follows WHERE game = ?", game)


async def of_player(db: Database, player: int) -> list[Follow]:
    return await db.rows(Follow, "follows WHERE player = ?", player)


async def involving(db: Database, player: int) -> list[Follow]:
    """Those that the player keeps, and those of the player's games."""
    return await db.rows(Follow, "follows WHERE player = ?1 OR game IN (SELECT id FROM games WHERE owner = ?1)", player)


async def followed_games(db: Database) -> set[int]:
    return {game for (game,) in await db.read("SELECT DISTINCT game FROM follows")}
