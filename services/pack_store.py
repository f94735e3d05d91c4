"""Content packs: finding them in the data folder, and keeping those that games are played with."""

import asyncio
import functools
from pathlib import Path
from typing import Any

from cachetools import LRUCache

from db import facts
from db.database import Database
from engine import packs
from engine.game import Game
from engine.names import fold, listed
from engine.packs import Pack
from engine.schema import PackError
from services.catalog import Catalog, pack_files
from services.errors import RefusedError, report
from services.text import safe

_KEPT_PACKS = 16


class PackStore:
    """Packs: those in the data folder, read when asked for, and those that games have pinned."""

    def __init__(self, db: Database, catalog: Catalog, folder: Path) -> None:
        self._db, self._catalog, self._folder = db, catalog, folder
        self._pinned: LRUCache[str, Pack[Any]] = LRUCache(_KEPT_PACKS)
        self._read = functools.lru_cache(_KEPT_PACKS)(self._read_version)

    async def offered(self) -> dict[str, Pack[Any] | PackError]:
        """Each file's pack or fault, by file name."""
        return await asyncio.to_thread(self._scan)

    async def pick(self, game: Game[Any], typed: str | None) -> Pack[Any] | None:
        """The pack with that file name or title; the stock one if none is named."""
        if typed is None:
            return packs.stock(game)
        if game.stock_pack is None:
            raise RefusedError(f"{game.wording.short_title} has no content packs. Leave `pack` out.")
        offered = await self.offered()
        for file, pack in sorted(offered.items(), key=lambda item: item[0] != typed):
            title = pack.name if isinstance(pack, Pack) and pack.game == game.id else file
            if fold(typed) not in (fold(file), fold(file.partition(".")[0]), fold(title)):
                continue
            if isinstance(pack, PackError):
                raise RefusedError(f"The pack {safe(file)} cannot be used. {safe(str(pack), 600)}")
            if pack.game != game.id:
                raise RefusedError(f"{safe(file)} is a pack for {pack.game}, not for {game.id}.")
            return pack
        usable = [safe(file) for file, pack in offered.items() if isinstance(pack, Pack) and pack.game == game.id]
        known = f"There is {listed(usable[:10])}." if usable else "The host has added none for this game."
        raise RefusedError(f"There is no pack “{safe(typed, 40)}”. {known}")

    async def pin(self, pack: Pack[Any] | None) -> str | None:
        """Keep the pack in the database for good, and return its digest."""
        if pack is None:
            return None
        if pack.digest not in self._pinned:
            await facts.keep_pack(self._db, pack.digest, pack.source)
            self._pinned[pack.digest] = pack
        return pack.digest

    async def pinned(self, game: Game[Any], digest: str | None) -> Pack[Any] | None:
        """The pack for which `pin` returned that digest."""
        if digest is None:
            return None
        pack = self._pinned.get(digest)
        if pack is None:
            pack = await asyncio.to_thread(packs.parse, game, await facts.pack_source(self._db, digest) or "")
            self._pinned[digest] = pack
        return pack

    def _scan(self) -> dict[str, Pack[Any] | PackError]:
        found: dict[str, Pack[Any] | PackError] = {}
        for path in pack_files(self._folder):
            try:
                found.setdefault(path.name, self._read(path, path.stat().st_mtime_ns, path.stat().st_size))
            except OSError as error:
                found[path.name] = PackError("", f"it cannot be read ({error.strerror})")
        return found

    def _read_version(self, path: Path, _changed: int, _size: int) -> Pack[Any] | PackError:
        try:
            return self._catalog.check(path)
        except PackError as error:
            return error
        except Exception as error:  # a gap in a game's checks is still only this pack's problem
            return PackError("", f"it could not be read (reference {report(error)})")
