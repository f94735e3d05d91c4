"""The steps of a turn, and what an action may be paid with."""

import pytest

from engine.prompts import IllegalAnswerError
from games.spacecorp.content.model import BUILD, EXPLORE, MOVE
from games.spacecorp.state import NONE, RIVAL, YOU
from tests.games.spacecorp.helpers import WORDING, Table, base, progress


def verb(table, name):
    return [option for option in table.menu() if option.startswith(name)]


def with_profit(table, profit):
    table.s.profit[YOU] = profit
    return table


def test_a_move_starts_or_ends_at_your_base_and_home_is_one():
    table = Table().put(9, "Research").put(8, "Research", side=RIVAL).give(*["Nuclear Stage"] * 4)
    assert verb(table.teams(10), "move") == ["move:10:0", "move:10:9"]
    assert verb(table.teams(8), "move") == ["move:8:0", "move:8:9"]
    assert [len(verb(table.teams(site), "move")) for site in (0, 9)] == [16, 16]


def test_a_claim_lapses_when_its_team_has_left():
    assert Table().found("Luna", "Ice", by=RIVAL).build("Luna", "Spaceport").gains == (0, 0)


@pytest.mark.parametrize(("held", "allowed"), [(7, True), (8, False)])
def test_research_needs_seven_cards_or_fewer(held, allowed):
    table = Table().give(*["Ion Tug"] * held)
    assert ("research" in table.menu()) == allowed
    assert ("Research needs a hand of 7 or fewer" in table.lines()) != allowed


@pytest.mark.parametrize(("era", "site", "gain"), [(2, 1, -3), (2, 7, None), (1, 1, None)])
def test_from_planeteers_up_to_3t_covers_a_shortfall(era, site, gain):
    table = Table(era)
    assert (f"move:0:{site}" in table.menu()) == (gain is not None)
    if gain:
        assert table.label("move:0:1").detail.startswith("Cost 4: pay 3T + infra")
        assert table.answer("move:0:1").gains == (gain, 0)
        assert "You pay 3T to cover the shortfall." in table.story()


def test_a_shortfall_is_proposed_only_when_cards_will_not_do_and_needs_the_profit():
    assert Table(2).teams(1).give("Deep Diver").on_stack("e1", "Ores").act("explore:1").gains == (1, 0)
    assert Table(2).teams(1).on_stack("e1", "Ores").act("explore:1").gains == (1 - 1, 0)
    assert Table(2).found(1, "Exotics").teams(1).give("Smelter").act("build:1", base("Spaceport")).gains == (-1, 0)
    assert verb(with_profit(Table(2), 2), "move") == []


def test_by_hand_profit_can_be_spent_in_place_of_a_card_but_no_more_than_3t():
    assert Table(2).give("Torch Ship").act("move:0:1", (), by_hand=True).gains == (-3, 0)
    with pytest.raises(IllegalAnswerError, match="Profit can cover 3 at most"):
        Table(2).give("Torch Ship").act("move:0:7", (), by_hand=True)


def test_an_unshielded_action_is_barred_if_the_radiation_cannot_be_paid():
    table = with_profit(Table(2).give("Torch Ship"), 1)
    assert "move:0:7" not in table.menu()
    assert "would cost 2T, and you have 1T" in WORDING.blocked(table.s, "move")["Move to Jupiter L4 (7)"]
    assert verb(with_profit(Table(2).teams(7).give("Smelter", "Smelter"), 1), "build") == []
    assert table.give("Ice-Hulled Cruiser").act("move:0:7").s.profit[YOU] == 1


def test_a_multiplier_card_serves_as_the_base_value_but_time_does_not():
    assert Table(3).give("Replicators").company.means(BUILD).most() == 2
    assert Table(3).give("Replicators", "Replicators", "Time").company.means(BUILD).most() == 8
    assert Table(3).install("Nanoforge").give("Photon Sail").learn("Light Frame").company.means(MOVE).most() == 3 + 3
    assert Table(3).give("Time").company.means(EXPLORE).most() == 0


def port():
    return Table().put("Eros", "Spaceport").put("Luna", "Refinery").teams("Earth", "Luna", "Phobos")


def test_one_transport_a_turn_runs_between_your_bases_with_a_spaceport_at_one_end():
    table = port()
    assert verb(table, "transport") == ["transport:0:9", "transport:3:9"]
    assert verb(table.act("transport:0:9"), "transport") == []


def test_a_transport_follows_the_action_and_the_contracts_and_its_team_cannot_act():
    table = port().put(8, "Research", "Metals").give("Nuclear Stage", "Pilot Plant")
    table.s.contracts = Table(contracts=True).s.contracts
    table.act("transport:0:9")
    assert table.s.team_sites() == [0, 3, 11]
    assert not any(option.startswith(("move:0", "move:9")) for option in table.menu())
    kinds = [event.kind for event in table.act("produce:1").s.events]
    assert kinds[:4] == ["produced", "contract", "contract", "transported"]
    assert (table.s.team_sites(), table.s.phase) == ([3, 9, 11], "rival")


def test_a_turn_kept_open_can_transport_to_the_base_just_built_but_not_the_team_that_built_it():
    table = Table().teams(0, 1).give("Habitat Kit").act("hold").act("build:1", base("Spaceport"))
    assert table.menu() == ["transport:0:1", "pass"]
    assert (table.label("pass").name, table.warning("pass")) == ("End turn", None)
    assert (table.answer("transport:0:1").s.team_sites(), table.s.phase) == ([1], "rival")


def test_an_edge_can_follow_the_action_even_one_that_the_action_took():
    table = Table().offer("Intercept", "Probe", "Probe", "Probe").act("hold").act("research", ("0", "1"))
    assert table.menu() == [f"edge:{table.card('Intercept')}", "pass"]
    assert (table.answer(table.prompt.options[0]).s.phase, table.s.turns) == ("player", 2)


def test_the_action_ends_the_turn_unless_it_was_kept_open_and_something_is_left_to_do():
    assert port().give("Leak").act("research", ()).s.phase == "rival"
    assert Table().offer(*["Leak"] * 4).act("hold").act("pass").s.phase == "rival"
    assert Table().give("Leak").act("hold").act("pass").act("pass").s.phase == "rival"


def test_final_profit_is_chosen_only_once_an_open_turn_has_ended():
    table = Table(3, contracts=True).give("Leak")
    table.s.contracts[0].holder, table.s.progress = RIVAL, list(range(6))
    assert table.act("hold").act("pass").step().prompt.key == "action"
    assert table.answer("pass").step().prompt.key == "final-profit"


def test_a_replaced_infra_card_of_this_era_returns_to_the_hand_and_an_older_one_leaves_play():
    table = Table(2).install("Launch Pad", "Mass Driver", "Orbital Yard").give(*["Smelter"] * 5)
    assert "Mass Driver" in table.play("Fusion Drive", 1).hand()
    table.play("Fusion Drive", 0)
    assert table.card("Launch Pad") not in table.s.hand + table.s.discards + table.s.infra


def test_revelation_starts_in_planeteers():
    assert [bool(verb(Table(era).give("Test Flight"), "revelation")) for era in (1, 2)] == [False, True]
    table = Table()
    table.s.stacks[0].append(Table(2).tile("Artifact"))
    assert table.play("Probe", 3).s.wheels == [0, 0]


@pytest.mark.parametrize(
    ("hq", "hand", "after"), [("Plain", ["Time"], 1), ("Plain", [], 0), ("Kestrel Launch", ["Time"], 1)]
)
def test_the_one_time_card_is_kept_between_eras(hq, hand, after):
    assert Table(1, hq).give(*hand).end_era("new").hand().count("Time") == after


def test_legacy_production_takes_one_p_tile_and_replaces_the_last():
    table = Table().put(3, "Spaceport", "Metals").put(8, "Refinery", "Ores").put(1, "Research").end_era()
    assert list(table.prompt.options) == ["3"]
    table.answer(3).put(1, "Refinery", "Exotics").end_era()
    assert [table.label(option).detail for option in table.prompt.options] == ["Produces 1T", "Produces 3T"]
    assert table.answer(1).company.producers() == [(3, 0)]


def test_the_legacy_base_only_produces_and_home_is_your_base_without_one():
    company = Table().put(3, "Spaceport", "Metals").end_era(3).company
    assert (company.production(0), company.move_means(0).bonus, company.is_spaceport(0)) == (1, 0, False)
    table = Table().end_era("new").put(1, "Spaceport")
    assert (table.at(0).base, table.company.transports()) == (NONE, [(0, 1)])


def test_the_names_that_the_rulebook_gives_are_used():
    assert {"Phobes", "Introvs"} <= {tile.name for tile in Table().s.content.tiles if tile.stack == "alien"}
    assert progress("Energy Fields") != progress("Sensory Focus")
