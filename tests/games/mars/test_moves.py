"""Typed moves, events and prompt subjects, and the forms in which they are stored."""

from typing import get_args

import pytest

from engine.state import Event
from games.mars.content.terms import Tile
from games.mars.content.vocabulary import Either, Step, Trade
from games.mars.rules import events, moves
from games.mars.rules.subjects import card_step, tile_step
from tests.games.mars.helpers import WORDS, begin, do, lavish_game, n, table

STORED_MOVES = {
    "play:10": moves.PlayCard(10),
    "action:317": moves.UseAction(317),
    "project:air-scrapping": moves.FundProject("air-scrapping"),
    "trade:707": moves.TradeWith(707),
    "convert:plants": moves.ConvertPlants(),
    "convert:heat": moves.ConvertHeat(),
    "sell:10": moves.SellCard(10),
    "sell:several": moves.SellSeveral(),
    "pass": moves.Pass(),
}


def test_every_kind_of_move_keeps_its_stored_form():
    assert {type(move) for move in STORED_MOVES.values()} == set(get_args(moves.Move))
    for text, move in STORED_MOVES.items():
        assert (moves.parse_move(text), str(move)) == (move, text)


@pytest.mark.parametrize("text", ["", "play", "play:9999", "project:moon", "convert:steel", "pass:1", "E5"])
def test_what_is_no_move_is_refused_by_name(text):
    with pytest.raises(ValueError, match=f"{text!r} is not a Mars move"):
        moves.parse_move(text)


def test_all_that_a_card_did_is_in_its_one_event():
    s = do(table("Interplanetary Cinematics", hand=["Mineral Deposit"]), "play:Mineral Deposit")
    assert s.events == [
        Event("played", (n("Mineral Deposit"), "mc", -5, "steel", 5)),
        Event("effect", (n("Interplanetary Cinematics"), "mc", 2)),
    ]
    played, triggered = map(events.parse_event, s.events)
    assert events.paired(played.changes) == [("mc", -5), ("steel", 5)]
    assert triggered == events.Triggered(n("Interplanetary Cinematics"), ("mc", 2))


def test_the_events_of_a_game_are_stored_as_they_are_parsed():
    stored = {event for match in lavish_game(1) for event in match.state.events}
    assert len({event.kind for event in stored}) > 10
    for event in stored:
        s = table()
        s.record(events.parse_event(event))
        assert s.events == [event]
        assert WORDS.narrate(s, event).endswith(".")


def test_a_prompts_subject_is_checked():
    choice = begin(table(played={"Regolith Eaters": 2}), "action:Regolith Eaters").prompt
    card, step = card_step(choice, Either)
    assert (card.name, step) == ("Regolith Eaters", card.action[0])
    with pytest.raises(TypeError, match="Trade"):
        card_step(choice, Trade)
    with pytest.raises(TypeError, match="not about a tile"):
        tile_step(choice)

    greenery = begin(table(plants=8), "convert:plants").prompt
    card, step = tile_step(greenery)
    assert (card, step.tile) == (None, Tile.GREENERY)
    with pytest.raises(TypeError, match="not about a card"):
        card_step(greenery, Step)
