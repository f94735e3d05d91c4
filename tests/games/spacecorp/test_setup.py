"""Each era's set-up, and what carries over."""

from collections import Counter

import pytest

from engine.match import first_state
from engine.names import slug
from games.spacecorp.content.model import TIME
from games.spacecorp.game import GAME
from games.spacecorp.rules.gains import copies_left, printed_profit
from games.spacecorp.rules.levels import GRANTS
from games.spacecorp.state import NONE, RIVAL, YOU
from tests.games.spacecorp.helpers import CONTENT, STOCK, Table, base, progress

ERAS = (1, 2, 3)
HQS = [hq.name for hq in STOCK.content.hqs]


def opened(era, holder=NONE, *answers, **options):
    table = Table(era, fresh=True, **options)
    table.s.beyond = holder
    return table.step(*answers)


def test_2_6_there_are_ten_player_hqs_each_with_a_final_option_and_four_competition_hqs():
    assert len({hq.final for hq in STOCK.content.hqs}) == 10
    assert [rival.name for rival in STOCK.content.rivals] == [
        "Stellar Security",
        "D.P. Roberts Ltd.",
        "SpaceCorp",
        "Nova Capital",
    ]


def test_3_4_the_decks_hold_the_ventures_cards():
    edges = [Counter(CONTENT.cards[card].edge for card in era.deck) for era in CONTENT.eras]
    assert [len(era.deck) for era in CONTENT.eras] == [46, 59, 77]
    assert (edges[0]["salvage"], edges[1]["salvage"], edges[2]["negotiations"]) == (1, 1, 1)


@pytest.mark.parametrize("era", ERAS)
def test_5_7_8_30_40_seven_contracts_and_one_of_three_start_open(era):
    tables = [Table(era, fresh=True, seed=str(seed)).s for seed in range(15)]
    assert {tuple(contract.card for contract in s.contracts) for s in tables} == {(*range(7), n) for n in (7, 8, 9)}
    assert all(contract.holder == NONE for s in tables for contract in s.contracts)


@pytest.mark.parametrize(("era", "sizes"), [(1, [6, 3]), (2, [6, 14, 8]), (3, [16, 12, 5])])
def test_9_23_31_tiles_form_separate_shuffled_stacks(era, sizes):
    stacks = Table(era, fresh=True).s.stacks
    assert [len(stack) for stack in stacks] == sizes
    assert all(len({CONTENT.tiles[tile].stack for tile in stack}) == 1 for stack in stacks)
    assert stacks != Table(era, fresh=True, seed="2").s.stacks


@pytest.mark.parametrize(("era", "name"), [(1, "Asteroid Belt"), (2, "Oort Cloud"), (3, None)])
def test_10_26_34_the_beyond_marker_moves_on_and_then_leaves_the_game(era, name):
    s = opened(era, RIVAL if era > 1 else NONE).s
    assert s.beyond == NONE
    assert (s.board.beyond and s.board.sites[s.board.beyond].name) == name


@pytest.mark.parametrize("hq", HQS)
def test_11_the_rival_is_the_recommended_one_unless_another_is_chosen(hq):
    s = first_state(GAME, STOCK, "1", {"hq": slug(hq)})
    assert (s.my_hq.name, s.rival_hq.name) == (hq, s.my_hq.rival)
    assert first_state(GAME, STOCK, "1", {"hq": slug(hq), "rival": "spacecorp"}).rival_hq.name == "SpaceCorp"


def test_a_random_hq_can_be_any():
    assert {first_state(GAME, STOCK, str(seed)).my_hq.name for seed in range(60)} == set(HQS)


@pytest.mark.parametrize("era", ERAS)
@pytest.mark.parametrize("hq", HQS)
def test_13_19_24_32_36_teams_and_hand_are_as_the_hq_lists(hq, era):
    s = Table(era, hq, fresh=True).s
    dealt = [CONTENT.cards[card] for card in s.hand if card != TIME]
    assert [team.site for team in s.teams] == [0] * s.my_hq.teams[era - 1]
    assert s.hand.count(TIME) == (era in s.my_hq.time)
    assert [(card.start, card.era) for card in dealt] == [(True, era - 1)] * s.my_hq.cards[era - 1]
    assert s.rival_teams_left() == 12


def test_14_roberts_starts_on_contract_6_in_the_first_era_only():
    assert [c.rival_team for c in opened(1, rival="D.P. Roberts Ltd.").s.contracts].index(True) == 5
    assert opened(2, rival="D.P. Roberts Ltd.").s.rival_teams_left() == 12


def test_15_you_pick_spacecorps_lagrange_site():
    table = opened(1, rival="SpaceCorp")
    assert list(table.prompt.options) == ["1", "2", "4", "5", "6", "7"]
    assert table.answer(5).s.rival_sites() == [5]


@pytest.mark.parametrize(
    ("rival", "sizes", "secure"), [("none", [20, 27, 27], [0, 3, 3]), ("Stellar Security", [23, 30, 33], [3, 6, 9])]
)
def test_16_27_35_the_draw_cup_by_era(rival, sizes, secure):
    cups = [Table(era, rival=rival, fresh=True).s.cup for era in ERAS]
    assert [len(cup) for cup in cups] == sizes
    assert [cup.count(base("Secure")) for cup in cups] == secure
    assert {base("Exploiter"), base("Shield Factory")}.isdisjoint(cups[0])


def test_17_18_48_cubes_and_profits_start_at_zero_but_nova_has_2t_once():
    assert (opened(1).s.wheels, opened(1).s.profit) == ([0, 0], [0, 0])
    assert opened(1, rival="Nova Capital").s.profit == [0, 2]
    assert opened(2, rival="Nova Capital").s.profit == [0, 0]


@pytest.mark.parametrize("era", ERAS)
def test_20_21_28_start_cards_top_the_era_deck_and_make_the_offers(era):
    s = Table(era, "Orebound Mining", fresh=True).s
    assert [CONTENT.cards[card].start for card in s.offers + s.deck[::-1]][:11] == [True] * 10 + [False]
    assert {CONTENT.cards[card].era for card in s.deck} == {era - 1}


@pytest.mark.parametrize(("era", "size"), [(1, 59), (2, 77), (3, 54)])
def test_22_28_37_six_start_cards_top_the_competition_deck_and_it_goes_first(era, size):
    s = opened(era).s
    starts = [s.board.rival_cards[card].start for card in reversed(s.rival_deck)]
    assert (len(starts), starts[:6], sum(starts)) == (size, [True] * 6, 12)
    assert not all(starts[6:12])
    assert (GAME.is_automa_step(s), s.rival_turns) == (True, 1)


def test_25_your_beyond_marker_may_start_a_team_on_an_explored_ceres():
    table = Table(2, fresh=True).on_stack("e1", "Exotics")
    table.s.beyond = YOU
    s = table.step("go").s
    assert (s.team_sites(), table.at("Ceres").claims, s.profit[YOU]) == ([0, 2], [YOU], 2)
    assert opened(2, YOU, "stay").s.team_sites() == [0]
    assert opened(2).prompt is None


@pytest.mark.parametrize("era", [2, 3])
def test_25_33_the_competitions_beyond_marker_gives_it_three_turns(era):
    table, turns = opened(era, RIVAL), 0
    while GAME.is_automa_step(table.s):
        turns += table.step().match.automa_turns
    assert turns == 3


@pytest.mark.parametrize(("holder", "yours", "theirs"), [(YOU, [0, 1], [2]), (NONE, [0], [1, 2]), (RIVAL, [0], [1, 2])])
def test_33_the_beyond_marker_decides_who_starts_at_the_nearest_stars(holder, yours, theirs):
    s = opened(3, holder).s
    assert (s.team_sites(), s.rival_sites()) == (yours, theirs)


def test_29_38_progress_cards_are_laid_out_by_era_with_the_profit_copy_on_top():
    assert [sum(copies_left(Table(era).s, card) for card in range(13)) for era in ERAS] == [0, 14, 26]
    s, card = Table(3).s, progress("Light Frame")
    assert printed_profit(s, card) == 1
    s.rival_progress.append(card)
    assert (copies_left(s, card), printed_profit(s, card)) == (1, 0)


def test_30_laps_of_genetics_in_the_first_era_earn_one_adaptation_in_the_second():
    table = Table().give(*["Orbital Clinic"] * 7).act("genetics:7")
    assert table.s.progress == []
    table.end_era("new").step(progress("Deft Hands"))
    assert (table.s.progress, table.s.wheels, table.prompt) == ([progress("Deft Hands")], [1, 0], None)


def test_39_eleven_colonies_are_available():
    assert len(Table(3).s.free_colonies()) == 11


def test_one_base_with_its_tile_is_carried_over_and_the_rest_is_cleared():
    table = Table().put("Eros", "Refinery", "Metals").put("Luna", "Attraction", "Vista").rivals("Phobos")
    s = table.install("Printer Farm").give("Ion Tug").end_era(9).s
    assert (s.era, s.hand, s.infra[0], s.profit[YOU]) == (1, [], table.card("Printer Farm"), 10)
    assert (table.company.producers(), s.bases_of(YOU), s.rival_sites()) == ([(2, 0)], [], [])
    assert list(table.end_era().prompt.options) == ["0"]


def test_60_situations_replace_the_competition_hq_and_change_each_era():
    for era in ERAS:
        tables = [opened(era, rival="situations", seed=str(seed)).s for seed in range(12)]
        assert {s.rival_hq for s in tables} == {None}
        assert {s.situation for s in tables} == {0, 1, 2}
    assert opened(1, rival="Nova Capital").s.era_situation is None


@pytest.mark.parametrize("level", GAME.settings(STOCK)[-1].choices)
def test_a_level_other_than_standard_is_a_house_variant_that_pays_one_side_each_era(level):
    label, grant = GAME.settings(STOCK)[-1].choices[level], GRANTS.get(level)
    assert label.detail.startswith("House variant") == (level != "standard")
    assert first_state(GAME, STOCK, "1", {"level": level}).level == level
    for era in ERAS:
        table, profits = Table(era, fresh=True), [0, 0]
        table.s.level = level
        if grant:
            profits[grant.side] = grant.profits[era - 1]
        assert table.step().s.profit == profits


def test_standard_is_the_default_and_the_levels_run_from_easiest_to_hardest():
    setting, rates = GAME.settings(STOCK)[-1], [level.coach_wins for level in GAME.levels]
    assert (setting.default, {level.id for level in GAME.levels}) == ("standard", set(setting.choices))
    assert rates == sorted(rates, reverse=True)
