"""The pack reader: faults are named, and whatever it accepts can be played."""

import copy
import random
import re

import pytest
from msgspec import structs

from engine import packs
from engine.packs import Pack
from engine.schema import PackError
from games.spacecorp.content import schema
from games.spacecorp.game import GAME
from games.spacecorp.text import terms
from tests.games.spacecorp.helpers import STOCK, checked_game

_, TABLES = packs.split(STOCK.source)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (
            '"move 3", copies = 3',
            '"move 3", copies = 4',
            "era 1 (Mariners), cards: the game has 46 cards in this deck, but here are 47",
        ),
        ('"move 3", copies = 3', '"move 3", copies = 3, start = true', "12 Start cards"),
        ('"move 3", copies = 3', '"mvoe 3", copies = 3', "cards 6 (Ion Tug): unknown action 'mvoe'"),
        ('"move 3", copies = 3', '"move three", copies = 3', "cannot read the use 'move three'"),
        ('"move 3", copies = 3', '"move 3 / move x2", copies = 3', "both add to and multiply"),
        ('"move 3", copies = 3', '"shielded explore 3", copies = 3', "only move and build can be shielded"),
        ('"move 3", copies = 3', '"produce x2", copies = 3', "a multiplier is x2 to x4"),
        ('name = "Ion Tug"', 'name = "Time"', "kept for the game itself"),
        ('name = "Eros"', 'name = "luna"', "'luna' is used twice"),
        ('"Eros", region = "Near asteroids"', '"Eros", region = "Near asteroid"', "did you mean 'Near asteroids'"),
        ('"Near asteroids", explore = 2', '"Near asteroids", explore = 3', "(Sisyphus): explore must be 1 to 2"),
        ('"Metals", stack = "e1"', '"Metals", stack = "e2"', "6 e1 tiles, but here are 5"),
        ('"Metals", stack = "e1"', '"Metals", stack = "alien"', "unknown stack for this era"),
        ("{ sites = [16], copies = 4 }", "{ sites = [17], copies = 4 }", "site 17 will not do here; use 1 to 16"),
        ("{ sites = [16], copies = 4 }", "{ copies = 4 }", "exactly one of"),
        ("{ sites = [16], copies = 4 }", "{ contract = 1, copies = 4 }", "contract 1 is not a bid contract"),
        ("{ sites = [16], copies = 4 }", '{ progress = "Light Frame", copies = 4 }', "no progress cards"),
        ('rival = "Nova Capital"', 'rival = "Nova"', "(Lantern Institute): unknown rival 'Nova'"),
        ('head_start = "Ceres"', "", "'head_start' is missing"),
        ('head_start = "Ceres"', 'head_start = "Jupiter L4"', "a site that can be explored"),
        ('name = "Kestrel Launch"', 'name = "Random"', "kept for the game itself"),
        ("count = 5, symbol", "count = 6, symbol", "27 bases, but here are 28"),
        ("launch = 2", "launch = 2\ndistances = [[0]]", "17 rows of 17 numbers"),
    ],
)
def test_a_fault_is_refused_with_its_entry_and_cause(old, new, message):
    assert old in STOCK.source
    with pytest.raises(PackError, match=re.escape(message)):
        packs.parse(GAME, STOCK.source.replace(old, new))


def test_a_distance_matrix_replaces_the_regions_positions():
    tables = copy.deepcopy(TABLES)
    tables["era"][0]["distances"] = [[10 * (a < b) for b in range(17)] for a in range(17)]
    costs = GAME.read_content(tables).eras[0].move_costs
    assert (costs[0][1], costs[1][0]) == (14, 4)


@pytest.mark.parametrize("table", [schema.Powers, schema.Reward, schema.RivalPowers])
def test_every_effect_has_words_and_is_documented_in_the_stock_pack(table):
    comments = " ".join(line for line in STOCK.source.splitlines() if line.startswith("#"))
    for field in structs.fields(table):
        assert field.name in comments
        assert terms.effects(table(**{field.name: 1})) or field.name == "produce_cut_from"


def slots(value):
    """Every container in the tables, with each of its keys."""
    for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
        yield value, key
        if isinstance(inner, dict | list):
            yield from slots(inner)


def test_a_mangled_pack_is_refused_or_plays_to_its_end():
    dice, played = random.Random(1), 0
    for number in range(14):
        tables = copy.deepcopy(TABLES)
        holder, key = dice.choice(list(slots(tables)))
        holder[key] = dice.choice([0, 1, 4, 20, -1, "", [], {}, True] if number % 2 else [0, 1, 3])
        try:
            content = GAME.read_content(tables)
        except PackError:
            continue
        played += 1
        checked_game(Pack("spacecorp", "Mangled", str(number), content), number, every=40)
    assert 0 < played < 14


def test_the_longest_names_fit_every_message():
    source = STOCK.source
    for name in set(re.findall(r'name = "([^"]+)"', source)):
        source = source.replace(f'"{name}"', f'"{name:W<32}"')
    assert checked_game(packs.parse(GAME, source), 1, every=3).era == 2
