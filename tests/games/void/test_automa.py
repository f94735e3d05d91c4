"""The Void's turn, and the final score."""

import pytest

from games.void.game import GAME
from games.void.rules import empire, scoring
from tests.games.void.helpers import (
    events,
    fill,
    leave,
    logistic,
    names,
    operational,
    play,
    project,
    stack,
    story,
    table,
    void_turn,
)


def test_10_11_17_the_counter_rises_after_each_turn_and_the_void_grows_at_four():
    s = table("3R/2B", "2R/2G", "2G/1B")
    match, seen = play(s, one_step=False), []
    for _ in range(5):
        match.play("pass")
        match.play(())
        seen.append((s.counter, len(s.void_cards), match.prompt.key))
    assert seen == [(1, 0, "action"), (2, 0, "action"), (3, 0, "action"), (0, 1, "action"), (1, 1, "action")]


@pytest.mark.parametrize(("left", "phase"), [(80, 1), (45, 2), (20, 3)])
def test_12_13_14_16_growth_discards_three_once_and_claims_a_card_for_each_phase(left, phase):
    s = table("3R/2B")
    s.markers, s.counter = [60, 31], 3
    leave(s, left)
    top = s.resources[-3:]
    void_turn(s)
    assert (s.discards[-3:], len(s.resources), len(s.void_cards)) == (top[::-1], left - 3, phase)
    assert (len(s.hand), s.credits, s.chance.used["growth"]) == (1, 8, phase)


def test_15_the_roll_picks_the_deck_and_its_face_up_card_is_claimed():
    kinds = {}
    for seed in range(40):
        s = table(seed=str(seed))
        s.counter, tops = 3, [deck[-1] for deck in s.decks]
        void_turn(s)
        [(_, roll, card)] = events(s, "grew")
        kinds[roll] = tops.index(card)
        assert f"rolls {roll} and claims **{s.card(card).name}**" in story(s)[1]
    assert kinds == {1: 0, 2: 0, 3: 1, 4: 1, 5: 2, 6: 2}


def test_a_marker_in_the_growth_discard_counts_for_that_growth():
    s = table()
    s.markers, s.counter = [60, 31], 3
    leave(s, 63)
    void_turn(s)
    assert len(s.void_cards) == 2


@pytest.mark.parametrize(("empty", "claims"), [([0], {1, 2}), ([1, 2], {0}), ([0, 1, 2], set())])
def test_an_empty_deck_passes_the_roll_to_the_next(empty, claims):
    claimed = set()
    for seed in range(12):
        s = table(seed=str(seed))
        s.counter = 3
        for kind in empty:
            s.destroyed += s.decks[kind]
            s.decks[kind] = []
        void_turn(s)
        claimed |= {s.card(card).kind for card in s.void_cards}
        if empty == [0] and events(s, "grew")[0][1] <= 2:
            assert s.card(s.void_cards[0]).kind == 1
    assert claimed == claims


def test_growth_triggers_rewards_and_blockades_do_not_stop_it():
    s = table()
    logistic(s, "Crisis Bonds")
    s.counter, s.blockades = 3, 2
    void_turn(s)
    assert (s.credits, len(s.void_cards), s.blockades) == (10, 1, 2)


@pytest.mark.parametrize(("size", "attacks"), [(9, 0), (10, 1)])
def test_18_the_void_attacks_more_than_nine_cards_and_projects_do_not_count(size, attacks):
    s = table()
    fill(s, size)
    project(s, "Ark", damaged=True)
    void_turn(s)
    assert len(events(s, "defended")) == attacks


def test_17_the_attack_follows_growth_in_the_same_round():
    s = table()
    fill(s, 10)
    s.counter = 3
    void_turn(s)
    assert [event.kind for event in s.events][:3] == ["void-discards", "grew", "void-attacks"]


def test_the_on_expand_option_needs_a_card_to_have_entered_this_round():
    s = table(void_attacks="on_expand")
    fill(s, 10)
    s.blockades = 2
    play(s, f"build:{project(s, 'Ark', '3R/2B')}", "logistic")
    for _ in range(2):
        void_turn(s)
        assert s.blockades == 1


def test_19_the_player_picks_any_ship_to_defend_and_its_power_is_added():
    s = table()
    picket, flagship = operational(s, "Picket"), logistic(s, "Flagship")
    logistic(s, "Shield Grid")
    logistic(s, "Targeting Net")
    fill(s, 10)
    stack(s, 4, 4)
    assert void_turn(s).prompt.options == [str(picket), str(flagship)]
    void_turn(s, str(picket))
    assert events(s, "defended") == [(picket, 4, 3)]
    void_turn(s, str(flagship))
    assert events(s, "defended") == [(flagship, 4, 1)]


@pytest.mark.parametrize(
    ("number", "vp", "credits", "damaged", "absorbed"),
    [(4, 1, 0, [], []), (3, 0, 1, ["Ark"], []), (2, 0, 0, [], ["Ark"]), (1, 0, 0, [], ["Ark"])],
)
def test_20_to_23_the_defence_table(number, vp, credits, damaged, absorbed):
    s = table()
    logistic(s, "Ark")
    fill(s, 10)
    stack(s, number)
    void_turn(s)
    assert (s.vp, s.credits - 8, names(s, s.projects), names(s, s.void_cards)) == (vp, credits, damaged, absorbed)
    assert s.empire_size == 9 + vp
    assert all(project.damaged for project in s.projects)


def test_a_defence_above_four_reads_as_four_and_is_not_a_hit():
    s = table()
    operational(s, "Corsair")
    logistic(s, "Prize Crews")
    fill(s, 10)
    stack(s, 4)
    void_turn(s)
    assert (s.vp, s.credits) == (1, 8)


@pytest.mark.parametrize(
    ("number", "vp", "credits", "size"), [(4, 1, 0, 10), (3, 0, 1, 10), (2, 0, 0, 9), (1, 0, 0, 9)]
)
def test_24_a_player_without_ships_still_fights(number, vp, credits, size):
    s = table()
    fill(s, 10)
    stack(s, number)
    void_turn(s)
    assert (s.vp, s.credits - 8, s.empire_size) == (vp, credits, size)


def test_defence_bonuses_apply_without_a_ship():
    s = table()
    logistic(s, "Shield Grid")
    fill(s, 10)
    stack(s, 3)
    void_turn(s)
    assert s.vp == 1


def lose_without_ships(techs, seed="1"):
    s = table(seed=seed)
    for name in ["Xenology", "Star Charts", "Think Tanks", "Academies", "Recyclers", "Automation"][:techs]:
        logistic(s, name)
    fill(s, 9)
    operational(s, "Bastion", stock=["3R/2B"])
    stack(s, 2)
    void_turn(s)
    return s


@pytest.mark.parametrize(("techs", "lost", "discards"), [(6, "Automation", 1), (4, "Bastion", 2)])
def test_25_losing_without_ships_costs_the_newest_card_of_the_longer_row_and_its_stock(techs, lost, discards):
    s = lose_without_ships(techs)
    assert (names(s, s.void_cards), len(s.discards)) == ([lost], discards)


def test_the_die_picks_between_equal_rows():
    tables = [lose_without_ships(5, str(seed)) for seed in range(30)]
    lost = {events(s, "equal-rows")[0][0]: s.card(s.void_cards[0]).kind for s in tables}
    assert lost == {1: 1, 2: 1, 3: 1, 4: 2, 5: 2, 6: 2}


def test_27_a_blockade_is_removed_instead_of_an_attack_with_no_draw():
    s = table()
    fill(s, 10)
    s.blockades = 2
    void_turn(s)
    assert (s.blockades, s.discards, s.empire_size) == (1, [], 10)


def test_33_the_player_scores_play_cards_faction_and_objectives_but_nothing_held():
    s = table("3R/2B", faction="star-union")
    operational(s, "Ark", "Exterminate")
    logistic(s, "Tender", "Explore")
    operational(s, "Targeting Net")
    project(s, "Bastion")
    s.vp, s.credits, s.over = 5, 30, True
    assert GAME.result(s).score == 5 + 3 + (1 + 2) + 1
    assert GAME.wording.ending(s) == [
        "You beat The Void by 12 VP.",
        "**You: 12 VP**",
        "- 5 gained in play",
        "- 3 for 3 empire cards",
        "- 1 for operational ships (Star Union)",
        "- 2 for Exterminate cards (Star Union)",
        "- 1 for Targeting Net (1 VP per 2 ships)",
        "**The Void: 0 VP**",
        "- 2 each for 0 cards",
    ]


@pytest.mark.parametrize(("options", "score"), [({}, 6), ({"void_card_vp": "3"}, 9)])
def test_34_the_void_scores_two_a_card_or_three_for_experts(options, score):
    s = table(**options)
    s.void_cards, s.blockades = [deck.pop() for deck in s.decks], 4
    assert scoring.void_score(s) == score


OBJECTIVES = {
    "Deep Scanner": 6,
    "Star Charts": 4,
    "Survey Corps": 4,
    "Fold Drive": 1,
    "Xenology": 1,
    "Orbital Docks": 10,
    "Think Tanks": 1,
    "Nanoassembly": 2,
    "Academies": 6,
    "Fleet Parades": 1,
    "Trade Lanes": 8,
    "Bulk Contracts": 3,
    "Recyclers": 2,
    "Crisis Bonds": 4,
    "Automation": 3,
    "Targeting Net": 3,
    "Shield Grid": 1,
    "Prize Crews": 2,
    "Repair Drones": 7,
    "War Economy": 5,
}


def test_what_each_objective_counts_and_its_cap_of_two():
    s = table()
    operational(s, "Ark", "Explore")
    operational(s, "Ark", "Expand")
    logistic(s, "Ark", "Exterminate")
    logistic(s, "Xenology")
    for symbol in ("Explore", "Explore", "Expand", "Exploit"):
        logistic(s, "Bastion", symbol)
    operational(s, "Free Port", "Exploit", stock=["3R/2B", "2R/2G", "2G/1B"])
    operational(s, "Free Port", "Exploit")
    s.used_artifacts, s.void_cards, s.blockades = [s.artifact_deck.pop()], [s.decks[0].pop() for _ in range(7)], 5
    techs = {card.name: card for card in s.content.cards if card.objective}
    assert {name: empire.count(s, card.objective.counts) for name, card in techs.items()} == OBJECTIVES
    assert [empire.objective_vp(s, techs[name]) for name in ("Deep Scanner", "Trade Lanes", "Fold Drive")] == [2, 1, 0]
