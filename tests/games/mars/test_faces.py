"""What cards' faces say, and which are laid out."""

from engine.faces import Symbol
from games.mars.content.catalogue import CARDS
from games.mars.state import Phase
from tests.games.mars.helpers import WORDS, begin, n, names, new_game, table


def by_name(faces):
    return {face.name: face for face in faces}


def test_everything_that_can_be_looked_up_has_a_face():
    assert len({WORDS.face(None, name) for name in WORDS.cards(None)} - {None}) == len(CARDS)


def test_a_face_has_all_that_is_declared():
    face = WORDS.face(None, "Trees")
    assert (face.kind, face.cost, face.tags, face.points) == ("Automated", "13", ("plant",), "1 VP")
    assert (face.requirement, face.text) == ("Needs −4 °C or warmer", "+3 plant production, +1 plant.")
    assert face.icons == (Symbol("plants", "+3", framed=True), Symbol("plants", "1"))
    assert WORDS.face(None, "Steelworks").icons[:2] == (Symbol("energy", "−4"), Symbol("action"))


def test_the_opening_shows_everything_before_anything_is_chosen():
    match = new_game(prelude="on", colonies="on")
    kinds = [face.kind for face in WORDS.faces(match.view(), match.prompt)]
    assert kinds[:10] == ["Corporation"] * 2 + ["Prelude"] * 4 + ["Colony tile"] * 4
    assert len(kinds) == 20


def test_research_also_shows_tags_and_hand():
    offer = ["Trees", "Comet", "Mine", "Algae"]
    match = begin(table("Teractor", hand=["Fish", "Birds"], top=offer, phase=Phase.RESEARCH))
    *offered, tags, hand = WORDS.faces(match.view(), match.prompt)
    assert [face.name for face in offered] == offer
    assert (tags.icons, hand.text) == ((Symbol("Earth", "1"),), "Birds, Fish")
    assert "1 Earth" in tags.in_words()


def test_the_hand_has_discounts_and_dims_what_cannot_be_played():
    s = table("Teractor", hand=["Trees", "Sponsors", "Comet"], mc=10)
    sponsors, comet, trees = WORDS.sheet_faces(s, "Hand")
    assert (sponsors.cost, sponsors.dimmed, sponsors.note) == ("3", False, "Printed cost 6")
    assert (comet.dimmed, comet.note) == (True, "Costs 21 M€, you have 10")
    assert trees.dimmed
    assert "now −30 °C" in trees.note


def test_the_tableau_marks_resources_points_and_used_actions():
    s = table(played={"Tardigrades": 9, "Birds": 1, "Steelworks": 0, "Mine": 0, "Comet": 0}, used=[n("Birds")])
    faces = by_name(WORDS.sheet_faces(s, "Tableau"))
    assert (faces["Tardigrades"].note, faces["Tardigrades"].points) == ("9 microbes · Action ready", "2 VP")
    assert (faces["Birds"].note, faces["Birds"].dimmed) == ("1 animal · Action used", True)
    assert faces["Steelworks"].note == "Needs 4 energy, you have 0"
    assert faces["Events played"].text == "Comet"
    assert set(names(s.played)) - set(faces) == {"Comet"}


def test_a_choice_of_holder_shows_what_each_has():
    s = table(played={"Tardigrades": 2, "Ants": 1, "Symbiotic Fungus": 0})
    match = begin(s, "action:Symbiotic Fungus")
    notes = {face.name: face.note for face in WORDS.faces(match.view(), match.prompt)}
    assert notes == {"Tardigrades": "2 microbes", "Ants": "1 microbe"}
