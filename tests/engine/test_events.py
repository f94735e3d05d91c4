import pytest

from engine.events import TypedEvent, event_parser
from engine.prompts import PickOne
from engine.state import Event


class Passed(TypedEvent, tag="passed"):
    pass


class Built(TypedEvent, tag="built"):
    site: int
    base: str | None = None


class Drew(TypedEvent, tag="drew"):
    deck: str
    cards: tuple[int, ...]


parse_event = event_parser(Passed | Built | Drew)


@pytest.mark.parametrize(
    ("typed", "stored"),
    [
        (Passed(), Event("passed")),
        (Built(3, "port"), Event("built", (3, "port"))),
        (Drew("red", (4, 5)), Event("drew", ("red", 4, 5))),
        (Drew("red", ()), Event("drew", ("red",))),
    ],
)
def test_a_typed_event_is_stored_flat_and_read_back(typed, stored):
    assert typed.stored() == stored
    assert parse_event(stored) == typed


def test_an_event_stored_before_a_field_was_added_takes_its_default():
    assert parse_event(Event("built", (3,))) == Built(3, None)


def test_a_prompts_subject_is_checked():
    prompt = PickOne(key="side", options=["a", "b"], about=7)
    assert prompt.subject(int) == 7
    with pytest.raises(TypeError, match="'side' is about 7, which is no str"):
        prompt.subject(str)
