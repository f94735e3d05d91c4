import pytest

from engine.prompts import IllegalAnswerError
from games.companions.mars.rules import pace
from tests.games.companions.helpers import asked, begin, fill, finish, press


def in_generation(generation, **options):
    position = begin("mars", **options)
    fill(position, 11, 8, 4, 13)
    press(position, *["end"] * (generation - 1))
    return position


def test_four_costs_place_the_neutral_tiles():
    said = fill(begin("mars"), 11, 8, 4, 13)
    assert "cities on C4 and H3; greeneries on D5 and G3" in said
    assert "ruling" in said


def test_any_two_costs_find_room_for_both_cities():
    for first in range(44):
        for second in (0, 1, 43):
            position = begin("mars")
            fill(position, first, second, 43, 0)
            assert len({*position.view().cities, *position.view().greeneries}) == 4


def test_the_pace():
    position = in_generation(10)
    press(position, "pace")
    said = fill(position, -4, 9, 6, 18)
    assert "20 steps to go, less 4 by the World Government and 1 free ocean at 0 °C. That leaves you 15 in 5" in said
    press(position, "pace")
    assert position.prompt.suggested == {"temperature": -4, "oxygen": 9, "oceans": 6, "venus": 18}
    with pytest.raises(IllegalAnswerError, match="Venus: it moves in steps of 2"):
        fill(position, -4, 9, 6, 17)


@pytest.mark.parametrize(
    ("levels", "generation", "government", "yours"),
    [
        ((-30, 0, 0, 0), 1, True, 57 - 13 - 2),
        ((-30, 0, 0, 0), 1, False, 57 - 2),
        ((8, 7, 9, 30), 14, True, 7),
        ((-2, 14, 9, 30), 14, True, 5),
        ((0, 8, 8, 30), 14, True, 11),
        ((8, 14, 9, 28), 5, True, 0),
    ],
)
def test_only_free_steps_that_can_still_come_are_taken_off(levels, generation, government, yours):
    assert pace(levels, generation, government=government).yours == yours


def test_the_world_government_acts_in_all_but_the_last_generation_and_never_in_the_variant():
    for government, steps in (("on", [True] * 13 + [False]), ("off", [False] * 14)):
        position = in_generation(1, government=government)
        said = [press(position, "end") for _ in range(14)]
        assert ["World Government" in line for line in said] == steps
        assert all("Production" in line for line in said)


def test_an_unfinished_parameter_loses():
    position = in_generation(15)
    assert "Venus 30%" in asked(position)
    press(position, "incomplete")
    result = finish(position)
    assert (result.won, result.tied) == (False, False)


def test_a_winner_adds_up():
    position = in_generation(15)
    press(position, "complete")
    fill(position, 58, 9, 11, 14)
    result = finish(position)
    assert (result.won, result.score) == (True, 92)
