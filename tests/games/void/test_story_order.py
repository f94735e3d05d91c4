"""Events are told in the order in which they happened."""

import pytest

from engine.match import first_state
from engine.prompts import pick_one
from engine.state import Event
from games.void.content.terms import SIDES
from games.void.game import GAME
from games.void.state import Project
from tests.games.void.helpers import STOCK, leave, logistic, operational, paused, play, project, table, take, void_turn


def kinds(s):
    return [event.kind for event in s.events if event.kind != "began"]


def one_card_before_phase_3(s):
    s.markers[0] = s.markers[1] + 9
    leave(s, s.markers[1] + 1)


def test_a_marker_in_a_growths_discard_comes_between_the_discard_and_the_claims():
    s = table()
    one_card_before_phase_3(s)
    s.counter = 3
    void_turn(s)
    assert kinds(s) == ["void-discards", "phase", "grew"]


@pytest.mark.parametrize(
    ("hand", "card", "move", "told"),
    [(("3G/2R", "2G/1Y"), "Bastion", "mine", "mined"), (("3B/2R", "2R/2B"), "Trade Lanes", "generate", "generated")],
)
def test_a_marker_follows_the_operation_that_turned_it_up(hand, card, move, told):
    s = table(*hand)
    operational(s, card)
    one_card_before_phase_3(s)
    paused(s, move)
    assert kinds(s)[:2] == [told, "phase"]


def test_a_marker_comes_between_an_attack_and_its_result():
    s = table("3R/2B", "2R/2G")
    ship = operational(s, "Ark")
    one_card_before_phase_3(s)
    paused(s, "offensive", f"void:{ship}")
    assert kinds(s)[:3] == ["offensive", "attacked", "phase"]


def test_the_deck_runs_out_after_the_discard_that_emptied_it():
    s = table("3R/2B", "2R/2G", "2G/1Y")
    leave(s, 1)
    play(s, "pass", (str(s.hand[0]),))
    assert kinds(s) == ["passed", "redrew", "last-round"]


def test_a_reward_for_a_new_card_follows_its_completion():
    s = table("3G/2R", "2G/1Y")
    logistic(s, "Survey Corps")
    paused(s, f"discover:{project(s, 'Bastion')}", "logistic")
    assert (kinds(s)[:2], s.vp) == (["completed", "gained"], 1)


def test_the_side_prompt_counts_the_credits_that_entering_will_bring():
    s = first_state(GAME, STOCK, "1", {"faction": "episcopacy"})
    s.projects, s.credits = [Project(take(s, "Trade Lanes"))], 6  # 1 VP for every 8, and the faction adds 2
    prompt = next(pick_one("side", SIDES, about=s.projects[0].card))
    assert GAME.wording.label(s, prompt, "operational").detail.startswith("1 VP now")


def test_a_growth_stored_with_its_discards_still_tells_them():
    assert "discards 3 resource cards, rolls 1" in GAME.wording.narrate(table(), Event("grew", (3, 1, 0)))
