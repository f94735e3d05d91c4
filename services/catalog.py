"""The games on offer, with their painters and content packs."""

import asyncio
import functools
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

from db import facts
from db.database import Database
from engine import packs
from engine.game import Game
from engine.names import fold, listed
from engine.packs import Pack
from engine.schema import PackError, choose
from games import GAME_IDS, load_game
from render import load_painter
from render.kit.scene import Painter
from services.errors import RefusedError, report
from services.text import safe

_KEPT_PACKS = 16


@dataclass(frozen=True)
class Catalog:
    games: Mapping[str, Game[Any]]
    painters: Mapping[str, Painter[Any]]

    @classmethod
    def registered(cls, ids: Iterable[str] = GAME_IDS) -> Self:
        games = {game_id: load_game(game_id) for game_id in ids}
        return cls(games, {game_id: load_painter(game_id) for game_id in games})

    def named(self, typed: str) -> Game[Any]:
        for game in self.games.values():
            if fold(typed) in (game.id, fold(game.wording.title), fold(game.wording.short_title)):
                return game
        raise RefusedError(f"There is no game “{safe(typed, 40)}”. Choose {listed(self.games, 'or')}.")

    def title(self, game_id: str) -> str:
        return self.games[game_id].wording.short_title if game_id in self.games else game_id

    def check(self, path: Path) -> Pack[Any]:
        """Read a pack for whichever game it names."""
        source = packs.read_source(path)
        with_packs = [game.id for game in self.games.values() if game.stock_pack]
        return packs.parse(self.games[choose(packs.split(source)[0].game, with_packs, "game", "game")], source)


def pack_files(folder: Path) -> list[Path]:
    """Notepad likes to add .txt, so that counts too. Packs may lie in the data folder or in its `packs` folder."""
    files = (path for place in (folder / "packs", folder) if place.is_dir() for path in sorted(place.glob("*")))
    return [path for path in files if path.name.lower().endswith((".toml", ".toml.txt")) and path.name[0] != "."]


class PackStore:
    """Packs: those in the data folder, read when asked for, and those that games have pinned."""

    def __init__(self, db: Database, catalog: Catalog, folder: Path) -> None:
        self._db, self._catalog, self._folder = db, catalog, folder
        self._pinned: dict[str, Pack[Any]] = {}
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
            self._remember(pack)
        return pack.digest

    async def pinned(self, game: Game[Any], digest: str | None) -> Pack[Any] | None:
        if digest is None:
            return None
        pack = self._pinned.get(digest)
        if pack is None:
            pack = await asyncio.to_thread(packs.parse, game, await facts.pack_source(self._db, digest) or "")
        self._remember(pack)
        return pack

    def _remember(self, pack: Pack[Any]) -> None:
        self._pinned.pop(pack.digest, None)
        self._pinned[pack.digest] = pack
        if len(self._pinned) > _KEPT_PACKS:
            del self._pinned[next(iter(self._pinned))]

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
