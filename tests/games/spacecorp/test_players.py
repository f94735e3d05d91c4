"""The coach and the greedy player. Their strength is measured by benchmarks.spacecorp_balance."""

import pytest

from engine.names import slug
from engine.simulation import advise, simulate
from games.spacecorp.game import GAME
from games.spacecorp.state import RIVAL
from tests.games.spacecorp.helpers import STOCK, Table, base, checked_game


def advice(table, player="coach"):
    return advise(table.match or table.step().match, player)


def test_the_coach_builds_to_win_a_contract_and_says_so():
    table = Table(contracts=True).put(8, "Research").found(9, "Ice").teams(9).give("Habitat Kit")
    assert advice(table).answer == "build:9"
    assert "fulfils contract 3" in advice(table).reason


def test_the_coach_researches_for_what_its_plan_lacks():
    table = Table(contracts=True).put(8, "Research").found(9, "Metals").teams(9)
    table.offer("Ion Tug", "Nuclear Stage", "Habitat Kit", "Ion Tug")
    assert (advice(table).answer, advice(table).reason) == ("research", "You need Build 3 for Eros, and are 3 short.")
    assert "2" in advice(table.answer("research")).answer


def test_on_the_last_turn_the_coach_takes_profit_now():
    table = Table(3).put(1, "Refinery", "Rich belt").found(2, "Introvs").teams(2).give("Arcology", "Arcology")
    table.s.rival_deck.clear()
    assert advice(table.act("build:2")).answer == str(base("Attraction"))


def test_the_coach_does_not_end_a_game_that_it_is_losing():
    for rivals_profit, ends in ((10, True), (40, False)):
        table = Table(contracts=True, length=1).put(8, "Research").found(9, "Ice").teams(9).give("Habitat Kit")
        for row in (0, 1, 3, 4, 5):
            table.s.contracts[row].holder = RIVAL
        table.s.profit[RIVAL] = rivals_profit
        assert (advice(table).answer == "build:9") == ends


def test_the_coach_brings_a_stranded_team_back_to_a_base():
    table = Table(contracts=True).put(3, "Research", "Ice", side=RIVAL).put(1, "Research").teams(3)
    table.give(*["Supply Convoy"] * 8)
    assert (advice(table).answer, "only Move to a base" in advice(table).reason) == ("move:3:1", True)


def test_the_coach_transports_an_idle_team_to_a_better_start():
    table = Table(contracts=True).found(9, "Ice").teams(0, 9).give("Habitat Kit", "Drill Rover")
    assert advice(table.act("hold").act("build:9", base("Spaceport")).step()).answer == "transport:0:9"


def test_greedy_takes_the_largest_gain_at_once():
    table = Table().put(3, "Refinery", "Metals").found(9, "Vista").teams(9).give("Habitat Kit", "Pilot Plant")
    assert advice(table, "greedy").answer == "build:9"
    assert advice(table.answer("build:9"), "greedy").answer == str(base("Attraction"))


@pytest.mark.parametrize(
    ("player", "options"),
    [("coach", {"rival": "situations"}), ("coach", {"eras": "1", "rival": "none"}), ("greedy", {"eras": "2"})],
)
def test_the_players_finish_games_with_any_options(player, options):
    assert checked_game(STOCK, 1, every=10, player=player, options=options).phase == "over"


@pytest.mark.parametrize("hq", [hq.name for hq in STOCK.content.hqs])
def test_every_hq_pairing_plays_without_error(hq):
    for rival in list(GAME.settings(STOCK)[1].choices)[1:]:
        assert simulate(GAME, STOCK, hq + rival, "random", {"hq": slug(hq), "rival": rival}).error is None
