"""Commands take what people really submit, and forget what they are asked to."""

import asyncio
import contextlib
import datetime as dt
import re
import sqlite3

import pytest

from cogs.autocomplete import as_choices
from db import database
from db.errors import DeletedError
from services.catalog import Catalog
from services.lobby import Person
from tests.cogs.club import answer_of, privately, text_of


async def set_up(club, **options):
    return privately(await club.mod.slash(club.table, "daily setup", channel=club.table, **options))


def moments(text):
    return [f"{dt.datetime.fromtimestamp(int(at), dt.UTC):%d %H:%M}" for at in re.findall(r"<t:(\d+)", text)]


async def test_a_shown_name_does_what_its_value_does(club):
    for _ in range(2):
        await club.start()
        await club.finish()
    for command, option, given in (("replay", "which", {}), ("rules", "topic", {"game": "heap"})):
        for choice in await club.ann.autocomplete(club.table, command, option, "", **given):
            shown = [
                answer_of(await club.ann.slash(club.table, command, **given, **{option: choice[part]}))
                for part in ("name", "value")
            ]
            assert len({(text_of(message), str(message.components)) for message in shown}) == 1


async def test_a_move_is_taken_by_its_shown_name(club):
    row = await club.start()
    choice = (await club.ann.autocomplete(club.table, "move", "answer", "Card"))[0]
    await club.ann.slash(club.table, "move", answer=choice["name"])
    assert (await club.row()).revision == row.revision + 1


def test_equal_names_are_told_apart():
    names = [choice.name for choice in as_choices([("Mine", "a"), ("Ship", "b"), ("Mine", "c")])]
    assert names == ["Mine (1)", "Ship", "Mine (2)"]


async def test_set_up_says_when_it_will_first_post(club):
    later = await set_up(club, time="8pm EST")  # it is noon UTC, and the next day begins at 19:00 in New York
    assert ("now" in later, moments(later)) == (True, ["11 01:00"])
    posted = await set_up(club, time="20:00", timezone="GMT+2")
    assert ("now" in posted, moments(posted)) == (False, ["11 18:00"])
    waiting = await set_up(club, games="Heap epic", time="20:00", timezone="GMT+2")
    assert ("now" in waiting, moments(waiting)) == (False, ["10 18:00"])
    assert "another zone" in await set_up(club, time="8pm EST", timezone="Berlin")


async def test_an_attempt_is_listed_under_its_challenges_date(club):
    challenge = await club.services.daily.challenge(club.catalog.games["epic"], dt.date(2027, 3, 8), 7)
    await club.services.daily.attempt(challenge, Person(club.ann.id, "Ann"))
    (choice,) = await club.ann.autocomplete(club.table, "replay", "which", "")
    assert choice["name"].startswith("Epic week-long challenge · 2027-03-08")


async def test_a_new_name_is_stored_at_the_next_command(club):
    await club.services.people.greet(Person(club.ann.id, "Former"))
    for who in (club.ann, club.bob):
        await who.slash(club.table, "stats")
    assert await club.services.db.read("SELECT name FROM players") == [("Ann",)]


@pytest.mark.club(catalog=Catalog.registered(["mars"]))
async def test_card_says_when_there_is_no_such_card(club):
    for name in ("Black Lotus", "Pikachu", "Space Unicorn", "Mine of Moria"):
        assert "I know no card" in privately(await club.ann.slash(club.table, "card", name=name))
    for name in ("ice asteroid", "Ice Astroid", "ice ast"):
        assert privately(await club.ann.slash(club.table, "card", name=name)).startswith("Ice Asteroid")


def holders(club, name):
    return [path.name for path in club.folder.glob("soloist.db*") if name.encode() in path.read_bytes()]


async def test_a_forgotten_name_is_in_no_file_once_a_reader_has_left(club, monkeypatch):
    monkeypatch.setattr(database, "WIPE_AGAIN_SECONDS", 0)
    people = club.services.people
    await people.greet(Person(7, "Zebulonia"))
    await people.greet(Person(8, "Quintilian"))
    await people.forget(7)
    assert (holders(club, "Zebulonia"), holders(club, "Quintilian")) == ([], ["soloist.db"])
    with contextlib.closing(sqlite3.connect(club.folder / "soloist.db")) as backup:
        backup.executescript("BEGIN; SELECT * FROM players")
        await people.forget(8)
    await club.services.db._wiping
    assert holders(club, "Quintilian") == []


async def test_forgetting_during_an_entry_leaves_the_attempt_spent(club):
    daily, person = club.services.daily, Person(7, "Zebulonia")
    challenge = await daily.current(person.id, None, None)
    await asyncio.gather(daily.attempt(challenge, person), club.services.people.forget(person.id))
    with pytest.raises(DeletedError):
        await daily.enter(challenge, person.id, 5)
    assert await club.services.db.read("SELECT count(*) FROM spent") == [(1,)]
    assert holders(club, "Zebulonia") == []


@pytest.mark.club(privacy_url="https://example.org/privacy")
async def test_help_links_the_privacy_policy(club):
    assert "[Privacy policy](<https://example.org/privacy>)" in privately(await club.ann.slash(club.table, "help"))
