import pytest

from engine.forms import Field, fill_in
from engine.prompts import IllegalAnswerError

FIELDS = {"heat": Field("Heat", 20, -30, units=("°c", "c")), "trees": Field("Trees", 30, several=True)}
FORM = next(fill_in("form", FIELDS, check=lambda n: "Heat is even." if n["heat"] % 2 else None))


@pytest.mark.parametrize(
    ("typed", "value"),
    [
        *[(text, 4) for text in ("4", " 04 ", "+4", "4.", "4.0", "４", "4°C", "4 c", "1 + 3", "6-2")],
        *[(text, -4) for text in ("-4", "−4", "– 4 °C", "-4ºC", "-4℃")],
    ],
)
def test_numbers_are_read_as_people_type_them(typed, value):
    assert FORM.read({"heat": typed, "trees": "0"})["heat"] == value


@pytest.mark.parametrize("typed", ["3 2 2", "3,2,2", "3, 2; 2,", "3+2 + 2", "7", "3,0,4"])
def test_a_list_is_added_up(typed):
    assert FORM.read({"heat": "0", "trees": typed})["trees"] == 7


@pytest.mark.parametrize("typed", ["1 2", "1,2", "2.5", "four", "4x", "4+", "9" * 30, "@everyone"])
def test_what_is_not_one_whole_number_is_refused(typed):
    with pytest.raises(IllegalAnswerError, match="Heat: write one whole number"):
        FORM.read({"heat": typed, "trees": "0"})


def test_every_wrong_field_is_named_at_once():
    with pytest.raises(IllegalAnswerError) as refused:
        FORM.read({"heat": "-32", "trees": " "})
    assert str(refused.value).splitlines() == [
        "Heat: it can be -30 to 20, not -32.",
        "Trees: a number is needed. Write 0 for none.",
    ]


def test_an_answer_needs_every_field_and_the_check():
    for answer, why in (({"heat": 2}, "each of heat, trees"), ({"heat": 3, "trees": 0}, "Heat is even")):
        with pytest.raises(IllegalAnswerError, match=why):
            FORM.accept(answer)
