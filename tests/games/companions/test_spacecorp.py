import pytest

from tests.games.companions.helpers import asked, begin, fill, finish, press

NEXT_ERA = ("over", "nobody", "next", "begin")


def in_era(era, rival="nova"):
    position = begin("spacecorp")
    press(position, rival, "next", "begin", *NEXT_ERA * (era - 1))
    return position


def set_up(era, rival, holder=None):
    position = in_era(era - 1, rival) if holder else begin("spacecorp")
    press(position, *(("over", holder) if holder else (rival,)))
    first = asked(position)
    press(position, "next")
    return "\n".join([first, asked(position), press(position, "begin")])


@pytest.mark.parametrize(
    ("era", "rival", "holder", "given", "left_out"),
    [
        (
            1,
            "stellar",
            None,
            ["3 yellow Secure", "the blue cubes", "6 e1, 3 e2", "M43a", "deck is Planeteers"],
            ["contract 6"],
        ),
        (1, "roberts", None, ["team on contract 6", "Both profits start at 0"], ["yellow", "Lagrange"]),
        (1, "spacecorp", None, ["Lagrange"], ["contract 6"]),
        (1, "nova", None, ["competition's at 2"], ["Lagrange"]),
        (1, "situations", None, ["no competition HQ", "the first turn"], ["It plays"]),
        (2, "stellar", "you", ["3 purple Secure", "Ceres", "14 progress", "Adaptation"], ["three opening"]),
        (2, "nova", "nobody", ["6 e1, 14 e2", "the first turn"], ["Ceres", "purple"]),
        (2, "nova", "competition", ["three opening turns"], ["Ceres"]),
        (
            3,
            "stellar",
            "competition",
            ["3 green Secure", "teams go on Alpha Centauri and Luhman 16", "three opening turns"],
            [],
        ),
        (3, "nova", "you", ["yours from Sol to Alpha Centauri", "8 Time cards", "eleven colonies"], ["three opening"]),
        (3, "nova", "nobody", ["teams go on Alpha Centauri and Luhman 16", "12 progress"], ["three opening", "green"]),
    ],
)
def test_a_set_up_has_only_the_steps_that_apply(era, rival, holder, given, left_out):
    steps = set_up(era, rival, holder)
    assert [part for part in given if part not in steps] == []
    assert [part for part in left_out if part in steps] == []


@pytest.mark.parametrize(
    ("era", "site", "answer"),
    [
        (1, "both", "highest"),
        (1, "its-base", "lowest"),
        (2, "your-base", "highest"),
        (3, "no-colony", "lowest"),
        (3, "your-colony", "highest"),
        (3, "its-colony", "colony's value"),
    ],
)
def test_a_taken_site_is_redirected(era, site, answer):
    assert answer in press(in_era(era), f"site:{site}")


def test_missed_awards_roll_over():
    assert "for Mariners + Planeteers + Starfarers." in press(in_era(3), "contract:8")
    position = in_era(1)
    assert "for Mariners." in press(position, "contract:8")
    assert "contract:8" not in position.prompt.options
    assert "for Mariners + Planeteers." in press(position, *NEXT_ERA, "contract:2")
    assert "for Planeteers + Starfarers." in press(position, *NEXT_ERA, "contract:8")
    assert "for Starfarers." in press(position, "contract:2")


def test_the_option_is_asked_once_and_the_sixth_contract_triggers_the_end():
    position = in_era(3)
    press(position, "contract:3", "contract:8")
    assert position.prompt.options == ["colonies", "alternative"]
    assert "triggers" not in press(position, "alternative", "contract:1", "contract:2", "contract:4")
    assert "triggers the era's end" in press(position, "contract:5")
    press(position, "over")
    assert "HQ alternative" in asked(position)
    fill(position, 71, 12, 74, 6)
    assert "A win by 3, 83 to 80" in asked(position)
    assert finish(position).won


def test_earlier_eras_ask_for_no_option():
    position = in_era(2)
    press(position, "contract:1", "contract:2")
    assert position.prompt.key == "play"
