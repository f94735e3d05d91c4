"""One-press moves, long menus, confirmations, card pictures and the poster's figures."""

from cogs.screens.board import Board
from cogs.screens.controls import Focus
from cogs.screens.live import live
from cogs.transport.screen import Menu, Powers
from engine.history import Position, snapshots
from engine.match import Match
from games.spacecorp.game import GAME
from games.spacecorp.state import YOU
from services import typed
from services.words import narrate
from tests.contract.test_table import table_at
from tests.games.spacecorp.helpers import PACK, STOCK, WORDING, Table, base
from tests.playthrough import positions


def combined(table):
    return {move.label.name: move for move in WORDING.combined(table.step().s, table.prompt)}


def seated(table):
    position = Position.begin(GAME, PACK, "1")
    position.match = Match(GAME, PACK, table.s)
    return table_at(position)


def test_a_build_lists_each_base_with_its_profit_and_the_contract_that_only_it_wins():
    table = Table(contracts=True).found(9, "Vista").teams(9).give("Habitat Kit")
    table.put(1, "Spaceport").put(3, "Research").put(11, "Refinery")
    table.s.contracts[7].card = [contract.name for contract in table.s.board.contracts].index("Conglomerate")
    moves = combined(table)
    attraction = moves["Build Attraction at Eros (9), +3T"]
    assert attraction.answers == [("action", "build:9"), ("base", str(base("Attraction")))]
    assert attraction.label.detail.startswith("📜 wins contract 8 · Cost 3")
    assert "📜" not in moves["Build Research at Eros (9)"].label.detail


def test_a_typed_build_still_needs_only_the_site():
    table = seated(Table().found(9, "Vista").teams(9).give("Habitat Kit"))
    assert [typed.read_verb(table, "build", text) for text in ("eros", "")] == ["build:9"] * 2
    assert typed.read_verb(table, "build", "refinery eros") == f"build:9:{base('Refinery')}"


def test_an_upgrade_with_no_blank_slot_says_what_each_choice_covers():
    moves = combined(Table().install(None, "Launch Pad", "Printer Farm").give("Reusable Booster"))
    assert moves["Upgrade: Move 2 in slot 1"].label.detail.startswith("Covers the printed Move 1")
    assert moves["Upgrade: Move 2 in slot 3"].label.detail == "Replaces Build 1 · it returns to your hand"


def test_research_from_the_deck_is_one_press_and_spends_no_research_card():
    table = Table().give("Orbital Clinic").on_deck("Probe", "Ion Tug", "Ion Tug")
    table.answer(*(answer for _, answer in combined(table)["Research: draw 2 unseen"].answers))
    assert table.hand() == ["Ion Tug", "Ion Tug", "Orbital Clinic", "Probe"]


def test_a_long_move_menu_opens_with_the_teams_and_each_has_its_own_page():
    table = seated(Table().teams(0, 3).put(3, "Research").give(*["Nuclear Stage"] * 4))

    def menu(page):
        return next(row for row in live(table, Board(), Focus(0, page), Powers()).rows if isinstance(row, Menu)).choices

    assert [choice.label for choice in menu(0)[:2]] == ["Team α at Earth…", "Team δ at Luna…"]
    assert len(menu(0)) == 25
    *moves, back = menu(2)
    assert ({move.value for move in moves}, back.label) == ({f"move:3:{n}" for n in range(17) if n != 3}, "Back")


def test_only_an_action_that_spends_much_has_a_stake():
    table = Table().give(*["Launch Pad"] * 5).step()
    assert WORDING.stake(table.s, table.prompt, "move:0:1") is None
    assert WORDING.stake(table.s, table.prompt, "move:0:9") == "It spends 5 of your 5 cards."
    table = Table().give("Time", "Ion Tug").step()
    assert WORDING.stake(table.s, table.prompt, "move:0:9") == "It spends your Time card."
    table = Table(2).give("Mass Driver").step()
    assert WORDING.stake(table.s, table.prompt, "move:0:7") == "It spends 5T."


def test_the_hand_dims_what_cannot_be_used_and_says_why_then_shows_the_offers():
    faces = WORDING.sheet_faces(Table().give("Export Licence", "Ion Tug", "Ion Tug").offer(*["Probe"] * 4).s, "Hand")
    assert [(face.name, face.dimmed, face.note) for face in faces[:3]] == [
        ("Ion Tug", False, "2 copies"),
        ("Export Licence", True, "None of your bases produces anything"),
        ("Probe", False, "Offer 1"),
    ]


def test_everything_that_can_be_looked_up_has_a_face():
    assert [name for name in WORDING.cards(STOCK) if not WORDING.face(STOCK, name)] == []


def test_profit_is_kept_by_source_or_by_era_in_a_game_from_before_that():
    table = Table(length=1, contracts=True).on_stack("e1", "Vista").teams(9).put(3, "Research", "Metals")
    table.s.profit[YOU] = 0
    table.give("Drill Rover").act("explore:9").give("Export Licence").act("produce:1").build(9, "Attraction").end_era()
    assert [profit for _, profit in WORDING.score_sources(table.s)] == [1, 1, 2, 3, 0]
    table.s.earned = []
    assert WORDING.score_sources(table.s) == [("Mariners", 7), ("Final profit", 0)]


def test_a_snapshot_tells_of_exactly_the_bases_that_its_picture_adds():
    seen = {}
    for position in positions(GAME, 0):
        view = position.view()
        if view.era:
            break
        seen[len(snapshots(position.steps))] = sum(len(site.bases) for site in view.sites)
    told = 0
    for number, events in enumerate(snapshots(position.steps)[:-2], 1):
        told += sum(line.startswith(("You build", "It builds")) for line in narrate(GAME, view, events))
        assert told == seen.get(number, 0)
    assert told > 3
