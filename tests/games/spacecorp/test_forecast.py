"""Contracts and endings are announced before the choice that brings them."""

import pytest

from engine.match import Match, first_state
from engine.prompts import is_menu, verb_of
from engine.simulation import advise
from games.spacecorp.game import GAME
from games.spacecorp.rules.forecast import forecast, last_turn
from games.spacecorp.state import RIVAL, YOU
from tests.games.spacecorp.helpers import CONTENT, STOCK, Table


def with_deck(table, cards):
    del table.s.deck[cards:]
    return table


def fulfilled(table, count):
    for contract in table.s.contracts[:count]:
        contract.holder = RIVAL
    table.s.final = "standard"
    return table


@pytest.mark.parametrize(("cards", "warned"), [(3, True), (4, False)])
def test_research_warns_if_it_and_the_draw_after_it_empty_the_deck(cards, warned):
    warning = with_deck(Table(3), cards).step().warning("research")
    assert warning == ("This is your last turn of the game: your deck runs out." if warned else None)


def test_a_research_that_may_be_large_enough_warns_and_then_says_which_size_is():
    table = with_deck(Table(), 5).give("Orbital Clinic").step()
    assert table.warning("research") == "This may be your last turn of the era, if your deck runs out."
    table.answer("research")
    assert ["ends the era" in table.label(size).detail for size in table.prompt.options] == [False, True]


@pytest.mark.parametrize(("edge", "cards"), [("Leak", 2), ("Salvage", 4)])
def test_an_edge_warns_if_its_draws_or_the_refill_empty_the_deck(edge, cards):
    for spare in (0, 1):
        table = with_deck(Table(), cards + spare).give(edge).step()
        assert bool(table.warning(f"edge:{table.card(edge)}")) == (not spare)


def test_a_turn_that_must_be_the_last_says_so_once_and_a_move_in_it_is_pointless():
    table = with_deck(Table(3), 1).give("Antimatter Drive", "Photon Sail").step()
    assert table.lines().startswith("⚠️ **Your last turn of the game:**")
    assert table.warning("research") is None
    assert table.warning("move:0:1") == "The game will end before that team can do anything there."


def test_the_warning_starts_at_four_contracts_as_two_can_fall_together():
    assert "ends after 2 more contracts" in fulfilled(Table(contracts=True), 4).step().lines()
    assert "ends after" not in fulfilled(Table(contracts=True), 3).step().lines()


def test_an_upgrade_into_a_blank_slot_says_that_it_wins_a_contract():
    table = Table(contracts=True).install("Launch Pad", "Launch Pad").give("Printer Farm").step()
    assert table.label(f"upgrade:{table.card('Printer Farm')}").detail.startswith("📜 wins contract 7")


@pytest.mark.parametrize(("card", "option"), [("Gene Bank", "genetics:2"), ("Machine Mind", "revelation:2")])
def test_a_lap_and_its_progress_pick_say_that_they_end_the_game(card, option):
    table = fulfilled(Table(3, contracts=True), 5).give(card)
    table.s.progress, table.s.wheels = [n for n, p in enumerate(CONTENT.progress) if p.era == 2][:5], [1, 1]
    assert table.step().label(option).detail.startswith("📜 wins contract 7, ⚠️ ends the game")
    assert "last turn of the game" in table.warning(option)
    table.answer(option)
    assert all("wins contract 7, ⚠️ ends the game" in table.label(pick).detail for pick in table.prompt.options)


def test_exploring_may_win_a_contract_whatever_lies_on_top():
    for top in ("Ice", "Ores"):
        table = Table(contracts=True).found(8, "Ice").teams(9).on_stack("e1", top).give("Drill Rover").step()
        assert table.label("explore:9").detail.startswith("📜 may win contract 5")


@pytest.mark.parametrize("seed", ["1", "2"])
def test_in_whole_games_what_is_promised_happens_and_no_era_ends_unannounced(seed):
    match, promises = Match(GAME, STOCK, first_state(GAME, STOCK, seed)), 0
    while prompt := match.prompt:
        answer = advise(match).answer
        if is_menu(prompt) and verb_of(answer) not in ("edge", "transport"):
            view, trial = match.view(), match.copy(one_step=True)
            ahead = forecast(view, prompt, answer)
            assert view == match.view()
            trial.play(answer)
            while trial.prompt:
                trial.play(advise(trial).answer)
            assert all(trial.state.contracts[row].holder == YOU for row in ahead.wins)
            ended = trial.state.end_triggered()
            assert ended or not ahead.sure
            assert not ended or ahead.ending or last_turn(view)
            promises += len(ahead.wins)
        match.play(answer)
    assert promises
