import pytest
from msgspec.structs import replace

from engine import codec
from engine.puzzle_making import compose, make, obvious_moves
from engine.puzzle_solutions import next_answer, tell
from engine.puzzles import Move, always_wins, flaw, follow, wins
from tests.toy_puzzles import GAME, HeapPuzzles


@pytest.fixture
def puzzle():
    return GAME.puzzles.starters.made[0]


def test_the_handicap_leaves_only_the_best_line_a_sure_win(puzzle):
    match = puzzle.match(GAME, None)
    assert match.state.score + 4 == match.state.rival + 6 + 1
    assert [move.answer for move in puzzle.solution][1::2] == ["high", "high"]
    assert puzzle.trap[0].answer == "draw:2"
    assert obvious_moves(match) == puzzle.trap[:1]
    assert flaw(GAME, None, puzzle) is None
    assert make(GAME, None, "starter 0") == puzzle


def test_the_real_deal_is_the_one_on_which_luck_helps_least(puzzle):
    match = puzzle.match(GAME, None)
    assert not wins(match, [*puzzle.solution[:3], Move("side", "low")])
    assert match.state.score == match.state.rival


def test_a_line_that_needs_luck_is_no_solution(puzzle):
    gamble, match = puzzle.solution[:2], puzzle.match(GAME, None)
    lucky = next(deal for deal in map(match.imagine, "abcdef") if wins(deal.copy(), gamble))
    assert not always_wins(lucky, gamble)


def test_a_line_that_needs_to_know_the_deck_is_no_solution(puzzle):
    match = puzzle.match(GAME, None)
    match.state.coins += 2
    match = type(match)(GAME, None, match.state)
    peek = [Move("action", "draw:1", True), *puzzle.solution[:2], Move("action", f"play:{match.state.deck[-1]}", True)]
    peek.append(Move("side", "high"))
    assert wins(match.copy(), peek)
    assert not always_wins(match, peek)


def test_there_is_no_puzzle_where_the_obvious_move_wins_too(puzzle, monkeypatch):
    state = codec.encode(puzzle.match(GAME, None).state)
    assert compose(GAME, None, state, {}, 2)
    monkeypatch.setattr(HeapPuzzles, "appeal", lambda self, state: state.score)
    assert compose(GAME, None, state, {}, 2) is None


def test_a_puzzle_is_flawed_if_its_solution_loses_or_its_obvious_move_wins(puzzle):
    assert "solution" in flaw(GAME, None, replace(puzzle, solution=puzzle.solution[:2]))
    assert "obvious" in flaw(GAME, None, replace(puzzle, trap=puzzle.solution))


def test_a_puzzle_is_flawed_if_its_obvious_move_only_comes_later_in_the_solution(puzzle):
    assert "obvious" in flaw(GAME, None, replace(puzzle, trap=puzzle.solution[2:3]))


def test_the_solution_is_told_action_by_action_to_the_end(puzzle):
    told = tell(GAME, None, puzzle, puzzle.solution)
    assert [action[1:] for action in told.actions] == [["**High**"], ["**High**"], []]
    assert (told.actions[-1], told.result) == (["**Pass**"], "12 to 11")


def test_the_next_answer_follows_the_solution_in_any_order_and_knows_when_it_is_lost(puzzle):
    first, _, second, _ = puzzle.solution
    match = puzzle.match(GAME, None)
    assert next_answer(match, puzzle.solution, []) == first.answer
    follow(match, [second])
    follow(match, [Move("side", "high")])
    assert next_answer(match, puzzle.solution, [second.answer, "high"]) == first.answer
    follow(match, [first])
    assert next_answer(match, puzzle.solution, [second.answer, "high", first.answer]) == "high"
    follow(match, [Move("side", "low")])
    assert next_answer(match, puzzle.solution, []) is None
