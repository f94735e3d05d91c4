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
    replays: bool = True
    reminders: bool = False
    shares_record: bool = False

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
    return await db.by_id(PlayerRow, "players", player) or PlayerRow(player)


async def greet(db: Database, player: int, name: str) -> None:
    """Make sure that the player is stored, under their current name."""
    rename = "ON CONFLICT (id) DO UPDATE SET name = excluded.name"
    await db.transact(lambda writer: insert(writer, "players", PlayerRow(player, name), rename))


async def rename(db: Database, player: int, name: str) -> None:
    """Update a stored player's name. Someone unknown stays so."""
    if await db.look_up("SELECT 1 FROM players WHERE id = ? AND name != ?", player, name):
        await db.write("UPDATE players SET name = ? WHERE id = ?", name, player)


async def set_settings(db: Database, row: PlayerRow) -> None:
    """Without `replays`, the attempts that were open to members are closed to them."""
    settings = {name: value for name, value in structs.asdict(row).items() if name not in ("id", "name")}

    def work(writer: sqlite3.Connection) -> None:
        sql = f"UPDATE players SET {', '.join(f'{name} = ?' for name in settings)} WHERE id = ?"
        writer.execute(sql, (*settings.values(), row.id))
        if not row.replays:
            writer.execute("UPDATE games SET sharing = 'channel' WHERE owner = ? AND sharing = 'members'", (row.id,))

    await db.transact(work)


async def forget(db: Database, player: int, spent: Mapping[int, str]) -> None:
    """Delete the player with all their games, leaving only a mark on each challenge in `spent`."""

    def work(writer: sqlite3.Connection) -> None:
        writer.executemany("INSERT OR IGNORE INTO spent VALUES (?, ?)", spent.items())
        boards = writer.execute("SELECT challenge, guild FROM entrants WHERE player = ?", (player,)).fetchall()
        writer.execute("DELETE FROM invited WHERE player = ?", (player,))
        writer.execute("DELETE FROM players WHERE id = ?", (player,))
        for challenge, guild in boards:
            standings.rerank_guild(writer, challenge, guild, keep_points=True)

    await db.transact(work)
