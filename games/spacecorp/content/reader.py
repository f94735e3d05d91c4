"""Checks a pack's tables against each other and against the published component counts, and builds the content."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any, Protocol, TypeVar

from msgspec import structs

from engine.faults import attempt, checking, collecting, fault
from engine.names import slug
from engine.schema import PackError, choose, convert
from games.spacecorp.content import schema
from games.spacecorp.content.decks import TIME_CARD, read_cards
from games.spacecorp.content.model import FIXED_CONTRACTS, MARINERS, STARFARERS, START_CARDS, Card, Content, Era
from games.spacecorp.content.schema import EraEntry, added

DECK_SIZES = (46, 59, 77)
RIVAL_DECK_SIZES = (59, 77, 54)
STACK_SIZES = ({"e1": 6, "e2": 3}, {"e1": 6, "e2": 14, "e3": 8}, {"primary": 16, "secondary": 12, "alien": 5})
PROGRESS_NAMES = {2: 7, 3: 6}
BASES = 27
MOST_SYSTEMS = 16
RESERVED_NAMES = ("random", "recommended", "situations", "none")

E = TypeVar("E")
T = TypeVar("T")


class Named(Protocol):
    @property
    def name(self) -> str: ...


@collecting()
def read_content(data: dict[str, Any]) -> Content:
    tables = convert(data, schema.PackTables)
    for where in ("bases", "progress", "colonies", "era"):
        attempt(_distinct, getattr(tables, where), where)
    for where in ("hq", "rival"):
        attempt(_distinct, getattr(tables, where), where, RESERVED_NAMES)
    with checking():
        _expect("bases", "bases", sum(base.count for base in tables.bases), BASES)
    for number, names in PROGRESS_NAMES.items():
        with checking():
            _expect("progress", f"cards of era {number}", sum(card.era == number for card in tables.progress), names)
    cards, tiles = [TIME_CARD], list[schema.Tile]()
    eras = tuple(attempt(_era, tables, number, cards, tiles) for number in range(3))
    hqs = attempt(_each, tables.hq, "hq", lambda hq, where: _hq(tables, hq, where))
    rivals = attempt(_each, tables.rival, "rival", lambda rival, where: _rival(tables, rival, where))
    return Content(
        rules=tables.rules,
        levels=tuple(sorted(tables.levels, key=lambda level: level.margin)),
        cards=tuple(cards),
        tiles=tuple(tiles),
        bases=tables.bases,
        progress=tables.progress,
        colonies=tables.colonies,
        hqs=hqs,
        rivals=rivals,
        eras=eras,
        hq_bases=tuple(tuple(_bases_of(hq, tables.bases, era) for era in range(3)) for hq in hqs),
        hq_powers=tuple(tuple(added(hq.powers_only_in(era), *hq.powers[: era + 1]) for era in range(3)) for hq in hqs),
    )


def _each(entries: Sequence[E], table: str, read: Callable[[E, str], T]) -> tuple[T, ...]:
    """Read every entry, whatever faults the others have. `read` is told how to name the entry."""

    def one(number: int, entry: E) -> T:
        name = getattr(entry, "name", None)
        return read(entry, f"{table} {number} ({name})" if isinstance(name, str) else f"{table} {number}")

    return tuple(attempt(one, number, entry) for number, entry in enumerate(entries, 1))


def _expect(where: str, what: str, found: int, wanted: int) -> None:
    if found != wanted:
        fault(where, f"the game has {wanted} {what}, but here are {found}")


def _distinct(entries: Iterable[Named], where: str, reserved: Sequence[str] = ()) -> None:
    seen: set[str] = set()
    for entry in entries:
        key = slug(entry.name)
        if key in reserved:
            fault(where, f"the name {entry.name!r} is kept for the game itself")
        if key in seen:
            fault(where, f"the name {entry.name!r} is used twice")
        seen.add(key)


def _name(typed: str, entries: Iterable[Named], where: str, what: str) -> str:
    return choose(typed, [entry.name for entry in entries], where, what)


def _index(typed: str, entries: Sequence[Named], where: str, what: str) -> int:
    return [entry.name for entry in entries].index(_name(typed, entries, where, what))


def _hq(tables: schema.PackTables, hq: schema.Hq, where: str) -> schema.Hq:
    """The HQ with every name it refers to spelt as its owner spells it."""
    changes = tuple(structs.replace(c, base=_name(c.base, tables.bases, where, "base")) for c in hq.bases)
    final = structs.replace(hq.final, base=hq.final.base and _name(hq.final.base, tables.bases, where, "base"))
    hq = structs.replace(hq, rival=_name(hq.rival, tables.rival, where, "rival"), bases=changes, final=final)
    if any(change.count is not None and (change.from_era, change.to_era) != (1, 3) for change in changes):
        fault(where, "a base's count holds for the whole game, so it cannot have from_era or to_era")
    if any(change.to_era < change.from_era for change in changes):
        fault(where, "a base's to_era comes before its from_era")
    if not any(base.count for base in _bases_of(hq, tables.bases, MARINERS)):
        raise PackError(where, "it is left with no bases")
    return hq


def _bases_of(hq: schema.Hq, bases: Sequence[schema.Base], era: int) -> tuple[schema.Base, ...]:
    changed = {base.name: base for base in bases}
    for change in hq.bases:
        if change.from_era <= era + 1 <= change.to_era:
            base = changed[change.base]
            changed[change.base] = structs.replace(
                base,
                count=base.count if change.count is None else change.count,
                discount=base.discount + change.discount,
                production=base.production + change.production,
                needs=("tile",) if change.any_tile else base.needs,
                reward=added(base.reward, change.reward),
            )
    return tuple(changed.values())


def _rival(tables: schema.PackTables, rival: schema.Rival, where: str) -> schema.Rival:
    for era, entry in enumerate(tables.era):
        setup = rival.in_era(era)
        if setup.team_on_contract and not entry.contracts[setup.team_on_contract - 1].bid:
            fault(where, f"contract {setup.team_on_contract} of era {era + 1} is not a bid contract")
        if setup.team_on_lagrange and not any(site.lagrange for site in entry.sites):
            fault(where, f"era {era + 1} has no Lagrange site for its team")
        attempt(_on_the_map, setup.teams, _places(entry, era), f"{where}, eras {era + 1}, teams")
    if (rival.extra_bases or rival.build_tax) and not rival.own_base:
        raise PackError(where, "extra_bases and build_tax need own_base")
    return structs.replace(rival, own_base=rival.own_base and _name(rival.own_base, tables.bases, where, "base"))


def _places(entry: EraEntry, era: int) -> range:
    return range(1, len(entry.sites) - (era != STARFARERS))


def _era(tables: schema.PackTables, era: int, cards: list[Card], tiles: list[schema.Tile]) -> Era:
    """Adds the era's kinds of card and tile to `cards` and `tiles`."""
    entry = tables.era[era]
    where = f"era {era + 1} ({entry.name})"
    for table in ("regions", "sites", "contracts", "situations"):
        attempt(_distinct, getattr(entry, table), f"{where}, {table}")
    attempt(_distinct, entry.cards, f"{where}, cards", ("time",))
    attempt(_check_deck, entry.cards, DECK_SIZES[era], f"{where}, cards")
    attempt(_check_deck, entry.competition, RIVAL_DECK_SIZES[era], f"{where}, competition")
    deck = attempt(_copies, entry.cards, len(cards))
    with checking():
        cards += read_cards(entry.cards, era, f"{where}, cards")
    stacks = attempt(_stacks, entry, era, tiles, f"{where}, tiles")
    rival_cards = attempt(_each, entry.competition, f"{where}, competition", partial(_rival_card, tables, era))
    places = _places(entry, era)
    _check_sites(entry, era, places, f"{where}, sites")
    region_of = tuple(attempt(_region, entry, site, where) for site in entry.sites)
    for number in range(1, 11):
        attempt(_check_contract, entry, era, number, where)
    starts = [attempt(_start_site, entry, key, era >= needed, places, where) for key, needed in _START_KEYS.items()]
    situations = attempt(
        _each, entry.situations, f"{where}, situations", lambda s, at: _situation(entry, s, places, at)
    )
    move_costs = attempt(_move_costs, entry, era, region_of, tables.rules.shortest_trip, f"{where}, distances")
    if era == STARFARERS and starts[0] == starts[1]:
        raise PackError(where, "head_start and rival_start must be different systems")
    return Era(
        name=entry.name,
        launch=entry.launch,
        match_profit=entry.match_profit,
        move_radiation=entry.move_radiation,
        regions=entry.regions,
        sites=entry.sites,
        region_of=region_of,
        move_costs=move_costs,
        beyond=None if era == STARFARERS else len(entry.sites) - 1,
        head_start=starts[0],
        rival_start=starts[1],
        deck=deck,
        stacks=stacks,
        rival_cards=rival_cards,
        rival_deck=_copies(entry.competition, 0),
        contracts=entry.contracts,
        situations=situations,
    )


def _region(entry: EraEntry, site: schema.Site, where: str) -> int:
    return _index(site.region, entry.regions, f"{where}, sites ({site.name})", "region")


def _check_contract(entry: EraEntry, era: int, number: int, where: str) -> None:
    contract = entry.contracts[number - 1]
    where = f"{where}, contracts {number} ({contract.name})"
    if contract.beyond and era == STARFARERS:
        fault(where, "this era has no Beyond marker")
    if contract.bid and number > FIXED_CONTRACTS:
        fault(where, "contract 8 cannot be a bid contract")
    _on_the_map(contract.sites, _places(entry, era), where)


_START_KEYS = {"head_start": 1, "rival_start": 2}


def _start_site(entry: EraEntry, key: str, needed: bool, places: range, where: str) -> int:
    if not needed:
        return 0
    if (name := getattr(entry, key)) is None:
        raise PackError(where, f"{key!r} is missing")
    site = _index(name, entry.sites, f"{where}, {key}", "site")
    if site not in places or entry.sites[site].lagrange:
        raise PackError(f"{where}, {key}", "it must be a site that can be explored")
    return site


def _copies(entries: Sequence[schema.CardEntry | schema.RivalCard | schema.Tile], first: int) -> tuple[int, ...]:
    return tuple(number for number, entry in enumerate(entries, first) for _ in range(entry.copies))


def _check_deck(entries: Sequence[schema.CardEntry | schema.RivalCard], size: int, where: str) -> None:
    _expect(where, "cards in this deck", sum(entry.copies for entry in entries), size)
    _expect(where, "Start cards in each deck", sum(entry.copies for entry in entries if entry.start), START_CARDS)


def _on_the_map(sites: Sequence[int], allowed: range, where: str) -> None:
    for site in sites:
        if site not in allowed:
            raise PackError(where, f"site {site} will not do here; use {allowed[0]} to {allowed[-1]}")
    if len(set(sites)) < len(sites):
        raise PackError(where, "a site is listed twice")


def _check_sites(entry: EraEntry, era: int, places: range, where: str) -> None:
    if era == STARFARERS and len(places) > MOST_SYSTEMS:
        fault(where, f"the map has room for {MOST_SYSTEMS} systems besides home")
    for number, site in enumerate(entry.sites):
        with checking():
            here = f"{where} ({site.name})"
            if site.lagrange and (number not in places or era == STARFARERS):
                fault(here, "home, Beyond and star systems cannot be Lagrange sites")
            if site.secondaries and era != STARFARERS:
                fault(here, "only star systems have secondaries")
            most = 20 if era == STARFARERS else len(STACK_SIZES[era])
            if number in places and not site.lagrange and not 1 <= site.explore <= most:
                fault(here, f"explore must be 1 to {most} in this era")


def _move_costs(
    entry: EraEntry, era: int, region_of: Sequence[int], shortest: int, where: str
) -> tuple[tuple[int, ...], ...]:
    sites = range(len(entry.sites))
    if entry.distances and {len(entry.distances), *map(len, entry.distances)} != {len(sites)}:
        raise PackError(where, f"it needs {len(sites)} rows of {len(sites)} numbers, one for each site")
    gravity = [int(era != STARFARERS) if site.gravity is None else site.gravity for site in entry.sites]

    def distance(a: int, b: int) -> int:
        if entry.distances:
            return entry.distances[a][b]
        if era != STARFARERS:
            return abs(entry.regions[region_of[a]].position - entry.regions[region_of[b]].position)
        near, far = sorted((entry.sites[a].distance, entry.sites[b].distance))
        return max(shortest, far - near) if region_of[a] == region_of[b] else far

    def cost(a: int, b: int) -> int:
        # Between two sites of one world its gravity counts once.
        if entry.sites[a].world and entry.sites[a].world == entry.sites[b].world:
            return max(gravity[a], gravity[b]) + distance(a, b) + 1
        return gravity[a] + distance(a, b) + gravity[b]

    return tuple(tuple(cost(a, b) for b in sites) for a in sites)


def _stacks(entry: EraEntry, era: int, tiles: list[schema.Tile], where: str) -> tuple[tuple[int, ...], ...]:
    for tile in entry.tiles:
        with checking():
            choose(tile.stack, STACK_SIZES[era], f"{where} ({tile.name})", "stack for this era")
            if "alien" in tile.icons and tile.stack not in ("primary", "secondary"):
                fault(f"{where} ({tile.name})", "only primary and secondary tiles can have the alien icon")
    sizes = Counter(tile.stack for tile in entry.tiles for _ in range(tile.copies))
    for stack, size in STACK_SIZES[era].items():
        _expect(where, f"{stack} tiles", sizes[stack], size)  # type: ignore[index]
    numbers = _copies(entry.tiles, len(tiles))
    tiles += entry.tiles
    return tuple(tuple(n for n in numbers if tiles[n].stack == stack) for stack in STACK_SIZES[era])


def _rival_card(tables: schema.PackTables, era: int, card: schema.RivalCard, where: str) -> schema.RivalCard:
    entry = tables.era[era]
    if sum(map(bool, (card.sites, card.offers, card.contract, card.progress))) != 1:
        raise PackError(where, "give exactly one of sites, offers, contract and progress")
    _on_the_map(card.sites, range(1, len(entry.sites)), where)
    if era == STARFARERS and len(card.sites) > 1:
        raise PackError(where, "a card of this era names one system")
    if len(set(card.offers)) < len(card.offers):
        raise PackError(where, "an offer is listed twice")
    if card.contract and not entry.contracts[card.contract - 1].bid:
        raise PackError(where, f"contract {card.contract} is not a bid contract")
    if card.progress:
        laid_out = [progress for progress in tables.progress if progress.era <= era + 1]
        if not laid_out:
            raise PackError(where, "the first era has no progress cards")
        return structs.replace(card, progress=_name(card.progress, laid_out, where, "progress card"))
    return card


def _situation(entry: EraEntry, situation: schema.Situation, places: range, where: str) -> schema.Situation:
    _on_the_map(situation.rival_teams, places, where)
    if (situation.region_base_profit or situation.region_production) and not situation.region:
        raise PackError(where, "region_base_profit and region_production need a region")
    return structs.replace(
        situation, region=situation.region and _name(situation.region, entry.regions, where, "region")
    )
