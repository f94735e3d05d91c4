"""The vector format, and its positions as states and back."""

from typing import Any, Literal

import msgspec
from msgspec import Struct

from engine.chance import Chance
from games.mars.content.catalogue import CARD_NAMED, CARDS, CORPORATIONS
from games.mars.content.terms import OCEANS, OXYGEN, RESOURCE_IDS, TEMPERATURE, VENUS_SCALE, Tile
from games.mars.content.tharsis import NEIGHBOURS
from games.mars.content.vocabulary import Place
from games.mars.state import Mars, Phase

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
MERGED = ("resources", "production", "played", "tiles")
MOVE_FIELDS = {
    "play": {"card", "pay"},
    "project": {"project", "pay"},
    "action": {"card"},
    "sell": {"cards"},
    "start": {"corporation", "cards"},
    **{name: set() for name in ("convert_plants", "convert_heat", "first_action", "pass")},
}


class MalformedError(Exception):
    """The vector is not in the format."""


class MismatchError(Exception):
    """The engine disagrees with the vector."""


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


class Move(Struct, forbid_unknown_fields=True):
    type: str
    card: str | None = None
    project: str | None = None
    corporation: str | None = None
    cards: list[str] | None = None
    pay: dict[Literal["mc", "steel", "titanium", "heat", "floaters"], int] | None = None


class Legal(Struct, forbid_unknown_fields=True):
    cards: dict[str, int]
    actions: frozenset[str]
    projects: dict[str, int]
    convert_plants: bool
    convert_heat: bool
    sell: bool
    first_action: bool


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


def phase_of(p):
    if p.ended:
        return Phase.OVER
    return Phase.FIRST_ACTION if p.first_action else Phase.ACTIONS


def state_of(p):
    for field in ("resources", "production"):
        if getattr(p, field).keys() != set(RESOURCE_IDS):
            raise MalformedError(f"position.{field} must have exactly {', '.join(RESOURCE_IDS)}")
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
    )
    if s.corporation is not None and (s.corporation not in CORPORATIONS or s.corporation not in s.played):
        raise MalformedError(f"{p.corporation!r} is not a corporation in position.played")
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
        first_action=s.phase is Phase.FIRST_ACTION,
        ended=s.phase in (Phase.FINAL_GREENERIES, Phase.OVER),
    )


def patched(position, patch):
    fields = msgspec.structs.asdict(position)
    for name, value in patch.items():
        fields[name] = fields[name] | value if name in MERGED and isinstance(value, dict) else value
    return convert(fields, Position, "expect")


def facts(position):
    """A position as a set of (field, value) pairs, in which only the deck's order counts."""
    pairs = set()
    for name, value in msgspec.structs.asdict(position).items():
        if isinstance(value, dict):
            pairs.update((f"{name}.{key}", item) for key, item in value.items())
        elif isinstance(value, list):
            pairs.add((name, tuple(value if name == "deck" else sorted(set(value)))))
        else:
            pairs.add((name, value))
    return frozenset(pairs)
