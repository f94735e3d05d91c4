"""Moves and options keep the strings that are stored with answers."""

import pytest

from games.spacecorp.rules import moves
from tests.games.spacecorp.helpers import WORDING

STORED = {
    "move:0:12": moves.MoveTeam(origin=0, site=12),
    "transport:3:0": moves.Transport(origin=3, site=0),
    "explore:4": moves.Explore(4),
    "explore:4:both": moves.Explore(4, both=True),
    "build:4": moves.Build(4),
    "colonize:4": moves.Colonize(4),
    "produce:2": moves.Produce(2),
    "genetics:1": moves.Advance("genetics", 1),
    "revelation:3": moves.Advance("revelation", 3),
    "upgrade:17": moves.Upgrade(17),
    "special:17": moves.PlaySpecial(17),
    "edge:17": moves.PlayEdge(17),
    "research": moves.Research(),
    "hold": moves.Hold(),
    "pass": moves.Pass(),
}


@pytest.mark.parametrize(("text", "move"), STORED.items())
def test_a_move_is_read_from_its_stored_form_and_written_back(text, move):
    assert (moves.parse_move(text), str(move)) == (move, text)


def test_the_moves_have_the_verbs_of_the_commands():
    assert {move.verb for move in STORED.values()} == {verb.id for verb in WORDING.verbs}


@pytest.mark.parametrize("text", ["", "fly:1", "move:1", "pass:1", "explore:4:all"])
def test_anything_else_is_refused(text):
    with pytest.raises(ValueError, match="is not a SpaceCorp move"):
        moves.parse_move(text)


def test_card_copies_and_draw_orders_keep_their_stored_forms():
    assert (moves.parse_card_copy("12.2"), str(moves.CardCopy(card=12, copy=2))) == ((12, 2), "12.2")
    assert (moves.parse_draw_order("7.0.7"), moves.draw_order_option([7, 0, 7])) == ([7, 0, 7], "7.0.7")
