"""Building, producing and colonizing in a system of several tiles."""

import pytest

from games.spacecorp.rules import contracts
from games.spacecorp.state import RIVAL, YOU
from tests.games.spacecorp.helpers import CONTENT, Table, base, colony


def explored(*tiles):
    table = Table(3).found(1, *tiles).teams(1).give(*["Arcology"] * 3)
    table.at(1).explored = 2
    return table


def test_build_needs_every_box_explored():
    table = Table(3).found(1, "Rich belt", "Sea world").teams(1).give("Arcology", "Arcology", "Star Scout")
    assert "build:1" not in table.menu()
    assert "build:1" in table.on_stack("secondary", "Gas giant").act("explore:1").menu()


def test_one_build_puts_a_base_on_every_tile_and_each_must_suit_its_own():
    table = explored("Rich belt", "Inhabited", "Traders", "Ruins").act("build:1")
    assert str(base("Bio Lab")) not in table.prompt.options
    table.answer(base("Exploiter"), base("Bio Lab"))
    assert table.label(base("Attraction")).name == "Attraction (+3T)"
    table.answer(base("Attraction"))
    assert table.at(1).bases == (base("Exploiter"), base("Bio Lab"), base("Attraction"))
    assert (table.gains, table.s.wheels, table.s.phase) == ((4 + 3, 0), [1, 0], "rival")
    assert contracts.tally(table.s, table.s.board.contracts[1], YOU) == 1


def test_produce_counts_tiles():
    table = explored("Rich belt", "Sea world", "Gas giant").act("build:1", base("Refinery"), base("Refinery"), 0)
    assert table.company.producers() == [(3, 1), (2, 1), (1, 1)]
    assert table.give("Stellar Exchange").act("produce:2").gains == (5, 0)


def test_the_competition_also_explores_every_box_and_builds_on_every_tile_for_one_bonus():
    table = Table(3).on_stack("primary", "Rich belt", "Rich belt").on_stack("secondary", "Gas giant").rivals(1)
    table.s.cup += [base("Refinery")] * 3
    assert table.rival((1,)).at(1).bases == (base("Refinery"),) * 3
    assert table.gains == (0, 2 + 2 + table.s.board.match_profit)


def test_each_source_adds_one_colony_point():
    table = Table(3).put(1, "Research", "Habitable", "Sea world").put(2, "Research", side=RIVAL, settled="Mine")
    points = [table.put(5, "Research", settled="Garden").company.colony_points(1)]
    points.append(table.put(2, "Research", settled="Mine").company.colony_points(1))
    for other in ("Research", "Industrial"):
        table.at(1).more_bases = (base(other),)
        points.append(table.company.colony_points(1))
    assert [*points, table.learn("Enviro Tolerance").company.colony_points(1)] == [3, 4, 5, 6, 7]


@pytest.mark.parametrize(("site", "cards"), [("Barnard's Star", 2), ("Alpha Centauri", 3)])
def test_build_8_or_12_with_several_stars_and_5t_each_buy_one_point_with_no_radiation(site, cards):
    table = (
        Table(3).put(site, "Research", "Habitable").give(*["Star Foundry"] * 10).act(f"colonize:{Table(3).site(site)}")
    )
    assert max(CONTENT.colonies[int(tile)].value for tile in table.prompt.options) == 4
    assert table.label(colony("Market")).detail.startswith(f"Costs Build {4 * cards} and 5T")
    table.answer(colony("Market"))
    assert (len(table.s.hand), table.gains) == (10 - cards, (4 + 1 - 5, 0))


def test_one_point_is_bought_with_build_unless_the_player_chooses_profit():
    def settle(*answers, by_hand):
        table = Table(3).put(3, "Research", "Habitable").give(*["Star Foundry"] * 7)
        table.act("colonize:3", colony("Foundry"), *answers, by_hand=by_hand)
        return len(table.s.hand), table.gains[YOU]

    assert (settle(by_hand=False), settle("fee", by_hand=True)) == ((5, 3), (7, -2))
