"""The estimate that ends a review's short play-outs."""

from engine import packs
from engine.history import Position
from engine.simulation import advise
from games import load_game
from games.spacecorp.coach.outlook import Outlook


def test_a_shorter_era_is_no_loss_in_itself():
    game = load_game("spacecorp")
    position = Position.begin(game, packs.stock(game), "1")
    while position.view().turns < 2:
        position.press(advise(position.match).answer)
    start, shorter = position.view(), position.view()
    del shorter.rival_deck[1:]
    assert Outlook(shorter).horizon < Outlook(start).horizon
    assert game.judging.horizon.to_come(shorter, start) == game.judging.horizon.to_come(start, start)
