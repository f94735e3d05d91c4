"""The daily challenge, on a clock that the tests move. It starts on 10 March 2027 at noon."""

import asyncio

import discord
import pytest

from db import challenges
from services.announcements import Announcements
from services.catalog import Catalog
from tests import toy
from tests.cogs.club import answer_of, id_of, labels_of, privately, text_of


def day_threads(channel):
    return [thread for thread in channel.threads if "2027-" in thread.name and "Finishers" not in thread.name]


async def set_up(club, channel=None, **options):
    return privately(await club.mod.slash(club.table, "daily setup", channel=channel or club.table, **options))


async def enter(club, who, thread=None):
    """Press Play, and return the private thread of the attempt."""
    await club.press("Play", who, thread or day_threads(club.table)[-1])
    channel = (await club.row(who)).channel
    return next(thread for thread in club.table.threads if thread.id == channel)


async def play_day(club, who, cards):
    return await club.finish(who, await enter(club, who), cards=cards)


async def test_three_players_through_three_days(club):
    ann, bob, cat = club.ann, club.bob, club.cat
    await club.fix_deals()
    await set_up(club)
    first = [await play_day(club, who, cards) for who, cards in ((ann, 2), (bob, 2), (cat, 1))]
    assert len({(row.seed, row.options) for row in first}) == 1
    (monday,) = day_threads(club.table)
    board = [line for line in club.live(monday).content.splitlines() if " to " in line and "Par" not in line]
    assert [line[:5] for line in board] == ["🥇 Ann", "🥇 Bob", "`3.` "]
    assert first[0].seed not in "".join(text_of(m) for t in club.table.threads for m in t.history())

    await club.at("2027-03-11 00:00")
    assert "Final standings" in monday.last_message.content
    assert first[0].seed in monday.last_message.content
    assert not any(message.components for message in monday.history())
    assert club.env.backend.get_channel(monday.id).thread_metadata.archived
    await play_day(club, ann, 1)
    await play_day(club, cat, 3)
    bobs_thread = await enter(club, bob)
    await club.restart()
    assert len(day_threads(club.table)) == 2

    await club.at("2027-03-12 00:00")
    late = await club.finish(bob, bobs_thread, cards=3)
    assert (late.status, late.ranked_day) == ("finished", None)
    assert "kept, but unranked" in text_of(bobs_thread.last_message)
    await play_day(club, ann, 1)
    await play_day(club, bob, 2)

    month = privately(await cat.slash(club.table, "leaderboard", period="month")).splitlines()
    assert [line.split(" (")[0] for line in month[1:4]] == [
        "🥇 Bob: **4 points**",
        "🥇 Ann: **4 points**",
        "🥉 Cat: **3 points**",
    ]
    assert "🥇 Bob" in privately(await cat.slash(club.table, "leaderboard"))
    assert "**3 days** (best 3)" in privately(await ann.slash(club.table, "stats"))
    assert "**1 day** (best 1)" in privately(await bob.slash(club.table, "stats"))
    assert "**2 days** (best 2)" in privately(await cat.slash(club.table, "stats"))
    await club.at("2027-04-01 00:00")
    assert "**0 days** (best 2)" in privately(await cat.slash(club.table, "stats"))
    assert "Nobody here" in privately(await cat.slash(club.table, "leaderboard", period="month"))
    assert "Ann: **4 points" in privately(await cat.slash(club.table, "leaderboard", period="all time"))


async def test_an_attempt_is_private_resumes_and_has_no_hints_or_rewind(club):
    await set_up(club)
    assert "spoils" in club.live(day_threads(club.table)[0]).content
    thread = await enter(club, club.ann)
    stored = club.env.backend.get_channel(thread.id)
    assert stored.type == discord.ChannelType.private_thread.value
    (request,) = [r for r in club.env.http_requests if r.path == f"/channels/{club.table.id}/threads"]
    assert request.json["invitable"] is False
    assert "Heap is made up." in text_of(club.live(thread))
    await club.press("Pass", where=thread)
    assert not any("Undo" in label for label in labels_of(club.live(thread)))
    assert "no practice rewind" in privately(await club.ann.slash(thread, "undo"))
    assert "no hints" in privately(await club.ann.slash(thread, "hint"))
    row = await club.row()
    assert "no practice rewind" in privately(
        await club.send_id(f"rewind:{row.id}:{row.revision}:", on=club.live(thread))
    )
    assert (await enter(club, club.ann)).id == thread.id
    assert "Round 2" in thread.last_message.content


async def test_without_private_threads_an_attempt_is_whispered_beside_other_games(club):
    bare = club.channel("bare", create_private_threads=False)
    own = await club.start(where=bare)
    club.clock.now += 1
    await club.ann.slash(bare, "daily play")
    await club.press("Pass", on=club.live(bare, club.ann))
    await club.ann.slash(bare, "heap pass")
    assert "Round 3 · Ann · daily" in club.live(bare, club.ann).content
    assert [message.id for message in bare.history(viewer=club.bob)] == [own.message]
    assert "Round 1" in privately(await club.bob.slash(bare, "board"))
    await club.press("Pass", on=bare.history(viewer=club.bob)[0])
    assert (await club.services.tables.row(own.id)).clock == "Round 2"


async def test_one_attempt_across_servers_and_dms(club):
    ann = club.ann.user
    await ann.slash("daily play")
    await club.press("Pass", ann, ann.dm_channel)
    elsewhere = club.env.create_guild("Elsewhere")
    hall, member = elsewhere.create_text_channel("hall"), elsewhere.add_member(ann)
    await member.slash(hall, "daily play")
    assert "Round 2" in hall.threads[0].last_message.content
    await club.finish(member, hall.threads[0])
    assert "Nobody here" in privately(await club.bob.slash(club.table, "leaderboard"))
    assert "Game over" in privately(await club.ann.slash(club.table, "daily play"))
    assert "`1.` Ann" in privately(await club.bob.slash(club.table, "leaderboard"))
    assert "place 1 of 1" in privately(await ann.slash("leaderboard"))


async def test_the_shareable_result_gives_nothing_away(club):
    await set_up(club)
    thread = await enter(club, club.ann)
    row = await club.finish(where=thread, cards=1)
    await club.press("Share my result", where=thread)
    message = day_threads(club.table)[0].last_message
    shared = message.content + message.attachments[0].description
    assert row.brief in shared
    assert not any(secret in shared for secret in (row.seed, row.faction, "Card", "Rolled"))


async def test_forgetting_deletes_everything_but_gives_no_second_attempt(club):
    await set_up(club)
    await play_day(club, club.ann, 2)
    await play_day(club, club.bob, 1)
    asked = answer_of(await club.ann.slash(club.table, "forget-me"))
    assert (await club.row()).ended
    await club.press("Delete my data", on=asked)
    tables = [name for (name,) in await club.services.db.read("SELECT name FROM sqlite_master WHERE type = 'table'")]
    stored = [
        value for table in tables for row in await club.services.db.read(f"SELECT * FROM {table}") for value in row
    ]
    assert club.ann.id not in stored
    assert "Ann" not in stored
    assert await club.services.db.read("SELECT count(DISTINCT game) FROM steps") == [(1,)]
    assert "`1.` Bob" in club.live(day_threads(club.table)[0]).content
    assert "had your attempt" in privately(await club.ann.slash(club.table, "daily play"))
    await club.at("2027-03-11 00:00")
    assert await club.services.db.read("SELECT * FROM spent") == []


async def test_set_up_needs_manage_server_and_sound_values(club):
    for command, options in (("daily setup", {"channel": club.table}), ("daily off", {})):
        assert "Manage Server" in privately(await club.ann.slash(club.table, command, **options))
    assert "like 18:30" in await set_up(club, time="teatime")
    assert "Europe/Berlin" in await set_up(club, timezone="Berln")
    assert "no game “chess”" in await set_up(club, games="heap, chess")
    assert "Create Public Threads" in await set_up(club, club.channel("bare", create_public_threads=False))
    assert "No threads" in privately(await club.ann.slash(club.table, "daily status"))


async def test_several_games_a_rotation_and_a_week(club):
    await set_up(club, games="heap, epic", week=True)
    assert [t.name for t in day_threads(club.table)] == [
        "Heap daily · 2027-03-10",
        "Epic week-long challenge · 2027-03-10",
    ]
    long = day_threads(club.table)[1]
    attempt = await enter(club, club.ann, long)
    await set_up(club, games="heap, epic", rotate=True)
    for day in (11, 12):
        await club.at(f"2027-03-{day} 00:00")
    assert sorted(thread.name[:4] for thread in day_threads(club.table)[2:]) == ["Epic", "Heap"]
    assert attempt.mention in privately(await club.ann.slash(club.table, "daily play", game="epic"))
    assert (await club.finish(where=attempt)).ranked_day == "2027-03-12"
    await club.at("2027-03-16 23:59")
    assert "Final" not in long.last_message.content
    await club.at("2027-03-17 00:00")
    assert "`1.` Ann" in long.last_message.content


async def test_announcements_follow_local_time_through_a_clock_change(club):
    await set_up(club, time="9am", timezone="america/new_york")
    for moment, count in (
        *(("10 13:59", 0), ("10 14:00", 1)),
        *(("13 13:59", 1), ("13 14:00", 2)),  # after two days of downtime there is no backlog
        *(("14 12:59", 2), ("14 13:00", 3), ("14 14:00", 3)),
    ):
        await club.at(f"2027-03-{moment}")
        assert len(day_threads(club.table)) == count


async def test_off_stops_new_threads_and_lets_the_open_one_close(club):
    await set_up(club)
    play = club.live()
    await club.mod.slash(club.table, "daily off")
    await club.at("2027-03-11 00:00")
    (thread,) = day_threads(club.table)
    assert "Nobody played." in thread.last_message.content
    assert "has closed" in privately(await club.send_id(id_of(play, "Play"), on=play))


@pytest.mark.parametrize("forum", [False, True])
@pytest.mark.parametrize("saves", range(7))
async def test_a_kill_at_any_stage_leaves_exactly_one_of_everything(club, monkeypatch, forum, saves):
    channel = club.guild.create_forum_channel("forum") if forum else club.table
    save, left = Announcements.save, iter(range(saves, -99, -1))

    async def dying(self, post):
        if next(left) == 0:
            raise asyncio.CancelledError
        await save(self, post)

    monkeypatch.setattr(Announcements, "save", dying)
    await set_up(club, channel)
    await club.restart()
    await club.mod.slash(club.table, "daily off")
    (thread,) = day_threads(channel)
    assert [labels_of(message) for message in thread.history()] == [["Play"]]
    assert len([message for message in club.table.history() if message.components]) == (not forum)
    await club.at("2027-03-11 00:00")
    await club.restart()
    assert ["Final" in message.content for message in thread.history()] == [False, True]
    assert await challenges.open_posts(club.services.db) == []


async def test_a_deleted_channel_is_named_and_stops_no_other_server(club):
    doomed = club.guild.create_text_channel("doomed")
    await set_up(club, doomed)
    other = club.env.create_guild("Other")
    hall = other.create_text_channel("hall")
    await club.services.schedules.set_up(other.id, hall.id, None, rotate=False, week=False, time=None, zone=None)
    await club.delete(doomed)
    await club.at("2027-03-11 00:00")
    assert [thread.name for thread in hall.threads] == ["Heap daily · 2027-03-11"]
    assert "channel was deleted" in privately(await club.ann.slash(club.table, "daily status"))
    await set_up(club)
    assert [thread.name for thread in day_threads(club.table)] == ["Heap daily · 2027-03-11"]


async def test_a_lost_permission_is_named_and_not_hammered(club):
    await set_up(club)
    club.env.inject_error(
        "POST", "/channels/*/messages", status=403, code=50013, message="Missing Permissions", times=None
    )
    await club.at("2027-03-11 00:00")
    requests = len(club.env.http_requests)
    await club.at("2027-03-11 00:10")
    assert len(club.env.http_requests) == requests
    assert "Missing Permissions" in privately(await club.ann.slash(club.table, "daily status"))


async def test_a_deleted_leaderboard_message_is_posted_again(club):
    await set_up(club)
    (thread,) = day_threads(club.table)
    attempt = await enter(club, club.ann)
    club.env.backend.delete_message(thread.id, club.live(thread).id)
    await club.finish(where=attempt)
    assert "`1.` Ann" in club.live(thread).content


async def test_typed_moves_go_to_the_game_last_shown(club):
    ann, dm = club.ann.user, club.ann.user.dm_channel
    await ann.slash("play", game="heap")
    await club.press("Quick start", ann, dm)
    club.clock.now += 1
    await ann.slash("daily play")
    club.clock.now += 1
    await club.press("1. Heap", ann, on=answer_of(await ann.slash("games")))
    await ann.slash("heap pass")
    assert dm.last_message.content.splitlines()[0] == "**Heap** · Round 2 · Ann"


async def test_only_a_servers_own_dailies_earn_points(club):
    await set_up(club)
    await club.bob.slash(club.table, "daily play", game="epic")
    await club.finish(club.bob, club.table.threads[-1])
    assert "`1.` Bob" in privately(await club.ann.slash(club.table, "leaderboard"))
    assert "Nobody here" in privately(await club.ann.slash(club.table, "leaderboard", period="month"))


async def test_a_nickname_stays_in_its_server(club):
    await set_up(club)
    await play_day(club, club.ann, 0)
    other = club.env.create_guild("Other")
    await other.add_member(club.ann.user, nick="Secret").slash(other.create_text_channel("hall"), "play", game="heap")
    assert "`1.` Ann" in privately(await club.bob.slash(club.table, "leaderboard"))


async def test_a_bare_daily_play_resumes_a_week_long_attempt(club):
    await set_up(club, games="epic", week=True)
    thread = await enter(club, club.ann)
    await club.at("2027-03-11 12:00")
    assert thread.mention in privately(await club.ann.slash(club.table, "daily play"))


async def test_an_attempt_brought_to_a_server_joins_its_leaderboard(club):
    await club.ann.user.slash("daily play")
    await club.press("1. Heap daily", on=answer_of(await club.ann.slash(club.table, "games")))
    await club.finish(where=club.table.threads[0])
    assert "`1.` Ann" in privately(await club.bob.slash(club.table, "leaderboard"))


async def test_past_the_close_an_attempt_is_practice_with_hints(club):
    await club.ann.slash(club.table, "daily play")
    await club.at("2027-03-11 00:00")
    assert "The coach suggests" in privately(await club.ann.slash(club.table.threads[0], "hint"))
    await club.finish(where=club.table.threads[0], cards=3)
    assert "only practice so far" in privately(await club.ann.slash(club.table, "stats"))


async def test_a_fault_in_the_coach_costs_only_the_par(club, monkeypatch, logged_errors):
    monkeypatch.setitem(club.catalog.games["heap"].players, "coach", lambda *_: 1 / 0)
    await set_up(club)
    assert "**Par:** none." in club.live(day_threads(club.table)[0]).content
    thread = await enter(club, club.ann)
    await club.finish(where=thread)
    assert "**Par:** not known yet" in text_of(thread.last_message)
    assert {record.exc_info[0] for record in logged_errors} == {ZeroDivisionError}
    logged_errors.clear()


async def test_every_command_is_offered_in_group_dms_and_as_a_user_install(club):
    synced = next(request.json for request in club.env.http_requests if request.method == "PUT")
    assert {(tuple(one["contexts"]), tuple(one["integration_types"])) for one in synced} == {((0, 1, 2), (0, 1))}


class Boxed(toy.HeapGame):
    id = "boxed"
    has_daily = False


class Coachless(toy.HeapGame):
    id = "coachless"
    players = {}  # noqa: RUF012


MIXED = Catalog({"boxed": Boxed(), "coachless": Coachless()}, {"boxed": toy.paint, "coachless": toy.paint})


@pytest.mark.club(catalog=MIXED)
async def test_a_game_with_no_daily_is_not_offered_and_is_refused(club):
    def choices(command):
        return [choice.value for choice in command.get_parameter("game").choices]

    assert choices(club.bot.tree.get_command("play")) == ["boxed", "coachless"]
    assert choices(club.bot.tree.get_command("daily").get_command("play")) == ["coachless"]
    suggested = await club.mod.autocomplete(club.table, "daily setup", "games", "")
    assert [choice["value"] for choice in suggested] == ["coachless"]
    assert await set_up(club, games="coachless, boxed") == "Heap has no daily challenge. Choose coachless."
    assert await club.services.schedules.of(club.guild.id) is None


@pytest.mark.club(catalog=MIXED)
async def test_a_game_with_no_coach_has_a_ranked_daily_without_par(club):
    await set_up(club)
    row = await play_day(club, club.ann, 1)
    assert (row.game, row.ranked_day) == ("coachless", "2027-03-10")
    board = club.live(day_threads(club.table)[0]).content
    assert "**Par:** none." in board
    assert "`1.` Ann" in board
