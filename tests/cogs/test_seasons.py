"""A server's social life round its challenges. With `fix_deals` the coach scores 12, and the rival 10 on 31 March."""

import asyncio

import pytest

from db import games
from db.games import Sharing
from services.announcements import Announcements
from services.notices import Notices
from tests.cogs.challenges import begin, finish, members_of, play, requests, said, send, set_up, thread_named
from tests.cogs.club import answer_of, controls_of, labels_of, menus_of, privately, text_of

pytestmark = pytest.mark.usefixtures("unpaced")


def standings_in(message):
    return [line for line in message.content.splitlines() if " · +" in line]


async def test_five_players_through_a_months_end(club):
    ann, bob, cat, dee, eve = club.ann, club.bob, club.cat, club.join("Dee"), club.join("Eve")
    club.clock.set("2027-03-30 12:00")
    await set_up(club)
    await cat.slash(club.table, "settings", replays=False)
    await play(club, bob, 0)
    await club.at("2027-03-31 00:00")
    assert standings_in(said(club.table, "🏆")[0]) == ["`1.` Bob: lost, 0 to 9 · +1 🟡"]

    daily = said(club.table, "📅")[-1]
    await club.mod.slash(club.table, "challenge create", game="epic", deadline="2 April noon")
    event = said(club.table, "📅")[-1]
    for who, points in ((ann, 14), (bob, 14), (cat, 12)):
        await play(club, who, points, daily)
    unfinished = await begin(club, eve, daily)
    await club.restart()
    await play(club, dee, 4, daily)
    await play(club, eve, 20, event)
    await play(club, ann, 0, event)
    finishers = thread_named(club, "Finishers · Heap daily")
    assert members_of(club, finishers) == {ann.id, bob.id, cat.id, dee.id}
    assert members_of(club, thread_named(club, "Finishers · Epic")) == {ann.id, eve.id}
    assert all(one.json["invitable"] is False for one in requests(club, "POST", f"{club.table.id}/threads"))

    await club.at("2027-04-01 00:00")
    await club.restart()
    await finish(club, unfinished, 20)
    assert [message.content[0] for message in said(club.table)] == list("🏁🏆🏁📅🏆👑📅")
    result, podium, crown = (said(club.table, start)[-1] for start in "🏁🏆👑")
    assert (result.id, labels_of(result)) == (daily.id, ["Results"])
    assert result.content.endswith("has closed. **Ann** and **Bob** share first place.")
    assert standings_in(podium) == [
        "🥇 Ann: won, 14 to 10 · +8 🟡",
        "🥇 Bob: won, 14 to 10 · +8 🔵",
        "🥉 Cat: won, 12 to 10 · +7",  # kept private, so not on the chart
        "`4.` Dee: lost, 4 to 10 · +1 🟣",
    ]
    assert [one.filename for one in podium.attachments] == ["podium.jpg"]
    assert "Bob: champion, with 9 points" in crown.content

    picker = answer_of(await club.press("Replay an attempt", dee, on=podium))
    replays, comparisons = ([one.label.split()[-1] for one in menu.options] for menu in menus_of(picker))
    assert (replays, comparisons) == (["Ann", "Bob", "Dee", "Eve"], ["Ann", "Bob", "Eve", "coach"])
    replay = answer_of(await club.press("1st · Ann", dee, on=picker))
    compared = privately(await club.press("Compare with me", dee, on=replay))
    for expected in ("after 4 moves alike: Round 1", "You: **Pass**", "Ann: **Card", "lost, 4 to 10", "won, 14 to 10"):
        assert expected in compared
    assert "the coach's game" in privately(await club.press("Replay the coach", dee, on=podium))

    await club.at("2027-04-02 12:00")
    month = privately(await dee.slash(club.table, "leaderboard", period="month"))
    assert [line.split(":")[0] for line in month.splitlines()[1:-1]] == ["🥇 Eve", "🥈 Ann"]
    assert "March 2027: **Bob**, 9 points" in privately(await dee.slash(club.table, "leaderboard", period="champions"))
    assert "0 ahead, 1 level, 0 behind" in privately(await ann.slash(club.table, "daily versus", player=bob.user))
    assert "1 ahead, 0 level, 0 behind" in privately(await eve.slash(club.table, "daily versus", player=ann.user))
    assert len(said(club.table, "👑")) == 1

    await send(club, bob, "forget:0:0:")
    assert "**a forgotten player**" in privately(await dee.slash(club.table, "leaderboard", period="champions"))
    assert "Cat: **7 points" in privately(await dee.slash(club.table, "leaderboard", period="all time"))


async def test_every_route_from_the_wrong_side(club):
    await set_up(club)
    dee, elsewhere = club.join("Dee"), club.env.create_guild("Other")
    hall, stranger = elsewhere.create_text_channel("hall"), club.join("Zed", elsewhere)
    ann, cat, earlier = [await play(club, who, 4) for who in (club.ann, club.cat, dee)]
    await club.cat.slash(club.table, "settings", replays=False)
    await games.set_sharing(club.services.db, earlier.id, Sharing.CHANNEL)  # as the first release stored it
    day, bob = ann.challenge, await begin(club, club.bob)
    assert "can replay it" in text_of(thread_named(club, "Heap attempt").last_message)

    def routes(row):
        yield from ((f"{op}:{row.id}:0:",) for op in ("replay", "watch", "missed", "coach"))
        yield from ((f"{op}:{day}:0:", str(row.id)) for op in ("attempts", "compare"))

    for route in (*routes(ann), (f"attempts:{day}:0:",), (f"compare:{day}:0:coach",), (f"coach-day:{day}:0:",)):
        assert "Finish your own attempt" in await send(club, club.bob, *route), route
    assert "stays secret" in await send(club, club.ann, f"practise:{day}:0:")
    assert "only they can" in await send(club, club.bob, f"result:{ann.id}:0:")
    assert "has ended" in await send(club, club.bob, f"result:{bob.id}:0:")
    assert ann.seed not in await send(club, club.bob, f"standings:{day}:0:")
    assert "Bob is asked" in await send(club, club.ann, f"attempts:{day}:2:", str(bob.id))

    await club.at("2027-03-11 00:00")
    for who, row, where in ((club.ann, cat, None), (club.ann, earlier, None), (stranger, ann, hall)):
        for route in routes(row):
            assert "not open to you" in await send(club, who, *route, where=where), route
    assert "Ann" not in await send(club, stranger, f"standings:{day}:0:", where=hall)
    assert "2 more are kept private" in await send(club, club.mod, f"attempts:{day}:0:")
    assert "not finished this deal" in await send(club, club.mod, f"compare:{day}:0:{ann.id}")
    await club.press("Practise this deal", club.mod, on=said(club.table, "🏆")[0])
    practice = await finish(club, await club.row(club.mod), 4)
    assert (practice.seed, practice.practice, practice.challenge) == (ann.seed, "replayed-seed", None)
    assert "the same moves" in await send(club, club.mod, f"compare:{day}:0:{ann.id}")


@pytest.mark.parametrize("forum", [False, True])
async def test_each_post_happens_once_though_every_record_of_it_is_lost_at_first(club, monkeypatch, forum):
    club.clock.set("2027-03-31 12:00")
    channel = club.guild.create_forum_channel("forum") if forum else club.table
    await set_up(club, channel=channel)
    thread, killed = thread_named(club, "Heap daily", channel), set()

    def dying(kind, name, key):
        work = getattr(kind, name)

        async def die_once(self, *args):
            if key(*args) not in killed:
                killed.add(key(*args))
                raise asyncio.CancelledError
            await work(self, *args)

        monkeypatch.setattr(kind, name, die_once)

    dying(Notices, "settle", lambda about, *_: about.partition("/")[0])
    dying(Announcements, "save", lambda post: (bool(post.finishers), bool(post.summed_up), bool(post.closed)))
    await club.ann.slash(club.table, "settings", reminders=True)
    await club.mod.slash(club.table, "daily off")
    for who in (club.ann, club.bob):
        await who.slash(club.table, "daily play")
    await finish(club, await club.row(club.bob), 12)
    for moment in ["03-31 22:00"] * 3 + ["04-01 00:00"] * 6:
        await club.at(f"2027-{moment}")
    await club.restart()
    assert killed >= {"podium", "champion", "attempt"}
    assert [len(said(thread if forum else club.table, start)) for start in "🏆👑"] == [1, 1]
    assert sum("Final standings" in message.content for message in thread.history()) == 1
    assert len(said(club.ann.user.dm_channel)) == 1
    rooms = [one for one in club.table.threads if one.name.startswith("Finishers")]
    assert [(len(said(one)), members_of(club, one)) for one in rooms] == ([] if forum else [(1, {club.bob.id})])


async def test_the_channel_has_the_result_though_the_thread_was_deleted(club):
    await set_up(club)
    await club.delete(thread_named(club, "Heap daily"))
    await play(club, club.ann, 12)
    await club.at("2027-03-11 00:00")
    assert [message.content[0] for message in said(club.table)] == list("🏁🏆📅")


@pytest.mark.parametrize("posted", [True, False])
async def test_a_result_is_shared_once_where_members_read(club, posted):
    await (set_up(club) if posted else club.fix_deals())
    await club.ann.slash(club.table, "daily play")
    attempt = thread_named(club, "Heap attempt")
    row = await club.finish(where=attempt, cards=1)
    ending = club.live(attempt)
    assert "Shared in" in privately(await club.press("Share my result", on=ending))
    assert "already" in privately(await club.press("Share my result", on=ending))
    (shared,) = said(thread_named(club, "Heap daily") if posted else club.table, "🌑")
    assert shared.attachments[0].description == (
        "Heap daily · 2027-03-10. Defeat, 2 to 11. Score: 2. The rival: 11. Par: 12."
    )
    assert row.faction not in shared.content
    assert [one.custom_id for one in controls_of(shared)] == ([] if posted else [f"daily:{row.challenge}:0:"])
