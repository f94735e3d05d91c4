"""Looking back: a game's log, its turns, its file, and new games from its deal. Only a damaged step is rerun."""

import asyncio

from cachetools import LRUCache

from db import challenges, facts, games, salvage
from db.challenges import Challenge
from db.database import Database
from db.games import GameRow, Practice, Sharing
from engine import records
from engine.history import Step, snapshots, turn_starts
from engine.state import Event
from games import COMPANION_IDS
from services.access import Access
from services.errors import RefusedError
from services.frames import Frame as Frame
from services.frames import Stop, frame_of, stops_of
from services.lobby import Deal
from services.recovery import mended
from services.table import Table
from services.words import narrate

LONGEST_TURNS = 200
"""More steps than two turns of any game take."""


class Replays:
    """Callers have checked with `Access` that the viewer may see the game."""

    def __init__(self, db: Database, access: Access) -> None:
        self._db, self._access = db, access
        self._stops: LRUCache[tuple[int, int], list[Stop]] = LRUCache(64)  # by game and revision

    async def recent(self, owner: int) -> list[GameRow]:
        return await games.recent(self._db, owner)

    async def challenges_of(self, owner: int) -> dict[int, Challenge]:
        """The challenges that the owner has attempted, by id."""
        return {challenge.id: challenge for challenge in await challenges.attempted_by(self._db, owner)}

    async def log(self, table: Table) -> list[str]:
        return await asyncio.to_thread(_log, table, await self.steps(table))

    async def snapshot(self, table: Table) -> list[Event]:
        """After an automa turn: all that happened from the snapshot before up to the press that ended it."""
        parts = snapshots(table.steps)
        if not parts[:-2] and table.steps[0].number:
            parts = snapshots(await salvage.steps(self._db, table.row.id, LONGEST_TURNS))
        return parts[-2] if parts[:-1] else []

    async def frame(self, table: Table, index: int) -> Frame:
        steps = await self.steps(table)
        key = table.row.id, table.row.revision
        stops = self._stops.get(key) or await asyncio.to_thread(stops_of, table.game, table.pack, steps)
        self._stops[key] = stops
        return frame_of(table.game, table.pack, steps, index, stops)

    async def same_deal(self, table: Table, user: int) -> Deal:
        await self._access.check_deal(table.row)
        return _again(table, user, None)

    async def try_again(self, table: Table, user: int, index: int) -> Deal:
        """The player's own game, to be played on from one of its turns."""
        steps = await self._own_steps(table, user)
        starts = turn_starts(steps)[:-1]
        if not 0 <= index < len(starts):
            raise RefusedError("The game had ended by then. Step to an earlier turn first.")
        return _again(table, user, records.rewound(steps[: starts[index].number + 1]))

    async def try_decision(self, table: Table, user: int, step: int, at: int) -> Deal:
        """The player's own game, to be played on from the question that was answered at that place of a step."""
        steps = await self._own_steps(table, user)
        if step >= len(steps) or at >= len(steps[step].answers):
            raise RefusedError("That game has no such decision. `/review` shows the ones that it has.")
        return _again(table, user, records.rewound(steps[: step + 1], at))

    async def _own_steps(self, table: Table, user: int) -> list[Step]:
        if table.row.owner != user:
            raise RefusedError("You can try again only from your own games. “Play this deal” starts it afresh.")
        await self._access.check_deal(table.row)
        return await self.steps(table)

    async def export_makes_practice(self, row: GameRow, user: int) -> bool:
        """Whether `export` would stop the game from counting, as the file holds the seed of a game in play."""
        counts = not (row.ended or row.practice or row.game in COMPANION_IDS)  # a companion hides nothing
        return row.owner == user and counts and not await self._access.open_challenge(row)

    async def export(self, table: Table, user: int) -> bytes:
        """The game as a file. Until its deal is public only its player may have it, and of an open challenge nobody."""
        return await self.export_stored(table.row, user, table.options)

    async def export_stored(self, row: GameRow, user: int, options: dict[str, str] | None = None) -> bytes:
        """As `export`, for a game that need not load."""
        if row.owner != user or await self._access.open_challenge(row):
            await self._access.check_deal(row)
        elif await self.export_makes_practice(row, user):
            await games.set_practice(self._db, row.id, Practice.EXPORTED)
        steps, pack = await salvage.steps(self._db, row.id), row.pack and await facts.pack_source(self._db, row.pack)
        return records.write(
            records.Record(
                game=row.game, status=row.status, seed=row.seed, options=options or row.chosen, steps=steps, pack=pack
            )
        )

    async def steps(self, table: Table) -> list[Step]:
        """The whole game, with any damaged step mended."""
        return await asyncio.to_thread(mended, table.game, table.pack, await salvage.steps(self._db, table.row.id))


def _again(table: Table, user: int, steps: list[Step] | None) -> Deal:
    practice = Practice.CUSTOM_PACK if table.row.practice == Practice.CUSTOM_PACK else Practice.REPLAYED_SEED
    sharing = table.row.sharing if table.row.owner == user else Sharing.CHANNEL
    return Deal(table.game, table.pack, table.row.seed, table.options, practice, steps, table.row.id, sharing=sharing)


def _log(table: Table, steps: list[Step]) -> list[str]:
    lines, heading = [], ""
    starts = {step.number for step in turn_starts(steps)[:-1]} | {0}
    for step in steps:
        if step.number in starts and (clock := table.game.wording.clock(step.view(table.game, table.pack))) != heading:
            heading = clock
            lines.append(f"__**{clock}**__")
        lines += narrate(table.game, table.view, step.events)
    return lines
