"""Which challenges a server's schedule calls for on a day."""

import datetime as dt
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from db.challenges import Kind, Schedule
from engine.game import Game
from services import set_ups

T = TypeVar("T")

WEEK = 7


@dataclass(frozen=True)
class Slot:
    """All that tells one of the installation's deals from another."""

    game: Game[Any]
    day: dt.date
    days: int = 1
    kind: str = Kind.DAILY
    varied: bool = False

    @property
    def key(self) -> tuple[str, str, int, str, bool]:
        return self.game.id, self.day.isoformat(), self.days, self.kind, self.varied

    @property
    def choices(self) -> dict[str, str]:
        """Those that are not left to their default."""
        fixed = dict(self.game.short_set_up) if self.kind == Kind.SHORT else {}
        return _in_turn(set_ups.rotation(self.game, fixed), self.day, self.kind) if self.varied else fixed


def days_open(schedule: Schedule | None, game: Game[Any]) -> int:
    return WEEK if schedule and schedule.week and not game.fits_a_sitting else 1


def slot_of(schedule: Schedule | None, game: Game[Any], day: dt.date, kind: str) -> Slot:
    """The game's challenge of that kind that is current on the day. A game with no short set-up is played whole."""
    varied = bool(schedule and schedule.vary)
    if kind == Kind.WEEKLY:
        return Slot(game, day - dt.timedelta(day.weekday()), WEEK, kind, varied)
    if kind == Kind.SHORT and game.short_set_up:
        return Slot(game, day, 1, kind, varied)
    return Slot(game, day, days_open(schedule, game), Kind.DAILY, varied)


def by_pace(schedule: Schedule, games: Sequence[Game[Any]]) -> tuple[list[Game[Any]], list[Game[Any]]]:
    """The games with a daily, and those with a weekly. A longer game has both if its daily is short."""
    weekly = ([game for game in games if not game.fits_a_sitting] or list(games)) if schedule.weekly else []
    return [game for game in games if game not in weekly or (schedule.short and game.short_set_up)], weekly


def slots_on(schedule: Schedule, games: Sequence[Game[Any]], day: dt.date) -> list[Slot]:
    """The day's dailies, then the weeklies of its week."""
    slots = []
    kinds = (Kind.SHORT if schedule.short else Kind.DAILY, Kind.WEEKLY)
    for kind, chosen in zip(kinds, by_pace(schedule, games), strict=True):
        todays = [_in_turn(chosen, day, kind)] if chosen and schedule.rotate else chosen
        slots += [slot_of(schedule, game, day, kind) for game in todays]
    return slots


def _in_turn(items: Sequence[T], day: dt.date, kind: str) -> T:
    turn = (day.toordinal() - 1) // WEEK if kind == Kind.WEEKLY else day.toordinal()  # day 1 was a Monday
    return items[turn % len(items)]
