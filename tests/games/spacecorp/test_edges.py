"""Each Edge, as you play it and as the competition turns it up."""

import pytest

from games.spacecorp.content.model import MOVE
from games.spacecorp.game import GAME
from games.spacecorp.state import NONE, RIVAL
from tests.games.spacecorp.helpers import Table


def test_one_edge_a_turn_is_free():
    table = Table().give("Hack").play("Leak")
    assert (table.s.phase, len(table.s.hand)) == ("player", 3)
    assert not any("edge" in option for option in table.menu())


def test_an_edge_turned_up_on_your_turn_becomes_an_offer():
    table = Table().on_deck("Salvage").act("research", ("0", "1"))
    assert (table.s.offers[0], table.gains) == (table.card("Salvage"), (0, 0))


def test_salvage_takes_all_offers():
    table = Table().offer("Ion Tug", "Probe", "Ion Tug", "Leak").play("Salvage")
    assert (table.hand(), table.s.offers) == (["Ion Tug", "Ion Tug", "Leak", "Probe"], [NONE] * 4)


def test_its_salvage_gains_1t_and_clears_start_cards_which_can_chain():
    table = Table().offer("Probe", "Cargo Capsule", "Ion Tug", "Heavy Lifter")
    table.on_deck("Salvage", "Salvage", "Drill Rover", "Drill Rover", "Drill Rover").rival({"offers": (1,)})
    assert table.s.offers == [table.card(name) for name in ("Drill Rover", "Drill Rover", "Ion Tug", "Drill Rover")]
    assert table.gains == (0, 2)


def test_sabotage_removes_a_team_from_a_site_with_no_base():
    table = Table(3).put(1, "Research", side=RIVAL).rivals(1, 2, 3).play("Sabotage")
    assert list(table.prompt.options) == ["2", "3"]
    assert table.answer(3).s.rival_sites() == [1, 2]


def test_its_sabotage_sends_an_exposed_team_to_home_or_your_base():
    table = Table().teams(0, 3, 9, 10).put(3, "Research").turn_up("Sabotage")
    assert list(table.prompt.options) == ["9", "10"]
    assert list(table.answer(10).prompt.options) == ["0", "3"]
    assert [team.site for team in table.answer(3).s.teams] == [0, 3, 9, 3]


def test_teams_in_transit_or_beyond_are_safe_from_sabotage():
    flying = Table(3).teams(5)
    flying.s.teams[0].turns = 2
    assert flying.turn_up("Sabotage").s.teams[0].site == 5
    assert Table().teams(16).turn_up("Sabotage").s.teams[0].site == 16


def test_intercept_gives_another_turn_with_no_edge():
    table = Table().give("Leak").play("Intercept").act("pass")
    assert table.s.phase == "player"
    assert not any("edge" in option for option in table.menu())
    assert table.act("pass").s.phase == "rival"


def test_its_intercept_gives_it_another_turn():
    table = Table().turn_up("Intercept")
    assert GAME.is_automa_step(table.s)
    assert table.stack_rival((3,)).step().s.phase == "player"


def test_hack_reorders_its_top_three_cards_and_they_stay_known():
    table = Table().stack_rival((3,), (10,), (15,)).play("Hack")
    assert len(table.prompt.options) == 6
    table.answer(table.prompt.options[-1])
    GAME.conceal(table.s)
    GAME.redeal(table.s)
    assert [table.rival().s.rival_sites() for _ in range(3)] == [[15], [10, 15], [3, 10, 15]]
    assert table.s.rival_known == 0


def test_its_hack_discards_an_infra_card_and_uncovers_the_printed_move():
    table = Table().install("Printer Farm", "Survey Telescope").turn_up("Hack", 0)
    assert (table.s.infra, table.company.means(MOVE).infra) == ([NONE, table.card("Survey Telescope"), NONE], 1)


def test_leak_draws_two():
    assert Table().on_deck("Ion Tug", "Probe").play("Leak").hand() == ["Ion Tug", "Probe"]


@pytest.mark.parametrize("hand", [["Time"], ["Time", "Ion Tug"]])
def test_its_leak_discards_a_card_but_never_time(hand):
    assert Table().give(*hand).turn_up("Leak").hand() == ["Time"]


def test_negotiations_gains_2t_or_removes_a_bid():
    assert Table(3).play("Negotiations").gains == (2, 0)
    table = Table(3, contracts=True).rival({"contract": 7}).play("Negotiations", 6)
    assert (table.s.rival_teams_left(), table.gains) == (12, (0, 0))


def test_its_negotiations_bids_on_the_lowest_open_contract_or_gains_2t():
    assert Table(3, contracts=True).turn_up("Negotiations").s.contracts[5].rival_team
    assert Table(3).turn_up("Negotiations").gains == (0, 2)
