"""Boards and sheets of cards as files, which nearly every press needs."""

import hashlib
from collections.abc import Sequence
from typing import Any

from msgspec import msgpack

from engine.faces import CardFace, in_words
from render.cards.painter import encode_sheet, paginate
from render.kit.encoding import EXTENSION, encode
from render.kit.patches import Patches
from render.kit.scene import Scene
from services.catalog import Catalog
from services.uploads import CardPage, Upload


def digest(*parts: bytes) -> str:
    return hashlib.sha256(b"".join(parts)).hexdigest()[:12]  # the fastest, where the processor has it built in


class Painting:
    """For one thread, as the painters' caches and fonts have no locks."""

    def __init__(self, catalog: Catalog) -> None:
        self.catalog, self._patches = catalog, Patches()

    def board(self, game_id: str, scene: Scene[Any]) -> bytes:
        if record := self.catalog.recorders.get(game_id):
            return self._patches.encode(record(scene))
        return encode(self.catalog.painters[game_id](scene))

    def cards(self, game_id: str, faces: Sequence[CardFace], page: int) -> CardPage:
        """Past the last page it goes round."""
        pages = paginate(faces)
        shown = pages[page % len(pages)]
        data = encode_sheet(shown, self.catalog.card_styles[game_id], self._patches)
        picture = Upload(f"cards-{digest(msgpack.encode(shown))}.{EXTENSION}", data, in_words(shown))
        return CardPage(picture, page % len(pages), len(pages))
