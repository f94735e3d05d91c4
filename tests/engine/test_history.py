import zlib

import pytest
from msgspec import msgpack

from engine import codec
from engine.history import Position, turn_starts
from engine.match import DeadEndError, Match, first_state
from engine.prompts import IllegalAnswerError, amounts, pick_action, pick_one, pick_some
from tests.toy import HEAP, HeapGame


def begun(*answers, by_hand=False):
    position = Position.begin(HEAP, None, "1")
    for answer in answers:
        position.press(position.prompt.options[0] if answer == "card" else answer, by_hand=by_hand)
    return position


def kinds(events):
    return [event.kind for event in events]


@pytest.mark.parametrize("answer", ["play:999", ("pass",), {"pass": 1}, ""])
def test_an_illegal_answer_changes_nothing(answer):
    position = begun()
    with pytest.raises(IllegalAnswerError):
        position.press(answer)
    assert position.steps == begun().steps


def test_a_routine_payment_is_stored_but_is_no_press():
    assert [(said.key, said.pressed) for said in begun("card").steps[-1].answers] == [("action", True), ("pay", False)]
    assert begun("card", by_hand=True).prompt.key == "pay"


def test_a_reveal_in_a_later_unasked_step_counts_against_the_press():
    assert not begun("card", "low").last_press().revealing
    assert begun("pass").last_press().revealing
    assert begun("draw:1").last_press().revealing


def test_only_the_unfinished_action_can_be_cancelled():
    position = begun("card", {"gems": 2}, by_hand=True)
    assert position.cancellable() == 2
    position.take_back(2)
    assert position.steps == begun().steps
    assert begun("card", "low").cancellable() == 0


@pytest.mark.parametrize("change", [{"key": "renamed"}, {"answer": {"gems": 99}}])
def test_loading_stops_at_an_answer_that_no_longer_fits(change):
    steps = begun("card").steps
    for name, value in change.items():
        setattr(steps[-1].answers[1], name, value)
    position = Position(HEAP, None, steps)
    assert (position.dropped, position.changed_from, position.prompt.key) == (1, 0, "pay")


def test_an_old_state_is_upgraded_on_reading_and_a_newer_one_refused():
    class Second(HeapGame):
        state_version = 2

        def upgrade(self, version, data):
            return data | {"coins": data.pop("pennies") // 100}

    (step,) = begun().steps
    data = msgpack.decode(zlib.decompress(step.state))
    step.state = zlib.compress(msgpack.encode(data | {"coins": "unreadable", "pennies": 700}))
    assert Position(Second(), None, [step]).view().coins == 7
    step.version = 2
    with pytest.raises(codec.NewerStateError):
        Position(HEAP, None, [step])


def test_a_chapter_opens_with_the_press_that_led_to_the_automa():
    position = begun("card", "low", "pass", "draw:1", "pass", "dump", ())
    assert [kinds(chapter) for chapter in position.chapters()] == [
        ["played"],
        ["passed", "rolled", "drew"],
        ["passed", "rolled", "dumped"],
    ]
    assert [step.view(HEAP, None).round for step in turn_starts(position.steps)] == [1, 2, 3, 3]


def test_the_engine_can_run_exactly_one_step():
    match = Match(HEAP, None, first_state(HEAP, None, "1"), one_step=True)
    match.answer("pass")
    assert (match.prompt, match.state.rivals_turn, match.state.rival) == (None, True, 0)


@pytest.mark.parametrize("step", [lambda self, state: pick_action([]), lambda self, state: pick_one("only", ["one"])])
def test_a_dead_end_is_an_error_not_a_hang(step):
    broken = type("Broken", (HeapGame,), {"step": step})()
    with pytest.raises(DeadEndError):
        Position.begin(broken, None, "1")
    with pytest.raises(DeadEndError):
        Match(broken, None, first_state(broken, None, "1"))


@pytest.mark.parametrize(
    ("flow", "forced"),
    [
        (lambda: pick_one("k", ["a"]), "a"),
        (lambda: pick_some("k", ["a", "b"], 2, 5), ("a", "b")),
        (lambda: pick_some("k", [], 0, 5), ()),
        (lambda: amounts("k", {"steel": 0}, {}), {"steel": 0}),
    ],
)
def test_a_forced_choice_is_not_asked(flow, forced):
    with pytest.raises(StopIteration) as stop:
        next(flow())
    assert stop.value.value == forced
    assert next(pick_action(["pass"])).options == ["pass"]
