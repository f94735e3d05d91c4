"""Packs that extend the stock one, and the limits on any pack's text."""

import re
import tomllib
from pathlib import Path

import pytest

from engine import pack_changes, pack_text, packs
from engine.faults import PackError, collecting
from engine.simulation import simulate
from games import GAME_IDS, load_game

STOCK = tomllib.loads("""
constants = { hand = 3, credits = 8 }
dice = [{ faces = 6 }, { faces = 8 }]
ship = [
  { name = "Tender", power = 1, final = { per = "base", size = 2 } },
  { name = "Cutter", power = 2, perk = "repair" },
  { name = "Twin", power = 3 },
  { name = "Twin", power = 4 },
]
era = [{ name = "First", launch = 1, cards = [{ name = "Probe", move = 1 }, { name = "Drill", build = 1 }] }]
""")
TENDER, CUTTER, *TWINS = STOCK["ship"]


@collecting()
def changed(text):
    return pack_changes.changed(STOCK, tomllib.loads(text))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("CONSTANTS.Hand = 4", {"constants": {"hand": 4, "credits": 8}}),
        ("dice = [{ faces = 4 }]", {"dice": [{"faces": 4}]}),
        ("ship = [{ Name = 'cutter', POWER = 9 }]", {"ship": [TENDER, CUTTER | {"power": 9}, *TWINS]}),
        ("ship = [{ name = 'New', power = 9 }]", {"ship": [*STOCK["ship"], {"name": "New", "power": 9}]}),
        ("ship = [{ name = 'Twin', remove = true }]", {"ship": [TENDER, CUTTER]}),
        ("ship = [{ name = 'Cutter', rename = 'Yawl' }]", {"ship": [TENDER, CUTTER | {"name": "Yawl"}, *TWINS]}),
        ("ship = [{ name = 'Yawl', replaces = 'Cutter' }]", {"ship": [TENDER, {"name": "Yawl"}, *TWINS]}),
        ("ship = [{ name = 'Cutter', clear = 'perk' }]", {"ship": [TENDER, {"name": "Cutter", "power": 2}, *TWINS]}),
        ("ship = [{ name = 'Cutter' }]\nclear = ['ship']", {"ship": [{"name": "Cutter"}]}),
        (
            "ship = [{ name = 'Tender', final = { per = 'card' } }]",
            {"ship": [TENDER | {"final": {"per": "card"}}, CUTTER, *TWINS]},
        ),
        (
            "ship = [{ name = 'Twin' }, { name = 'Twin', power = 7 }]",
            {"ship": [TENDER, CUTTER, TWINS[0], {"name": "Twin", "power": 7}]},
        ),
        (
            "era = [{ name = 'First', cards = [{ name = 'Probe', remove = true }] }]",
            {"era": [{"name": "First", "launch": 1, "cards": [{"name": "Drill", "build": 1}]}]},
        ),
    ],
)
def test_a_change_touches_only_what_it_names(text, expected):
    assert changed(text) == STOCK | expected


def test_changes_that_fit_nothing_are_all_reported():
    ships = "{ name = 'Tendre', remove = true }, { name = 'Twin', power = 1 }, { name = 'Cutter', remove = 7 }"
    with pytest.raises(PackError) as raised:
        changed(f"clear = ['dise']\nship = [{ships}]")
    for cause in ("did you mean 'dice'", "did you mean 'Tender'", "2 stock entries have this name", "true or false"):
        assert sum(cause in line for line in raised.value.lines) == 1


@pytest.mark.parametrize("game", [load_game("void"), load_game("spacecorp")], ids=lambda game: game.id)
def test_what_is_stored_is_whole_and_needs_no_stock_pack(game, monkeypatch):
    stock = packs.stock(game)
    pack = packs.parse(game, f'game = "{game.id}"\nname = "Mine"\nExtends = "Stock"')
    monkeypatch.setattr(game, "stock_pack", None)
    assert packs.split(pack.source)[1] == packs.split(stock.source)[1]
    assert packs.parse(game, pack.source) == pack


def test_a_part_of_a_pack_is_told_to_extend_the_stock_one():
    with pytest.raises(PackError, match='add extends = "stock"'):
        packs.parse(load_game("void"), 'game = "void"\nname = "Mine"\nconstants.hand_size = 4')


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (".".join("a" * 30_000) + " = 1", "at most 8 parts"),
        ("[" + ' . "a"' * 20 + "]", "at most 8 parts"),
        ("a = " + "[{b=" * 20, "at most 16 deep"),
        ("format = 0x" + "f" * 9000, "at most 64 characters"),
        ("a = '" + "9" * 20_000 + "'", "at most 10,000 characters"),
        ("a = [" + "1," * 60_000 + "]", "at most 100,000 keys"),
    ],
    ids=lambda value: value[:20],
)
def test_text_past_a_limit_is_refused_with_its_line(line, cause):
    with pytest.raises(PackError, match=f"^line 2: .*{cause}"):
        pack_text.tables(f"# a comment\n{line}\n")


def test_comments_and_texts_count_towards_no_other_limit():
    signs = "a." * 20 + "[" * 20 + "9" * 70
    text = f"# it's {signs}\na = \"\\\"{signs}\"\nb = '''\n'{signs}''''\nc = [{'1.5, ' * 20}]"
    assert pack_text.tables(text) == tomllib.loads(text)


def test_curly_quotes_are_named_as_the_cause():
    with pytest.raises(PackError, match=r"line 1.*game = “void”.*straight quotes"):
        pack_text.tables("game = “void”\n")


EXAMPLES = re.findall(r"(?ms)^```toml\n(.*?)^```", (Path(__file__).parents[2] / "docs/packs.md").read_text("utf-8"))


@pytest.mark.parametrize("number", [0, 1])
def test_the_manuals_examples_change_the_game_and_play(number):
    game, pack = packs.parse_any(map(load_game, GAME_IDS), EXAMPLES[number])
    assert packs.split(pack.source)[1] != packs.split(packs.stock(game).source)[1]
    assert simulate(game, pack, "1", "random").error is None
