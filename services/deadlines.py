"""A deadline as people type it."""

import calendar
import contextlib
import datetime as dt
import re

from services.calendar import parse_time, split_zone
from services.zones import parse_zone

_UNITS = {"m": 60, "h": 3600, "d": 86400, "w": 7 * 86400}
_SPAN = re.compile(
    r"(\d{1,5}(?:[.,]\d)?|an?\b|one\b) ?(m(?:in(?:ute)?s?)?|h(?:(?:ou)?rs?)?|d(?:ays?)?|w(?:ee)?k?s?)(?![a-z])"
)
_WEEKDAYS = [name.lower() for name in calendar.day_name]
_MONTHS = [name.lower() for name in calendar.month_name[1:]]
_END_OF_DAY = dt.time(23, 59)
_HOW = "write it like “3 days”, “Friday 8pm” or “2027-03-14 18:30 Berlin”"


def parse_deadline(text: str, now: float, zone: dt.tzinfo) -> float:
    """A span from now, or a day, a time or both, in `zone` unless one follows. A day alone means its end.

    Raises ValueError, saying why.
    """
    text = re.sub(r"^(?:in|by|until|on|at|this) ", "", " ".join(text[:100].lower().split()))
    if stamp := re.fullmatch(r"<t:(\d{1,11})(?::\w)?>", text):
        return int(stamp[1])
    if (spans := _SPAN.findall(text)) and not re.sub(r"and|[, ]", "", _SPAN.sub("", text)):
        counts = (float(count.replace(",", ".")) if count[0].isdigit() else 1 for count, _ in spans)
        return now + sum(count * _UNITS[unit[0]] for count, (_, unit) in zip(counts, spans, strict=True))
    if text.isdigit() and len(text) < 3:
        raise ValueError(f"it could be days, hours or a time of day; {_HOW}")
    if re.match(r"\d{1,2}/\d|\d{1,2}[.-]\d{1,2}[.-]", text):
        raise ValueError(f"that date reads differently from country to country; {_HOW}")
    day, rest = _take_day(text)
    clock, zone_name = split_zone(rest)
    try:
        time = parse_time(clock) if clock or not day else _END_OF_DAY
    except ValueError:
        if not day or clock[0].isdigit():
            raise ValueError(f"I can't read it as a time; {_HOW}") from None
        time, zone_name = _END_OF_DAY, clock
    zone = parse_zone(zone_name) if zone_name else zone
    today = dt.datetime.fromtimestamp(now, zone).date()
    late = dt.timedelta(1 if day and re.search("midnight|^24", clock) else 0)  # "Friday midnight" ends Friday
    moments = [dt.datetime.combine(date + late, time, zone).timestamp() for date in _dates(day, today)]
    return next((moment for moment in moments if moment > now), moments[0])


def _take_day(text: str) -> tuple[str, str]:
    """The words for a day, wherever they stand, and what is left."""
    weekday = "|".join(f"{name[:3]}(?:{name[3:]}|{name[3:5]}|{name[3]})?" for name in _WEEKDAYS)
    month, number = "|".join(f"{name[:3]}(?:{name[3:]})?" for name in _MONTHS), r"(?<![\d:.])\d\d?(?:st|nd|rd|th)?"
    named = rf"(?:{number} (?:of )?(?:{month})|(?:{month}) {number}(?![\d:]))(?:,? 20\d\d)?"
    found = re.search(rf"\d{{4}}-\d\d?-\d\d?t?|\b(?:{named}|today|tonight|tomorrow|{weekday})\b", text)
    if found is None:
        return "", text
    rest = f"{text[: found.start()]} {text[found.end() :]}"
    return found[0], " ".join(word for word in rest.replace(",", " ").split() if word not in ("at", "on"))


def _dates(day: str, today: dt.date) -> list[dt.date]:
    """What the words can mean, the earliest first."""
    offsets = {"": (0, 1), "today": (0,), "tonight": (0,), "tomorrow": (1,)}
    for number, name in enumerate(_WEEKDAYS):
        if day and name.startswith(day):
            offsets[day] = (first := (number - today.weekday()) % 7, first + 7)
    if day in offsets:
        return [today + dt.timedelta(later) for later in offsets[day]]
    numbers = [int(digits) for digits in re.findall(r"\d+", day)]
    month = next((number for number, name in enumerate(_MONTHS, 1) if name[:3] in day), None)
    with contextlib.suppress(ValueError):
        if month is None:
            return [dt.date(*numbers)]
        year = numbers[1] if numbers[1:] else today.year + ((month, numbers[0]) < (today.month, today.day))
        return [dt.date(year, month, numbers[0])]
    raise ValueError("there is no such date")
