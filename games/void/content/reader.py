"""Reads a pack's tables into `Content`, and refuses one that could not be played."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypeVar

from msgspec import structs

from engine.faults import attempt, checking, collecting, fault
from engine.names import fold
from engine.schema import PackError, convert
from games.void.content import notation
from games.void.content.cards import Ability, Alien, Artifact, Card, Content, Faction, Resource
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


@collecting()
def read_content(data: dict[str, Any]) -> Content:
    tables = convert(data, Tables)
    decks = [attempt(_deck, getattr(tables, table), table, _cards, 120) for table in TABLES]
    resources = attempt(_resources, tables.resource)
    aliens = attempt(_deck, tables.alien, "alien", _alien, 40)
    artifacts = attempt(_deck, tables.artifact, "artifact", _artifacts, 60)
    factions = attempt(_deck, tables.faction, "faction", _faction, 24)
    with checking():
        _check_names(factions)
    for kind, deck in enumerate(decks):
        with checking():
            _check_deck(factions, kind, len(deck))
    if len(resources) < (needed := tables.constants.hand_size + SMALLEST_DECK):
        fault("resource", f"a game needs at least {needed} resource cards, and there are {len(resources)}")
    cards = tuple(card for deck in decks for card in deck)
    return Content(tables.constants, cards, resources, aliens, artifacts, factions)


def _deck(entries: Sequence[E], table: str, read: Callable[[E, str], Iterable[T]], most: int) -> tuple[T, ...]:
    each = [attempt(_entry, entry, f"{table} {n}", read) for n, entry in enumerate(entries, 1)]
    deck = tuple(piece for pieces in each for piece in pieces)
    if len(deck) > most:
        raise PackError(table, f"with copies there are {len(deck)} cards; at most {most} are allowed")
    return deck


def _entry(entry: E, place: str, read: Callable[[E, str], Iterable[T]]) -> Iterable[T]:
    return read(entry, f"{place} ({entry.name})" if isinstance(entry.name, str) else place)


def _each(read: Callable[[str, str], T], texts: Sequence[str], where: str) -> tuple[T, ...]:
    return tuple(attempt(read, text, where) for text in texts)


def _ability(effects: str, where: str, action: str, action_where: str) -> Ability:
    read_action = attempt(notation.action, action, action_where)
    return structs.replace(notation.ability(effects, where), action=read_action)


def _operational_side(entry: CardEntry, where: str) -> dict[str, Any]:
    if isinstance(entry, ShipEntry):
        perk = attempt(notation.ability, entry.perk, f"{where}, perk", notation.PERKS)
        return {"kind": SHIP, "power": entry.power, "perk": perk}
    if isinstance(entry, TechEntry):
        objective = attempt(notation.objective, entry.objective, f"{where}, objective")
        end = attempt(notation.end_scoring, entry.end_scoring, f"{where}, end_scoring")
        return {"kind": TECH, "objective": objective, "end": end}
    assert isinstance(entry, PlanetEntry)
    return {"kind": PLANET, "bonus": attempt(notation.reward, entry.bonus, f"{where}, bonus")}


def _cards(entry: CardEntry, where: str) -> list[Card]:
    back = _operational_side(entry, where)
    logistic = attempt(_ability, entry.logistic, f"{where}, logistic", entry.action, f"{where}, action")
    return [
        Card(name=entry.name, symbol=symbol, logistic=logistic, number=entry.number, text=entry.text, **back)
        for symbol in _each(notation.symbol, entry.symbols, f"{where}, symbols")
    ] * entry.copies


def _resources(entries: Sequence[ResourceEntry]) -> tuple[Resource, ...]:
    each = [attempt(_resource_cards, entry, n) for n, entry in enumerate(entries, 1)]
    deck = tuple(card for cards in each for card in cards)
    if len(deck) > 300:
        raise PackError("resource", f"there are {len(deck)} cards; at most 300 are allowed")
    return deck


def _resource_cards(entry: ResourceEntry, place: int) -> list[Resource]:
    where = f"resource {place} ({entry.halves[:20]})"
    return [attempt(notation.resource, entry.halves, face, where) for face in entry.cards]


def _alien(entry: AlienEntry, where: str) -> list[Alien]:
    results = tuple(attempt(notation.reward, text, f"{where}, results", harm=True) for text in entry.results)
    return [Alien(entry.name, results, entry.number, entry.text)]


def _artifacts(entry: ArtifactEntry, where: str) -> list[Artifact]:
    artifact = notation.artifact(entry.name, entry.use, f"{where}, use")
    return [structs.replace(artifact, number=entry.number, text=entry.text)] * entry.copies


def _faction(entry: FactionEntry, where: str) -> list[Faction]:
    faction = Faction(
        entry.name,
        attempt(_each, notation.starting_card, entry.empire, f"{where}, empire"),
        attempt(_each, notation.kind, entry.projects, f"{where}, projects"),
        attempt(_ability, entry.ability, f"{where}, ability", entry.action, f"{where}, action"),
        attempt(_artifact_colour, entry, where),
        attempt(_each, notation.group, entry.end_bonus, f"{where}, end_bonus"),
        entry.number,
        entry.text,
    )
    return [faction]


def _artifact_colour(entry: FactionEntry, where: str) -> int:
    if entry.colour.strip():
        return notation.colour(entry.colour, f"{where}, colour")
    if notation.action(entry.action, f"{where}, action") is None:
        raise PackError(where, "give it an 'action', or a 'colour' in which it pays to recover artifacts")
    return 0


def _check_names(factions: Sequence[Faction]) -> None:
    taken = {"random"}
    for n, faction in enumerate(factions, 1):
        with checking():
            if fold(faction.name) in taken:
                fault(f"faction {n} ({faction.name})", "that name is already a choice at set-up")
            taken.add(fold(faction.name))


def _check_deck(factions: Sequence[Faction], kind: int, size: int) -> None:
    """Every faction can be dealt, with a card left for the market."""
    for faction in factions:
        dealt = sum(
            kind == other for other in [*(of for of, _ in faction.empire), *faction.projects, *[SHIP] * MARKERS]
        )
        if size <= dealt:
            cause = f"{faction.name} needs at least {dealt + 1} {KINDS[kind]} cards to start"
            raise PackError(TABLES[kind], f"{cause}, and there are {size}")
