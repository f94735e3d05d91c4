"""The puzzles that ship hold under today's rules. `python -m benchmarks.puzzles --starters` makes new ones."""

import pytest

from engine.puzzle_solutions import tell
from engine.puzzles import flaw, starters
from games import GAME_IDS, load_game


@pytest.mark.parametrize("game", [game for game in map(load_game, GAME_IDS) if game.puzzles], ids=lambda game: game.id)
def test_every_starter_is_proved_and_can_be_told(game):
    shipped = starters(game)
    pack = shipped.content(game)
    assert len({puzzle.state for puzzle in shipped.puzzles}) >= 2
    for puzzle in shipped.puzzles:
        assert flaw(game, pack, puzzle) is None
        winning, obvious = (tell(game, pack, puzzle, line) for line in (puzzle.solution, puzzle.trap))
        assert winning.actions[0][0] != obvious.actions[0][0]
        assert winning.result != obvious.result
