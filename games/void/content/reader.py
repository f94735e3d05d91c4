"""Reads a pack's tables into `Content`, and refuses one that could not be played."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypeVar

from engine.names import fold
from engine.schema import PackError, convert
from games.void.content import notation
from games.void.content.cards import Alien, Artifact, Card, Content, Faction, Resource
from games.void.content.schema import (
    AlienEntry,
    ArtifactEntry,
    CardEntry,
    Entry,
    FactionEntry,
    PlanetEntry,
    ResourceEntry,
    ShipEntry,
    Tables,
    TechEntry,
)
from games.void.content.terms import KINDS, MARKERS, PLANET, SHIP, TECH

SMALLEST_DECK = 9  # resource cards left after set-up: three for each phase
TABLES = ("ship", "technology", "planet")

E = TypeVar("E", bound=Entry)
T = TypeVar("T")


def read_content(data: dict[str, Any]) -> Content:
    tables = convert(data, Tables)
    decks = [
        _deck(tables.ship, "ship", _cards, 120),
        _deck(tables.technology, "technology", _cards, 120),
        _deck(tables.planet, "planet", _cards, 120),
    ]
    content = Content(
        tables.constants,
        tuple(card for deck in decks for card in deck),
        _resources(tables.resource),
        _deck(tables.alien, "alien", _alien, 40),
        _deck(tables.artifact, "artifact", _artifacts, 60),
        _deck(tables.faction, "faction", _faction, 24),
    )
    _check_set_up(content, [len(deck) for deck in decks])
    return content


def _deck(entries: Sequence[E], table: str, read: Callable[[E, str], Iterable[T]], most: int) -> tuple[T, ...]:
    deck = tuple(piece for n, entry in enumerate(entries, 1) for piece in read(entry, f"{table} {n} ({entry.name})"))
    if len(deck) > most:
        raise PackError(table, f"with copies there are {len(deck)} cards; at most {most} are allowed")
    return deck


def _cards(entry: CardEntry, where: str) -> list[Card]:
    operational: dict[str, Any] = {}
    if isinstance(entry, ShipEntry):
        perk = notation.ability(entry.perk, f"{where}, perk", notation.PERKS)
        operational = {"kind": SHIP, "power": entry.power, "perk": perk}
    elif isinstance(entry, TechEntry):
        operational = {"kind": TECH, "objective": notation.objective(entry.objective, f"{where}, objective")}
    elif isinstance(entry, PlanetEntry):
        operational = {"kind": PLANET, "bonus": notation.reward(entry.bonus, f"{where}, bonus")}
    logistic = notation.ability(entry.logistic, f"{where}, logistic")
    symbols = [notation.symbol(text, f"{where}, symbols") for text in entry.symbols]
    return [Card(name=entry.name, symbol=symbol, logistic=logistic, **operational) for symbol in symbols] * entry.copies


def _resources(entries: Sequence[ResourceEntry]) -> tuple[Resource, ...]:
    if (count := sum(len(entry.cards) for entry in entries)) > 300:
        raise PackError("resource", f"there are {count} cards; at most 300 are allowed")
    return tuple(
        notation.resource(entry.halves, face, f"resource {n} ({entry.halves[:20]})")
        for n, entry in enumerate(entries, 1)
        for face in entry.cards
    )


def _alien(entry: AlienEntry, where: str) -> list[Alien]:
    return [Alien(entry.name, tuple(notation.reward(text, f"{where}, results", harm=True) for text in entry.results))]


def _artifacts(entry: ArtifactEntry, where: str) -> list[Artifact]:
    return [notation.artifact(entry.name, entry.use, f"{where}, use")] * entry.copies


def _faction(entry: FactionEntry, where: str) -> list[Faction]:
    faction = Faction(
        entry.name,
        tuple(notation.starting_card(text, f"{where}, empire") for text in entry.empire),
        tuple(notation.kind(text, f"{where}, projects") for text in entry.projects),
        notation.ability(entry.ability, f"{where}, ability"),
        notation.colour(entry.colour, f"{where}, colour"),
        tuple(notation.group(text, f"{where}, end_bonus") for text in entry.end_bonus),
    )
    return [faction]


def _check_set_up(content: Content, sizes: Sequence[int]) -> None:
    """Every faction can be told from the others, and dealt."""
    taken = {"random"}
    for n, faction in enumerate(content.factions, 1):
        if fold(faction.name) in taken:
            raise PackError(f"faction {n} ({faction.name})", "that name is already a choice at set-up")
        taken.add(fold(faction.name))
        dealt = [kind for kind, _ in faction.empire] + list(faction.projects) + [SHIP] * MARKERS
        for kind, size in enumerate(sizes):
            if size <= dealt.count(kind):
                cause = f"{faction.name} needs at least {dealt.count(kind) + 1} {KINDS[kind]} cards to start"
                raise PackError(TABLES[kind], f"{cause}, and there are {size}")
        stock = faction.empire.count((PLANET, True)) * content.constants.planet_stock
        needed = stock + content.constants.hand_size + SMALLEST_DECK
        if len(content.resources) < needed:
            cause = f"{faction.name} needs at least {needed} resource cards to start"
            raise PackError("resource", f"{cause}, and there are {len(content.resources)}")
