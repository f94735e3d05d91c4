"""The components, the factions and the deal."""

import pytest

from games.void.content.terms import SYMBOLS
from games.void.game import GAME
from games.void.rules import empire, resources, scoring
from tests.games.void.helpers import PACK, deal, events, leave, logistic, operational, play, table

FACTIONS = {
    # Operational sides by row, then projects by kind.
    "star-union": ([[True], [], [False]], [0, 1, 2]),
    "community": ([[False], [], [True]], [0, 1, 2]),
    "bionics": ([[], [False], [False]], [0, 1, 2]),
    "episcopacy": ([[False], [True], []], [0, 1, 2]),
    "the-league": ([[False], [], [False]], [1, 2, 2]),
    "clone-clans": ([[False], [False], []], [0, 0, 2]),
}


def test_1_6_the_void_starts_with_nothing_in_phase_one():
    s = deal()
    assert (s.counter, scoring.void_score(s), s.void_cards, s.blockades, s.phase) == (0, 0, [], 0, 1)


@pytest.mark.parametrize("faction", FACTIONS)
def test_2_each_faction_gets_its_starting_cards_and_they_trigger_nothing(faction):
    s = deal(faction)
    sides, projects = FACTIONS[faction]
    assert [[built.operational for built in row] for row in s.empire] == sides
    assert [s.card(project.card).kind for project in s.projects] == projects
    assert (s.credits, s.vp, len(s.hand)) == (8, 0, 3)
    assert s.stock() == []


def test_the_default_faction_follows_from_the_seed():
    assert GAME.options(PACK)["faction"] == "random"
    assert {deal(seed=str(seed)).faction for seed in range(40)} == set(range(6))


@pytest.mark.parametrize(
    ("faction", "card", "is_operational", "symbol"),
    [
        ("star-union", "Ark", True, "Exterminate"),
        ("community", "Bastion", True, "Exploit"),
        ("bionics", "Think Tanks", False, "Expand"),
        ("episcopacy", "Xenology", True, "Explore"),
        ("the-league", "Bastion", False, "Exploit"),
        ("clone-clans", "Ark", False, "Expand"),
    ],
)
def test_a_card_in_both_of_a_factions_groups_counts_twice(faction, card, is_operational, symbol):
    s = table(faction=faction)
    own, other = (operational, logistic) if is_operational else (logistic, operational)
    own(s, card, symbol)
    assert scoring.score(s).faction == [1, 1]
    other(s, card, next(name for name in SYMBOLS if name != symbol) if card in ("Ark", "Bastion") else symbol)
    assert scoring.score(s).faction == [1, 1 if card in ("Ark", "Bastion") else 2]


@pytest.mark.parametrize(
    ("faction", "effect", "colour"),
    [
        ("star-union", "repair", 0),
        ("community", "limit any", 2),
        ("bionics", "peek", 1),
        ("episcopacy", "discount artifact", 1),
        ("clone-clans", "discount ship", 0),
    ],
)
def test_faction_abilities_and_artifact_colours(faction, effect, colour):
    s = table(faction=faction)
    assert (empire.bonus(s, effect), s.own_faction.colour) == (1, colour)


def test_the_league_gains_a_credit_on_each_trade():
    s = table("3R/2B", faction="the-league")
    play(s, "trade:red")
    assert (s.credits, s.own_faction.colour) == (8 + 3 + 1, 2)


@pytest.mark.parametrize(("faction", "third"), [("bionics", 31), ("community", 31)])
def test_3_4_two_ships_mark_the_middle_pile_and_the_top_of_the_bottom_pile(faction, third):
    deals = [deal(faction, str(seed)) for seed in range(200)]
    assert {(len(s.resources), s.markers[1]) for s in deals} == {(3 * third, third)}
    assert {s.markers[0] for s in deals} == set(range(third, 2 * third + 1))
    assert [deals[0].card(number).kind for number in deals[0].marker_ships] == [0, 0]


def test_the_thirds_option_lays_the_first_marker_on_the_middle_pile():
    assert {tuple(deal("bionics", str(seed), phase_markers="thirds").markers) for seed in range(5)} == {(62, 31)}


@pytest.mark.parametrize(("marker", "phase"), [(50, 2), (31, 3)])
def test_7_8_a_marker_begins_the_next_phase_as_soon_as_it_is_on_top(marker, phase):
    s = table()
    s.markers = [50, 31]
    leave(s, marker + 2)
    resources.draw_into(s, s.hand, 1)
    assert s.phase == phase - 1
    resources.draw_into(s, s.hand, 1)
    assert (s.phase, len(s.hand), events(s, "phase")) == (phase, 2, [(phase,)])


def test_markers_that_lie_together_skip_phase_two():
    s = table()
    s.markers = [31, 31]
    leave(s, 32)
    resources.turn_over(s)
    assert s.phase == 3


def test_a_view_hides_the_first_marker_and_an_imagined_game_never_puts_it_behind_the_player():
    views = {tuple(play(deal("bionics", str(seed))).view().markers) for seed in range(6)}
    assert views == {(31, 31)}
    s = deal("bionics")
    s.markers[0] = 33
    leave(s, 35)
    assert {play(s).imagine(str(seed)).state.markers[0] for seed in range(40)} == {31, 32, 33, 34}
