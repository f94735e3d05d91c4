"""Each player HQ's powers, limits and final option (41), and the eras they apply in (42, 43)."""

import pytest

from games.spacecorp.content.model import BUILD, EXPLORE, MOVE, RESEARCH
from games.spacecorp.game import GAME
from games.spacecorp.rules import scoring
from games.spacecorp.state import NONE, RIVAL, YOU
from tests.games.spacecorp.helpers import CONTENT, Table, base, progress

KESTREL, OREBOUND, HELIX, LANTERN, FARSIGHT, KEYSTONE, HALCYON, ARK, MERIDIAN, NIGHTJAR = (
    hq.name for hq in CONTENT.hqs[:10]
)


def by_era(hq, measure):
    return [measure(Table(era, hq)) for era in (1, 2, 3)]


def gained_by_era(hq, measure):
    """Over an HQ with no powers."""
    return [a - b for a, b in zip(by_era(hq, measure), by_era("Plain", measure), strict=True)]


@pytest.mark.parametrize(
    ("hq", "measure", "gains"),
    [
        pytest.param(KESTREL, lambda t: t.company.means(MOVE).most(), [1, 1, 1], id="Kestrel move"),
        pytest.param(
            KESTREL, lambda t: t.company.build_bill(1, base("Spaceport")).cost, [0, -2, -2], id="Kestrel ports"
        ),
        pytest.param(KESTREL, lambda t: t.company.trip_turns(1), [0, 0, -1], id="Kestrel trips"),
        pytest.param(
            OREBOUND, lambda t: t.company.build_bill(1, base("Refinery")).cost, [-1] * 3, id="Orebound refineries"
        ),
        pytest.param(HELIX, lambda t: t.found(3).company.colony_points(3), [0, 0, 0], id="Helix without life"),
        pytest.param(LANTERN, lambda t: t.company.means(RESEARCH).most(), [1, 1, 1], id="Lantern research"),
        pytest.param(LANTERN, lambda t: t.found(3).build(3, "Research").s.wheels[1], [0, 1, 1], id="Lantern bases"),
        pytest.param(FARSIGHT, lambda t: t.company.means(EXPLORE).most(), [1, 1, 1], id="Farsight explore"),
        pytest.param(FARSIGHT, lambda t: t.company.site_cost(1), [2, 2, 2], id="Farsight builds"),
        pytest.param(
            FARSIGHT, lambda t: t.found(3).company.explore_cost(3) or 0, [0, 0, -2], id="Farsight secondaries"
        ),
        pytest.param(
            KEYSTONE, lambda t: t.give("Habitat Kit").company.means(BUILD).most(), [1] * 3, id="Keystone build"
        ),
        pytest.param(KEYSTONE, lambda t: t.company.move_cost(0, 1), [1, 1, 1], id="Keystone moves"),
        pytest.param(KEYSTONE, lambda t: t.company.build_bill(8).radiation, [0, -2, -1], id="Keystone shields"),
        pytest.param(KEYSTONE, lambda t: t.company.colony_point_cost(), [0, 0, -2], id="Keystone colony points"),
        pytest.param(
            HALCYON, lambda t: t.put(3, "Attraction").company.production(3), [1] * 3, id="Halcyon attractions"
        ),
        pytest.param(ARK, lambda t: t.company.colony_points(3), [0, 0, 1], id="Ark colony points"),
        pytest.param(MERIDIAN, lambda t: t.company.move_bill(0, 8).radiation, [0, 1, 1], id="Meridian radiation"),
        pytest.param(NIGHTJAR, lambda t: len(t.play("Leak").s.hand), [1, 1, 1], id="Nightjar edges"),
        pytest.param(
            NIGHTJAR, lambda t: t.found(3).rivals(3).build(3, "Spaceport").gains[0], [0, 1, 1], id="Nightjar jumps"
        ),
    ],
)
def test_a_power_applies_in_its_eras(hq, measure, gains):
    assert gained_by_era(hq, measure) == gains


@pytest.mark.parametrize(
    ("hq", "limits"),
    [
        (KESTREL, {"Bio Lab": 0}),
        (HELIX, {"Exploiter": 0, "Refinery": 2}),
        (LANTERN, {"Attraction": 0, "Exploiter": 0, "Research": 2}),
        (FARSIGHT, {"Refinery": 1, "Exploiter": 0}),
        (HALCYON, {"Refinery": 1, "Secure": 0}),
    ],
)
def test_12_an_hq_lacks_the_bases_it_is_denied(hq, limits):
    for name, count in limits.items():
        table = Table(2, hq).found(9, "Living sea")
        for site in range(1, count + 1):
            assert base(name) in table.company.base_choices(9)
            table.put(site, name)
        assert base(name) not in table.company.base_choices(9)


@pytest.mark.parametrize(("hq", "wheels", "verb"), [(OREBOUND, [0, 1], "genetics"), (ARK, [1, 0], "revelation")])
def test_17_a_denied_cube_is_out_of_the_game(hq, wheels, verb):
    table = Table(2, hq).on_stack("e2", "Microbes", "Artifact").play("Probe", 8).play("Probe", 11)
    assert table.s.wheels == wheels
    assert f"{verb}:1" not in table.give("Field Biologists", "Test Flight").menu()


def test_orebound_produces_at_one_more_base_and_later_for_3t_more():
    def produce(table):
        table.put(1, "Refinery").put(2, "Refinery").give("Pilot Plant")
        return table.act(next(option for option in table.menu() if "produce" in option)).gains[0]

    assert by_era(OREBOUND, produce) == [1, 2, 5]


@pytest.mark.parametrize(("stack", "site", "tile"), [("e1", 3, "Ice"), ("e2", 10, "Microbes")])
def test_helix_gains_genetics_from_water_without_life(stack, site, tile):
    assert Table(1, HELIX).on_stack(stack, tile).play("Probe", site).s.wheels == [1, 0]


def test_helix_bio_labs_fit_any_tile_later_and_life_adds_a_colony_point():
    assert [base("Bio Lab") in Table(era, HELIX).found(3, "Ores").company.base_choices(3) for era in (1, 2)] == [
        False,
        True,
    ]
    assert Table(3, HELIX).found(3, "Habitable").company.colony_points(3) == 3


def test_lantern_gains_from_breakthroughs_among_the_stars():
    def learn(table):
        return table.give(*["Test Flight"] * 3).act("revelation:3", progress("Closed Loop")).gains[0]

    assert [learn(Table(era, LANTERN)) for era in (2, 3)] == [1, 2]


def test_farsight_keeps_one_of_two_tiles_and_knows_where_the_other_went():
    assert Table(1, FARSIGHT).play("Probe", 3).prompt is None
    table = Table(2, FARSIGHT).on_stack("e1", "Ores", "Exotics")
    table.play("Probe", 3, table.tile("Exotics"))
    GAME.conceal(table.s)
    GAME.redeal(table.s)
    assert (table.at(3).tiles, table.s.stacks[0][0]) == ([table.tile("Exotics")], table.tile("Ores"))


def test_halcyon_transports_twice_from_the_second_era():
    def twice(table):
        return "transport:0:1" in table.put(1, "Spaceport").act("transport:0:1").menu()

    assert by_era(HALCYON, twice) == [False, True, True]


def test_halcyon_gains_from_alien_tiles():
    assert Table(3, HALCYON).on_stack("primary", "Inhabited").on_stack("alien", "Traders").play("Probe", 7).gains == (
        4,
        0,
    )


def test_ark_draws_after_building_and_gains_genetics_at_later_set_ups():
    hands = [len(Table(1, hq).give(*["Probe"] * 5).build(1, "Spaceport").s.hand) for hq in ("Plain", ARK)]
    assert hands[1] == hands[0] + 1
    assert [Table(era, ARK, fresh=True).step().s.wheels[0] for era in (1, 2, 3)] == [0, 1, 1]


def test_meridian_gains_more_from_contracts():
    assert Table(1, MERIDIAN, contracts=True).install(*["Launch Pad"] * 3).act("pass").gains == (1 + 2, 0)


def test_meridian_installs_two_cards_from_the_second_era():
    assert Table(1, MERIDIAN).give("Launch Pad").play("Launch Pad").prompt is None
    table = Table(2, MERIDIAN).give("Orbital Yard")
    assert table.play("Mass Driver", table.card("Orbital Yard")).s.infra.count(NONE) == 1


def test_meridian_has_one_free_upgrade_after_its_first_action_among_the_stars():
    table = Table(3, MERIDIAN).give("Nanoforge", "Nanoforge")
    table.s.turns = 0
    assert table.act("pass", table.card("Nanoforge")).s.infra[1] == table.card("Nanoforge")
    assert table.act("pass").prompt is None


def test_nightjar_has_two_slots_and_ignores_sabotage_and_hack_among_the_stars():
    assert len(Table(1, NIGHTJAR).s.infra) == 2
    assert [Table(era, NIGHTJAR).teams(3).turn_up("Sabotage").s.team_sites() for era in (2, 3)] == [[0], [3]]
    assert [Table(era, NIGHTJAR).install("Ramscoop").turn_up("Hack").s.infra.count(NONE) for era in (2, 3)] == [2, 1]


@pytest.mark.parametrize(
    ("hq", "profit"),
    [
        (KESTREL, 0 + 1 + 1 + 3),
        (OREBOUND, 3 + 2 + 1),
        (HELIX, 2 * 2),
        (LANTERN, 2),
        (FARSIGHT, 6),
        (KEYSTONE, 2 * 4),
        (HALCYON, 3 * 3),
        (ARK, 3),
        (MERIDIAN, 3 * 2),
        (NIGHTJAR, 2),
    ],
)
def test_each_final_option_leaves_out_home(hq, profit):
    table = Table(3, hq, contracts=True).put(0, "Refinery", "Rich belt", "Ruins")
    table.at(0).claims = [NONE, NONE]
    table.put(1, "Refinery", "Rich belt", settled="Outpost").put(2, "Research", "Sea world", "Ruins", settled="Garden")
    table.put(5, "Research", "Inhabited", "Traders").put(10, "Attraction", "Gas giant")
    table.put(9, "Research", "Habitable", side=RIVAL).put(4, "Research", side=RIVAL)
    table.learn("Light Frame", "Long Sleep", "Warp Field")
    for contract, side in zip(table.s.contracts, (YOU, YOU, RIVAL), strict=False):
        contract.holder = side
    assert scoring.alternative_profit(table.s) == profit
