"""People: their display name and settings."""

import sqlite3
from collections.abc import Iterable, Mapping

from msgspec import Struct, structs

from db import standings
from db.database import Database, insert


class PlayerRow(Struct):
    """`seen` lists the tips already shown, one `game/tip` a line. Use it through the methods."""

    id: int
    name: str = ""
    text_only: bool = False
    tips: bool = True
    quiet: bool = False
    seen: str = ""
    confirmations: bool = True

    def has_seen(self, game: str, tip: str) -> bool:
        return f"\n{game}/{tip}\n" in f"\n{self.seen}"

    def having_seen(self, game: str, tips: Iterable[str]) -> "PlayerRow":
        """A copy that has seen these tips too."""
        new = "".join(f"{game}/{tip}\n" for tip in dict.fromkeys(tips) if not self.has_seen(game, tip))
        return structs.replace(self, seen=self.seen + new)

    def forget_tips(self) -> None:
        self.seen = ""


async def get(db: Database, player: int) -> PlayerRow:
    """Someone unknown has the default settings."""
    return await db.row(PlayerRow, "players WHERE id = ?", player) or PlayerRow(player)


async def greet(db: Database, player: int, name: str) -> None:
    """Make sure that the player is stored, under their current name."""
    rename = "ON CONFLICT (id) DO UPDATE SET name = excluded.name"
    await db.transact(lambda writer: insert(writer, "players", PlayerRow(player, name), rename))


async def rename(db: Database, player: int, name: str) -> None:
    """Update a stored player's name. Someone unknown stays so."""
    if await db.read("SELECT 1 FROM players WHERE id = ? AND name != ?", player, name):
        await db.write("UPDATE players SET name = ? WHERE id = ?", name, player)


async def set_settings(db: Database, row: PlayerRow) -> None:
    sql = "UPDATE players SET text_only = ?, tips = ?, quiet = ?, seen = ?, confirmations = ? WHERE id = ?"
    await db.write(sql, row.text_only, row.tips, row.quiet, row.seen, row.confirmations, row.id)


async def forget(db: Database, player: int, spent: Mapping[int, str]) -> None:
    """Delete the player with all their games, leaving only a mark on each challenge in `spent`."""

    def work(writer: sqlite3.Connection) -> None:
        writer.executemany("INSERT OR IGNORE INTO spent VALUES (?, ?)", spent.items())
        boards = writer.execute("SELECT challenge, guild FROM entrants WHERE player = ?", (player,)).fetchall()
        writer.execute("DELETE FROM players WHERE id = ?", (player,))
        for challenge, guild in boards:
            standings.rerank_guild(writer, challenge, guild)

    await db.transact(work)
