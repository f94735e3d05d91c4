"""An ended game as a GIF, drawn in the background process."""

from db.games import Status
from services import background_worker
from services.background import Background
from services.catalog import Catalog
from services.coach_worker import source_of
from services.errors import RefusedError
from services.replays import Replays
from services.table import Table
from services.uploads import Upload


class TimeLapses:
    def __init__(self, catalog: Catalog, replays: Replays, background: Background) -> None:
        self._catalog, self._replays, self._background = catalog, replays, background
        self._waiting: set[int] = set()

    async def of(self, table: Table, user: int) -> Upload:
        """Each person can wait for one at a time."""
        row, game = table.row, table.game
        if not row.ended:
            raise RefusedError("That game is still being played. It can have a time-lapse once it ends.")
        if user in self._waiting:
            raise RefusedError("I'm still drawing your time-lapse. It takes a few seconds.")
        verdict = "Victory" if row.won else "Defeat"
        if row.status == Status.RESIGNED:
            verdict = "Resigned"
        self._waiting.add(user)
        try:
            steps, source = await self._replays.steps(table), source_of(table.pack)
            paint = self._catalog.painters[game.id]
            data = await self._background.run_and_end(background_worker.film, game, source, steps, paint, verdict)
        finally:
            self._waiting.discard(user)
        alt = f"A time-lapse of {game.wording.short_title}. {verdict}: {row.brief}. {game.wording.alt_text(table.view)}"
        return Upload(f"time-lapse-{game.id}.gif", data, alt)
