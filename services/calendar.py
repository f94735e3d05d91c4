"""Challenge days: each begins at the installation's rollover time."""

import contextlib
import datetime as dt
import re
import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass

# dateutil's parser reads "8" as a day, "2000" as a year and "8.30pm" as 20:00.
_TIME = re.compile(r"(\d{1,2}?)(?:[:.h]?([0-5]\d)(?:[:.]([0-5]\d))?)?h?(?:([ap])\.?(?:m\.?)?)?")
_NAMED_TIMES = {"noon": "12", "midday": "12", "midnight": "0"}


@dataclass(frozen=True)
class Calendar:
    rollover: dt.time = dt.time(0)
    zone: dt.tzinfo = dt.UTC
    now: Callable[[], float] = time.time

    def opens(self, day: dt.date) -> float:
        return dt.datetime.combine(day, self.rollover, self.zone).timestamp()

    def today(self) -> dt.date:
        return self.day_of(self.now())

    def day_of(self, moment: float) -> dt.date:
        day = dt.datetime.fromtimestamp(moment, self.zone).date()
        return day if self.opens(day) <= moment else day - dt.timedelta(1)

    def streaks(self, days: Iterable[str]) -> tuple[int, int]:
        """The current and the longest run among these ISO dates. Today does not break it until it ends."""
        run = best = last = 0
        for number in sorted({dt.date.fromisoformat(day).toordinal() for day in days}):
            run, last = run + 1 if number == last + 1 else 1, number
            best = max(best, run)
        return run if last >= self.today().toordinal() - 1 else 0, best

    def first(self, day: dt.date, clock: dt.time, zone: dt.tzinfo) -> float:
        """When a zone's clocks first show that time during the day; its start if a clock change skips it."""
        start, end = self.opens(day), self.opens(day + dt.timedelta(1))
        local = dt.datetime.fromtimestamp(start, zone).date()
        moments = (dt.datetime.combine(local + dt.timedelta(later), clock, zone).timestamp() for later in (0, 1))
        return next((moment for moment in moments if start <= moment < end), start)


def parse_time(text: str) -> dt.time:
    """Reads "18:30", "18.30", "1830", "18h30", "7", "7:30 p.m.", "noon" and "midnight"."""
    typed = re.sub(r"^at|o['’]?clock|uhr|hours|hrs", "", "".join(text.lower().split()))
    found = _TIME.fullmatch(_NAMED_TIMES.get(typed.removeprefix("12"), typed))
    if found:
        hour, minute, second = (int(part or 0) for part in found.groups()[:3])
        if found[4] and 1 <= hour <= 12:
            hour = hour % 12 + (12 if found[4] == "p" else 0)
        elif (hour, minute, second) == (24, 0, 0):
            hour = 0
        if hour < 24 and found[4] in (None, "a" if hour < 12 else "p"):
            return dt.time(hour, minute, second)
    raise ValueError("it is not a time of day; write it like 18:30")


def split_zone(text: str) -> tuple[str, str]:
    """A time and whatever follows it: "8 pm EST" is "8 pm" and "EST". Text that opens with no time stays whole."""
    text = text.strip()[:100]
    for end in reversed([found.start() for found in re.finditer(r"[\s(+]|(?<=[\dm])-|$", text)]):
        with contextlib.suppress(ValueError):
            parse_time(text[:end])
            return text[:end], text[end:].strip(" ()")
    return text, ""
