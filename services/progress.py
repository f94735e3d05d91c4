"""How a player is getting on in one game: rating, results against par, factions beaten and achievements."""

import asyncio
import functools
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from db import progress
from db.database import Database
from db.games import Status
from db.progress import Play
from engine import packs
from engine.game import Game, Level
from engine.par import Par
from services.coach import Coach
from services.errors import RefusedError
from services.rating import Rating, ratings
from services.table import Table
from services.tables import Tables


class Feat(NamedTuple):
    """An achievement, and the id of the game that first earned it."""

    name: str
    goal: str
    earned_in: int | None


@dataclass(frozen=True)
class Progress:
    """`plays` are the unassisted games, oldest first. `ratings` has the first rating, then one after each play."""

    game: Game[Any]
    plays: Sequence[Play]
    ratings: Sequence[Rating]

    @property
    def rating(self) -> Rating | None:
        return self.ratings[-1] if self.plays and self.game.levels else None

    @functools.cached_property
    def level_names(self) -> Mapping[str, str]:
        """By id, from easiest to hardest."""
        choices = {one.id: one.choices for one in self.game.settings(packs.stock(self.game))}
        return {level.id: choices["level"][level.id].name for level in self.game.levels} or {"standard": "Standard"}

    @property
    def margins(self) -> list[tuple[int, bool]]:
        """Each score less its par, and whether it was a win."""
        return [(play.score - play.par, play.won) for play in self.plays if play.par is not None]

    @property
    def beaten(self) -> dict[str, set[str]]:
        """For each faction of the stock game, the levels that were won with it."""
        won: dict[str, set[str]] = {name: set() for name in self.game.factions(packs.stock(self.game))}
        for play in self.plays:
            if play.won and play.faction in won:
                won[play.faction].add(play.level)
        return won

    @property
    def feats(self) -> list[Feat]:
        game, wins = self.game, [play for play in self.plays if play.won]
        feats = [
            _feat(one.name, one.goal, [play for play in self.plays if one.id in (play.achievements or ())])
            for one in game.achievements
        ]
        if game.has_coach:
            above = [play for play in wins if play.par is not None and play.score > play.par]
            feats.append(_feat("Star Pupil", "Win with a score above par", above))
        if game.levels:
            hardest = game.levels[-1].id
            at_top = [play for play in wins if play.level == hardest]
            feats.append(_feat("Summit", f"Win at the level {self.level_names[hardest]}", at_top))
        return feats


@dataclass(frozen=True)
class Gain:
    """What one game changed. `next_level` is its id and name, unless the level just played is still the one to play."""

    rating: Rating | None
    change: int
    feats: Sequence[Feat]
    next_level: tuple[str, str] | None


def _feat(name: str, goal: str, plays: Sequence[Play]) -> Feat:
    return Feat(name, goal, plays[0].id if plays else None)


class ProgressKeeper:
    """A game is judged when its result is first looked at, so those that ended under an earlier release count too."""

    def __init__(self, db: Database, tables: Tables, coach: Coach) -> None:
        self._db, self._tables, self._coach = db, tables, coach

    async def of(self, user: int, game: Game[Any]) -> Progress:
        plays = await progress.unassisted(self._db, user, game.id)
        if new := [play for play in plays if play.achievements is None]:
            await progress.judge(self._db, [await self._verdict(play.id) for play in new])
            plays = await progress.unassisted(self._db, user, game.id)
        levels = {level.id: level for level in game.levels}
        plays = [play for play in plays if not levels or play.level in levels]
        results: list[tuple[Level, bool]] = [(levels[play.level], play.won) for play in plays if levels]
        return Progress(game, plays, await asyncio.to_thread(ratings, results))

    async def gain(self, table: Table, par: Par | None) -> Gain | None:
        """None for a game that does not count. It keeps `par` as the one that the game was played against."""
        row, game = table.row, table.game
        if row.practice or row.hints or game.is_companion:
            return None
        if par and row.status == Status.FINISHED:
            await progress.set_par(self._db, row.id, par.score)
        so_far = await self.of(row.owner, game)
        index = next((index for index, play in enumerate(so_far.plays) if play.id == row.id), None)
        if index is None:
            return None
        feats = [feat for feat in so_far.feats if feat.earned_in == row.id]
        if not game.levels:
            return Gain(None, 0, feats, None)
        before, after = so_far.ratings[index : index + 2]
        played, suggested = so_far.plays[index].level, after.suggested(game.levels).id
        order = list(so_far.level_names)
        follows_result = (order.index(suggested) > order.index(played)) == row.won  # never easier after a win
        step = (suggested, so_far.level_names[suggested]) if suggested != played and follows_result else None
        return Gain(after, after.points - before.points, feats, step)

    async def _verdict(self, game_id: int) -> tuple[int, list[str], int | None]:
        try:
            table = await self._tables.load(await self._tables.row(game_id))
        except RefusedError:  # a game that no longer loads keeps its result, and earns nothing more
            return game_id, [], None
        if table.row.status != Status.FINISHED:
            return game_id, [], None
        open_to_it = (one for one in table.game.achievements if table.row.won or not one.needs_win)
        par = await self._coach.stored_par(table)
        return game_id, [one.id for one in open_to_it if one.is_met(table.view)], par.score if par else None
