"""Drawing, off the event loop."""

import asyncio
import hashlib
import io
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

import msgspec
from cachetools import LRUCache
from PIL import Image

from engine import codec
from engine.faces import CardFace, in_words
from engine.game import Game
from render.cards.painter import encode_sheet, paginate
from render.charts import Axes, Series, line_chart
from render.kit.encoding import EXTENSION, encode
from render.kit.patches import Patches
from render.kit.scene import Scene
from render.poster import Poster, paint_poster
from services.catalog import Catalog
from services.uploads import CardPage, Upload

T = TypeVar("T")

MOST_WAITING = 60
_KEPT_BOARDS = 32


def _digest(*parts: bytes) -> str:
    return hashlib.sha256(b"".join(parts)).hexdigest()[:12]  # the fastest, where the processor has it built in


def board_among(game: Game[Any], file_names: Iterable[str]) -> str:
    """The name of the game's board among a message's files, or "" if it has none."""
    return next((name for name in file_names if name.startswith(f"{game.id}-")), "")


class Pictures:
    """One thread draws everything, so painters' caches and fonts need no locks."""

    def __init__(self, catalog: Catalog) -> None:
        self._catalog = catalog
        self._thread = ThreadPoolExecutor(1, "painter")
        self._patches, self._waiting = Patches(), 0
        self._latest: LRUCache[str, bytes] = LRUCache(_KEPT_BOARDS)  # so that followers cost no second drawing
        self._sheets: LRUCache[str, bytes] = LRUCache(_KEPT_BOARDS)

    @property
    def behind(self) -> bool:
        """Whether so many pictures are waiting that one more would come seconds late."""
        return self._waiting >= MOST_WAITING

    async def board(self, game: Game[Any], scene: Scene[Any], showing: str = "") -> Upload:
        """The scene's picture, without data if it is the file named `showing`, which the message already has.

        A board's name holds digests of its scene and its pixels, which is how an unchanged one is recognised.
        """
        prompt = scene.prompt and (scene.prompt.key, list(scene.prompt.options), repr(scene.prompt.about))
        stem = f"{game.id}-{_digest(codec.fingerprint(scene.view), msgspec.msgpack.encode([prompt, scene.events]))}"
        if showing.startswith(stem):
            return Upload(showing, None)
        data = self._latest.get(stem) or await self._in_turn(lambda: self._board(game, scene))
        self._latest[stem] = data
        alt = game.wording.alt_text(scene.view)
        ending = f"-{_digest(data, alt.encode())}.{EXTENSION}"
        return Upload(showing, None) if showing.endswith(ending) else Upload(stem + ending, data, alt)

    async def cards(self, game: Game[Any], faces: Sequence[CardFace], page: int = 0) -> CardPage | None:
        """A page of the cards, going round past the last. None if there are none, or the game's are not drawn."""
        style = self._catalog.card_styles.get(game.id)
        if not faces or style is None:
            return None

        def draw() -> CardPage:
            pages = paginate(faces)
            shown = pages[page % len(pages)]
            name = f"cards-{_digest(msgspec.msgpack.encode(shown))}.{EXTENSION}"
            if name not in self._sheets:
                self._sheets[name] = encode_sheet(shown, style, self._patches)
            return CardPage(Upload(name, self._sheets[name], in_words(shown)), page % len(pages), len(pages))

        return await self._in_turn(draw)

    async def chart(self, title: str, series: Sequence[Series], ends: tuple[str, str] | Axes) -> Upload:
        alt = f"{title}. " + " ".join(f"{line.name}: {', '.join(map(str, line.values))}." for line in series)
        return Upload(f"chart.{EXTENSION}", await self._draw(lambda: line_chart(title, series, ends)), alt)

    async def picture(self, name: str, paint: Callable[[], Image.Image], alt: str) -> Upload:
        return Upload(f"{name}.{EXTENSION}", await self._draw(paint), alt)

    async def poster(self, poster: Poster, board: Upload | None = None) -> Upload:
        def paint() -> Image.Image:
            return paint_poster(poster, Image.open(io.BytesIO(board.data)) if board and board.data else None)

        return Upload(f"poster.{EXTENSION}", await self._draw(paint), poster.in_words())

    async def drawn(self, name: str, paint: Callable[[T], Image.Image], subject: T, alt: str) -> Upload:
        return Upload(f"{name}.{EXTENSION}", await self._draw(lambda: paint(subject)), alt)

    async def _draw(self, paint: Callable[[], Image.Image]) -> bytes:
        return await self._in_turn(lambda: encode(paint()))

    def _board(self, game: Game[Any], scene: Scene[Any]) -> bytes:
        if record := self._catalog.recorders.get(game.id):
            return self._patches.encode(record(scene))
        return encode(self._catalog.painters[game.id](scene))

    async def _in_turn(self, work: Callable[[], T]) -> T:
        self._waiting += 1
        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, work)
        finally:
            self._waiting -= 1

    def close(self) -> None:
        self._thread.shutdown(cancel_futures=True)
