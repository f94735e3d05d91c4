"""What came of a challenge: its standings, whose attempts may be seen, its pictures, and its deal as practice."""

import asyncio
import dataclasses
from collections.abc import Sequence

from cachetools import LRUCache

from db import challenges, games, salvage, standings
from db.challenges import Challenge
from db.database import Database
from db.games import Practice, Sharing, Status
from db.standings import Standing
from engine.history import Step
from engine.names import counted
from render.charts import Axes
from render.podium import LINE_COLOURS, Finisher, Podium, ResultCard, ordinal
from services.access import Viewer, spoiler
from services.calendar import Calendar
from services.catalog import Catalog
from services.coach import Coach
from services.comparison import Comparison, compare
from services.daily import Daily
from services.errors import RefusedError
from services.lobby import Deal
from services.recovery import mended
from services.table import Table
from services.tables import Tables

MOST_CURVES = 60
"""More would fill the chart solid."""
_KEPT_CURVES = 1024
_OPEN = (Sharing.MEMBERS, Sharing.ANYONE)


class Results:
    def __init__(
        self, db: Database, catalog: Catalog, calendar: Calendar, tables: Tables, daily: Daily, coach: Coach
    ) -> None:
        self._db, self._catalog, self._calendar, self._tables = db, catalog, calendar, tables
        self._daily, self._coach = daily, coach
        self._curves: LRUCache[int, list[int]] = LRUCache(_KEPT_CURVES)  # by game; a ranked one never changes

    async def standings(self, challenge: Challenge, viewer: Viewer) -> list[Standing]:
        """Those that the viewer may read: their server's, or their friends'."""
        await self._daily.check_audience(challenge, viewer.user, viewer.guild)
        if (board := challenge.board(viewer.guild)) is None:
            raise RefusedError("Names stay within their server, so ask there. `/leaderboard` shows your own place.")
        return await standings.of_challenge(self._db, challenge.id, board)

    async def closed(self, user: int, guild: int | None) -> list[Challenge]:
        """The latest to have closed in the server or among the user's friends."""
        return await challenges.entered(self._db, guild, user, 0, self._calendar.now())

    async def attempts(self, challenge: Challenge, viewer: Viewer) -> tuple[list[Standing], int]:
        """The attempts that the viewer may look at, and how many more are private."""
        entrants = await self.standings(challenge, viewer)
        own = await games.attempt(self._db, challenge.id, viewer.user)
        if self._daily.is_open(challenge) and not (own and own.ended):
            raise RefusedError(spoiler(challenge))
        shown = [one for one in entrants if one.sharing in _OPEN or one.player == viewer.user]
        return shown, len(entrants) - len(shown)

    async def practice(self, challenge: Challenge, viewer: Viewer) -> Deal:
        await self._daily.check_audience(challenge, viewer.user, viewer.guild)
        if self._daily.is_open(challenge):
            raise RefusedError(f"This challenge's deal stays secret until it closes <t:{int(challenge.closes)}:R>.")
        deal, own = await self._daily.deal_of(challenge), await games.attempt(self._db, challenge.id, viewer.user)
        versus = own.id if own and own.ended else None
        return dataclasses.replace(deal, practice=deal.practice or Practice.REPLAYED_SEED, versus=versus)

    async def podium(self, challenge: Challenge, title: str, entrants: Sequence[Standing]) -> Podium:
        """Of a closed challenge in which someone has a place. An attempt that is private has no curve."""
        finishers, marks = [], iter(LINE_COLOURS)
        for index, one in enumerate(entrants):
            if one.place:
                curve = await self._curve(one.game) if one.sharing in _OPEN and index < MOST_CURVES else []
                mark = next(marks, "") if curve else ""
                finishers.append(Finisher(one.place, one.has_medal, one.won, one.brief, curve, mark))
        axes = Axes(self._catalog.games[challenge.game].wording.turn_name)
        return Podium(title, finishers, challenge.par_scores, axes)

    async def card(self, table: Table, challenge: Challenge, title: str, guild: int | None, streak: int) -> ResultCard:
        """An ended attempt, with its place in that server."""
        row, result, board = table.row, table.game.result(table.view), challenge.board(guild)
        entrants = [] if board is None else await standings.of_challenge(self._db, challenge.id, board)
        places = {one.player: one.place for one in entrants if one.place}
        notes = [] if row.ranked_day else ["Unranked"]
        if row.owner in places and len(places) > 1:
            notes.append(f"{ordinal(places[row.owner])} of {len(places)}{' so far' if table.ranked else ''}")
        if row.status == Status.FINISHED and challenge.par_merit is not None:
            own, par = (bool(row.won), row.merit), (bool(challenge.par_won), challenge.par_merit)
            if own >= par:
                notes.append("Made par" if own == par else "Beat par")
        if streak > 1:
            notes.append(f"{counted(streak, 'day')} in a row")
        headline = "Victory" if row.won else "Defeat"
        scores = [
            ("Score", result.score),
            (table.game.wording.automa, result.rival),
            ("Par", challenge.par_scores[-1] if challenge.par_scores else None),
        ]
        return ResultCard(
            title, headline if row.status == Status.FINISHED else "Resigned", row.won, row.brief, scores, notes
        )

    async def own_play(self, challenge: Challenge, user: int) -> Table:
        """The user's attempt or, after the close, their latest practice on the deal. It has ended."""
        row = await games.attempt(self._db, challenge.id, user)
        if not (row and row.ended) and not self._daily.is_open(challenge):
            options = (await self._daily.deal_of(challenge)).options
            plays = (one for one in await games.recent(self._db, user) if one.ended and one.chosen == options)
            deal = (challenge.game, challenge.seed, challenge.pack)
            row = next((one for one in plays if (one.game, one.seed, one.pack) == deal), None)
        if not (row and row.ended):
            raise RefusedError("You have not finished this deal. **Practise this deal** plays it; then compare.")
        return await self._tables.load(row)

    async def steps(self, table: Table) -> list[Step]:
        return await asyncio.to_thread(mended, table.game, table.pack, await salvage.steps(self._db, table.row.id))

    async def compare(self, own: Table, other: Sequence[Step]) -> Comparison:
        """The caller has checked that the other play may be seen."""
        return await asyncio.to_thread(compare, own.game, own.pack, await self.steps(own), other)

    async def _curve(self, game_id: int) -> list[int]:
        if game_id not in self._curves:
            try:
                self._curves[game_id] = await self._coach.curve(
                    await self._tables.load(await self._tables.row(game_id))
                )
            except RefusedError:  # deleted a moment ago, or it does not load
                return []
        return self._curves[game_id]
