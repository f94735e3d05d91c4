"""The player's turn, paying, and each action."""

import pytest

from engine.prompts import IllegalAnswerError
from games.void.rules import empire, scoring
from tests.games.void.helpers import (
    artifact,
    events,
    halves_of,
    leave,
    logistic,
    names,
    offered,
    operational,
    paused,
    play,
    project,
    stack,
    table,
    void_turn,
)


def test_9_a_turn_is_one_action_then_any_discards_and_a_draw():
    s = table("3R/2B", "2R/2G", "2G/1B")
    kept, *rest = s.hand
    match = play(s, "pass")
    assert match.prompt.key == "discard"
    match.play(tuple(map(str, rest)))
    assert (s.hand[0], len(s.hand), s.discards, s.voids_turn) == (kept, 3, rest, True)


def test_a_hand_above_its_size_is_not_forced_down():
    s = table(*["3R/2B"] * 4)
    play(s, "pass", ())
    assert len(s.hand) == 4


def test_passing_is_offered_even_when_nothing_else_is():
    s = table()
    s.credits = 4
    assert offered(s) == ["pass"]


def test_buying_makes_the_face_up_card_a_project_without_effect():
    s = table()
    top, under = s.decks[1][-1], s.decks[1][-2]
    play(s, "buy:tech")
    assert (s.credits, s.projects[0].card, s.decks[1][-1], s.empire_size) == (3, top, under, 0)


def test_searching_costs_a_credit_a_card_and_the_rest_go_to_the_bottom_in_the_order_seen():
    s = table()
    first, second, third, fourth = s.decks[0][::-1][:4]
    match = play(s, "buy:ship:search")
    assert match.prompt.options == ["1", "2", "3"]
    match.play("2")
    assert match.prompt.options == [str(first), str(second), str(third)]
    assert match.view().decks[0][-3:] == [third, second, first]
    match.play(str(second))
    assert (s.credits, s.projects[0].card, s.decks[0][:2], s.decks[0][-1]) == (1, second, [third, first], fourth)


def test_peeking_is_free_and_the_deck_limits_a_search():
    s = table()
    logistic(s, "Deep Scanner")
    s.destroyed, s.decks[2] = s.decks[2][4:], s.decks[2][:4]
    assert len(play(s, "buy:planet:search").prompt.options) == 4
    assert s.credits == 8 - 5 - 1


def test_nothing_can_be_bought_from_an_empty_deck():
    s = table()
    s.destroyed, s.decks[0] = s.decks[0], []
    assert [move for move in offered(s) if move.count(":") == 1] == ["buy:tech", "buy:planet"]


@pytest.mark.parametrize(
    ("verb", "name", "hand"),
    [
        ("build", "Ark", ("3R/2B", "2R/2G")),
        ("develop", "Xenology", ("3R/2B", "3B/1Y")),
        ("discover", "Bastion", ("3G/2R", "2R/2G")),
    ],
)
def test_each_kind_is_completed_with_five_of_its_colour(verb, name, hand):
    s = table(*hand)
    card = project(s, name)
    play(s, f"{verb}:{card}", "logistic")
    assert (names(s, s.built()), s.projects, len(s.discards)) == ([name], [], 2)


def test_cost_rises_with_the_row_and_discounts_stack_down_to_one():
    s = table()
    project(s, "Ark")
    logistic(s, "Tender")
    operational(s, "Raider")
    costs = [empire.project_cost(s, s.projects[0])]
    for name in ["Orbital Docks"] + ["Forge World"] * 6:
        logistic(s, name)
        costs.append(empire.project_cost(s, s.projects[0]))
    assert costs == [7, 6, 5, 4, 3, 2, 1, 1]


def test_an_operational_card_gives_no_logistic_effect():
    s = table()
    operational(s, "Free Port")
    assert empire.buy_price(s) == 5
    logistic(s, "Free Port")
    assert empire.buy_price(s) == 4


@pytest.mark.parametrize(
    ("hand", "enough"),
    [
        (("3R/1Y", "2G/1Y"), False),  # only one half of each counts
        (("3R/1Y", "2R/1Y"), True),
        (("2R/2B", "2R/2G", "2R/1B"), False),  # the assembly limit
    ],
)
def test_only_affordable_completions_are_offered(hand, enough):
    s = table(*hand)
    card = project(s, "Ark")
    assert (f"build:{card}" in offered(s)) == enough


@pytest.mark.parametrize(("ship", "raised"), [("Probe", True), ("Flagship", True), ("Tender", False)])
def test_a_logistic_ship_raises_the_limit_for_its_own_action(ship, raised):
    s = table("2R/2B", "2B/2G", "2G/1Y")
    logistic(s, ship)
    card = project(s, "Xenology")
    assert (f"develop:{card}" in offered(s)) == raised


def test_paying_by_hand_checks_colour_amount_and_limit():
    s = table("3R/2B", "2R/2G", "2R/1B", "3G/2B")
    three, two, other, green = map(str, s.hand)
    card = project(s, "Ark")
    match = play(s)
    match.answer(f"build:{card}")
    assert green not in match.prompt.options
    for answer, why in [((two, other), "makes 4 red, and you need 5"), ((three, two, other), "1 to 2")]:
        with pytest.raises(IllegalAnswerError, match=why):
            match.answer(answer)
    match.answer((three, two))
    assert s.discards == [int(three), int(two)]


def test_preparing_adds_up_outside_the_limit_and_completing_still_takes_an_action():
    s = table("2R/2B", "2R/2G", "2R/1B")
    card = project(s, "Ark", "2G/1Y")
    play(s, "prepare:choose", (str(s.hand[0]), str(s.hand[1])), ())
    assert (empire.prepared(s, s.projects[0]), len(s.projects[0].prepared), s.discards) == (5, 3, [])
    s.voids_turn, hand = False, list(s.hand)
    paused(s, f"build:{card}", "logistic")
    assert (s.hand, len(s.discards), s.empire_size) == (hand, 3, 1)


def test_the_proposal_spares_cards_that_are_not_needed():
    s = table("3R/2B", "2R/1G", "3R/2G")
    card = project(s, "Ark", "3R/1Y")
    paused(s, f"build:{card}")
    assert [halves_of(s, card) for card in s.hand] == ["3R/2B", "3R/2G"]


def test_trading_gives_a_credit_for_each_resource_of_one_colour():
    s = table("3R/2B", "2G/1Y", "3G/2B")
    logistic(s, "Trade Lanes")
    paused(s, "trade:red")
    assert (s.credits, len(s.hand)) == (8 + 4 + 2, 1)


def test_stock_is_played_like_the_hand_within_the_limit_but_is_never_discarded():
    s = table("2R/2B", "2G/1B")
    operational(s, "Bastion", stock=["3R/2G", "3R/2B", "2R/1G"])
    assert {"trade:red", "trade:red:stock"} <= set(offered(s))
    match = paused(s, "trade:red:stock")
    assert (s.credits, len(s.stock()), len(match.prompt.options)) == (8 + 6, 1, 2)
    match.play(())
    assert len(s.hand) == 3


def test_the_proposal_uses_the_hand_before_stock():
    s = table("3R/2B", "2R/2G")
    operational(s, "Bastion", stock=["3R/2G"])
    play(s, f"build:{project(s, 'Ark')}")
    assert (s.hand, len(s.stock())) == ([], 1)


@pytest.mark.parametrize(
    ("planet", "credits", "vp"),
    [("Forge World", 1, 0), ("Archive Moon", 1, 0), ("Garden World", 1, 0), ("Free Port", 3, 0), ("Bastion", 0, 1)],
)
def test_an_operational_planet_draws_stock_and_gives_any_bonus_that_its_pack_declares(planet, credits, vp):
    s = table("3G/2R", "2R/2G")
    card = project(s, planet, symbol="Explore")
    stack(s, "Expand", "Expand", "Expand")
    play(s, f"discover:{card}", "operational")
    assert (len(s.stock()), s.credits - 8, s.vp) == (3, credits, vp)


def test_an_operational_technology_counts_itself_and_scores_on_entry_and_at_the_end():
    s = table("3B/2R", "2R/2B")
    logistic(s, "Ark", "Explore")
    stack(s, "Explore")
    play(s, f"develop:{project(s, 'Star Charts')}", "operational")
    assert (s.vp, scoring.score(s).total) == (1, 1 + 2 + 1)


def test_completing_triggers_other_cards_but_never_the_card_itself():
    s = table("3B/2R", "3B/2G")
    logistic(s, "Academies")
    play(s, f"develop:{project(s, 'Academies')}", "logistic")
    assert s.vp == 1


@pytest.mark.parametrize(
    ("tech", "move", "name", "gain"),
    [
        ("Survey Corps", "discover", "Bastion", (1, 0)),
        ("Fleet Parades", "build", "Ark", (1, 0)),
        ("War Economy", "build", "Ark", (0, 2)),
    ],
)
def test_rewards_on_completing_a_kind(tech, move, name, gain):
    s = table("3R/2G", "3G/2R")
    logistic(s, tech)
    play(s, f"{move}:{project(s, name)}", "logistic")
    assert (s.vp, s.credits - 8) == gain


def test_a_larger_hand_size_is_drawn_up_to():
    s = table()
    logistic(s, "Fold Drive")
    play(s, "pass")
    assert len(s.hand) == 4


@pytest.mark.parametrize(
    ("verb", "name", "hand"),
    [
        ("offensive", "Ark", ("3R/2B", "2R/2G")),
        ("generate", "Xenology", ("3B/2R", "2R/2B")),
        ("mine", "Bastion", ("3G/2R", "2R/2G")),
    ],
)
def test_an_operation_needs_an_operational_card_and_always_costs_five(verb, name, hand):
    s = table(*hand)
    logistic(s, name)
    assert verb not in offered(s)
    operational(s, name)
    assert verb in offered(s)


def test_mining_stocks_each_operational_planet_in_order_and_scores_matches():
    s = table("3G/2R", "2R/2G")
    operational(s, "Bastion", "Explore")
    logistic(s, "Forge World", "Expand")
    operational(s, "Free Port", "Exploit")
    stack(s, "Expand", "Exploit")
    play(s, "mine")
    assert ([len(planet.stock) for planet in s.empire[2]], s.vp) == ([1, 0, 1], 1)


def test_discounts_and_limits_apply_to_operations():
    s = table("2G/1R", "2B/1R", "2G/1R")
    operational(s, "Ark")
    logistic(s, "Bastion")
    assert "offensive" not in offered(s)
    logistic(s, "Minelayer")
    assert "offensive" in offered(s)


def test_recovering_costs_six_of_the_factions_colour_and_needs_an_artifact_to_draw():
    assert "recover" not in offered(table("3R/2B", "2R/2G"))
    s = table("3R/2B", "3R/2G")
    s.used_artifacts, s.artifact_deck = s.artifact_deck, []
    assert "recover" not in offered(s)
    s = table("3R/2B", "3R/2G")
    vault = artifact(s, "Star Vault", held=False)
    play(s, "recover")
    assert s.artifacts == [vault]


def test_32_taking_the_last_card_ends_the_game_after_the_voids_turn():
    s = table()
    leave(s, 2)
    s.counter = 3
    play(s, "pass")
    assert (len(s.hand), s.over, events(s, "last-round")) == (3, False, [()])
    void_turn(s)
    assert (s.over, len(s.void_cards), events(s, "void-discards")) == (True, 3, [])


def test_the_game_goes_on_while_one_card_is_left():
    s = table()
    leave(s, 4)
    assert play(s, "pass", one_step=False).prompt.key == "action"
