"""Points, timetables, set-ups and deadlines."""

import contextlib
import datetime as dt
import gzip
import sqlite3
from zoneinfo import ZoneInfo

import pytest

from db import games, points, standings
from db.challenges import Schedule
from engine import packs
from engine.history import Position
from games import GAME_IDS, load_game
from services import set_ups, timetable
from services.catalog import Catalog
from services.container import DATABASE_FILE
from services.deadlines import parse_deadline
from services.errors import RefusedError
from tests.db.make_release_sample import RELEASES
from tests.support import Clock, open_services

GAMES = [load_game(name) for name in GAME_IDS]
MARS, WEDNESDAY = load_game("mars"), dt.date(2027, 3, 10)


@pytest.mark.parametrize(
    ("results", "earned"),
    [
        ([(False, -114)], [1]),
        ([(True, 1)], [4]),
        ([(True, 5)], [6]),
        ([(True, 9), (True, 9), (False, 99)], [7, 7, 1]),
        ([(False, -n) for n in range(13)], [7, 6, 6, 5, 5, 4, 4, 3, 3, 2, 2, 1, 1]),
    ],
)
def test_points_reflect_winning_par_and_the_field(results, earned):
    field = points.Field(results, par=(True, 5))
    assert [field.earned(result) for result in results] == earned


async def test_released_schedules_standings_and_streaks_carry_over(tmp_path):
    path = tmp_path / DATABASE_FILE
    path.write_bytes(gzip.decompress((RELEASES / "1.0.db.gz").read_bytes()))
    with contextlib.closing(sqlite3.connect(path)) as old:
        schedule = Schedule(*old.execute("SELECT * FROM schedules").fetchone())
        challenge, seed, ranked_day = old.execute(
            "SELECT challenge, seed, ranked_day FROM games WHERE ranked_day"
        ).fetchone()
    services = await open_services(tmp_path, Catalog.registered(), Clock())
    try:
        assert await services.schedules.of(5) == schedule
        assert (await services.daily.current(9, 5, None)).seed == seed
        assert await services.people.streaks(1) == (1, 1)
        await services.db.transact(lambda writer: standings.rerank_guild(writer, challenge, 5))
        for totals in (
            await services.people.totals(5, this_month=True),
            await services.seasons.totals(5, ranked_day[:7]),
        ):
            assert totals == await standings.totals(services.db, 5, "", points.PLACING)
            assert [(one.name, one.points, one.firsts) for one in totals] == [("Ann", 10, 1)]
        assert (await games.attempt(services.db, challenge, 1)).sharing == "channel"
        assert await services.db.read("PRAGMA foreign_key_check") == []
    finally:
        await services.close()


def slots(day=WEDNESDAY, **options):
    found = timetable.slots_on(Schedule(5, 10, "", **options), GAMES, day)
    return [(slot.game.id, slot.kind, slot.day.day, slot.days, slot.choices) for slot in found]


def test_short_dailies_go_beside_full_weeklies():
    assert slots(short=True, weekly=True) == [
        ("void", "daily", 10, 1, {}),
        ("mars", "short", 10, 1, {"prelude": "on"}),
        ("spacecorp", "short", 10, 1, {"eras": "1"}),
        ("mars", "weekly", 8, 7, {}),
        ("spacecorp", "weekly", 8, 7, {}),
    ]


def test_a_rotating_weekly_changes_on_mondays_only():
    weeklies = [slots(dt.date(2027, 3, day), weekly=True, rotate=True)[-1][0] for day in range(8, 22)]
    assert weeklies in (["mars"] * 7 + ["spacecorp"] * 7, ["spacecorp"] * 7 + ["mars"] * 7)


@pytest.mark.parametrize("game", GAMES, ids=GAME_IDS)
def test_a_rotation_differs_from_day_to_day_at_a_telling_level(game):
    week = [timetable.Slot(game, WEDNESDAY + dt.timedelta(later), varied=True).choices for later in range(6)]
    assert len(set(map(repr, week))) == 6
    wins = {level.id: level.coach_wins for level in game.levels}
    assert all(0.25 <= wins[choices["level"]] <= 0.75 for choices in week)
    for choices in set_ups.rotation(game, game.short_set_up):
        assert Position.begin(game, packs.stock(game), "1", game.options(packs.stock(game), choices)).prompt


@pytest.mark.parametrize("typed", ["Prelude, Map: Hellas", "prelude=on map=hellas", " hellas ; with PRELUDE, "])
def test_a_set_up_is_read_as_typed(typed):
    assert set_ups.read(MARS, None, typed) == MARS.options(None, {"prelude": "on", "map": "hellas"})


@pytest.mark.parametrize(
    ("typed", "why"), [("off", "could be"), ("hellas, elysium", "goes against"), ("x" * 401, "400")]
)
def test_a_set_up_that_is_unclear_is_refused(typed, why):
    with pytest.raises(RefusedError, match=why):
        set_ups.read(MARS, None, typed)


@pytest.mark.parametrize("game", GAMES, ids=GAME_IDS)
def test_every_suggested_set_up_reads_back(game):
    pack = packs.stock(game)
    for text in set_ups.completions(game, pack, ""):
        options = set_ups.read(game, pack, text)
        assert set_ups.read(game, pack, set_ups.in_words(game, pack, options)) == options


def deadline(text):
    return parse_deadline(text, Clock()(), ZoneInfo("Europe/Berlin"))


@pytest.mark.parametrize(
    ("text", "moment"),
    [
        *((text, "03-13 12:00") for text in ("3 days", "in 72h", "2d 24 hours", "<t:1804939200:R>")),
        *((text, "03-12 19:00") for text in ("Friday 8pm", "8 p.m. on fri", "12th March, 20:00", "2027-03-12T20:00")),
        ("a week", "03-17 12:00"),
        ("1.5h", "03-10 13:30"),
        ("9am", "03-11 08:00"),
        ("18:30 GMT+2", "03-10 16:30"),
        ("18h30", "03-10 17:30"),
        ("wednesday noon", "03-17 11:00"),
        ("tomorrow", "03-11 22:59"),
        ("Friday midnight", "03-12 23:00"),
        ("March 14 8pm EST", "03-15 00:00"),
        ("sunday Tokyo", "03-14 14:59"),
    ],
)
def test_a_deadline_is_read_as_typed(text, moment):
    assert deadline(text) == Clock(f"2027-{moment}")()


@pytest.mark.parametrize(
    ("text", "why"),
    [("3", "days, hours"), ("4/3", "country"), ("31 April", "no such date"), ("soon", "like"), ("8pm IST", "Kolkata")],
)
def test_a_deadline_that_is_unclear_is_refused(text, why):
    with pytest.raises(ValueError, match=why):
        deadline(text)
