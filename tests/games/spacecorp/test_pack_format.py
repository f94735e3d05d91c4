"""What a pack can say about HQs and entries, and packs of earlier releases."""

from pathlib import Path

import pytest

from engine import packs
from engine.schema import PackError
from games.spacecorp.content.model import MOVE
from games.spacecorp.game import GAME
from games.spacecorp.text.hqs import hq_text
from tests.games.spacecorp import helpers
from tests.games.spacecorp.helpers import STOCK, WORDING, Table, base, checked_game

OWN_HQS = """
[[hq]]
name = "Own"
number = "H7"
text = "**Bold** @everyone"
motto = "Typed in"
rival = "Theirs"
teams = [2, 2, 3]
cards = [0, 0, 0]
final = { per = "base" }
without = "both"
era_powers = [{ move = 2 }, {}, { move = 5 }]
bases = [{ base = "Refinery", to_era = 1, discount = 1 }]

[hq.turn]
start = { profit = 1 }
edges = 2
research_limit = 9
transport_first = true
new_offers = true
draw_at = 6
draw = 2

[[hq]]
name = "Shuttles"
motto = "Back for lunch"
rival = "Theirs"
teams = [2, 2, 3]
cards = [0, 0, 0]
final = { per = "base" }
turn = { transports = 2, transport_after_acting = true }

[[rival]]
name = "Theirs"
key = ["move"]

[[rival.eras]]

[[rival.eras]]
profit = 3
team_on_contract = 7
team_on_lagrange = true
teams = [7]
turns = 1
powers = { contract_profit = 4 }
"""
OWN = packs.parse(GAME, helpers.PACK.source + OWN_HQS)


@pytest.fixture(autouse=True)
def _own_pack(monkeypatch):
    monkeypatch.setattr(helpers, "PACK", OWN)


def test_a_power_or_a_change_to_a_base_can_hold_for_one_era_only():
    companies = [Table(era, "Own").company for era in (1, 2, 3)]
    assert [company.means(MOVE).bonus for company in companies] == [2, 0, 5]
    assert [company.types[base("Refinery")].discount for company in companies] == [1, 0, 0]
    assert "Only in era 1: +2 Move." in hq_text(companies[0].s.my_hq)


def test_an_hq_can_have_neither_cube():
    table = Table(2, "Own").on_stack("e2", "Microbes", "Artifact").play("Probe", 8).play("Probe", 11)
    assert table.s.wheels == [0, 0]
    assert "no Genetics; no Revelation" in hq_text(table.s.my_hq)


def test_an_hq_can_change_how_its_turn_begins_and_ends():
    table = Table(1, "Own").offer(*["Probe"] * 4).give(*["Ion Tug"] * 6).act("pass")
    assert (table.gains, len(table.s.hand), table.s.discards[-4:]) == ((1, 0), 8, [table.card("Probe")] * 4)
    assert "research" in table.menu()


def test_an_hq_can_change_its_edges_and_transports():
    table = Table(1, "Own").give("Hack").play("Leak").play("Leak")
    assert not any("edge" in option for option in table.menu())
    assert "move:1:2" in Table(1, "Own").put(1, "Spaceport").act("transport:0:1").menu()
    table = Table(1, "Shuttles").teams(1).give("Habitat Kit").act("hold").act("build:1", base("Spaceport"))
    assert table.act("transport:1:0").menu() == ["transport:0:1", "pass"]


def test_a_rival_can_have_set_up_and_powers_by_era():
    tables = [Table(era, rival="Theirs", fresh=True).step() for era in (1, 2, 3)]
    assert [(t.s.profit[1], t.s.rival_turns, t.s.rival_teams_left()) for t in tables] == [
        (0, 1, 12),
        (3, 2, 9),
        (0, 1, 10),
    ]
    assert tables[1].s.rival_sites() == [7, 12]
    bids = [Table(era, rival="Theirs", contracts=True).rival({"contract": 6}).rival({"contract": 6}) for era in (1, 2)]
    assert [table.gains[1] - table.s.contracts[5].award for table in bids] == [0, 4]


def test_such_hqs_play_to_the_end():
    for hq in ("own", "shuttles"):
        assert checked_game(OWN, 1, every=25, options={"hq": hq}).phase == "over"


def test_a_printed_number_and_the_owners_text_are_shown_and_stay_text():
    assert WORDING.cards(OWN)["Own"].endswith("No. H7.\n> \\*\\*Bold\\*\\* @\u200beveryone")
    pack = packs.parse(GAME, STOCK.source.replace('"Ion Tug",', '"Ion Tug", number = 17, text = "move 9",'))
    assert WORDING.cards(pack)["Ion Tug"] == "Mariners card: Move 3. No. 17.\n> move 9"


def test_every_fault_is_reported_at_once():
    source = STOCK.source
    mistakes = {
        '"move 3", copies = 3': '"mvoe 3", copies = 4',
        '"move 8"': '"move eight"',
        '"Eros", region = "Near asteroids"': '"Eros", region = "Near asteroid"',
        "{ sites = [16], copies = 4 }": "{ sites = [17], copies = 4 }",
        'motto = "Fast ships, far stars"': "motto = 3",
        "team_on_contract = 6": "eras = [{}, { team_on_contract = 1, teams = [25] }]",
    }
    for old, new in mistakes.items():
        source = source.replace(old, new)
    with pytest.raises(PackError) as error:
        packs.parse(GAME, source)
    causes = ("'mvoe'", "here are 47", "'move eight'", "'Near asteroid'", "site 17", "motto", "not a bid", "site 25")
    assert [cause for cause in causes if cause not in str(error.value)] == []
    assert len(error.value.lines) == len(causes)


def test_the_rules_quote_the_pack_in_play():
    source = STOCK.source.replace("claim_profit = 2", "claim_profit = 9").replace('"Refinery"', '"Works"')
    topics = WORDING.rules_for(packs.parse(GAME, source))
    assert ("pays it 9T" in topics["Bases"], "**Works**" in topics["Bases"]) == (True, True)
    assert list(topics) == list(WORDING.topics)
    assert "What is reconstructed" in topics
    assert not any(text.endswith("…") for text in WORDING.topics.values())


@pytest.mark.parametrize(
    "path", sorted(Path(__file__).with_name("releases").glob("*.toml")), ids=lambda path: path.name
)
def test_a_released_pack_loads_and_plays_to_its_end(path):
    pack = packs.parse(GAME, packs.read_source(path))
    assert checked_game(pack, 1, every=25).phase == "over"
    assert list(WORDING.rules_for(pack)) == list(WORDING.topics)
