"""The packs that servers and people have added."""

import sqlite3
from collections.abc import Callable

from msgspec import Struct

from db.database import Database, columns, insert


class AddedPack(Struct):
    """It belongs to `guild` or to `player`, never to both."""

    id: int
    guild: int | None
    player: int | None
    game: str
    name: str
    digest: str


class AddedFile(AddedPack):
    """`written` is the file as it was given, and `source` the whole pack that it came to."""

    written: str
    source: str


async def owned(db: Database, guild: int | None, player: int | None) -> list[AddedPack]:
    """The server's packs, then the person's."""
    return await db.rows(AddedPack, "added_packs WHERE guild = ? OR player = ? ORDER BY player, name", guild, player)


async def file(db: Database, pack: AddedPack) -> AddedFile | None:
    """None if it has been removed or replaced since."""
    return await db.row(AddedFile, "added_packs WHERE id = ? AND digest = ?", pack.id, pack.digest)


async def holders(db: Database, digest: str) -> list[AddedPack]:
    """Who has added the custom pack with this digest."""
    custom = "EXISTS (SELECT 1 FROM packs WHERE packs.digest = added_packs.digest AND custom)"
    return await db.rows(AddedPack, f"added_packs WHERE digest = ? AND {custom}", digest)


async def add(
    db: Database, new: AddedFile, to_replace: Callable[[list[AddedPack]], AddedPack | None]
) -> AddedFile | None:
    """Store a pack, and return the one it replaced. `to_replace` chooses that among the owner's, or raises."""

    def work(writer: sqlite3.Connection) -> AddedFile | None:
        sql = f"SELECT {columns(AddedPack)} FROM added_packs WHERE guild = ? OR player = ?"
        old = to_replace([AddedPack(*row) for row in writer.execute(sql, (new.guild, new.player))])
        replaced = _take(writer, old) if old else None
        insert(writer, "added_packs", new)
        return replaced

    return await db.transact(work)


async def remove(db: Database, pack: AddedPack) -> AddedFile | None:
    return await db.transact(lambda writer: _take(writer, pack))


def _take(writer: sqlite3.Connection, pack: AddedPack) -> AddedFile | None:
    where, values = "FROM added_packs WHERE id = ? AND digest = ?", (pack.id, pack.digest)
    row = writer.execute(f"SELECT {columns(AddedFile)} {where}", values).fetchone()
    writer.execute(f"DELETE {where}", values)
    return AddedFile(*row) if row else None
