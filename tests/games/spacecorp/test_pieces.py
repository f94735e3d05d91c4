"""Each base type, progress card, colony and situation."""

import pytest

from games.spacecorp.content.model import BUILD, EXPLORE, MOVE, RESEARCH
from games.spacecorp.rules import eras
from games.spacecorp.state import RIVAL
from tests.games.spacecorp.helpers import CONTENT, Table, base, colony, named, progress


def choices(table, site):
    return {CONTENT.bases[kind].name for kind in table.company.base_choices(site)}


def test_a_site_takes_only_the_types_that_suit_it_and_the_era():
    anywhere = {"Spaceport", "Industrial", "Research", "Attraction"}
    assert choices(Table(), 1) == anywhere
    assert choices(Table().found(3, "Ice"), 3) == anywhere | {"Refinery", "Bio Lab"}
    assert choices(Table(2).found(1, "Ores"), 1) == anywhere | {"Refinery", "Secure", "Exploiter", "Shield Factory"}


def test_the_supply_runs_out_and_the_home_base_comes_from_it():
    assert "Attraction" not in choices(Table(2).put(1, "Attraction"), 7)


@pytest.mark.parametrize(("era", "bonus"), [(1, 2), (2, 4), (3, 6)])
def test_spaceport_adds_move_when_leaving_it(era, bonus):
    company = Table(era).put(1, "Spaceport").company
    assert (company.move_means(1).most(), company.move_means(2).most()) == (1 + bonus, 1)


def test_refinery_adds_production():
    assert Table().found(3, "Ores").build(3, "Refinery").company.producers() == [(1, 3)]


@pytest.mark.parametrize(("era", "bonus"), [(1, 3), (2, 5), (3, 8)])
def test_industrial_adds_build_elsewhere_in_its_region_and_does_not_stack(era, bonus):
    table = Table(era).put(1, "Industrial")
    assert [table.company.build_means(site).bonus for site in (1, 2, 7)] == [0, bonus, 0]
    assert table.put(9 if era == 3 else 3, "Industrial").company.build_means(2).bonus == bonus


def test_research_base_draws_a_card_and_adds_one_research_however_many():
    table = Table().on_deck("Probe").build(1, "Research")
    assert "You draw Probe" in table.story()
    assert table.put(2, "Research").company.means(RESEARCH).most() == 3


@pytest.mark.parametrize(("tile", "gain"), [("Ice", 1), ("Vista", 3)])
def test_attraction_pays_more_on_a_wonder(tile, gain):
    assert Table().found(3, tile).build(3, "Attraction").gains == (gain, 0)


def test_bio_lab_advances_genetics():
    assert Table().found(3, "Ice").build(3, "Bio Lab").s.wheels == [1, 0]


def test_secure_may_block_one_edge_an_era_however_many():
    table = Table(2).put(1, "Secure").put(2, "Secure")
    assert table.turn_up("Salvage", "allow").gains == (0, 1)
    assert table.turn_up("Salvage", "block").gains == (0, 1)
    assert table.turn_up("Salvage").gains == (0, 2)
    assert not table.end_era("new").s.guard_used


def test_exploiter_pays_double_once_and_never_produces():
    table = Table(2).found(1, "Exotics").build(1, "Exploiter")
    assert (table.gains, table.company.producers()) == ((4, 0), [])


def test_shield_factory_shields_moves_from_and_to_its_region_and_builds_in_it():
    company = Table(2).put(7, "Shield Factory").company
    bills = company.move_bill(0, 8), company.move_bill(8, 12), company.build_bill(8), company.move_bill(0, 12)
    assert [bill.radiation for bill in bills] == [0, 0, 0, 1]


def equipped(*cards):
    return Table(3).install("Ramscoop", "Nanoforge", "Gravity Lens").learn(*cards)


@pytest.mark.parametrize(
    ("card", "action", "value"),
    [
        ("Light Frame", MOVE, 6 + 3),
        ("Deft Hands", BUILD, 5 + 2),
        ("Sensory Focus", RESEARCH, 2 + 1),
        ("Probe Network", EXPLORE, (3 + 1) * 2),
        ("Self-Assembly", BUILD, 5 * 2),
        ("Warp Field", MOVE, 6 * 2),
    ],
)
def test_progress_cards_that_raise_an_actions_value(card, action, value):
    assert equipped(card).company.means(action).most() == value


def test_radiation_resistant():
    company = Table(2).learn("Radiation Resistant").company
    assert (company.move_bill(0, 7).radiation, company.build_bill(7).radiation) == (0, 0)


def test_sensory_focus_draws_at_five_cards():
    assert len(Table(2).learn("Sensory Focus").give(*["Smelter"] * 5).act("pass").s.hand) == 6


def test_closed_loop():
    assert Table(2).learn("Closed Loop").put(1, "Research", "Ores").give("Smelter").act("produce:1").gains == (3, 0)


def test_star_children_places_a_team_where_there_is_none_up_to_the_fourth():
    def take(table):
        return table.give(*["Xenobiologists"] * 3).act("genetics:3", progress("Star Children"))

    table = take(Table(3).teams(0, 1).rivals(2))
    assert list(table.prompt.options) == [str(site) for site in range(3, 14)]
    assert table.answer(13).s.team_sites() == [0, 1, 13]
    assert len(take(Table(3).teams(0, 0, 0, 0)).s.teams) == 4


@pytest.mark.parametrize(("card", "points"), [("Enviro Tolerance", 1), ("World Shaping", 2)])
def test_progress_cards_that_add_colony_points(card, points):
    assert Table(3).learn(card).company.colony_points(1) == points


def test_long_sleep_shortens_trips_down_to_none():
    table = Table(3).learn("Long Sleep")
    assert [table.company.trip_turns(speed) for speed in (1, 2, 3)] == [2, 1, 0]
    assert table.give(*["Survey Fleet"] * 7).act("move:0:1", 3).s.team_sites() == [0, 1]


def test_energy_fields_need_no_spaceport():
    assert Table(3).put(1, "Research").company.transports() == []
    assert Table(3).put(1, "Research").learn("Energy Fields").company.transports() == [(0, 1)]


def settle(name, *tiles):
    """Found the colony beside two other bases, one of them with a colony."""
    table = Table(3).put(1, "Research", *["Habitable"] * 3, *tiles).put(2, "Research").give(*["Probe"] * 5)
    return table.put(3, "Research", settled="Garden" if name != "Garden" else "Mine").act("colonize:1", colony(name))


@pytest.mark.parametrize(
    ("name", "tiles", "gain"),
    [
        ("Market", (), 4 + 3),
        ("Resort", (), 4 + 2),
        ("Resort", ("Ruins",), 4 + 5),
        ("Resort", ("Introvs",), 4 + 5),
        ("Capital", (), 6 + 2),
    ],
)
def test_colonies_that_pay_more_than_their_value(name, tiles, gain):
    assert settle(name, *tiles).gains == (gain, 0)


def test_outpost_draws_two():
    assert (len(settle("Outpost").s.hand), settle("Outpost").gains) == (7, (2, 0))


def test_mine_adds_production():
    assert settle("Mine").company.producers() == [(1, 1)]


def test_relay_is_a_spaceport_and_draws_one():
    table = settle("Relay")
    assert (table.company.transports(), table.company.move_means(1).bonus, len(table.s.hand)) == ([(0, 1)], 6, 6)


def test_garden_and_academy_advance_a_wheel():
    assert (settle("Garden").s.wheels, settle("Academy").s.wheels) == ([1, 0], [0, 1])


def test_foundry_adds_build_everywhere():
    assert settle("Foundry").company.build_means(7).bonus == 3


@pytest.mark.parametrize(("name", "wheel"), [("Archive", "revelation"), ("Cradle", "genetics")])
def test_archive_and_cradle_give_a_full_lap(name, wheel):
    table = settle(name)
    assert (table.prompt.key, table.prompt.about, table.gains) == ("progress", wheel, (5, 0))


def during(era, name):
    table = Table(era)
    assert list(eras.begin_situation(table.s, named(table.s.board.situations, name))) == []
    return table


def rival_builds(table, card):
    table.s.cup.append(base("Secure"))
    return table.rivals(card[0]).rival(card)


def test_launch_subsidy():
    table = during(1, "Launch subsidy")
    assert (table.company.move_cost(0, 1), table.company.move_cost(1, 2), table.gains) == (3, 2, (0, 2))


def test_mars_fever():
    table = during(1, "Mars fever").found(12, "Ores").build(12, "Spaceport").build(1, "Spaceport")
    assert rival_builds(table.on_stack("e1", "Ores"), (11, 12)).gains == (1, 1)


def test_tight_budgets():
    assert [len(during(1, "Tight budgets").give(*["Probe"] * n).act("pass").s.hand) for n in (3, 4)] == [4, 4]


def test_solar_maximum():
    assert [during(2, "Solar maximum").company.move_bill(0, site).radiation for site in (1, 7, 12)] == [0, 3, 2]


def test_belt_rush():
    table = during(2, "Belt rush").put(2, "Research", "Ice").put(8, "Research", "Ice").put(3, "Research", side=RIVAL)
    assert (table.s.rival_sites(), table.company.producers()) == ([1, 4], [(1, 2)])
    assert table.end_era("new").gains == (0, 1)
    assert table.company.producers() == []


def test_open_science():
    table = during(2, "Open science")
    assert (table.s.wheels, table.s.rival_turns - Table(2).s.rival_turns) == ([1, 1], 1)


def test_exodus():
    table = during(3, "Exodus").put(4, "Research", side=RIVAL).rival((4,))
    assert (table.company.colony_points(1), table.gains) == (1, (0, CONTENT.rules.rival_colony_points + 1))


def test_dust_lanes():
    assert during(3, "Dust lanes").company.move_cost(0, 1) == 13 + 5


def test_first_signal():
    table = during(3, "First signal").on_stack("primary", "Inhabited", "Inhabited")
    table.on_stack("alien", "Traders", "Phobes").play("Probe", 7)
    assert rival_builds(table, (4,)).gains == (5, 5)
