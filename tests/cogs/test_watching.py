"""Spectating, replays and records, with each privacy and spoiler rule tried from the wrong side."""

import asyncio

import pytest

from engine import records
from tests.cogs.club import answer_of, labels_of, privately, text_of
from tests.support import answer
from tests.toy import HEAP

LOOKS = ("watch:{}:0:", "sheet:{}:0:Hand", "sheet:{}:0:Log", "leaf:{}:0:Board", "replay:{}:0:", "frame:{}:0:1")
TAKES = (
    "review:{}:0:",
    "review-page:{}:0:1",
    "retry-at:{}:0:0.0",
    "coach:{}:0:",
    "time-lapse:{}:0:",
    "follow:{}:0:dm",
    "follow:{}:0:here",
    "deal:{}:0:",
    "retry:{}:0:0",
    "export:{}:0:",
)


async def watch(club, who=None, where=None):
    return answer_of(await (who or club.bob).slash(where or club.table, "watch", player=club.ann.user))


async def assert_shut_out(club, row, who, where, why):
    """Try every route to a game, controls copied from elsewhere included."""
    anchor = answer_of(await who.slash(where, "settings"))
    for control in (*LOOKS, *TAKES):
        assert why in privately(await club.send_id(control.format(row.id), who, anchor))
    for control in ("rematch:{}:0:same", "result:{}:0:"):
        assert "Ann's game" in privately(await club.send_id(control.format(row.id), who, anchor))
    for command in ("replay", "export"):
        assert why in privately(await who.slash(where, command, which=str(row.id)))
    assert await who.autocomplete(where, "replay", "which", "", player=club.ann.user) == []
    assert "open to you" in privately(await who.slash(where, "replay", player=club.ann.user))
    assert "no game going" in text_of(await watch(club, who, where))
    assert "Ann" not in privately(await who.slash(where, "watch"))


async def test_watch_shows_a_board_and_its_sheets_but_no_moves(club):
    await club.start()
    hall = club.guild.create_text_channel("hall")
    shown = await watch(club, where=hall)
    assert shown.flags.ephemeral
    assert shown.attachments[0].description == "Score 0 to 0, 3 in hand"
    assert labels_of(shown) == ["Hand", "Log", "Refresh", "Follow here", "Follow in a DM", "Replay"]
    assert privately(await club.press("Hand", club.bob, on=shown)) == privately(await club.press("Hand"))


async def test_watch_lists_the_server_and_offers_a_choice(club):
    await club.start()
    await club.start(where=club.guild.create_text_channel("other"), game="epic")
    for listing in (await watch(club), answer_of(await club.bob.slash(club.table, "watch"))):
        assert "**Ann** · Epic" in text_of(listing)
        assert "**Heap**" in privately(await club.press("Ann · Heap", club.bob, on=listing))


@pytest.mark.parametrize("ended", [False, True])
async def test_a_game_in_a_hidden_channel_is_hidden_until_shared(club, ended):
    lounge = club.lounge(club.ann, club.cat)
    row = await club.start(where=lounge)
    if ended:
        await club.finish(where=lounge)
    await assert_shut_out(club, row, club.bob, club.table, "not open to you")
    assert "turn 0" in privately(await club.cat.slash(club.table, "replay", player=club.ann.user))
    await club.ann.slash(lounge, "share", who="anyone")
    assert "turn 0" in privately(await club.bob.slash(club.table, "replay", player=club.ann.user))


async def test_a_game_in_a_dm_is_hidden(club):
    ann = club.ann.user
    await ann.slash("play", game="heap")
    await club.press("Quick start", ann, ann.dm_channel)
    await assert_shut_out(club, await club.row(), club.bob, club.table, "not open to you")


async def test_a_game_in_another_server_is_hidden(club):
    row, other = await club.start(), club.env.create_guild("Other")
    other.add_member(club.ann.user)
    await assert_shut_out(
        club, row, other.add_member(club.bob.user), other.create_text_channel("hall"), "not open to you"
    )


async def test_a_private_game_is_hidden_even_in_its_own_channel(club):
    row = await club.start()
    assert "Ann's game" in privately(await club.bob.slash(club.table, "share", who="anyone"))
    await club.ann.slash(club.table, "share", who="nobody")
    await assert_shut_out(club, row, club.bob, club.table, "not open to you")
    for command in ("log", "board"):
        assert "not open to you" in privately(await club.bob.slash(club.table, command))


async def test_an_open_challenge_is_hidden_until_ones_own_attempt_is_over(club):
    await club.ann.slash(club.table, "daily play")
    row, thread = await club.row(), club.table.threads[0]
    await assert_shut_out(club, row, club.bob, club.table, "Finish your own attempt")
    for command in ("log", "board", "replay", "export"):  # a moderator can open the thread, but gets no help from us
        assert "Finish your own attempt" in privately(await club.mod.slash(thread, command))
    await club.ann.slash(thread, "share", who="anyone")
    await assert_shut_out(club, row, club.bob, club.table, "Finish your own attempt")
    await club.bob.slash(club.table, "daily play")
    await assert_shut_out(club, row, club.bob, club.table, "Finish your own attempt")

    await club.finish(club.bob, club.table.threads[1])
    shown = await watch(club)
    assert "Follow it in a DM" in privately(await club.press("Follow here", club.bob, on=shown))
    await club.press("Follow in a DM", club.bob, on=shown)
    await club.finish(where=thread)
    assert "has ended" in text_of(club.bob.user.dm_channel.last_message)
    for who in (club.ann, club.bob):
        anchor = answer_of(await who.slash(club.table, "replay", player=club.ann.user))
        assert "Play this deal" not in labels_of(anchor)
        for control in ("deal:{}:0:", "export:{}:0:", *("retry:{}:0:0", "rematch:{}:0:same") * (who is club.ann)):
            assert "stays secret" in privately(await club.send_id(control.format(row.id), who, anchor))
    await club.at("2027-03-11 00:00")
    assert "Play this deal" in labels_of(answer_of(await club.cat.slash(club.table, "replay", player=club.ann.user)))


async def test_following_keeps_one_message_current_until_the_end(club):
    await club.start()
    hall = club.guild.create_text_channel("hall")
    await club.press("Follow here", club.bob, on=await watch(club, where=hall))
    await club.press("Pass")
    await club.restart()
    await club.press("Pass")
    (mirror,) = hall.history(viewer=club.cat)
    assert "Round 3" in mirror.content
    assert "Only the follower" in privately(await club.press("Stop following", club.cat, on=mirror))
    await club.finish()
    (mirror,) = hall.history(viewer=club.ann)
    assert "has ended" in text_of(mirror)
    assert await club.services.following.of_player(club.bob.id) == []


async def test_a_follow_in_a_dm_has_sheets_and_can_be_stopped(club):
    await club.start()
    bob = club.bob.user
    await club.press("Follow in a DM", club.bob, on=await watch(club))
    assert "Card" in privately(await club.press("Hand", bob, bob.dm_channel))
    await club.press("Stop following", bob, bob.dm_channel)
    await club.press("Pass")
    assert bob.dm_channel.history()[0].content == "No longer following this game."


async def test_a_game_is_not_mirrored_to_a_wider_audience(club):
    lounge = club.lounge(club.ann, club.bob)
    await club.start(where=lounge)
    assert "beyond where" in privately(await club.press("Follow here", club.bob, on=await watch(club)))
    assert club.table.history(viewer=club.cat) == []
    await club.ann.slash(lounge, "share", who="anyone")
    await club.press("Follow here", club.bob, on=await watch(club))
    await club.ann.slash(lounge, "share", who="channel")
    (mirror,) = club.table.history(viewer=club.cat)
    assert "no longer open" in mirror.content
    assert not mirror.attachments


async def test_a_follow_ends_when_the_game_moves_out_of_sight(club):
    await club.start()
    await club.press("Follow in a DM", club.bob, on=await watch(club))
    await club.press("1. Heap", on=answer_of(await club.ann.slash(club.lounge(club.ann), "games")))
    assert "no longer open" in club.bob.user.dm_channel.last_message.content


@pytest.mark.club(follow_pause=0.3)
async def test_a_burst_collapses_to_the_newest_board_and_never_holds_the_player_up(club, monkeypatch):
    row = await club.start()
    await club.press("Follow in a DM", club.bob, on=await watch(club))
    shown, stuck, done = [], asyncio.Event(), asyncio.Event()

    async def slow_edit(_channel, _message, screen, _powers):
        shown.append(screen.text)
        await stuck.wait()
        if "Round 3" in screen.text:
            done.set()

    monkeypatch.setattr(club.bot.dispatcher.sender, "edit", slow_edit)
    await answer(club.services, row.id, *("dump", ()) * 5, "pass", "pass")
    stuck.set()
    await asyncio.wait_for(done.wait(), 20)
    assert len(shown) == 2


async def test_replay_steps_through_turns_and_plays_the_same_deal(club):
    await club.start()
    anns = await club.finish(cards=1)
    frame = answer_of(await club.bob.slash(club.table, "replay", player=club.ann.user))
    frame = answer_of(await club.press("Next", club.bob, on=frame))
    assert "turn 1 of 3" in frame.content
    assert "Played" in frame.content
    assert frame.attachments[0].description.startswith("Score 2 to ")
    assert "Try again from here" not in labels_of(frame)
    assert "your own games" in privately(await club.send_id(f"retry:{anns.id}:0:1", club.bob, frame))
    await club.press("Play this deal", club.bob, on=frame)
    bobs = await club.finish(club.bob, club.table.threads[0], cards=2)
    assert (bobs.seed, bobs.practice) == (anns.seed, "replayed-seed")
    assert f"**Ann's game:** lost, {anns.brief}. **This one:**" in text_of(club.table.threads[0].last_message)


async def test_try_again_from_here_is_practice_and_leaves_the_original(club):
    await club.start()
    original = await club.finish(cards=1)
    frame = answer_of(await club.press("Round 3", on=answer_of(await club.press("Replay"))))
    await club.press("Try again from here", on=frame)
    assert "Round 3 · Ann · practice" in club.table.threads[0].last_message.content
    assert (await club.finish(where=club.table.threads[0], cards=1)).score == 4
    assert await club.services.tables.row(original.id) == original
    stats = answer_of(await club.ann.slash(club.table, "stats"))
    assert "**Heap**: won 0 of 1, best 2\n- Bold: won 0 of 1, best 2\n-# Practice: " in text_of(stats)
    assert stats.attachments[0].description.endswith("Heap: 2.")


async def test_the_deal_of_an_unfinished_game_is_not_given_to_onlookers(club):
    row = await club.start()
    for control in ("deal:{}:0:", "export:{}:0:"):
        assert "still being played" in privately(await club.send_id(control.format(row.id), club.bob))
    assert not (await club.row()).practice


async def test_an_export_is_a_file_that_a_test_can_load_and_play_on(club):
    await club.start()
    await club.press("Pass")
    await club.press("Dump")
    asked = answer_of(await club.ann.slash(club.table, "export"))
    assert not (await club.row()).practice
    data = await answer_of(await club.press("Export (practice)", on=asked)).attachments[0].read()
    assert (await club.row()).practice == "exported"
    assert str(club.ann.id).encode() not in data
    record = records.read(data)
    position = record.position(HEAP)
    assert position.prompt.key == "dump"
    assert record.replayed(HEAP).match.state == position.match.state
    assert record.position(HEAP, step=0).view().round == 1


@pytest.mark.parametrize("label", ["Rematch", "Rematch, same seed"])
async def test_a_rematch_of_a_private_game_is_private(club, label):
    await club.start()
    await club.ann.slash(club.table, "share", who="nobody")
    await club.finish()
    await club.press(label)
    assert "no game going" in text_of(await watch(club))


async def test_playing_a_deal_twice_at_once_opens_one_game(club):
    await club.start()
    await club.finish()
    frame = answer_of(await club.press("Replay"))
    await club.press("Play this deal", on=frame)
    assert "just started" in privately(await club.press("Play this deal", on=frame))
    assert len(club.table.threads) == 1


async def test_a_follower_catches_up_after_an_outage_and_is_told_when_the_channel_goes(club):
    await club.start()
    await club.press("Follow in a DM", club.bob, on=await watch(club))
    dm = club.bob.user.dm_channel
    club.env.inject_error("PATCH", f"/channels/{dm.id}/*", status=503)
    await club.press("Pass")
    assert "Round 1" in dm.last_message.content
    await club.env.advance_time(31)
    assert "Round 2" in dm.last_message.content
    await club.delete(club.table)
    assert "no longer open" in dm.last_message.content
