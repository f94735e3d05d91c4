"""Reviews of ended games: stored jobs, done part by part in the background process."""

import contextlib
from dataclasses import dataclass
from typing import Any

import msgspec

from db import reviews
from db.database import Database
from db.errors import ConflictError
from db.reviews import ReviewRow
from engine.history import Position
from engine.records import playable, rewound
from engine.review.report import Finding, Review
from render.kit.scene import Scene
from services import background_worker
from services.background import Background
from services.coach_worker import source_of
from services.errors import RefusedError
from services.replays import Replays
from services.table import Table


@dataclass(frozen=True)
class Job:
    """A review as it stands. `found` is None until the first findings."""

    row: ReviewRow
    found: Review | None


class Reviews:
    """Callers have checked with `Access` that the viewer may see the game."""

    def __init__(self, db: Database, replays: Replays, background: Background) -> None:
        self._db, self._replays, self._background = db, replays, background

    async def get(self, game_id: int) -> Job | None:
        row = await reviews.get(self._db, game_id)
        return Job(row, msgspec.json.decode(row.found, type=Review) if row.found else None) if row else None

    async def ask(self, table: Table, user: int) -> tuple[Job, bool]:
        """The game's review, and whether it was begun just now. Only its player can begin one."""
        row = table.row
        if job := await self.get(row.id):
            return job, False
        if row.puzzle:
            raise RefusedError("A puzzle has no review. Once a try has ended, its last message offers the solution.")
        if not table.game.has_coach:
            raise RefusedError("This game has no coach to review it. `/replay` steps through it.")
        if not row.ended:
            raise RefusedError("That game is still being played. It can be reviewed once it ends.")
        if row.owner != user:
            raise RefusedError("Its player has not asked for a review of that game. `/replay` steps through it.")
        if not any(step.answers for step in table.steps) and not table.steps[0].number:
            raise RefusedError("No move was made in that game, so there is nothing to review.")
        with contextlib.suppress(ConflictError):
            await reviews.create(self._db, new := ReviewRow(row.id, user))
            return Job(new, None), True
        if job := await self.get(row.id):  # a double press
            return job, False
        other = await reviews.under_way(self._db, user)
        which = f" of game #{other.game} is {other.progress:.0%} done" if other else " is just ending"
        raise RefusedError(f"I review one of your games at a time, and the review{which}. Ask again after that.")

    async def advance(self, table: Table) -> Job | None:
        """Do and store the next part. None if the game has been deleted meanwhile."""
        game_id, source = table.row.id, source_of(table.pack)
        steps = playable(await self._replays.steps(table), table.row.status)
        work = await reviews.work(self._db, game_id)
        if steps:
            part = await self._background.run(background_worker.review_part, table.game, source, steps, work)
            await reviews.save(self._db, game_id, *part)
        return await self.get(game_id)

    async def scene(self, table: Table, finding: Finding) -> Scene[Any]:
        """The table as the player saw it at that decision."""
        steps = await self._replays.steps(table)
        position = Position(table.game, table.pack, rewound([steps[finding.step]], finding.at))
        return Scene(position.view(), position.prompt)

    async def unfinished(self) -> list[int]:
        return await reviews.unfinished(self._db)

    async def shown_in(self, game_id: int, channel: int, message: int) -> None:
        await reviews.set_message(self._db, game_id, channel, message)

    async def give_up(self, game_id: int) -> None:
        await reviews.delete(self._db, game_id)
