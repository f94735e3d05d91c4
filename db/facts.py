"""Values looked up by one key: the installation's facts, pinned packs and par scores."""

import msgspec

from db.database import Database
from engine.par import Par


async def _value(db: Database, sql: str, key: str) -> str | None:
    return next((value for (value,) in await db.read(sql, key)), None)


async def get(db: Database, name: str) -> str | None:
    return await _value(db, "SELECT value FROM facts WHERE name = ?", name)


async def put(db: Database, name: str, value: str) -> None:
    await db.write("INSERT OR REPLACE INTO facts VALUES (?, ?)", name, value)


async def pack_source(db: Database, digest: str) -> str | None:
    return await _value(db, "SELECT source FROM packs WHERE digest = ?", digest)


async def keep_pack(db: Database, digest: str, source: str, *, custom: bool = False) -> None:
    """A `custom` pack is deleted with the last game that uses it."""
    await db.write("INSERT OR IGNORE INTO packs (digest, source, custom) VALUES (?, ?, ?)", digest, source, custom)


async def is_custom_pack(db: Database, digest: str | None) -> bool:
    return bool(await db.read("SELECT 1 FROM packs WHERE digest = ? AND custom", digest))


async def par(db: Database, deal: str) -> str | None:
    return await _value(db, "SELECT par FROM pars WHERE deal = ?", deal)


async def keep_par(db: Database, deal: str, par: str) -> None:
    await db.write("INSERT OR IGNORE INTO pars VALUES (?, ?)", deal, par)


async def load_par(db: Database, deal: str) -> Par | None:
    stored = await par(db, deal)
    return msgspec.json.decode(stored, type=Par) if stored else None


async def save_par(db: Database, deal: str, result: Par) -> None:
    await keep_par(db, deal, msgspec.json.encode(result).decode())
