"""The competition's turn. Most tests have no competition HQ: the redirects must not need one (61)."""

import pytest

from games.spacecorp.rules.events import parse_event
from games.spacecorp.state import NONE, RIVAL, YOU
from tests.games.spacecorp.helpers import CONTENT, Table, base, colony, progress


def with_cup(table, name):
    table.s.cup.append(base(name))
    return table


def test_it_first_places_a_team_even_beside_yours():
    table = Table().teams(8).rival((8, 9))
    assert (table.s.rival_sites(), table.s.phase) == ([8], "player")


def test_of_two_sites_it_prefers_a_free_one_then_one_with_its_team():
    assert Table().put(8, "Research").rival((8, 9)).s.rival_sites() == [9]
    assert Table().rivals(9).rival((8, 9)).at(9).owner == RIVAL


@pytest.mark.parametrize(
    ("era", "card", "drawn", "gain"),
    [(1, (3,), "Industrial", 5), (1, (3,), "Refinery", 1), (2, (1, 2), "Industrial", 6)],
)
def test_with_its_team_there_it_explores_and_builds_with_a_bonus_for_a_match(era, card, drawn, gain):
    table = with_cup(Table(era), drawn).teams(card[0]).rivals(card[0]).on_stack("e1", "Ice").rival(card)
    site = table.at(card[0])
    assert (site.base, site.claims, site.rival_team, table.gains) == (base(drawn), [RIVAL], False, (0, gain))
    assert table.s.team_sites() == [card[0]]


def test_it_takes_only_profit_from_tiles_and_suffers_no_radiation():
    table = with_cup(Table(2), "Secure").rivals(8).on_stack("e2", "Microbes").rival((7, 8))
    assert (table.gains, table.s.wheels) == ((0, 2), [0, 0])


@pytest.mark.parametrize(("team", "gain"), [(3, 2), (0, 0)])
def test_you_gain_2t_when_it_builds_on_your_claim_which_is_a_team_on_the_tile(team, gain):
    assert with_cup(Table(), "Research").found(3, "Ores").teams(team).rivals(3).rival((3,)).gains == (gain, 0)


def test_with_no_team_left_it_only_explores():
    table = Table().rivals(1, 2, *range(4, 14)).on_stack("e1", "Ice").rival((3,))
    assert (table.at(3).rival_team, table.at(3).base, table.gains) == (False, NONE, (0, 1))


def test_an_empty_cup_means_no_base():
    table = Table().rivals(1)
    table.s.cup.clear()
    assert table.rival((1, 2)).at(1).base == NONE


def test_it_takes_the_beyond_marker_in_two_actions_and_then_draws_again():
    table = Table().rival((16,))
    assert table.s.beyond == NONE
    assert (table.rival((16,)).s.beyond, table.s.rival_sites()) == (RIVAL, [])
    assert table.rival((16,), (3,)).s.rival_sites() == [3]


def test_51_your_base_redirects_to_its_highest_team():
    table = Table().put("Luna", "Research").rivals(1, 9).rival((3,))
    assert table.s.bases_of(RIVAL) == [9]
    assert "You have a base there, so it turns to its highest team, at **Eros**" in table.story()


def test_52_its_base_redirects_to_its_lowest_team():
    assert Table().put(3, "Research", side=RIVAL).rivals(1, 9).rival((3,)).s.bases_of(RIVAL) == [1, 3]


@pytest.mark.parametrize("era", [1, 2])
@pytest.mark.parametrize("sides", [(YOU, YOU), (RIVAL, RIVAL), (RIVAL, YOU)])
def test_53_two_sites_with_bases_redirect_to_its_highest_team(era, sides):
    table = Table(era).put(1, "Research", side=sides[0]).put(2, "Research", side=sides[1]).rivals(4, 9)
    assert table.rival((1, 2)).s.rival_sites() == [4]


def test_a_redirect_passes_over_a_team_on_beyond_or_on_a_contract():
    table = Table().put(3, "Research").rivals(15, 16).rival((3,))
    assert (table.s.beyond, table.at(15).owner) == (NONE, RIVAL)
    assert Table().put(3, "Research").rivals(16).rival((3,), (10,)).s.rival_sites() == [10, 16]
    table = Table(contracts=True).put(3, "Research")
    table.s.contracts[5].rival_team = True
    assert table.rival((3,), (10,)).s.rival_sites() == [10]


def test_54_with_no_team_to_redirect_to_it_draws_again():
    table = Table().put(3, "Research").rival((3,), (10,))
    assert (table.s.rival_sites(), len(table.s.rival_discards)) == ([10], 2)


def test_an_empty_deck_ends_its_turn():
    table = Table().put(3, "Research")
    table.s.rival_deck.clear()
    assert table.rival((3,)).s.phase == "player"


@pytest.mark.parametrize(("settled", "site"), [(None, 2), ("Mine", 7)], ids=["55 base, lowest", "56 colony, highest"])
def test_55_56_among_the_stars_your_site_redirects_or_it_draws_again(settled, site):
    assert Table(3).put(4, "Research", settled=settled).rivals(2, 7).rival((4,)).s.bases_of(RIVAL) == [site]
    assert Table(3).put(4, "Research", settled=settled).rival((4,), (5,)).s.rival_sites() == [5]


def test_57_its_colony_pays_its_value_and_ends_the_turn():
    table = Table(3).put(4, "Research", side=RIVAL, settled="Archive").rivals(2).rival((4,))
    assert (table.gains, len(table.s.rival_discards), table.s.bases_of(RIVAL)) == ((0, 5), 1, [4])


def test_its_team_stays_after_building_and_leaves_on_colonizing():
    table = with_cup(Table(3), "Secure").rivals(4).on_stack("primary", "Sea world").rival((4,))
    assert (table.at(4).rival_team, table.at(4).explored, table.gains) == (True, 1, (0, 1))
    table.rival((4,))
    assert 1 + CONTENT.rules.rival_colony_points == 3
    assert (table.at(4).colony, table.at(4).rival_team, table.gains) == (colony("Garden"), False, (0, 4))
    assert table.s.wheels == [0, 0]


def test_with_no_colony_in_reach_it_takes_the_cheapest():
    table = Table(3).put(13, "Research", side=RIVAL)
    for site, tile in enumerate((tile for tile in CONTENT.colonies if tile.value <= 4), 1):
        table.put(site, "Research", side=RIVAL, settled=tile.name)
    assert [CONTENT.colonies[n].value for n in table.s.free_colonies()] == [5, 5, 6]
    assert CONTENT.rules.rival_colony_points < 5
    assert table.rival((13,)).at(13).colony == colony("Archive")


def test_with_no_colony_left_a_redirect_does_not_skip_the_team_at_its_base():
    table = Table(3).put(12, "Research", side=RIVAL).rivals(12, 13)
    for site, tile in enumerate(CONTENT.colonies):
        table.put(site + 1, "Research", side=RIVAL, settled=tile.name)
    table.at(1).owner, table.at(1).colony, table.at(0).colony = YOU, NONE, 0
    table.rival((1,), (11,))
    assert (table.at(13).base, len(table.s.rival_discards)) == (NONE, 2)
    assert "has no colony left to found, so it draws again" in table.story()


def test_it_takes_the_last_colony_and_with_none_left_it_draws_again():
    table = Table(3).put(13, "Research", side=RIVAL).put(12, "Research", side=RIVAL)
    for site, tile in enumerate(CONTENT.colonies[:-1], 1):
        table.put(site, "Research", side=RIVAL, settled=tile.name)
    assert table.rival((13,)).at(13).colony == colony("Capital")
    assert table.rival((12,), (11,)).s.rival_sites() == [11]


OFFERS = ("Mass Driver", "Smelter", "Gravity Assist", "Field Biologists")


@pytest.mark.parametrize(
    ("rival", "paid"),
    [
        ("none", [0, 1]),
        ("Stellar Security", [1]),
        ("D.P. Roberts Ltd.", [0, 2]),
        ("SpaceCorp", [2, 3]),
        ("Nova Capital", [0, 1]),
    ],
)
def test_49_its_hq_decides_which_discarded_offers_pay(rival, paid):
    table = Table(2, rival=rival).offer(*OFFERS).rival({"offers": (1, 2, 3, 4)})
    assert table.gains == (0, len(paid))
    assert parse_event(table.s.events[0]).paying == tuple(table.card(OFFERS[slot]) for slot in paid)


def test_only_the_named_offers_are_replaced_lowest_first():
    table = Table(2).offer(*OFFERS).on_deck("Torch Ship", "Probe").rival({"offers": (2, 4)})
    assert table.s.offers == [table.card(name) for name in (OFFERS[0], "Torch Ship", OFFERS[2], "Probe")]


def test_50_a_progress_card_goes_to_its_hq_and_the_offers_are_replaced_unscored():
    table = Table(2).offer(*OFFERS)
    for _ in range(3):
        table.rival({"progress": "Deft Hands"})
    assert (table.s.rival_progress, table.gains) == ([progress("Deft Hands")] * 2, (0, 1))
    assert set(map(table.card, OFFERS)) <= set(table.s.discards)


def test_it_bids_then_wins_a_contract_then_draws_again():
    table = Table(contracts=True).rival({"contract": 6})
    assert (table.s.contracts[5].holder, table.s.rival_teams_left()) == (NONE, 11)
    table.rival({"contract": 6})
    assert (table.s.contracts[5].holder, table.s.rival_teams_left(), table.gains) == (RIVAL, 12, (0, 1))
    assert table.rival({"contract": 6}, (3,)).s.rival_sites() == [3]


def test_stellar_securitys_secure_bases_match_and_tax_your_builds_nearby():
    table = with_cup(Table(rival="Stellar Security"), "Secure").rivals(1).rival((1, 2))
    assert (table.gains, table.company.site_cost(2), table.company.site_cost(4)) == ((0, 4), 4, 3)


@pytest.mark.parametrize(("sites", "gains"), [(1, (2, 0)), (2, (3, 1))])
def test_roberts_gains_from_a_large_produce(sites, gains):
    table = Table(rival="D.P. Roberts Ltd.").put(3, "Refinery", "Metals").put(9, "Research", "Metals")
    assert table.give("Pilot Plant", "Pilot Plant").act(f"produce:{sites}").gains == gains


def test_spacecorp_gains_more_for_lagrange_bases_and_colonies():
    assert with_cup(Table(rival="SpaceCorp"), "Refinery").rivals(1).rival((1, 2)).gains == (0, 1)
    table = Table(3, rival="SpaceCorp").put(4, "Research", side=RIVAL).rival((4,))
    assert table.gains == (0, CONTENT.colonies[table.at(4).colony].value + 1)


def test_nova_capital_gains_more_for_contracts_until_the_last_era():
    assert Table(3, rival="Nova Capital", contracts=True).rival({"contract": 6}).rival({"contract": 6}).gains == (0, 4)
    assert Table(2, rival="Nova Capital", contracts=True).rival({"contract": 6}).rival({"contract": 6}).gains == (0, 3)
