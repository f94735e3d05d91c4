"""The cards as faces, and the moves that save a press."""

from engine.faces import NEW_ROW, Symbol, in_words
from games.void.game import GAME
from render.cards.layout import lay_out
from render.void.cards import STYLE
from tests.card_checks import assert_drawn, assert_well_laid_out
from tests.games.void.helpers import PACK, STOCK, artifact, fill, operational, play, project, table, using, void_turn

WORDING = GAME.wording


def shown(match):
    return WORDING.faces(match.view(), match.prompt)


def test_everything_that_can_be_looked_up_has_a_face():
    for pack in (STOCK, PACK):
        assert all(WORDING.face(pack, name).name in name for name in WORDING.cards(pack))
    assert WORDING.face(STOCK, "No such card") is None


def test_the_first_releases_cards_are_drawn_too():
    for name in WORDING.cards(PACK):
        face = WORDING.face(PACK, name)
        assert_well_laid_out(face)
        assert face.kind in STYLE.colours
        assert all(STYLE.icon(icon.name, 46) for icon in face.icons if isinstance(icon, Symbol))


def test_a_face_has_its_price_cost_symbol_points_and_a_row_of_icons_for_each_side():
    face = WORDING.face(STOCK, "Star Charts")
    assert (face.kind, face.tags, face.cost, face.points) == ("Explore technology", ("Explore",), "5", "1 VP")
    assert face.requirement.startswith("To develop: 5 blue")
    assert face.icons[:3] == (Symbol("logistic", framed=True), Symbol("planet", "−1"), NEW_ROW)
    assert len({part.box[1] for part in lay_out(face).parts if part.role == "symbol"}) == 2


def test_an_owners_text_is_never_drawn():
    s = using(table(), '\n[[artifact]]\nname = "Keepsake"\nuse = "complete"\ntext = "My own words"\n')
    assert "My own words" in WORDING.cards(s.pack)["Keepsake"]
    assert "My own" not in WORDING.face(s.pack, "Keepsake").in_words()


def test_the_market_hides_operational_sides_and_dims_what_is_too_dear():
    s = table()
    s.credits = 4
    *market, alien = WORDING.sheet_faces(s, "Market")
    assert {(face.dimmed, face.note) for face in market} == {(True, "You have only 4 credits")}
    assert all(face.text.endswith("Operational: face down.") and NEW_ROW not in face.icons for face in market)
    assert alien.kind == "Alien system"


def test_the_empire_dims_a_project_with_the_reason_and_counts_stock():
    s = table("3R/2B", "2R/2G")
    project(s, "Ark")
    project(s, "Xenology")
    operational(s, "Bastion", stock=["2G/1Y"])
    artifact(s, "Time Lens")
    faces = {face.name: face for face in WORDING.sheet_faces(s, "Empire")}
    assert list(faces) == ["Ark", "Xenology", "Time Lens", "Bastion", "Nobody"]
    assert [faces[name].dimmed for name in ("Ark", "Xenology")] == [False, True]
    assert faces["Xenology"].note == "It needs 5 blue, and your best 2 cards make 3"
    assert faces["Bastion"].note == "1 card in stock"


def test_a_completed_ship_shows_its_sides_and_then_its_targets_with_the_odds_in_words():
    s = table("3R/2B", "2R/2G")
    match = play(s, f"build:{project(s, 'Ark')}")
    assert [face.text.split(":")[0] for face in shown(match)] == ["Logistic", "Operational"]
    match.play("operational")
    assert [face.name for face in shown(match)] == [s.content.aliens[s.aliens[-1]].name, "The Void"]
    assert_drawn(shown(match)[-1], STYLE)
    assert ["%" in line for line in WORDING.question(s, match.prompt).lines] == [True, True]


def test_a_defence_shows_the_ships():
    s = table()
    operational(s, "Ark")
    operational(s, "Tender")
    fill(s, 10)
    assert "+2 in defence" in in_words(shown(void_turn(s)))


def test_one_press_completes_a_project_on_either_side():
    s = table("3R/2B", "2R/2G", "2G/1Y")
    ark = project(s, "Ark")
    match = play(s)
    moves = WORDING.combined(s, match.prompt)
    assert [move.label.name for move in moves] == ["Build Ark, logistic", "Build Ark, operational"]
    assert moves[1].label.detail == "Power 1 · discard 2🟢/1⭐"
    for key, answer in moves[1].answers:
        assert match.prompt.key == key
        match.play(answer)
    assert s.in_empire(ark).operational


def test_only_the_card_that_brings_on_an_attack_is_confirmed():
    def stake(size, blockades=0):
        s = table("3R/2B", "2R/2G")
        move = f"build:{project(s, 'Ark')}"
        fill(s, size)
        s.blockades = blockades
        return WORDING.stake(s, play(s).prompt, move)

    assert stake(9) == "It makes 10 empire cards, so The Void attacks unless you blockade it."
    assert [stake(8), stake(9, blockades=1), stake(10)] == [None] * 3


def test_each_mark_on_the_board_has_a_tip_once_it_appears():
    def tips():
        return {tip.id for tip in WORDING.tips(s, play(s).prompt)}

    s = table()
    before = tips()
    operational(s, "Bastion", stock=["2G/1Y"])
    operational(s, "Trade Lanes")
    project(s, "Ark", damaged=True)
    s.blockades, s.void_cards = 1, [s.decks[0].pop()]
    assert {"board-cards", "board-deck"} <= before
    assert {"growth", "blockade-marks", "stock-halves", "damaged", "gold-figures"} <= tips() - before
