"""Challenge days: each begins at the installation's rollover time."""

import datetime as dt
import functools
import time
from collections.abc import Callable
from dataclasses import dataclass
from zoneinfo import ZoneInfo, available_timezones

from engine.names import closest, fold


@dataclass(frozen=True)
class Calendar:
    rollover: dt.time = dt.time(0)
    zone: dt.tzinfo = dt.UTC
    now: Callable[[], float] = time.time

    def opens(self, day: dt.date) -> float:
        return dt.datetime.combine(day, self.rollover, self.zone).timestamp()

    def today(self) -> dt.date:
        now = self.now()
        day = dt.datetime.fromtimestamp(now, self.zone).date()
        return day if self.opens(day) <= now else day - dt.timedelta(1)

    def first(self, day: dt.date, clock: dt.time, zone: dt.tzinfo) -> float:
        """When a zone's clocks first show that time during the day; its start if a clock change skips it."""
        start, end = self.opens(day), self.opens(day + dt.timedelta(1))
        local = dt.datetime.fromtimestamp(start, zone).date()
        moments = (dt.datetime.combine(local + dt.timedelta(later), clock, zone).timestamp() for later in (0, 1))
        return next((moment for moment in moments if start <= moment < end), start)


def parse_time(text: str) -> dt.time:
    """Reads "18:30", "18.30", "7" and "7:30 pm"."""
    typed = "".join(text.upper().split()).replace(".", ":")
    for pattern in ("%H:%M", "%H", "%H:%M:%S", "%I:%M%p", "%I%p"):
        try:
            return dt.datetime.strptime(typed, pattern).replace(tzinfo=dt.UTC).time()
        except ValueError:
            continue
    raise ValueError("it is not a time of day; write it like 18:30")


@functools.cache
def zone_names() -> list[str]:
    return sorted(available_timezones() | {"UTC"})


def parse_zone(text: str) -> dt.tzinfo:
    """An IANA zone, in any letter case; `str()` of the result reads back."""
    typed = text.strip().replace(" ", "_").lower()
    if typed == "utc":
        return dt.UTC
    names = zone_names()
    for name in names:
        if name.lower() == typed:
            return ZoneInfo(name)
    near = closest(text, names, cutoff=80) if fold(text) else []
    raise ValueError(f"it is not a time zone; write it like {near[0] if near else 'Europe/Berlin'}")
