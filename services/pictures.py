"""Drawing, off the event loop."""

import asyncio
import contextlib
import io
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

import msgspec
from cachetools import LRUCache
from PIL import Image

from engine import codec
from engine.faces import CardFace
from engine.game import Game
from render.charts import Axes, Series, line_chart
from render.kit.encoding import EXTENSION, encode
from render.kit.scene import Scene
from render.poster import Poster, paint_poster
from services.catalog import Catalog
from services.painter_process import PainterProcess
from services.painter_worker import BoardJob, CardsJob
from services.painting import Painting, digest
from services.uploads import CardPage, Upload

T = TypeVar("T")

MOST_WAITING = 60
_KEPT_BOARDS = 32


def board_among(game: Game[Any], file_names: Iterable[str]) -> str:
    """The name of the game's board among a message's files, or "" if it has none."""
    return next((name for name in file_names if name.startswith(f"{game.id}-")), "")


class Pictures:
    """Draws in one thread, so that painters' caches and fonts need no locks, or in a process given to `draw_in`."""

    def __init__(self, catalog: Catalog) -> None:
        self._catalog, self._painting = catalog, Painting(catalog)
        self._thread, self._waiting = ThreadPoolExecutor(1, "painter"), 0
        self._process: PainterProcess | None = None
        self._latest: LRUCache[str, bytes] = LRUCache(_KEPT_BOARDS)  # so that followers cost no second drawing
        self._sheets: LRUCache[CardsJob, CardPage] = LRUCache(_KEPT_BOARDS)

    def draw_in(self, process: PainterProcess) -> None:
        """Have the registered games' boards and cards drawn there. The thread draws the rest, and whatever fails."""
        self._process = process

    @property
    def behind(self) -> bool:
        """Whether so many pictures are waiting that one more would come seconds late."""
        return self._waiting >= MOST_WAITING

    async def board(self, game: Game[Any], scene: Scene[Any], showing: str = "") -> Upload:
        """The scene's picture, without data if it is the file named `showing`, which the message already has.

        A board's name holds digests of its scene and its pixels, which is how an unchanged one is recognised.
        """
        prompt = scene.prompt and (scene.prompt.key, list(scene.prompt.options), repr(scene.prompt.about))
        stem = f"{game.id}-{digest(codec.fingerprint(scene.view), msgspec.msgpack.encode([prompt, scene.events]))}"
        if showing.startswith(stem):
            return Upload(showing, None)
        data = self._latest.get(stem) or await self._apart(
            BoardJob.of(game, scene), lambda: self._painting.board(game.id, scene)
        )
        self._latest[stem] = data
        alt = game.wording.alt_text(scene.view)
        ending = f"-{digest(data, alt.encode())}.{EXTENSION}"
        return Upload(showing, None) if showing.endswith(ending) else Upload(stem + ending, data, alt)

    async def cards(self, game: Game[Any], faces: Sequence[CardFace], page: int = 0) -> CardPage | None:
        """A page of the cards, going round past the last. None if there are none, or the game's are not drawn."""
        if not faces or game.id not in self._catalog.card_styles:
            return None
        job = CardsJob(game.id, msgspec.msgpack.encode(faces), page)
        sheet = self._sheets.get(job) or await self._apart(job, lambda: self._painting.cards(game.id, faces, page))
        self._sheets[job] = sheet
        return sheet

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

    async def _apart(self, job: BoardJob | CardsJob, here: Callable[[], T]) -> T:
        """The job's result from the process, or else the same from the thread."""
        if self._process:
            if not self._process.alive:
                self._process = PainterProcess()
            with self._counted():
                result: T | None = await self._process.run(job)
            if result:
                return result
        return await self._in_turn(here)

    async def _in_turn(self, work: Callable[[], T]) -> T:
        with self._counted():
            return await asyncio.get_running_loop().run_in_executor(self._thread, work)

    @contextlib.contextmanager
    def _counted(self) -> Iterator[None]:
        self._waiting += 1
        try:
            yield
        finally:
            self._waiting -= 1

    def close(self) -> None:
        if self._process:
            self._process.close()
            self._process = None
        self._thread.shutdown(cancel_futures=True)
