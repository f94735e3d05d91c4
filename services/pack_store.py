"""Content packs: finding those on offer in a place, and keeping those that games are played with."""

import asyncio
import functools
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from cachetools import LRUCache

from db import added_packs, facts
from db.added_packs import AddedPack
from db.database import Database
from engine import packs
from engine.game import Game
from engine.names import fold, listed
from engine.packs import Pack
from engine.schema import PackError
from services.catalog import Catalog, pack_files
from services.errors import RefusedError, report
from services.text import plain, safe

_KEPT_PACKS = 16
JUST_REMOVED = "That pack has just been removed or replaced. `/pack list` shows what there is."


@dataclass(frozen=True)
class Offer:
    """A pack that can be chosen: by `shown` or `value`, which are its own, or by one of `names`, which may not be.

    game: None for a file that could not be read.
    """

    shown: str
    value: str
    names: Sequence[str]
    game: str | None
    pack: AddedPack | Pack[Any] | PackError


def matching(offers: Sequence[Offer], typed: str) -> list[Offer]:
    """The offers that `typed` names, the most exact first."""
    exact = [offer for offer in offers if typed in (offer.value, offer.shown)]
    alike = [offer for offer in offers if fold(typed) in (fold(offer.value), fold(offer.shown))]
    return exact or alike or [offer for offer in offers if fold(typed) in map(fold, offer.names)]


class PackStore:
    """Packs: the host's in the data folder, those of servers and people, and those that games have pinned."""

    def __init__(self, db: Database, catalog: Catalog, folder: Path) -> None:
        self._db, self._catalog, self._folder = db, catalog, folder
        self._pinned: LRUCache[str, Pack[Any]] = LRUCache(_KEPT_PACKS)
        self._read = functools.lru_cache(_KEPT_PACKS)(self._read_version)

    async def offered(self) -> dict[str, Pack[Any] | PackError]:
        """The pack or fault of each of the host's files, by file name."""
        return await asyncio.to_thread(self._scan)

    async def offers(self, guild: int | None, user: int | None) -> list[Offer]:
        """That server's packs, then that person's, then the host's."""
        added = [self.offer(pack) for pack in await added_packs.owned(self._db, guild, user)]
        return added + [_host_offer(file, pack) for file, pack in (await self.offered()).items()]

    def offer(self, pack: AddedPack) -> Offer:
        shown = plain(f"{pack.name} ({self._catalog.title(pack.game)}, {'this server' if pack.guild else 'yours'})")
        return Offer(shown, shown, [pack.name], pack.game, pack)

    async def pick(
        self, game: Game[Any], typed: str | None, guild: int | None = None, user: int | None = None
    ) -> Pack[Any] | None:
        """The pack of that name among `offers`, or a refusal that says why not; the stock one if none is named.

        For something of a whole server, such as its own challenge, give `guild` and no `user`, and `pin` the result.
        """
        if typed is None:
            return packs.stock(game)
        if game.stock_pack is None:
            raise RefusedError(f"{game.wording.short_title} has no content packs. Leave `pack` out.")
        offers = await self.offers(guild, user)
        usable = [offer for offer in offers if offer.game == game.id]
        found = matching(offers, typed)
        if not found:
            names = [safe(offer.shown) for offer in usable[:10]]
            known = f"There is {listed(names)}." if names else "None has been added for this game; see `/pack list`."
            raise RefusedError(f"There is no pack “{safe(typed, 40)}”. {known}")
        offer = next(iter(matching(usable, typed) or found))
        if isinstance(offer.pack, PackError):
            raise RefusedError(f"The pack {safe(offer.value)} cannot be used.\n{fault_list(offer.pack)}")
        if offer.game != game.id:
            raise RefusedError(f"{safe(offer.value)} is a pack for {offer.game}, not for {game.id}.")
        return await self._added(game, offer.pack) if isinstance(offer.pack, AddedPack) else offer.pack

    async def check_place(self, digest: str | None, guild: int | None, user: int) -> None:
        """Refuse to start a game in a server, or to bring one there, if its pack belongs to other servers alone."""
        if digest is None or guild is None:
            return
        holders = await added_packs.holders(self._db, digest)
        if not any(pack.guild for pack in holders) or any(p.guild == guild or p.player == user for p in holders):
            return
        if not any(isinstance(pack, Pack) and pack.digest == digest for pack in (await self.offered()).values()):
            raise RefusedError("That game's pack belongs to another server. Play it there, or in a DM with me.")

    async def pin(self, pack: Pack[Any] | None) -> str | None:
        """Keep the pack in the database for as long as a game or a challenge uses it, and return its digest."""
        if pack is None:
            return None
        game = self._catalog.games.get(pack.game)
        custom = game is not None and pack != packs.stock(game)
        if custom or pack.digest not in self._pinned:  # a custom one may have gone with its last game
            await facts.keep_pack(self._db, pack.digest, pack.source, custom=custom)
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

    async def _added(self, game: Game[Any], pack: AddedPack) -> Pack[Any]:
        if pack.digest in self._pinned:
            return self._pinned[pack.digest]
        if (file := await added_packs.file(self._db, pack)) is None:
            raise RefusedError(JUST_REMOVED)
        return await asyncio.to_thread(packs.parse, game, file.source)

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


def _host_offer(file: str, pack: Pack[Any] | PackError) -> Offer:
    stem = file.partition(".")[0]
    if isinstance(pack, PackError):
        return Offer(plain(f"{file} (faulty: choose it to see why)"), file, [stem], None, pack)
    return Offer(plain(f"{pack.name} ({file})"), file, [stem, pack.name], pack.game, pack)


def fault_list(error: PackError, room: int = 1600) -> str:
    """As many of the faults as fit, as a list for a message."""
    lines: list[str] = []
    for line in error.lines:
        lines.append(f"- {safe(line, 500)}")
        if sum(len(kept) + 1 for kept in lines) > room:
            return "\n".join([*lines[:-1], f"…and {len(error.faults) - len(lines) + 1} more."])
    return "\n".join(lines)
