import itertools

import pytest

from engine.chance import Chance
from games.companions.void.rules import kind_taken
from tests.games.companions.helpers import asked, begin, fill, finish, press


def rolling(*rolls, **state):
    """A game whose die will show these numbers, set to that state."""

    def shows(seed):
        chance = Chance(seed)
        return all(chance.roll("die") == roll for roll in rolls)

    position = begin("void", next(filter(shows, map(str, itertools.count()))))
    for name, value in state.items():
        setattr(position.match.state, name, value)
    return position


def kept(position):
    s = position.view()
    return s.counter, s.phase, s.blockades, s.cards


def test_it_starts_with_the_set_up():
    position = begin("void")
    assert kept(position) == (0, 1, 0, 0)
    assert "three piles" in asked(position)


def test_growth_a_blockade_a_discarded_marker_and_a_lost_defence():
    position = rolling(5, 2, counter=3, cards=2, blockades=1)
    said = press(position, "end:large")
    assert all(part in said for part in ("Discard three", "a planet", "loses a blockade"))
    assert (kept(position), position.prompt.key) == ((0, 1, 0, 3), "player")
    said = press(position, "marker:discard")
    assert all(part in said for part in ("a ship", "ruling"))
    assert kept(position) == (0, 2, 0, 4)
    press(position, "end:large")
    assert "ruling" in asked(position)
    assert "With no ship" in press(position, "defend:2")
    assert kept(position) == (1, 2, 0, 5)
    assert position.game.result(position.view()).rival == 10
    assert "marker:discard" not in position.prompt.options


def test_attacks_of_five_two_and_one():
    position = begin("void")
    said = [press(position, f"attack:{total}") for total in (4, 2, 1)]
    assert all(part in line for part, line in zip(("1 VP", "damaged", "absorbed"), said, strict=True))
    assert kept(position) == (0, 1, 3, 1)


@pytest.mark.parametrize(
    ("total", "outcome", "cards"), [(1, "absorbed", 1), (3, "damaged; gain 1 credit", 0), (4, "1 VP", 0)]
)
def test_the_defence_table(total, outcome, cards):
    position = begin("void")
    assert outcome in press(position, "end:large", f"defend:{total}")
    assert position.view().cards == cards


def test_it_rolls_once_for_each_phase_and_three_is_the_last():
    position = begin("void")
    press(position, "marker:exposed", "marker:exposed", *["end:small"] * 4)
    assert kept(position) == (0, 3, 0, 3)
    assert not [option for option in position.prompt.options if option.startswith("marker")]
    assert [kind_taken(roll) for roll in range(1, 7)] == [0, 0, 1, 1, 2, 2]


def test_the_void_plays_the_last_round_in_full():
    position = rolling(counter=3)
    assert "ruling" in press(position, "last:large")
    press(position, "defend:1", "marker:discard", "score")
    assert (kept(position), position.prompt.key) == ((0, 2, 0, 3), "score")


def test_deck_ran_out_is_offered_only_straight_after_its_turn_and_gives_it_no_other():
    position = begin("void")
    assert "last:out" not in position.prompt.options
    press(position, "end:small", "attack:3")
    assert "last:out" not in position.prompt.options
    press(position, "end:small", "last:out")
    assert (position.view().counter, position.view().round, position.prompt.key) == (2, 2, "score")


@pytest.mark.parametrize(
    ("track", "won", "tied", "brief"),
    [(14, True, False, "35 to 30"), (9, False, True, "30 to 30"), (8, False, False, "29 to 30")],
)
def test_scoring(track, won, tied, brief):
    position = rolling(cards=15)
    press(position, "last:small")
    fill(position, track, 11, 6, 4)
    result = finish(position)
    assert (result.won, result.tied, result.brief) == (won, tied, brief)
