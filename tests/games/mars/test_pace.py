"""The pace, and the board's words for it and for the cards in play."""

from games.mars.content.cards.card import Active
from games.mars.content.catalogue import CARD_NAMED, COLONY_TILES
from games.mars.rules.pace import Pace, pace
from games.mars.rules.scoring import shortfall
from games.mars.state import Colony
from tests.games.mars.helpers import MAXED, WORDS, begin, do, lavish_game, n, table


def late(**figures):
    """Two productions are left to spend, and 4 temperature, 4 oxygen and 2 Venus steps to make."""
    usual = {"generation": 12, "tr": 40, "mc": 30, "temperature": 0, "oxygen": 10, "oceans": 9, "venus": 26}
    return table(**usual | figures)


def test_production_comes_first_and_the_government_takes_the_dearest_steps():
    s = late(heat=3, energy=2, plants=2, production={"heat": 5, "energy": 1, "plants": 3, "mc": 5})
    assert pace(s) == Pace((2, 1, 0, 0), 0, 2, 5, 2 * 14 + 2 * 15 + 23, 30 + 2 * 45)


def test_the_last_production_cannot_be_spent():
    s = late(generation=14, energy=9, production={"heat": 20, "plants": 20})
    assert pace(s) == Pace((0, 0, 0, 0), 0, 0, 10, 4 * 14 + 4 * 23 + 2 * 15, 30)


def test_production_is_not_counted_twice_while_the_government_chooses():
    s = late(production={"heat": 8})
    before = pace(s)
    assert pace(begin(do(s, "pass")).view()) == before


def test_spare_heat_and_track_bonuses():
    assert pace(late(heat=99)).produced == (4, 0, 0, 0)
    assert pace(table()).bonuses == 2
    assert pace(late(temperature=8, oxygen=7)).bonuses == 0
    assert pace(late(**MAXED)) is None


def test_for_tr_63_the_government_is_no_help():
    assert pace(late(tr_goal=True, heat=16)) == Pace((2, 0, 0, 0), 0, 0, 21, 21 * 16, 110)


def test_the_parts_always_add_up_to_the_steps_left():
    for match in lavish_game(1, venus="off"):
        if ahead := pace(match.state):
            assert sum(ahead.produced) + ahead.bonuses + ahead.government + ahead.bought == shortfall(match.state)


def test_the_boards_words_have_the_pace_and_the_tableau():
    s = late(played={"Tardigrades": 3}, used=[n("Tardigrades")])
    for words in (WORDS.alt_text(s), WORDS.text_board(s)):
        assert "Pace: production 0, government 2; buy 8 for 132 M€, with 110 M€ in hand and to come." in words
        assert "Beginner Corporation. Tags: 1 microbe. Active: Tardigrades (3 microbes, used)." in words


def test_a_huge_tableau_is_cut_to_the_limits():
    s = table(played=[card.name for card in CARD_NAMED.values() if isinstance(card, Active)], fleets=3)
    s.colonies = {tile: Colony(6, 3, True) for tile in list(COLONY_TILES)[:4]}
    assert len(WORDS.alt_text(s)) <= 1024
    assert len(WORDS.text_board(s)) <= 2500
    assert " more." in WORDS.text_board(s)
