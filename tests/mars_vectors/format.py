"""The vector format, and its positions as states and back."""

from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct

from engine.chance import Chance
from games.mars.content.catalogue import CARD_NAMED, CARDS, COLONY_TILES, CORPORATIONS, PRELUDES
from games.mars.content.grid import NEIGHBOURS
from games.mars.content.maps import MapId
from games.mars.content.terms import (
    GENERATIONS,
    OCEANS,
    OXYGEN,
    PRELUDE_GENERATIONS,
    RESOURCE_IDS,
    TEMPERATURE,
    VENUS_SCALE,
    Tile,
)
from games.mars.content.vocabulary import Place
from games.mars.state import Colony, Mars, Phase

TILES = {
    ("ocean", "none"): Tile.OCEAN,
    ("greenery", "you"): Tile.GREENERY,
    ("city", "you"): Tile.CITY,
    ("greenery", "neutral"): Tile.NEUTRAL_GREENERY,
    ("city", "neutral"): Tile.NEUTRAL_CITY,
}
TILE_NAMES = {tile: pair for pair, tile in TILES.items()}
NAMED_TILES = {"Capital": Tile.CITY} | {
    name: Tile.SPECIAL
    for name, card in CARD_NAMED.items()
    if any(isinstance(step, Place) and step.tile is Tile.SPECIAL for step in card.play)
}
CLAIM = ("claim", "you")
MERGED = ("resources", "production", "played", "tiles", "colonies")
ORDERED = ("deck", "prelude_deck")
TILE_NAMED = {tile.name: number for number, tile in COLONY_TILES.items()}
MOVE_FIELDS = {
    "play": {"card", "pay"},
    "project": {"project", "pay"},
    "action": {"card"},
    "prelude": {"card"},
    "trade": {"colony", "pay"},
    "sell": {"cards"},
    "start": {"corporation", "cards"},
    **{name: set() for name in ("convert_plants", "convert_heat", "first_action", "pass")},
}


class MalformedError(Exception):
    """The vector is not in the format."""


class MismatchError(Exception):
    """The engine disagrees with the vector."""


class ColonyTile(Struct, forbid_unknown_fields=True, frozen=True):
    track: Annotated[int, Meta(ge=0, le=6)] | None
    built: Annotated[int, Meta(ge=0, le=3)]
    fleet: bool


class Position(Struct, forbid_unknown_fields=True):
    generation: int
    tr: int
    temperature: int
    oxygen: int
    venus: int
    resources: dict[str, int]
    production: dict[str, int]
    corporation: str | None
    played: dict[str, int]
    used: list[str]
    hand: list[str]
    tiles: dict[str, tuple[str, str]]
    deck: list[str]
    next_card: str | None
    tr_raised: bool
    first_action: bool
    ended: bool
    map: MapId = MapId.THARSIS
    expansions: list[Literal["prelude", "colonies"]] = []
    goal: Literal["terraform", "tr63"] = "terraform"
    preludes: list[str] = []
    prelude_deck: list[str] = []
    colonies: dict[str, ColonyTile] = {}
    fleets: Annotated[int, Meta(ge=0, le=4)] = 0


class Move(Struct, forbid_unknown_fields=True):
    type: str
    card: str | None = None
    project: str | None = None
    corporation: str | None = None
    cards: list[str] | None = None
    pay: dict[Literal["mc", "steel", "titanium", "heat", "floaters", "microbes", "energy"], int] | None = None
    colony: str | None = None
    preludes: list[str] | None = None
    colonies: list[str] | None = None


class Legal(Struct, forbid_unknown_fields=True):
    cards: dict[str, int]
    actions: frozenset[str]
    projects: dict[str, int]
    convert_plants: bool
    convert_heat: bool
    sell: bool
    first_action: bool
    preludes: frozenset[str] = frozenset()
    trades: frozenset[str] = frozenset()
    trade_fees: dict[str, int] = {}


class Points(Struct, forbid_unknown_fields=True):
    tr: int
    greenery: int
    city: int
    cards: dict[str, int]
    total: int
    won: bool


class Vector(Struct):
    id: str
    kind: Literal["move", "pass", "start", "legal", "score"]
    position: Position
    expect: Any
    move: Move | None = None


def convert(value, kind, where):
    try:
        return msgspec.convert(value, kind)
    except msgspec.ValidationError as error:
        raise MalformedError(f"{where}: {error}") from None


def number_of(name):
    if name not in CARD_NAMED:
        raise MalformedError(f"there is no card {name!r}")
    return CARD_NAMED[name].number


def prelude_of(name):
    if number_of(name) not in PRELUDES:
        raise MalformedError(f"{name!r} is not a prelude")
    return number_of(name)


def tile_of(name):
    if name not in TILE_NAMED:
        raise MalformedError(f"there is no colony tile {name!r}")
    return TILE_NAMED[name]


def phase_of(p):
    if p.ended:
        return Phase.OVER
    if p.preludes:
        return Phase.PRELUDES
    return Phase.FIRST_ACTION if p.first_action else Phase.ACTIONS


def state_of(p):
    for field in ("resources", "production"):
        if getattr(p, field).keys() != set(RESOURCE_IDS):
            raise MalformedError(f"position.{field} must have exactly {', '.join(RESOURCE_IDS)}")
    prelude = "prelude" in p.expansions
    if (p.preludes or p.prelude_deck) and not prelude:
        raise MalformedError("position has preludes without the Prelude expansion")
    if ("colonies" in p.expansions) != (p.fleets > 0) or (p.colonies and not p.fleets):
        raise MalformedError("position must have fleets, and may have colonies, exactly with the Colonies expansion")
    s = Mars(
        chance=Chance("vector"),
        phase=phase_of(p),
        generation=p.generation,
        tr=p.tr,
        tr_raised=p.tr_raised,
        stock=[p.resources[name] for name in RESOURCE_IDS],
        production=[p.production[name] for name in RESOURCE_IDS],
        corporation=None if p.corporation is None else number_of(p.corporation),
        played={number_of(name): held for name, held in p.played.items()},
        used=[number_of(name) for name in p.used],
        next_card=None if p.next_card is None else number_of(p.next_card),
        hand=[number_of(name) for name in p.hand],
        deck=[number_of(name) for name in reversed(p.deck)],
        map=p.map,
        tr_goal=p.goal == "tr63",
        prelude=prelude,
        generations=PRELUDE_GENERATIONS if prelude else GENERATIONS,
        preludes=[prelude_of(name) for name in p.preludes],
        prelude_deck=[prelude_of(name) for name in reversed(p.prelude_deck)],
        colonies={tile_of(name): Colony(c.track, c.built, c.fleet) for name, c in p.colonies.items()},
        fleets=p.fleets,
    )
    if s.corporation is not None and (s.corporation not in CORPORATIONS or s.corporation not in s.played):
        raise MalformedError(f"{p.corporation!r} is not a corporation in position.played")
    if p.preludes and p.first_action != first_action_due(s):
        raise MalformedError("while preludes wait, position.first_action must say whether the corporation has one")
    for key, pair in p.tiles.items():
        if not (key.isascii() and key.isdigit() and int(key) in NEIGHBOURS):
            raise MalformedError(f"there is no space {key!r}")
        if pair == CLAIM:
            s.claim = int(key)
        elif pair in TILES:
            s.tiles[int(key)] = TILES[pair]
        elif pair[0] in NAMED_TILES and pair[1] == "you":
            s.tiles[int(key)] = NAMED_TILES[pair[0]]
            s.sites[number_of(pair[0])] = int(key)
        else:
            raise MalformedError(f"there is no tile {list(pair)}")
    s.levels[TEMPERATURE], s.levels[OXYGEN], s.levels[VENUS_SCALE] = p.temperature, p.oxygen, p.venus
    s.levels[OCEANS] = list(s.tiles.values()).count(Tile.OCEAN)
    return s


def names(numbers):
    return [CARDS[number].name for number in numbers]


def first_action_due(s):
    if s.phase is Phase.PRELUDES:
        return s.corporation is not None and bool(CORPORATIONS[s.corporation].first_action)
    return s.phase is Phase.FIRST_ACTION


def position_of(s):
    tiles = {space: TILE_NAMES.get(tile) for space, tile in s.tiles.items()}
    tiles |= {space: (CARDS[n].name, "you") for n, space in s.sites.items() if CARDS[n].name in NAMED_TILES}
    if s.claim is not None:
        tiles[s.claim] = CLAIM
    return Position(
        generation=s.generation,
        tr=s.tr,
        temperature=s.levels[TEMPERATURE],
        oxygen=s.levels[OXYGEN],
        venus=s.levels[VENUS_SCALE],
        resources=dict(zip(RESOURCE_IDS, s.stock, strict=True)),
        production=dict(zip(RESOURCE_IDS, s.production, strict=True)),
        corporation=None if s.corporation is None else CARDS[s.corporation].name,
        played={CARDS[number].name: held for number, held in s.played.items()},
        used=names(s.used),
        hand=names(s.hand),
        tiles={f"{space:02}": pair for space, pair in tiles.items()},
        deck=names(reversed(s.deck)),
        next_card=None if s.next_card is None else CARDS[s.next_card].name,
        tr_raised=s.tr_raised,
        first_action=first_action_due(s),
        ended=s.phase in (Phase.FINAL_GREENERIES, Phase.OVER),
        map=s.map,
        expansions=[name for name in ("prelude", "colonies") if s.expansions[name]],
        goal="tr63" if s.tr_goal else "terraform",
        preludes=names(s.preludes),
        prelude_deck=names(reversed(s.prelude_deck)),
        colonies={CARDS[n].name: ColonyTile(c.marker, c.built, c.visited) for n, c in s.colonies.items()},
        fleets=s.fleets,
    )


def patched(position, patch):
    fields = msgspec.to_builtins(position)
    for name, value in patch.items():
        fields[name] = fields[name] | value if name in MERGED and isinstance(value, dict) else value
    return convert(fields, Position, "expect")


def facts(position):
    """A position as a set of (field, value) pairs, in which only the decks' order counts."""
    pairs = set()
    for name, value in msgspec.structs.asdict(position).items():
        if isinstance(value, dict):
            pairs.update((f"{name}.{key}", item) for key, item in value.items())
        elif isinstance(value, list):
            pairs.add((name, tuple(value if name in ORDERED else sorted(value))))
        else:
            pairs.add((name, value))
    return frozenset(pairs)
