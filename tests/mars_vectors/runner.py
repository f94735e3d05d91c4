"""Runs Terraforming Mars conformance vectors through the real engine: `python -m tests.mars_vectors FILE.jsonl.gz`.

A vector is a position, perhaps a move, and the right result. A move is answered from the game's own prompts, every
later choice but payments is explored, and the set of end positions must equal the expected one.
It exits with 1 if any vector fails or is malformed, or if the file cannot be read or holds none.
"""

import argparse
import codecs
import gzip
import itertools
import sys
import zlib
from pathlib import Path
from typing import Any

import msgspec

from engine.prompts import IllegalAnswerError, is_menu
from games.mars.content.catalogue import CARDS
from games.mars.content.terms import RESOURCE_IDS
from games.mars.game import GAME
from games.mars.rules.colonies import payable_fees
from games.mars.rules.moves import (
    ConvertHeat,
    ConvertPlants,
    FundProject,
    PlayCard,
    SellCard,
    TradeWith,
    UseAction,
    parse_move,
)
from games.mars.rules.payment import card_cost, project_cost
from games.mars.rules.scoring import score
from games.mars.rules.tableau import tableau
from games.mars.state import Phase
from tests.mars_vectors.format import (
    MOVE_FIELDS,
    Legal,
    MalformedError,
    MismatchError,
    Move,
    Points,
    Vector,
    convert,
    facts,
    names,
    patched,
    state_of,
)
from tests.mars_vectors.moves import begin, make_move, outcomes


def show(pairs):
    return ", ".join(f"{name} = {value}" for name, value in sorted(pairs, key=lambda pair: pair[0])) or "nothing more"


def check_move(vector, s):
    move = vector.move
    if move is None or move.type not in MOVE_FIELDS:
        raise MalformedError(f"move.type must be one of {', '.join(MOVE_FIELDS)}")
    if vector.kind != (move.type if move.type in ("pass", "start") else "move"):
        raise MalformedError(f"a vector of kind {vector.kind} cannot have a move of type {move.type}")
    given = {name for name in Move.__struct_fields__[1:] if getattr(move, name) is not None}
    wanted = MOVE_FIELDS[move.type]
    if move.type == "start":
        wanted = wanted | {"preludes" if name == "prelude" else name for name in vector.position.expansions}
    if given != wanted:
        raise MalformedError(f"a {move.type} move takes {sorted(wanted)}, not {sorted(given)}")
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
    waiting = frozenset(names(s.preludes))
    prompt = begin(s).prompt
    moves = [parse_move(option) for option in prompt.options] if is_menu(prompt) else []
    playable = [CARDS[move.card] for move in moves if isinstance(move, PlayCard)]
    projects = [move.project for move in moves if isinstance(move, FundProject)]
    trades = frozenset(names(move.tile for move in moves if isinstance(move, TradeWith)))
    return Legal(
        cards={card.name: card_cost(s, card, t) for card in playable},
        actions=frozenset(names(move.card for move in moves if isinstance(move, UseAction))),
        projects={name.replace("-", "_"): project_cost(name, t) for name in projects},
        convert_plants=ConvertPlants() in moves,
        convert_heat=ConvertHeat() in moves,
        sell=any(isinstance(move, SellCard) for move in moves),
        first_action=due,
        preludes=waiting,
        trades=trades,
        trade_fees={RESOURCE_IDS[resource]: fee for resource, fee in payable_fees(s).items() if trades},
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
    if vector.move is not None:
        raise MalformedError(f"a vector of kind {vector.kind} has no move")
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
    parser.add_argument("files", nargs="+", type=Path, metavar="file", help="one JSON vector a line, gzipped or plain")
    lines = []
    for path in parser.parse_args(arguments).files:
        try:
            found = read_lines(path)
        except (OSError, EOFError, zlib.error) as error:
            print(f"Cannot read {path}: {getattr(error, 'strerror', None) or error}", file=sys.stderr)
            return 1
        if not found:
            print(f"{path} holds no vectors", file=sys.stderr)
            return 1
        lines += found
    failed = 0
    for number, line in lines:
        if why := failure(line, number):
            failed += 1
            print(f"FAIL {why}")
    print(f"{len(lines) - failed} passed, {failed} failed")
    return 1 if failed else 0
