"""The review's judgement, on a game whose right answers are known."""

import msgspec
import pytest

from engine.game import Advice, Judging
from engine.history import Position
from engine.prompts import pick_action
from engine.review import words
from engine.review.course import smoothed
from engine.review.report import report
from engine.review.search import Search
from engine.review.work import gain, stored_work
from tests.toy import HeapGame

MOVES = ("sure", "even", "poor", "bet")


class Wager(HeapGame):
    """Each round: 4 points for sure, 4 on average, 1 for sure, or 5 if the top card is one of the six lowest."""

    judging = Judging(lambda view, prompt, imagine: Advice(prompt.options[0], "It is safe."), large=3, budget=1500)

    def step(self, s):
        if s.rivals_turn:
            yield from super().step(s)
            return
        move = yield from pick_action(MOVES)
        if move == "even":
            s.score += 2 * s.chance.roll("even") - 3
        elif move == "bet":
            s.score += 5 * (s.chance.draw(s.deck) < 6)
        else:
            s.score += 4 if move == "sure" else 1
        s.rivals_turn = True


WAGER = Wager()


def played(*moves, seed="1"):
    position = Position.begin(WAGER, None, seed)
    for move in moves:
        position.press(move)
    return position.steps


def reviewed(steps):
    search = Search(WAGER, None, steps)
    while not search.work.done:
        search.advance()
    return report(search)


def test_a_mistake_has_its_exact_cost_as_the_deals_are_shared():
    review = reviewed(played("sure", "poor", "sure"))
    assert [(move.step, move.played, move.best, move.loss) for move in review.moves] == [
        (0, "Sure", "Sure", 0),
        (2, "Poor", "Sure", 3),
        (4, "Sure", "Sure", 0),
    ]
    assert (review.findings[0].verdict, review.findings[0].why) == ("mistake", "It is safe.")
    assert review.luck.skill == -3
    assert review.luck.usual + review.luck.luck + review.luck.skill == review.luck.result == review.expected[-1]


def test_a_difference_that_is_only_noise_is_no_mistake():
    review = reviewed(played("even", "even", "even"))
    assert [move.loss for move in review.moves] == [0, 0, 0]
    assert "No clear mistake" in words.summary(review)[0]
    assert all(
        "not counted as a mistake" in words.explanation(review, one)[-1] for one in review.findings if one.gain > 0
    )


def test_a_bet_that_came_off_is_still_a_mistake():
    seeds = {WAGER.result(played("bet", seed=str(n))[-1].view(WAGER, None)).score: str(n) for n in range(30)}
    lucky = reviewed(played("bet", "sure", "sure", seed=seeds[5]))
    assert 2.5 < lucky.moves[0].loss <= 4
    assert lucky.luck.skill <= -3


def test_the_coachs_own_play_has_no_skill_to_its_name():
    assert reviewed(played("sure", "sure", "sure")).luck.skill == 0


def test_storing_the_work_between_parts_changes_nothing():
    steps, stored = played("even", "poor", "bet"), None
    while not (search := Search(WAGER, None, steps, stored_work(stored))).work.done:
        search.advance()
        stored = msgspec.msgpack.encode(search.work)
    assert report(search) == reviewed(steps)
    assert sum(search.work.spent.values()) <= search.budget + 10
    search.work.version = (0, 0)
    assert Search(WAGER, None, steps, search.work).progress == 0
    assert stored_work(msgspec.msgpack.encode([1])) is None


def test_an_answer_that_no_longer_fits_is_counted_and_the_rest_judged():
    steps = played("sure", "poor")
    steps[0].answers[0].answer = "withdrawn"
    review = reviewed(steps)
    assert (review.over, review.unjudged, [move.loss for move in review.moves]) == (False, 1, [3])


def test_a_few_deals_that_agree_are_no_certainty():
    assert gain([5, 5], usual_spread=6).error > 3
    assert gain([5, 5], usual_spread=6, certain=True).error == 0


def test_the_curve_drops_at_a_mistake_and_ends_at_the_result():
    assert smoothed([[10], [], [], [4]], [0, 6, 0, 0], 9) == pytest.approx([10, 10, 4, 4], abs=0.01)


class Combination(Wager):
    """No luck at all, and a second poor move in a row pays 20, which the coach does not know."""

    def step(self, s):
        if s.rivals_turn:
            s.rivals_turn, s.round = False, s.round + 1
            return
        move = yield from pick_action(("sure", "poor"))
        s.score += 4 if move == "sure" else 1 + 20 * (s.score == 1)
        s.rivals_turn = True


def test_a_plan_that_the_coach_misses_is_no_mistake_and_holds_the_best_move():
    game = Combination()
    position = Position.begin(game, None, "1")
    for move in ("poor", "poor", "sure"):
        position.press(move)
    search = Search(game, None, position.steps)
    while not search.work.done:
        search.advance()
    review = report(search)
    assert [move.loss for move in review.moves] == [0, 0, 0]
    assert [(one.verdict, one.step, one.gain) for one in review.findings] == [("best", 2, -17)]
