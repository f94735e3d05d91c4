"""Gathering a pack's faults, and the types for what an owner writes."""

import pickle

import pytest
from msgspec import Struct

from engine.faults import MOST_FAULTS, attempt, checking, collecting, fault
from engine.schema import Count, Name, OwnText, PackError, PrintedNumber, choose, convert


class Ship(Struct):
    name: Name
    power: Count
    colour: str = "red"
    copies: Count = 1
    number: PrintedNumber = ""
    text: OwnText = OwnText()


@collecting()
def read(tables):
    ships = convert(tables, list[Ship], "ship")
    colours = [attempt(choose, ship.colour, ["red", "blue"], "colour") for ship in ships]
    with checking():
        if sum(ship.copies for ship in ships) != 3:
            fault("ship", "there must be three")
    return colours


def faults_in(tables):
    with pytest.raises(PackError) as raised:
        read(tables)
    return raised.value


def test_faults_of_shape_and_of_meaning_come_together():
    error = faults_in([{"name": "A", "power": -1}, {"name": "B", "colour": "green"}])
    assert [entry for entry, _ in error.faults] == ["ship 1 (A), power", "ship 2 (B)", "colour", "ship"]
    assert (error.entry, error.cause) == error.faults[0]
    assert str(pickle.loads(pickle.dumps(error))).splitlines() == error.lines


def test_one_mistake_is_reported_once():
    error = faults_in([{"name": "A", "powr": 1, "copis": 3, "colour": 7}])
    assert ["'powr'" in error.lines[0], "'copis'" in error.lines[1], len(error.lines)] == [True, True, 3]


def test_checking_stops_at_the_limit():
    assert len(faults_in([{}] * 5000).faults) == MOST_FAULTS + 1


def test_a_bug_in_a_reader_is_not_hidden():
    with pytest.raises(ZeroDivisionError), collecting():
        attempt(divmod, 1, 0)


def test_own_text_stays_text():
    ship = convert({"name": "A", "power": 1, "number": 17, "text": "# **Hi**\n@everyone https://a.b/c"}, Ship)
    assert (ship.number, ship.text.plain) == ("17", "# **Hi** @everyone https://a.b/c")
    assert ship.text.quote.startswith("\n> \\# \\*\\*Hi")
    assert not any(live in f"{ship.text}" for live in ("@everyone", "://"))
    assert OwnText().quote == ""
    with pytest.raises(PackError, match="at most 300"):
        convert("x" * 301, OwnText)
