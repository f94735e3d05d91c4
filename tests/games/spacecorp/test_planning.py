"""What the map and the sheets work out for a plan: odds, routes and radiation."""

import pytest

from games.spacecorp.rules import odds, routes
from games.spacecorp.state import RIVAL
from tests.games.spacecorp.helpers import WORDING, Table


def with_deck(table, *cards):
    """Past the Start cards, with only these left."""
    table.s.rival_discards += table.s.rival_deck
    table.s.rival_deck = []
    return table.stack_rival(*cards)


OFFER = {"offers": (1,)}


@pytest.mark.parametrize(
    ("team", "hits", "chance"),
    [(True, 0, 0), (True, 1, 4 / 10), (True, 2, 1 - 15 / 45), (False, 1, 0), (False, 2, 6 / 45)],
)
def test_odds_are_those_of_drawing_the_cards_needed_within_four_turns(team, hits, chance):
    table = with_deck(Table().rivals(*[3] * team), *[(3,)] * hits, *[OFFER] * (10 - hits))
    assert odds.site_odds(table.s)[3] == pytest.approx(chance)


def test_odds_count_redirects_and_leave_out_sites_with_a_base():
    table = with_deck(Table().put(3, "Research").rivals(1, 9), (3,), *[OFFER] * 9)
    chances = odds.site_odds(table.s)
    assert (chances[9], chances[1], 3 in chances) == (pytest.approx(0.4), 0, False)


def test_odds_use_cards_seen_by_a_hack_but_not_the_order_of_the_rest():
    table = with_deck(Table().rivals(3), (3,), *[OFFER] * 9)
    hidden = odds.site_odds(table.s)
    table.s.rival_deck.reverse()
    assert odds.site_odds(table.s) == hidden
    table.s.rival_deck.reverse()
    table.s.rival_known = 1
    assert odds.site_odds(table.s)[3] == 1
    assert "Luna: α move 5, rival team, explore 1, build 2, 100% risk" in WORDING.text_board(table.s)


def test_only_start_cards_threaten_while_they_top_the_deck():
    chances = odds.site_odds(Table().rivals(1, 3).s)
    assert (chances[1] > 0.4, chances[3]) == (True, 0)


def test_a_route_is_by_a_team_that_may_move_even_if_another_is_nearer():
    table = Table(2).teams(22, 0)
    assert routes.best_route(table.company, 23) == (1, 20, False)
    table.put(22, "Research").give("Fusion Drive")
    assert routes.best_route(table.company, 23) == (0, 2, True)
    assert routes.best_route(table.put(23, "Research", side=RIVAL).company, 23) is None


def test_radiation_is_what_this_player_would_pay():
    jupiter = Table(2).s.board.region_of[7]
    tables = (
        Table(2),
        Table(2, "Meridian Trust"),
        Table(2).put(8, "Shield Factory"),
        Table(2).learn("Radiation Resistant"),
    )
    assert [routes.region_radiation(table.company, jupiter) for table in tables] == [2, 3, 0, 0]
    assert [routes.flare_radiation(Table(3, hq).company, 3) for hq in ("Plain", "Keystone Orbital")] == [1, 0]
