"""What the player is told."""

import ast
from importlib import resources

import pytest

from engine.match import Match, first_state
from engine.simulation import play_out
from games.spacecorp.game import GAME
from games.spacecorp.state import NONE, RIVAL
from games.spacecorp.text.narration import Narrator
from tests.games.spacecorp.helpers import STOCK, WORDING, Table, base


def test_every_kind_of_event_has_a_sentence():
    sources = (
        file.read_text("utf-8") for file in resources.files("games.spacecorp").iterdir() if file.name.endswith(".py")
    )
    calls = (node for source in sources for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call))
    kinds = {call.args[0].value.replace("-", "_") for call in calls if getattr(call.func, "attr", "") == "note"}
    assert kinds == {name for name in vars(Narrator) if not name.startswith("_")}


def test_a_move_shows_its_cost_its_payment_and_its_radiation():
    table = Table(2).give("Torch Ship").step()
    assert table.label("move:0:7").name == "Move to Jupiter L4 (7)"
    assert table.label("move:0:7").detail.startswith("Cost 7: use infra + Move 8, ☢ −2T")


def test_a_payment_being_mixed_shows_its_total_and_whether_it_is_shielded():
    table = Table(2).give("Ice-Hulled Cruiser", "Fusion Drive").act("move:0:7", by_hand=True)
    both = tuple(table.prompt.options)
    assert WORDING.describe(table.s, table.prompt, both).endswith("Move 9 for a cost of 7. Shielded.")
    assert WORDING.describe(table.s, table.prompt, both[1:]).endswith("Move 7 for a cost of 7. Radiation costs 2T.")


def test_moves_to_free_sites_come_first_and_cheapest_first():
    table = Table().put(1, "Research", side=RIVAL).give("Nuclear Stage", "Heavy Lifter").step()
    moves = [option for option in WORDING.order(table.s, table.prompt) if "move" in option]
    assert (moves[0], moves[-1]) == ("move:0:2", "move:0:1")


@pytest.mark.parametrize(
    ("verb", "name", "reason"),
    [
        ("move", "Move to Halley's Comet (15)", "it costs 4, and your cards and infra make Move 1 at most"),
        ("explore", "Explore Luna (3)", "you have no team there"),
        ("build", "Build at Eros (9)", "it has to be explored first"),
        ("colonize", "Colonize Eros (9)", "colonies come in the third era"),
        ("produce", "Produce", "none of your bases produces anything"),
        ("upgrade", "Upgrade: Move 2", "that card is not in your hand"),
    ],
)
def test_a_move_that_cannot_be_made_says_why(verb, name, reason):
    assert WORDING.blocked(Table().teams("Eros").s, verb)[name] == reason


def test_passing_leaving_for_beyond_and_a_pointless_move_are_confirmed():
    table = Table().put(3, "Research", "Ice", side=RIVAL).give(*["Nuclear Stage"] * 4).step()
    warned = [option for option in table.prompt.options if WORDING.warning(table.s, table.prompt, option)]
    assert warned == ["move:0:3", "move:0:16", "pass"]


def test_a_base_is_chosen_knowing_its_profit_and_the_competitions_claim():
    table = Table().found(3, "Vista", by=RIVAL).teams(3).give("Habitat Kit").act("build:3")
    assert table.label(base("Attraction")).name == "Attraction (+3T)"
    assert "it will gain 1T" in WORDING.question(table.s, table.prompt).lines[-1]


def test_a_waiting_team_says_what_it_lacks():
    table = Table().teams("Sisyphus", "Eros").found("Eros", "Ice").give("Scout Lander").step()
    assert WORDING.question(table.s, table.prompt).lines[0] == (
        "**Waiting:** Eros needs Build 2 (you can make 0); Sisyphus needs Explore 2 (you can make 1)"
    )


def test_a_move_that_wins_a_contract_says_so_and_whether_that_ends_the_era():
    table = Table(contracts=True).put(8, "Research", "Metals").found(9, "Ores").teams(9).give("Pilot Plant").step()
    assert table.label("build:9").detail.endswith("wins contract 3")
    for row in (0, 1, 3, 4, 6):
        table.s.contracts[row].holder = RIVAL
    assert "wins contract 6, ending the era" in table.label("produce:1").detail
    assert (table.at(9).owner, table.s.turn.produced) == (NONE, 0)


def test_the_stock_packs_text_board_is_whole_and_names_every_site():
    match = Match(GAME, STOCK, first_state(GAME, STOCK, "1"))
    for _ in play_out(match, "random", "1"):
        board = WORDING.text_board(match.state)
        assert all(site.name in board for site in match.state.board.sites)
        assert not board.endswith("…")
