"""Moves and their stored forms."""

import pytest

from games.void.content.terms import PLANET, SHIP, TECH
from games.void.rules import moves


@pytest.mark.parametrize(
    ("text", "move"),
    [
        ("buy:ship", moves.Buy(SHIP)),
        ("buy:tech:search", moves.Buy(TECH, search=True)),
        ("build:0", moves.Complete(SHIP, 0)),
        ("develop:40", moves.Complete(TECH, 40)),
        ("discover:70", moves.Complete(PLANET, 70)),
        ("prepare:7", moves.Prepare(7)),
        ("prepare:7:stock", moves.Prepare(7, with_stock=True)),
        ("trade:red", moves.Trade(0)),
        ("trade:green:stock", moves.Trade(2, with_stock=True)),
        ("offensive", moves.Operate(SHIP)),
        ("generate", moves.Operate(TECH)),
        ("mine", moves.Operate(PLANET)),
        ("recover", moves.Recover()),
        ("artifact:3", moves.UseArtifact(3)),
        ("pass", moves.Pass()),
    ],
)
def test_a_move_keeps_its_stored_form(text, move):
    assert (moves.parse_move(text), str(move)) == (move, text)


def test_attacks_and_picks_keep_their_stored_forms():
    attacks = [moves.parse_attack(text) for text in ("alien:0", "void:12", "stop")]
    assert attacks == [moves.Attack("alien", 0), moves.Attack("void", 12), None]
    assert str(attacks[1]) == "void:12"
    assert [moves.parse_pick(text) for text in ("0", "artifact:0")] == [0, moves.UseArtifact(0)]


@pytest.mark.parametrize("parse", [moves.parse_move, moves.parse_attack, moves.parse_pick])
@pytest.mark.parametrize("text", ["", "buy", "buy:moon", "buy:ship:stock", "build:x", "pass:1", "alien:", "artifact"])
def test_other_text_is_refused_by_name(parse, text):
    with pytest.raises(ValueError, match=f"{text!r} is not"):
        parse(text)
