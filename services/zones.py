"""Time zones as people name them. Zones, cities, countries and abbreviations come from the tz database."""

import datetime as dt
import functools
import re
from collections import defaultdict
from collections.abc import Iterable
from importlib import resources
from zoneinfo import ZoneInfo, available_timezones

from engine.names import closest, fold, listed

_OFFSET = re.compile(r"(?:utc|gmt)?([+-])(\d{1,2})(?:[:h]?(00|30|45)|[.,](5|75))?h?")
_FILLER = re.compile(r"\b(?:the|standard|daylight|savings?|summer|local|time|zone|timezone)\b")
_CANDIDATES = 6

# What the tz database lacks: regions' everyday names, and large cities that share another's zone. An abbreviation is
# here when a few places keep it all year, as Panama does EST, while most who write it change their clocks.
_EVERYDAY = {
    "UTC": "utc, gmt, z, zulu, universal, coordinated universal, greenwich mean",
    "America/New_York": "et, est, edt, eastern, us eastern, east coast, nyc, boston, washington dc, miami, atlanta",
    "America/Chicago": "ct, cst, cdt, central, us central, dallas, houston, austin, minneapolis",
    "America/Denver": "mt, mst, mdt, mountain, us mountain, salt lake city",
    "America/Los_Angeles": "pt, pst, pdt, pacific, us pacific, west coast, california, la, san francisco, seattle",
    "America/Anchorage": "alaska",
    "America/Sao_Paulo": "brt, brasilia, rio de janeiro",
    "Pacific/Honolulu": "hst, hawaii",
    "Europe/London": "uk, british, britain, great britain, united kingdom, england, scotland, wales, edinburgh",
    "Europe/Berlin": "cet, cest, mez, mesz, central european, munich, hamburg, cologne, frankfurt",
    "Europe/Athens": "eet, eest, eastern european",
    "Europe/Madrid": "spain, barcelona",
    "Europe/Lisbon": "portugal, western european",
    "Europe/Rome": "milan",
    "Asia/Kolkata": "mumbai, delhi, new delhi, bangalore, bengaluru, chennai",
    "Asia/Shanghai": "china, beijing, shenzhen",
    "Asia/Singapore": "sgt",
    "Asia/Seoul": "south korea, korea",
    "Asia/Tokyo": "osaka",
    "Australia/Sydney": "aet, aest, aedt, australian eastern",
    "Pacific/Auckland": "new zealand, nzt, wellington",
}


@functools.cache
def zone_names() -> list[str]:
    return sorted(available_timezones() - {"localtime", "Factory"} | {"UTC"})


def parse_zone(text: str) -> dt.tzinfo:
    """A zone's name, an offset, a city, a country or an abbreviation; `str()` of the result reads back.

    An abbreviation means its region's clocks, summer time included. What fits several clocks raises ValueError.
    """
    if offset := _offset(text):
        return offset
    found = _meanings(text)
    if len(found) == 1:
        return dt.UTC if found[0] == "UTC" else ZoneInfo(found[0])
    if found:
        shown = [*found[:_CANDIDATES], "others"] if len(found) > _CANDIDATES else found
        raise ValueError(f"it could mean {listed(shown, 'or')}; name one")
    near = closest(text, _places(), cutoff=80) if fold(text) else []
    example = _places()[near[0]][0] if near else "Europe/Berlin"
    raise ValueError(f"it is not a time zone that I know; write it like {example}, as your country, or like UTC+2")


def suggest_zones(typed: str) -> list[str]:
    """What the text means, then the zones that have it in their name."""
    if offset := _offset(typed):
        return [str(offset)]
    # Etc/GMT+2 is two hours behind UTC, which nobody who chooses it expects.
    like = (name for name in zone_names() if "/" in name and not name.startswith("Etc/") and fold(typed) in fold(name))
    return list(dict.fromkeys([*_meanings(typed), *like]))


def _offset(text: str) -> dt.tzinfo | None:
    found = _OFFSET.fullmatch(re.sub(r"[\s()]", "", text.lower()).replace("−", "-").replace("–", "-"))
    if not found or int(found[2]) > 14:
        return None
    ahead = dt.timedelta(hours=float(f"{found[2]}.{found[4] or 0}"), minutes=int(found[3] or 0))
    return dt.timezone(ahead if found[1] == "+" else -ahead)


def _meanings(text: str) -> list[str]:
    """One zone for each set of clocks that the text may mean."""
    written = re.sub(r"\s*/\s*", "/", text.strip()).replace(" ", "_").lower()
    if "/" in written and (exact := [name for name in zone_names() if name.lower() == written]):
        return exact
    if re.search(r"\d", text):  # folding would drop an offset's sign
        return [name for name in zone_names() if name.lower() == written and not name.startswith("GMT")]
    # "Berlin, Germany" and "CET/CEST" are taken if all their parts agree.
    first, *others = (_places().get(_key(part), []) for part in re.split("[,/(]", text))
    agreed = (zone for zone in first if all(_clocks(zone) in map(_clocks, other) for other in others))
    return _one_per_clock(agreed)


def _key(name: str) -> str:
    return _FILLER.sub("", fold(name)).replace(" ", "")


def _one_per_clock(zones: Iterable[str]) -> list[str]:
    firsts: dict[object, str] = {}
    for zone in zones:
        firsts.setdefault(_clocks(zone), zone)
    return list(firsts.values())


def _seasons(zone: str) -> list[dt.datetime]:
    year = dt.datetime.now(dt.UTC).year
    return [dt.datetime(year, month, 15, tzinfo=ZoneInfo(zone)) for month in range(1, 13)]


def _clocks(zone: str) -> tuple[dt.timedelta | None, ...]:
    return tuple(moment.utcoffset() for moment in _seasons(zone))


def _table(name: str) -> list[list[str]]:
    lines = (resources.files("tzdata") / "zoneinfo" / name).read_text(encoding="utf-8").splitlines()
    return [line.split("\t") for line in lines if not line.startswith("#")]


@functools.cache
def _places() -> dict[str, list[str]]:
    """The zones that each name may mean, by its `_key`."""
    countries, known = {row[0]: row[1] for row in _table("iso3166.tab")}, set(zone_names())
    countries["US"] += ", US, USA, America"
    places: dict[str, list[str]] = defaultdict(list)
    for code, _, zone, *_ in _table("zone.tab"):
        if zone in known:
            abbreviations = {name for moment in _seasons(zone) if (name := moment.tzname() or "").isalpha()}
            for name in (zone.rpartition("/")[2], *countries[code].split(", "), *abbreviations):
                places[_key(name)].append(zone)
    for zone in zone_names():  # former names, such as Asia/Calcutta
        if not re.search(r"\d", zone):
            places.setdefault(_key(zone.rpartition("/")[2]), [zone])
    return places | {_key(name): [zone] for zone, names in _EVERYDAY.items() for name in names.split(", ")}
