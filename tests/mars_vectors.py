"""Runs Terraforming Mars conformance vectors through the real engine: `python -m tests.mars_vectors FILE.jsonl.gz`.

A vector is a position, perhaps a move, and the right result. A move is answered from the game's own prompts, every
later choice but payments is explored, and the set of end positions must equal the expected one.
Exit status: 0 if all pass, 1 if any fails or is malformed, 2 if the file cannot be read or holds no vectors.
"""

import argparse
import codecs
import gzip
import itertools
import sys
import zlib
from pathlib import Path
from typing import Any, Literal

import msgspec
from msgspec import Struct

from engine import codec
from engine.chance import Chance
from engine.match import Match
from engine.prompts import IllegalAnswerError, PickOne, is_menu
from games.mars.cards import CARD_NAMED, CARDS, CORPORATIONS
from games.mars.game import GAME
from games.mars.rules.payment import card_bill, card_cost, project_cost
from games.mars.rules.scoring import score
from games.mars.rules.tableau import tableau
from games.mars.state import Mars, Phase
from games.mars.terms import OCEANS, OXYGEN, RESOURCE_IDS, TEMPERATURE, VENUS_SCALE, Tile
from games.mars.tharsis import NEIGHBOURS
from games.mars.vocabulary import Place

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


# Positions to states and back


def convert(value, kind, where):
    try:
        return msgspec.convert(value, kind)
    except msgspec.ValidationError as error:
        raise MalformedError(f"{where}: {error}") from None


def number_of(name):
    if name not in CARD_NAMED:
        raise MalformedError(f"there is no card {name!r}")
    return CARD_NAMED[name].number


def state_of(p):
    for field in ("resources", "production"):
        if getattr(p, field).keys() != set(RESOURCE_IDS):
            raise MalformedError(f"position.{field} must have exactly {', '.join(RESOURCE_IDS)}")
    s = Mars(
        chance=Chance("vector"),
        phase=Phase.OVER if p.ended else Phase.FIRST_ACTION if p.first_action else Phase.ACTIONS,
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


# Playing a move


def begin(s):
    return Match(GAME, None, s, one_step=True)


def recorded_mix(bill):
    """How the vectors pay inside a move: metal that fits, then M€, then heat; failing that, one more metal alone."""
    mix, due = {}, bill.cost
    metal = next((name for name in bill.means if name != "heat"), None)
    if metal:
        units, value = bill.means[metal]
        mix[metal] = min(units, due // value)
        due -= mix[metal] * value
    short = due - bill.cash
    if short > bill.means.get("heat", (0, 1))[0]:
        mix[metal] += 1
    elif short > 0:
        mix["heat"] = short
    return mix


def pay_as_told(match, cost, pay):
    """Only what stands in for M€ is asked, so the M€ are checked against what that leaves."""
    mix = {name: units for name, units in pay.items() if units and name != "mc"}
    if cost is None:
        bill = match.prompt.about
        match.answer(mix)
        cost = bill.rest(mix)
    elif mix:
        raise MismatchError(f"{', '.join(mix)} cannot pay for this")
    if cost != pay.get("mc", 0):
        raise MismatchError(f"the payment takes {cost} M€, not {pay.get('mc', 0)}")


def choose(match, option, what):
    if not is_menu(match.prompt) or option not in match.prompt.options:
        raise MismatchError(f"{what} is not a legal move")
    match.answer(option)


def make_move(s, move):
    """The match just after the move itself, perhaps waiting on a follow-up choice."""
    if move.type == "start":
        return make_start(s, move)
    if move.type == "first_action":
        if s.phase is not Phase.FIRST_ACTION:
            raise MismatchError("no first action is due")
        return begin(s)
    t, match = tableau(s), begin(s)
    if move.type == "play":
        card = CARDS[number_of(move.card)]
        bill = card_bill(s, card, t)
        choose(match, f"play:{card.number}", f"playing {card.name}")
        pay_as_told(match, None if bill.means and bill.cost else bill.cost, move.pay)
    elif move.type == "project":
        name = move.project.replace("_", "-")
        choose(match, f"project:{name}", f"the project {move.project}")
        pay_as_told(match, None if match.prompt and match.prompt.key == "pay" else project_cost(name, t), move.pay)
    elif move.type == "action":
        choose(match, f"action:{number_of(move.card)}", f"the action of {move.card}")
    elif move.type == "sell":
        cards = tuple(str(number_of(name)) for name in move.cards)
        choose(match, f"sell:{cards[0] if len(cards) == 1 else 'several'}", "this sale")
        if len(cards) != 1:
            match.answer(cards)
    elif move.type == "pass":
        choose(match, "pass", "passing")
        return begin(s)  # production and the Solar Phase are the next step
    else:
        choose(match, move.type.replace("_", ":"), move.type)
    return match


def make_start(s, move):
    corporation, cards = number_of(move.corporation), [number_of(name) for name in move.cards]
    if corporation not in CORPORATIONS:
        raise MalformedError(f"{move.corporation!r} is not a corporation")
    if s.corporation is not None:
        raise MismatchError("the game has already started")
    s.phase, s.offered, s.drawn = Phase.OPENING, [corporation], list(cards)
    match = begin(s)
    if match.prompt:
        match.answer(tuple(map(str, cards)))
    elif len(s.hand) < len(cards):
        raise MismatchError("the cards cannot be bought")
    return match


def outcomes(match):
    """The end of the step after every way of answering what is left of it."""
    prompt = match.prompt
    if prompt is None:
        yield facts(position_of(match.state))
        return
    if prompt.key == "pay":
        answers = [recorded_mix(prompt.about)]
    elif isinstance(prompt, PickOne):
        answers = prompt.options
    else:
        sizes = range(prompt.least, prompt.most + 1)
        answers = [picked for size in sizes for picked in itertools.combinations(prompt.options, size)]
    for answer in answers:
        branch = match.copy(one_step=True)
        branch.answer(answer)
        yield from outcomes(branch)


# Checking


def show(pairs):
    return ", ".join(f"{name} = {value}" for name, value in sorted(pairs, key=lambda pair: pair[0])) or "nothing more"


def check_move(vector, s):
    move = vector.move
    if move is None or move.type not in MOVE_FIELDS:
        raise MalformedError(f"move.type must be one of {', '.join(MOVE_FIELDS)}")
    if vector.kind != (move.type if move.type in ("pass", "start") else "move"):
        raise MalformedError(f"a vector of kind {vector.kind} cannot have a move of type {move.type}")
    given = {name for name in Move.__struct_fields__[1:] if getattr(move, name) is not None}
    if given != MOVE_FIELDS[move.type]:
        raise MalformedError(f"a {move.type} move takes {sorted(MOVE_FIELDS[move.type])}, not {sorted(given)}")
    patches = convert(vector.expect, list[dict[str, Any]], "expect")
    expected = {facts(patched(vector.position, patch)) for patch in patches}
    reached = set(outcomes(make_move(s, move)))
    missing, extra = expected - reached, reached - expected
    if not missing and not extra:
        return
    summary = f"{len(missing)} of {len(expected)} expected outcomes not reached, {len(extra)} unexpected"
    if not expected:
        raise MismatchError(summary)
    pairs = itertools.product(missing or expected, extra or reached)
    wanted, got = min(pairs, key=lambda pair: (len(pair[0] ^ pair[1]), show(pair[0] ^ pair[1])))
    raise MismatchError(f"{summary}; nearest: expected {show(wanted - got)}; got {show(got - wanted)}")


def legal_of(s):
    t, due = tableau(s), s.phase is Phase.FIRST_ACTION
    prompt = begin(codec.decode(GAME, None, codec.encode(s))).prompt
    options = prompt.options if is_menu(prompt) else []

    def arguments(verb):
        return [option.partition(":")[2] for option in options if option.startswith(f"{verb}:")]

    return Legal(
        cards={CARDS[int(n)].name: card_cost(s, CARDS[int(n)], t) for n in arguments("play")},
        actions=frozenset(names(map(int, arguments("action")))),
        projects={name.replace("-", "_"): project_cost(name, t) for name in arguments("project")},
        convert_plants="convert:plants" in options,
        convert_heat="convert:heat" in options,
        sell=bool(arguments("sell")),
        first_action=due,
    )


def points_of(s):
    points, result = score(s), GAME.result(s)
    cards = {CARDS[number].name: vp for number, vp in points.cards.items()}
    return Points(points.tr, points.greeneries, points.cities, cards, result.score, result.won)


def check(data):
    """Raises MalformedError or MismatchError unless the engine agrees with this decoded line."""
    vector = convert(data, Vector, "vector")
    s = state_of(vector.position)
    if vector.kind not in ("legal", "score"):
        check_move(vector, s)
        return
    got = legal_of(s) if vector.kind == "legal" else points_of(s)
    wanted = convert(vector.expect, type(got), "expect")
    fields = [name for name in got.__struct_fields__ if getattr(got, name) != getattr(wanted, name)]
    if fields:
        raise MismatchError("; ".join(f"{f}: expected {getattr(wanted, f)}, got {getattr(got, f)}" for f in fields))


def failure(line, number):
    """Which vector fails and why, or None if it passes."""
    name = f"line {number}"
    try:
        data = msgspec.json.decode(line)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        return f"{name}: malformed: not JSON ({error})"
    if isinstance(data, dict) and isinstance(data.get("id"), str):
        name = data["id"]
    try:
        check(data)
    except MalformedError as error:
        return f"{name}: malformed: {error}"
    except MismatchError as error:
        return f"{name}: {error}"
    except IllegalAnswerError as error:
        return f"{name}: the move was refused: {error}"
    except Exception as error:  # one impossible position must not hide the other vectors' results
        return f"{name}: the engine raised {error!r}"
    return None


def read_lines(path):
    """The numbered lines of a file, compressed or not, without the blank ones."""
    data = path.read_bytes()
    if data.startswith(b"\x1f\x8b"):
        data = gzip.decompress(data)
    lines = data.removeprefix(codecs.BOM_UTF8).splitlines()
    return [(number, line) for number, line in enumerate(lines, 1) if line.strip()]


def main(arguments=None):
    parser = argparse.ArgumentParser(prog="python -m tests.mars_vectors", description=__doc__)
    parser.add_argument("file", type=Path, help="one JSON vector a line, gzipped or plain")
    path = parser.parse_args(arguments).file
    try:
        lines = read_lines(path)
    except (OSError, EOFError, zlib.error) as error:
        print(f"Cannot read {path}: {getattr(error, 'strerror', None) or error}", file=sys.stderr)
        return 2
    if not lines:
        print(f"{path} holds no vectors", file=sys.stderr)
        return 2
    failed = 0
    for number, line in lines:
        if why := failure(line, number):
            failed += 1
            print(f"FAIL {why}")
    print(f"{len(lines) - failed} passed, {failed} failed")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
