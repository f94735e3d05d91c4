"""No step is legal by default."""

import pytest

from games.mars.content import vocabulary as v
from games.mars.content.cards.card import Active
from games.mars.content.catalogue import CARDS, CORPORATIONS
from games.mars.rules.legality import play_obstacle, step_obstacle
from tests.games.mars.helpers import table


class Teleport(v.Step):
    pass


def steps_of(card):
    triggered = [step for effect in card.effects if isinstance(effect, v.On | v.OnTag) for step in effect.steps]
    first = card.first_action if card.number in CORPORATIONS else ()
    return list(v.every_step([*card.play, *card.action, *triggered, *first]))


@pytest.mark.parametrize("step", [Teleport(), v.Either([v.Draw(1)], [Teleport()])])
def test_a_kind_of_step_with_no_check_is_an_error(step):
    card = Active(999, "Gateway", play=[step], action=[step])
    with pytest.raises(TypeError, match="Gateway has a Teleport step"):
        play_obstacle(table(), card)
    with pytest.raises(TypeError, match="Gateway has a Teleport step"):
        step_obstacle(table(), card.action, card)


def test_every_kind_of_step_in_the_vocabulary_has_a_check():
    checked = set()
    for card in CARDS.values():
        s = table()
        s.played[card.number] = 0
        for step in steps_of(card):
            assert step_obstacle(s, [step], card) in (None, step)
            checked.add(type(step))
    assert checked == {kind for kind in v.Step.__subclasses__() if kind.__module__ == v.Step.__module__}


def test_conditional_steps_hold_only_gains_as_they_are_not_checked():
    conditional = [step for card in CARDS.values() for step in steps_of(card) if isinstance(step, v.If | v.Reveal)]
    assert conditional
    for step in conditional:
        _, *inner = v.every_step([step])
        assert all(isinstance(gain, v.Prod | v.Gain | v.Add | v.Draw) and not v.is_cost(gain) for gain in inner)
