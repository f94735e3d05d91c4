"""`/forget-me` against the whole schema, so that a table added later cannot be overlooked."""

import pytest

from db import added_packs
from tests.cogs.challenges import begin, finish, send, set_up
from tests.cogs.club import answer_of
from tests.cogs.test_review import done
from tests.support import play_out
from tests.toy_puzzles import CATALOG

pytestmark = [pytest.mark.club(catalog=CATALOG), pytest.mark.usefixtures("unpaced")]


async def tables(db):
    return [name for (name,) in await db.read("SELECT name FROM sqlite_master WHERE type = 'table'")]


async def naming(db, user):
    """The tables in which the user's id stands, in any column."""
    return {name for name in await tables(db) if str(user.id) in repr(await db.read(f"SELECT * FROM {name}"))}


async def about_people(db):
    """The tables with a column for a person."""
    columns = "SELECT 1 FROM pragma_table_info(?1) WHERE name IN ('player', 'owner', 'maker')"
    keys = """SELECT 1 FROM pragma_foreign_key_list(?1) WHERE "table" = 'players'"""
    return {"players", *[name for name in await tables(db) if await db.read(f"{columns} UNION {keys}", name)]}


async def test_someone_who_has_used_everything_is_in_no_table_afterwards(club):
    ann, db = club.ann, club.services.db
    await ann.slash(club.table, "settings", reminders=True, shares_record=True)
    await club.at("2027-03-31 12:00")
    await set_up(club, games="heap")
    await play_out(club.services, (await begin(club, ann)).id)
    await finish(club, await begin(club, club.bob), 0)
    await club.at("2027-04-01 00:00")

    await club.start(seed="1")
    reviewed = await club.finish()
    await club.press("Review")
    await done(club, reviewed)
    await club.start(club.bob)
    await club.press("Follow in a DM", on=answer_of(await ann.slash(club.table, "watch", player=club.bob.user)))
    await ann.slash(club.table, "puzzle")
    for label in ("Pass", "Solution", "Show the solution"):
        await club.press(label, on=club.live(viewer=ann))
    await ann.slash(club.table, "challenge create", game="heap", friend=club.bob.user, deadline="2h")
    await begin(club, ann)
    await club.cat.slash(club.table, "challenge create", game="heap", friend=ann.user)
    await club.at("2027-04-01 01:00")
    pack = added_packs.AddedFile(0, None, ann.id, "heap", "Mine", "digest", "", "")  # the toy game takes no file
    await added_packs.add(db, pack, lambda _: None)

    assert await naming(db, ann) == await about_people(db)
    await send(club, ann, "forget:0:0:")
    assert await naming(db, ann) == set()
    assert "players" in await naming(db, club.bob)
