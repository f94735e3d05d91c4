"""The player's actions, and paying for them."""

import itertools
import random

import pytest

from engine.prompts import IllegalAnswerError
from games.spacecorp.content.model import BUILD, MOVE
from games.spacecorp.rules.payment import Bill, best_payment, settle
from games.spacecorp.state import NONE, RIVAL, YOU
from tests.games.spacecorp.helpers import CONTENT, Table, base, progress


def test_an_empty_hand_can_only_research_or_pass():
    assert Table().menu() == ["research", "pass"]


def test_research_takes_chosen_offers_and_the_rest_from_the_deck():
    table = Table().offer("Ion Tug", "Probe", "Launch Pad", "Launch Pad").on_deck("Drill Rover", "Pilot Plant", "Leak")
    table.act("research", ("1",))
    assert table.hand() == ["Drill Rover", "Leak", "Probe"]
    assert (table.s.offers[1], table.gains) == (table.card("Pilot Plant"), (0, 0))


def test_a_research_card_takes_more():
    table = Table().give("Orbital Clinic").act("research")
    assert list(table.prompt.options) == ["2", "4"]
    table.answer(4, ())
    assert table.s.discards[-1] == table.card("Orbital Clinic")
    assert len(table.s.hand) == 5


def test_research_past_the_end_of_the_deck_must_take_offers():
    table = Table()
    table.s.deck = table.s.deck[:1]
    assert table.act("research").prompt.least == 1


@pytest.mark.parametrize(("held", "after"), [(4, 5), (5, 5)])
def test_a_turn_ends_with_a_draw_at_four_cards_or_fewer(held, after):
    assert len(Table().give(*["Ion Tug"] * held).act("pass").s.hand) == after


@pytest.mark.parametrize(
    ("era", "origin", "site", "cost"),
    [
        (1, "Earth", "Lunar L4", 4),
        (1, "Earth", "North Mars", 8),
        (1, "North Mars", "South Mars", 3),
        (1, "North Mars", "Phobos", 3),
        (1, "Phobos", "Deimos", 2),
        (2, "Ceres", "Europa", 6),
        (3, "Sol", "Sirius", 26),
        (3, "Sirius", "Tau Ceti", 22),
        (3, "Alpha Centauri", "Luhman 16", 10),
        (3, "Tau Ceti", "Alpha Centauri", 48),
    ],
)
def test_move_costs(era, origin, site, cost):
    table = Table(era)
    assert table.company.move_cost(table.site(origin), table.site(site)) == cost


def test_only_affordable_moves_are_offered_and_infra_is_not_spent():
    table = Table().give("Nuclear Stage")
    assert [option for option in table.menu() if "move" in option] == [f"move:0:{site}" for site in range(1, 8)]
    table.act("move:0:4")
    assert (table.s.team_sites(), table.s.discards[-1]) == ([0, 4], table.card("Nuclear Stage"))
    assert table.company.means(MOVE).infra == 1


def test_value_is_cards_and_infra_and_bonuses_times_every_multiplier():
    table = Table(2, "Kestrel Launch").install("Mass Driver").give("Torch Ship", "Gravity Assist", "Time")
    assert table.company.means(MOVE).most() == (3 + 8 + 1) * 2 * 2


def test_bonuses_and_multipliers_need_a_card_or_infra():
    assert Table(2, "Keystone Orbital").give("Time").company.means(BUILD).most() == 0


def test_the_proposed_payment_keeps_the_dearer_cards():
    table = Table().put(1, "Research").put(4, "Research").teams(1)
    table.give("Reusable Booster", "Intercept", "Heavy Lifter", "Nuclear Stage").act("move:1:4")
    assert table.s.discards[-1] == table.card("Heavy Lifter")


@pytest.mark.parametrize(("copies", "spent"), [(1, "Nuclear Stage"), (2, "Heavy Lifter")])
def test_the_proposed_payment_keeps_the_cards_that_the_destination_needs(copies, spent):
    table = (
        Table().put(1, "Research").teams(1).give(*["Heavy Lifter"] * copies, "Nuclear Stage").found("Luna", "Metals")
    )
    assert ("Build 2" in table.step().label("move:1:3").detail) == (copies == 2)
    assert table.answer("move:1:3").s.discards[-1] == table.card(spent)


@pytest.mark.parametrize(
    ("hand", "site", "kept"),
    [
        (["Heavy Lifter", "Cargo Capsule", "Launch Pad"], "Solar L1", ["Heavy Lifter"]),
        (["Heavy Lifter", "Cargo Capsule", "Launch Pad"], "Lunar L5", ["Heavy Lifter", "Cargo Capsule"]),
        (
            ["Heavy Lifter", "Cargo Capsule", "Cargo Capsule", "Launch Pad"],
            "Solar L1",
            ["Heavy Lifter", "Cargo Capsule"],
        ),
        (["Habitat Kit", "Scout Lander", "Cargo Capsule", "Launch Pad"], "Luna", ["Habitat Kit", "Scout Lander"]),
    ],
)
def test_the_proposed_payment_keeps_as_much_for_the_destination_as_it_can(hand, site, kept):
    table = Table().put(1, "Research").teams(1).give(*hand)
    bill = table.company.trip_bill(1, table.site(site))
    spent = [CONTENT.cards[card].name for card in best_payment(bill).cards]
    assert sorted(spent + kept) == sorted(hand)


def test_no_profit_is_spent_to_keep_a_card_for_the_destination():
    table = Table(2).give("Ore Freighter", "Ore Freighter", "Ore Freighter")
    for site in table.s.board.places:
        plain, trip = (best_payment(bill(0, site)) for bill in (table.company.move_bill, table.company.trip_bill))
        assert (trip.bought, trip.loss) == (plain.bought, plain.loss)


@pytest.mark.parametrize("era", [1, 2, 3])
def test_no_payment_wastes_less_than_the_proposed_one(era):
    dice = random.Random(era)
    for _ in range(60):
        table = Table(era)
        table.s.hand = sorted([*dice.sample(table.s.board.deck, 7), 0])
        means = table.company.means(dice.choice((MOVE, BUILD)), dice.randint(0, 2))
        bill = Bill(means, dice.randint(0, means.most()), dice.randint(0, 2), dice.choice((0, 3)))
        ways = (settle(bill, cards) for n in range(9) for cards in itertools.combinations(means.shares, n))
        assert best_payment(bill).waste == min(way.waste for way in ways if way.meets)
        assert best_payment(bill).value >= bill.cost


def test_other_cards_can_be_chosen_but_must_be_enough():
    table = Table().give("Heavy Lifter", "Nuclear Stage", "Launch Pad").act("move:0:1", by_hand=True)
    with pytest.raises(IllegalAnswerError, match="comes to 2, and you need 4"):
        table.answer((f"{table.card('Launch Pad')}.1",))
    table.answer((f"{table.card('Nuclear Stage')}.1",))
    assert table.s.discards[-1] == table.card("Nuclear Stage")


def test_explore_claims_a_tile_from_the_sites_stack_and_pays_its_award():
    table = Table().teams("Sisyphus").give("Drill Rover").on_stack("e2", "Microbes").act("explore:10")
    assert (table.at(10).tiles, table.at(10).claims) == ([table.tile("Microbes")], [YOU])
    assert (table.gains, table.s.wheels) == ((2, 0), [1, 0])
    assert "explore:10" not in table.give("Drill Rover").menu()


def test_an_empty_stack_gives_a_blank_site_that_can_be_built_on():
    table = Table().teams("Luna").give("Drill Rover", "Habitat Kit")
    table.s.stacks[0].clear()
    assert "build:3" in table.act("explore:3").menu()
    assert base("Refinery") not in table.company.base_choices(3)


def test_build_needs_a_team_on_a_free_site_that_is_explored_or_lagrange():
    table = Table().teams("Earth", "Lunar L4", "Luna", "Eros").put("Eros", "Research", "Ice", side=RIVAL)
    table.found("Apophis", "Ores").give("Habitat Kit")
    assert [option for option in table.menu() if "build" in option] == ["build:1"]


def test_tiles_change_the_build_cost_and_a_cost_of_zero_needs_no_card():
    table = Table().teams("Luna").found("Luna", "Ores").act("build:3", base("Spaceport"))
    assert (table.at("Luna").owner, table.s.phase) == (YOU, "rival")


def test_building_sends_the_competition_away_and_pays_its_claim():
    table = Table().found("Luna", "Ice", by=RIVAL).rivals("Luna").build("Luna", "Spaceport")
    assert (table.s.rival_sites(), table.gains) == ([], (0, 2))


def test_produce_pays_the_best_bases_with_no_team_and_never_depletes():
    table = Table().put("Luna", "Research", "Metals").put("Eros", "Refinery", "Exotics").put(1, "Spaceport")
    assert [option for option in table.give("Export Licence", "Pilot Plant").menu() if "produce" in option] == [
        "produce:1",
        "produce:2",
    ]
    assert table.act("produce:1").gains == (2, 0)
    assert table.act("produce:2").gains == (5, 0)


def test_produce_must_yield_something():
    assert "produce:1" not in Table().put("Luna", "Research", "Ice").give("Pilot Plant").menu()


def test_a_lap_earns_a_progress_card_and_extra_steps_carry_on():
    table = Table(3).give("Machine Mind", "Machine Mind").act("revelation:4")
    assert {CONTENT.progress[int(card)].wheel for card in table.prompt.options} == {"revelation"}
    table.answer(progress("Warp Field"))
    assert (table.s.progress, table.s.wheels, table.gains) == ([progress("Warp Field")], [0, 1], (2, 0))


def test_you_cannot_hold_two_of_a_name_and_gain_2t_when_no_card_is_left():
    table = Table(2).learn("Probe Network", "Self-Assembly").give(*["Test Flight"] * 3)
    table.s.rival_progress = [progress("Closed Loop")] * 2
    assert table.act("revelation:3").gains == (2, 0)


def test_upgrade_fills_blank_slots_then_covers_or_replaces():
    table = Table().play("Printer Farm").play("Survey Telescope")
    assert table.company.means(MOVE).infra == 1
    table.play("Printer Farm", 0)
    assert (table.company.means(MOVE).infra, table.company.means(BUILD).infra) == (0, 2)
    table.play("Reusable Booster", 2)
    assert table.card("Survey Telescope") not in table.s.infra


def test_infra_with_two_uses_offers_both():
    company = Table(3).install(None, "Beam Station").company
    assert (company.means(MOVE).most(), company.means(BUILD).most()) == (2, 4)


def test_probe_explores_any_unexplored_site_and_only_its_primaries():
    table = Table(3).on_stack("primary", "Rich belt", "Rich belt").play("Probe", 10)
    assert (table.at(10).explored, len(table.at(10).tiles), table.gains) == (1, 2, (4, 0))
    assert "10" not in table.play("Probe").prompt.options


def test_refit_installs_two_cards_and_draws_one():
    table = Table(2).give("Fusion Drive", "Orbital Yard", *["Torch Ship"] * 4).on_deck("Smelter")
    table.play("Refit", table.card("Fusion Drive"), table.card("Orbital Yard"))
    assert table.s.infra == [NONE, table.card("Fusion Drive"), table.card("Orbital Yard")]
    assert table.hand() == ["Smelter", *["Torch Ship"] * 4]


@pytest.mark.parametrize(
    ("cards", "profit", "left"), [(["Torch Ship"], 10, 8), (["Torch Ship"], 2, 0), (["Ice-Hulled Cruiser"] * 2, 10, 10)]
)
def test_a_move_to_jupiter_costs_profit_unless_shielded(cards, profit, left):
    table = Table(2).give(*cards)
    table.s.profit[YOU] = profit
    assert table.act("move:0:7").s.profit[YOU] == left


def test_one_shielded_infra_protects_the_whole_build_even_if_that_leaves_a_shortfall():
    for cards, gain in ((["Smelter"], -1), (["Smelter", "Smelter"], 0)):
        table = Table(2).install(None, "Tunnel Borers").teams(7).give(*cards)
        assert table.act("build:7", base("Spaceport")).gains == (gain, 0)


def test_among_the_stars_every_move_and_a_build_at_a_flare_star_cost_1t():
    company = Table(3).company
    assert [company.move_bill(0, 1).radiation, company.build_bill(1).radiation] == [1, 0]
    assert company.build_bill(3).radiation == 1


@pytest.mark.parametrize(("speed", "turns"), [(1, 3), (2, 2), (3, 1)])
def test_a_trip_takes_three_turns_less_one_for_each_further_multiple_of_the_cost(speed, turns):
    table = Table(3).teams("Sol").give(*["Survey Fleet"] * 7).act("move:0:1", speed)
    for _ in range(turns - 1):
        assert table.act("pass").s.team_sites() == []
    assert "explore:1" in table.give("Survey Fleet").menu()


def test_secondaries_take_a_second_explore_or_double_the_cost():
    table = Table(3).teams(1).on_stack("primary", "Rich belt", "Rich belt").on_stack("secondary", "Gas giant")
    assert "explore:1:both" not in table.give("Star Scout").menu()
    table.give("Star Scout").act("explore:1:both")
    assert (table.at(1).explored, table.s.ground(1).production) == (2, 5)
    later = Table(3).teams(1).put(1, "Research", "Rich belt", side=RIVAL).on_stack("secondary", "Ice moon")
    later.give("Star Scout").act("explore:1")
    assert (later.at(1).claims, later.at(1).explorer, later.gains) == ([RIVAL, YOU], RIVAL, (1, 0))


def test_an_alien_icon_draws_an_alien_tile():
    table = Table(3).on_stack("primary", "Inhabited").on_stack("alien", "Phobes").play("Probe", 7)
    assert table.at(7).tiles == [table.tile("Inhabited"), table.tile("Phobes")]
    assert (table.company.site_cost(7) - table.s.board.sites[7].build, table.company.colony_points(7)) == (5, 0)


def test_colonize_needs_your_base_off_home_and_points_enough():
    table = Table(3).put(1, "Research", "Habitable").put(2, "Research", "Rich belt").found(3, "Habitable")
    table.found(0, "Habitable").put(4, "Research", "Habitable", side=RIVAL)
    assert [option for option in table.menu() if "colonize" in option] == ["colonize:1"]
    assert {CONTENT.colonies[int(tile)].value for tile in table.act("colonize:1").prompt.options} == {2, 3}


def test_beyond_takes_the_team_out_and_closes_the_site():
    table = Table().rivals(16).give(*["Nuclear Stage"] * 8).act("move:0:16")
    assert (table.s.beyond, table.s.rival_sites(), table.s.team_sites(), table.gains) == (YOU, [], [0], (0, 0))
    assert not any("16" in option.split(":") for option in table.menu() if option.startswith("move"))
