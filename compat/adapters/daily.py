"""The methods of the released `Daily` that are now those of its `schedules`."""

from __future__ import annotations

import datetime as dt
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from db.challenges import Schedule
    from engine.game import Game
    from services.daily import Daily


def announced_at(self: Daily, schedule: Schedule, day: dt.date) -> float:
    return self.schedules.announced_at(schedule, day)


def games_on(self: Daily, schedule: Schedule, day: dt.date) -> list[Game[Any]]:
    return list(dict.fromkeys(slot.game for slot in self.schedules.slots_on(schedule, day)))


async def schedule(self: Daily, guild: int) -> Schedule | None:
    return await self.schedules.of(guild)


async def set_up(self: Daily, guild: int, channel: int, titles: str | None, **choices: Any) -> Schedule:
    return await self.schedules.set_up(guild, channel, titles, **choices)


async def switch_off(self: Daily, guild: int) -> bool:
    return await self.schedules.switch_off(guild)
