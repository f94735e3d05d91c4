"""Weeklies, and challenges that people make. The clock starts on Wednesday 10 March 2027 at noon."""

import asyncio
import datetime as dt

import pytest

from services.notices import Notices
from tests.cogs.challenges import begin, finish, play, said, send, set_up
from tests.cogs.club import answer_of, labels_of, privately
from tests.cogs.test_puzzles import solve
from tests.toy_puzzles import CATALOG

pytestmark = pytest.mark.usefixtures("unpaced")


async def create(who, where, **options):
    return privately(await who.slash(where, "challenge create", **{"game": "heap"} | options))


async def test_a_weekly_is_one_challenge_from_monday(club):
    assert "does not go with `weekly`" in await set_up(club, week=True, weekly=True)
    monday = dt.datetime(2027, 3, 15, tzinfo=dt.UTC).timestamp()
    assert f"Next announcement: <t:{monday:.0f}" in await set_up(club, games="epic", weekly=True)
    await club.at("2027-03-14 23:00")
    await club.ann.slash(club.table, "daily play")
    await finish(club, await club.row(), 20)
    await club.at("2027-03-15 00:00")
    assert [message.content.split("**")[1] for message in said(club.table)] == [
        "Epic weekly · 2027-03-08",
        "Final standings: Epic weekly · 2027-03-08",
        "Epic weekly · 2027-03-15",
    ]
    assert "Ann: **6 points" in privately(await club.ann.slash(club.table, "leaderboard", period="month"))


async def test_a_servers_challenge_is_its_own_and_is_marked_if_its_seed_was_chosen(club):
    assert "needs Manage Server" in await create(club.ann, club.table)
    assert "Faction can be Bold, Wary" in await create(club.mod, club.table, setup="faction: shy")
    assert "it has passed" in await create(club.mod, club.table, deadline="today 9am")
    await create(club.mod, club.table)
    await create(club.mod, club.table, seed="@everyone", setup="rich, hand huge", deadline="2h")
    fair, known = said(club.table)
    assert ["could know the deal" in one.content for one in (fair, known)] == [False, True]
    assert "challenge 2" in known.content
    row = await play(club, club.ann, 20, known)
    assert (row.seed, row.chosen, row.practice) == ("@everyone", {"faction": "rich", "hand": "40"}, "chosen-seed")
    assert "everyone" not in "".join(
        m.content.replace("for everyone", "") for t in club.table.threads for m in t.history()
    )
    assert (await begin(club, club.ann, known)).id == row.id
    assert "Nobody here" in privately(await club.ann.slash(club.table, "leaderboard", period="month"))

    going = await begin(club, club.ann, fair)
    await club.ann.slash(club.table, "daily play")
    assert (await club.row()).challenge != going.challenge
    other = club.env.create_guild("Other")
    hall, stranger, visitor = (
        other.create_text_channel("hall"),
        club.join("Zed", other),
        other.add_member(club.ann.user),
    )
    await send(club, visitor, "bring:0:0:", str(going.id), where=hall)
    assert "Nobody here" in privately(await stranger.slash(hall, "leaderboard"))
    await club.at("2027-03-10 14:00")
    for op in ("daily", "standings", "attempts", "practise", "coach-day"):
        assert "belongs to a server" in await send(club, stranger, f"{op}:{row.challenge}:0:", where=hall)
    assert "could know the deal" in said(club.table, "🏆")[0].content


async def test_a_challenge_among_friends_is_theirs_alone_and_needs_no_thread(club):
    bare = club.channel("bare", create_public_threads=False, create_private_threads=False)
    assert "You take part anyway" in await create(club.ann, bare, friend=club.ann.user)
    await create(club.ann, bare, friend=club.bob.user)
    (post,) = said(bare)
    assert "for the friends it names" in privately(await club.press("Play", club.cat, on=post))
    assert "No challenge is open" in privately(await club.cat.slash(bare, "challenge list"))
    row = await play(club, club.ann, 20, post)
    listed = answer_of(await club.bob.user.slash("challenge list"))
    await club.press("Heap friends' challenge · 2027-03-10", club.bob.user, on=listed)
    await finish(club, await club.row(club.bob), 0)
    assert "🥇 Ann" in privately(await club.bob.slash(club.table, "leaderboard"))
    assert "Nobody here" in privately(await club.cat.slash(club.table, "leaderboard"))

    await club.at("2027-03-11 12:00")
    for op in ("standings", "attempts", "practise", "coach-day"):
        assert "for the friends" in await send(club, club.cat, f"{op}:{row.challenge}:0:")
    assert "not open to you" in await send(club, club.cat, f"replay:{row.id}:0:")
    assert "turn 0 of" in await send(club, club.bob, f"replay:{row.id}:0:")
    await club.press("Play", club.bob, on=post)
    assert [("🥇 Ann" in one.content, "Play" in labels_of(one)) for one in said(bare)] == [(True, False)]
    assert "1 behind" in privately(await club.bob.user.slash("daily versus", player=club.ann.user))
    assert "Nobody here" in privately(await club.ann.slash(club.table, "leaderboard", period="month"))


async def test_a_maker_has_few_open_at_once_and_is_forgotten_whole(club):
    await club.ann.slash(club.table, "settings", reminders=True)
    answers = [await create(club.ann, club.table, friend=club.bob.user, deadline="2h") for _ in range(4)]
    assert ["which is the most" in one for one in answers] == [False, False, False, True]
    await begin(club, club.ann)
    await club.at("2027-03-10 13:00")
    assert await club.services.db.read("SELECT 1 FROM notices WHERE player = ?", club.ann.id)
    await send(club, club.ann, "forget:0:0:")
    for (table,) in await club.services.db.read("SELECT name FROM sqlite_master WHERE type = 'table'"):
        assert str(club.ann.id) not in repr(await club.services.db.read(f"SELECT * FROM {table}")), table
    assert (await begin(club, club.bob)).challenge


@pytest.mark.club(catalog=CATALOG)
async def test_the_puzzle_of_the_day_is_one_message_that_names_its_solvers(club, monkeypatch):
    async def killed(*_):
        raise asyncio.CancelledError

    assert "needs a text channel" in await set_up(club, channel=club.guild.create_forum_channel("forum"), puzzle=True)
    with monkeypatch.context() as patch:
        patch.setattr(Notices, "settle", killed)
        assert "I post it now" in await set_up(club, games="the puzzle of the day")
    await club.restart()
    (post,) = said(club.table)
    await club.press("Solve it", on=post)
    await solve(club)
    await club.bob.slash(club.table, "puzzle")
    await club.mod.slash(club.table, "daily off")
    await club.at("2027-03-11 00:00")
    (post,) = said(club.table)
    assert (post.content.splitlines()[1:], post.components) == (["It has closed.", "✅ Ann: 1 try"], [])
