"""Numbers with their nouns."""

from collections.abc import Iterable, Sequence

from engine.names import capital, counted, listed
from games.mars.content.catalogue import CARDS
from games.mars.content.terms import (
    MC,
    OCEANS,
    PLANTS,
    PRODUCTION_IDS,
    RESOURCE_IDS,
    RESOURCES,
    TEMPERATURE,
    TOP,
    TR_GOAL,
    TRACKS,
    Resource,
    Track,
)
from games.mars.rules.events import Change
from games.mars.state import Mars

RESOURCE_NAMES = ("M€", "steel", "titanium", "plants", "energy", "heat")
TRACK_NAMES = ("temperature", "oxygen", "oceans", "Venus")
TRACK_ICONS = ("🌡️", "🌿", "🌊", "☁️")
MOST_NAMED = 4


def number(value: int) -> str:
    """With a real minus sign."""
    return str(value).replace("-", "−")


def signed(value: int) -> str:
    return f"{value:+}".replace("-", "−")


def plural(noun: str, amount: int) -> str:
    """The noun in the form that follows this number."""
    return noun if amount == 1 else f"{noun}s"


def resource_name(resource: Resource, amount: int = 2) -> str:
    return "plant" if resource is PLANTS and abs(amount) == 1 else RESOURCE_NAMES[resource]


def some(resource: Resource, amount: int) -> str:
    """An amount with its resource: "3 plants"."""
    return f"{amount} {resource_name(resource, amount)}"


def more(resource: Resource, amount: int) -> str:
    """A change with its sign and resource: "+3 plants"."""
    return f"{signed(amount)} {resource_name(resource, amount)}"


def production_name(resource: Resource) -> str:
    return f"{resource_name(resource, 1)} production"


def level(track: Track, value: int) -> str:
    """A reading without the track's name: "-12 °C", "6%", "3"."""
    if track is TEMPERATURE:
        return f"{signed(value) if value else 0} °C"
    return str(value) if track is OCEANS else f"{value}%"


def reading(track: Track, value: int) -> str:
    """A reading that names its track: "-12 °C", "6% oxygen", "3 oceans"."""
    if track is OCEANS:
        return counted(value, "ocean")
    return level(track, value) if track is TEMPERATURE else f"{value}% {TRACK_NAMES[track]}"


def remaining(track: Track, steps: int) -> str:
    return f"{counted(steps, 'tile' if track is OCEANS else 'step')} left"


def progress(s: Mars, track: Track) -> str:
    """A track in full: "Oxygen 6% of 14%, 8 steps left"."""
    left = s.steps_left(track)
    now = f"{capital(TRACK_NAMES[track])} {level(track, s.levels[track])}"
    return f"{now} of {level(track, TOP[track])}, {remaining(track, left)}" if left else f"{now}, complete"


def still_needed(s: Mars) -> str:
    """What the goal lacks: "2 temperature steps and 1 ocean"."""
    if s.tr_goal:
        return f"{TR_GOAL - s.tr} TR"
    return listed(
        counted(s.steps_left(track), "ocean" if track is OCEANS else f"{TRACK_NAMES[track]} step")
        for track in TRACKS
        if s.steps_left(track)
    )


def card_names(numbers: Sequence[int]) -> str:
    """In bold, or only how many if the list is long."""
    if not 0 < len(numbers) <= MOST_NAMED:
        return counted(len(numbers), "card")
    return listed(f"**{CARDS[number].name}**" for number in numbers)


def held(card: int, amount: int) -> str:
    """A number of the resources that a card collects: "3 microbes"."""
    return counted(amount, CARDS[card].holds or "resource")


def changes(pairs: Iterable[Change], source: int | None = None) -> str:
    """Logged changes as "-14 M€, +2 titanium". Those of one thing in one direction are added up."""
    totals: dict[tuple[str | int, bool], int] = {}
    for what, amount in pairs:
        totals[what, amount > 0] = totals.get((what, amount > 0), 0) + amount
    return ", ".join(_change(what, amount, source) for (what, _), amount in totals.items())


def _change(what: str | int, amount: int, source: int | None) -> str:
    if isinstance(what, int):
        where = "" if what == source else f" on {CARDS[what].name}"
        return f"{'+' if amount > 0 else '−'}{held(what, abs(amount))}{where}"
    if what in RESOURCE_IDS:
        return more(RESOURCES[RESOURCE_IDS.index(what)], amount)
    if what in PRODUCTION_IDS:
        return f"{signed(amount)} {production_name(RESOURCES[PRODUCTION_IDS.index(what)])}"
    return f"{signed(amount)} TR"


def money(amount: int) -> str:
    return some(MC, amount)
