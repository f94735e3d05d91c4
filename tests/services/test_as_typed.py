import datetime as dt

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from services.calendar import parse_time, split_zone
from services.catalog import Catalog
from services.text import as_copied, safe
from services.zones import parse_zone, suggest_zones


@pytest.mark.parametrize(
    ("spellings", "winter", "summer"),
    [
        ("GMT+2|utc +2|+02:00|+0200|(UTC+02:00)|Etc/GMT-2", 2, 2),
        ("UTC−3|gmt-03|São Paulo", -3, -3),
        ("UTC+5:30|+0530|GMT+5.5|India|Mumbai|calcutta|India Standard Time", 5.5, 5.5),
        ("EST|edt|ET|Eastern Time|new york|America/New York|US/Eastern|Toronto|EST5EDT", -5, -4),
        ("PST|Pacific Standard Time|Seattle|Los Angeles", -8, -7),
        ("CET|CEST|CET/CEST|berlin|Germany|Zürich|Paris, France|Central European Summer Time", 1, 2),
        ("BST|London|UK|Ireland", 0, 1),
        ("UTC|GMT|z|GMT+0", 0, 0),
        ("AEST|Sydney", 11, 10),
        ("JST|Japan|Tokyo", 9, 9),
    ],
)
def test_a_zone_is_read_as_its_regions_clocks(spellings, winter, summer):
    for typed in spellings.split("|"):
        zone = parse_zone(str(parse_zone(typed)))
        hours = [dt.datetime(2025, month, 15, tzinfo=zone).utcoffset() / dt.timedelta(hours=1) for month in (1, 7)]
        assert hours == [winter, summer], typed


@pytest.mark.parametrize(
    ("typed", "advice"),
    [
        ("IST", "Asia/Kolkata"),
        ("USA", "America/New_York"),
        ("Australia", "could mean"),
        ("Berln", "like Europe/Berlin"),
        ("Paris, Japan", "not a time zone"),
        ("UTC+25", "UTC+2"),
        ("2", "UTC+2"),
        ("../..", "not a time zone"),
    ],
)
def test_an_unclear_zone_is_refused_with_candidates(typed, advice):
    with pytest.raises(ValueError, match=advice.replace("+", r"\+")):
        parse_zone(typed)


def test_suggested_zones_never_have_the_sign_reversed():
    assert suggest_zones("GMT+2") == ["UTC+02:00"]
    assert suggest_zones("est")[0] == "America/New_York"
    assert not [name for name in suggest_zones("gmt") if "+" in name]


def test_the_usual_spellings_of_a_time():
    for expected, spellings in {
        "20:00": "20|8pm|8 P.M.|8p|20h|2000|20 Uhr|20:00 pm|at 8 o'clock pm|20:00:00",
        "08:30": "8:30|830|0830|8.30 a.m.|8h30|08:30h",
        "12:00": "noon|12 noon|12pm|Midday|12",
        "00:00": "midnight|12am|24:00|0|12 midnight",
    }.items():
        for typed in spellings.split("|"):
            assert f"{parse_time(typed):%H:%M}" == expected, typed
    for typed in ("25:00", "8:75", "20am", "0pm", "24:30", "8:5", "teatime", ""):
        with pytest.raises(ValueError, match="like 18:30"):
            parse_time(typed)


def test_a_zone_may_follow_the_time():
    assert split_zone("8 pm EST") == ("8 pm", "EST")
    assert split_zone("20:00 (GMT+2)")[1] == "GMT+2"
    assert split_zone("20:00-05:00") == ("20:00", "-05:00")
    assert split_zone("tea time") == ("tea time", "")


def test_games_are_known_by_their_usual_names():
    catalog = Catalog.registered()
    for game, names in {
        "mars": "Terraforming Mars|terraforming-mars|TM|TfM|Venus Next|Terraforming Mars: Venus Next",
        "void": "the void|THE VOID|thevoid|Alien Artifacts|Alien Artifacts: The Void",
        "spacecorp": "Space Corp|SpaceCorp: Ventures|space-corp|ventures",
    }.items():
        assert {name: catalog.named(name).id for name in names.split("|")} == dict.fromkeys(names.split("|"), game)
    assert [catalog.find(name) for name in ("", "the", "chess", "mars void")] == [None] * 4


@settings(max_examples=300, deadline=None)
@given(st.text("ab1 .:/@\\*_`|<#-+[", max_size=20))
def test_a_shown_seed_is_the_same_seed_however_it_is_copied(typed):
    seed = as_copied(typed)
    with_markup = safe(seed)
    displayed = seed.replace("@", "@\N{ZERO WIDTH SPACE}")
    assert as_copied(with_markup) == as_copied(displayed) == seed
