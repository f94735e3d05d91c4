"""Adding, removing and exporting the packs of servers and people."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from db import added_packs, players
from db.added_packs import AddedFile, AddedPack
from db.database import Database
from engine import packs
from engine.files import decode_text
from engine.names import fold, listed
from engine.packs import Pack
from services.catalog import Catalog
from services.errors import RefusedError
from services.lobby import Person
from services.pack_store import JUST_REMOVED, Offer, PackStore, matching
from services.pack_trial import try_apart
from services.text import plain, safe

MOST_KEPT = 10
MOST_WAITING = 4


@dataclass(frozen=True)
class Asker:
    """Who asks, in which server if any, and whether they have Manage Server there."""

    person: Person
    guild: int | None
    manages: bool


class PackUploads:
    def __init__(self, db: Database, catalog: Catalog, pack_store: PackStore) -> None:
        self._db, self._catalog, self._pack_store = db, catalog, pack_store
        self._waiting: set[int] = set()
        self._trial = asyncio.Lock()

    async def add(
        self, asker: Asker, size: int, download: Callable[[], Awaitable[bytes]]
    ) -> tuple[AddedFile, AddedFile | None]:
        """Keep a pack for the server or, outside one, for the person. Returns it, and any of its name that it replaced.

        Raises PackError for a faulty file. One that is too large is not downloaded.
        """
        user = asker.person.id
        if asker.guild and not asker.manages:
            raise RefusedError("Adding a pack to a server takes Manage Server. For one of your own, add it in a DM.")
        packs.check_size(size)
        if user in self._waiting or len(self._waiting) >= MOST_WAITING:
            raise RefusedError("I'm still trying other packs. Please add this one again in a minute.")
        self._waiting.add(user)
        try:
            data = await download()
            packs.check_size(len(data))
            async with self._trial:
                written = await asyncio.to_thread(decode_text, data)
                tried = await try_apart(list(self._catalog.games.values()), written)
        finally:
            self._waiting.remove(user)
        if not asker.guild:
            await players.greet(self._db, user, plain(asker.person.name, 32))
        digest = Pack(tried.game, tried.name, tried.source, None).digest
        new = AddedFile(
            0, asker.guild, None if asker.guild else user, tried.game, tried.name, digest, written, tried.source
        )
        return new, await added_packs.add(self._db, new, lambda kept: _to_replace(new, kept))

    async def offers(self, asker: Asker) -> list[Offer]:
        """The server's packs and the person's."""
        return [
            self._pack_store.offer(pack) for pack in await added_packs.owned(self._db, asker.guild, asker.person.id)
        ]

    async def remove(self, asker: Asker, typed: str) -> AddedFile:
        """Games and challenges that use the pack keep their copy."""
        pack = await self._named(asker, typed)
        if pack.guild and not asker.manages:
            raise RefusedError("Removing a server's pack takes Manage Server.")
        if (removed := await added_packs.remove(self._db, pack)) is None:
            raise RefusedError(JUST_REMOVED)
        return removed

    async def file(self, asker: Asker, typed: str, game: str | None = None) -> AddedFile:
        if (found := await added_packs.file(self._db, await self._named(asker, typed, game))) is None:
            raise RefusedError(JUST_REMOVED)
        return found

    async def _named(self, asker: Asker, typed: str, game: str | None = None) -> AddedPack:
        found = matching([offer for offer in await self.offers(asker) if game in (None, offer.game)], typed)
        if len(found) > 1:
            raise RefusedError(f"Which one? Choose {listed((safe(offer.shown) for offer in found), 'or')}.")
        if not found or not isinstance(found[0].pack, AddedPack):
            raise RefusedError(f"No pack “{safe(typed, 40)}” has been added here or by you. `/pack list` shows them.")
        return found[0].pack


def _to_replace(new: AddedPack, kept: list[AddedPack]) -> AddedPack | None:
    old = next((pack for pack in kept if (pack.game, fold(pack.name)) == (new.game, fold(new.name))), None)
    if old is None and len(kept) >= MOST_KEPT:
        owner = "This server has" if new.guild else "You have"
        raise RefusedError(f"{owner} {MOST_KEPT} packs, which is the most. `/pack remove` one first.")
    return old
