"""A chart has a point for the start and for each turn that the game's clock counted, and no more."""

import random
import zlib

from engine import codec, packs
from engine.history import Position, Step
from engine.par import score_curve
from engine.review.report import report
from engine.review.search import Search
from engine.simulation import random_answer
from games import load_game
from services.frames import frame_of
from tests.games.mars.helpers import table


def played(game_id, **options):
    game, dice = load_game(game_id), random.Random(1)
    position = Position.begin(game, packs.stock(game), "1", options)
    while position.prompt:
        if position.prompt.key == "action":
            last_clock = game.wording.clock(position.view())
        position.press(random_answer(position.prompt, dice))
    return last_clock, score_curve(game, position.pack, position.steps)


def test_the_void_has_a_point_for_each_round():
    clock, curve = played("void")
    assert clock.startswith(f"Round {len(curve) - 1},")


def test_spacecorps_last_action_belongs_to_its_last_turn():
    clock, curve = played("spacecorp", eras="1")
    assert clock == f"Era 1/1, turn {len(curve) - 1}"


def test_final_greeneries_belong_to_the_last_generation():
    game = load_game("mars")
    won = table(generation=14, temperature=8, oxygen=14, oceans=9, venus=30, plants=7, production={"plants": 1})
    position = Position(game, None, [Step(0, game.state_version, zlib.compress(codec.encode(won)), False)])
    before = game.result(position.view()).score
    position.press("pass")
    position.press("convert:plants")
    position.press(position.prompt.options[0])
    assert score_curve(game, None, position.steps) == [before, before + 1]
    counts = [frame_of(game, None, position.steps, index).count for index in range(3)]
    assert counts == ["turn 0 of 1", "turn 1 of 1", "the end"]

    search = Search(game, None, position.steps, budget=30)
    while not search.work.done:
        search.advance()
    review = report(search)
    assert (len(review.expected), len(review.chances)) == (2, 2)
