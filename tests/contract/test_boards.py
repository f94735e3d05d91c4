"""Every game's painter can draw every kind of position."""

import pytest

from render import load_painter
from render.kit.encoding import encode
from render.kit.scene import Scene
from render.kit.theme import SIZE
from tests.playthrough import positions


@pytest.mark.parametrize("seed", range(2))
def test_boards_are_square_small_and_repeatable(game, seed):
    paint, keys = load_painter(game.id), set()
    for number, position in enumerate(positions(game, seed)):
        key = position.prompt and position.prompt.key
        if number % 10 == 0 or key not in keys:
            keys.add(key)
            scene = Scene(position.view(), position.prompt, position.chapters()[-1])
            board = paint(scene)
            assert (board.mode, board.size) == ("RGB", (SIZE, SIZE))
            assert len(encode(board)) <= 250_000
            assert paint(scene).tobytes() == board.tobytes()


def test_a_replay_can_draw_the_start_of_any_step(game):
    *_, position = positions(game, 0)
    for step in [*position.steps[:3], *position.steps[3::15], position.steps[-1]]:
        view = step.view(game, position.pack)
        assert load_painter(game.id)(Scene(view, None, step.events)).size == (SIZE, SIZE)
        assert game.wording.alt_text(view)
        assert game.wording.text_board(view)
        assert game.wording.clock(view)
        assert game.result(view).brief
