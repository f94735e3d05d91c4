"""Whatever Discord, the disk or our own code does, a committed move is kept and the game goes on."""

import asyncio
import contextlib
import re
import sqlite3

import pytest

from db import database
from engine import records
from services import pictures
from services.container import DATABASE_FILE
from tests import toy
from tests.cogs.club import answer_of, id_of, privately, text_of

CALLBACK, FOLLOW_UP, POST = "/interactions/*/callback", "/webhooks/*", "/channels/*/messages"


def live_messages(channel):
    return [message for message in channel.history() if message.components and not message.flags.ephemeral]


async def test_a_double_press_moves_once(club):
    await club.start()
    board = club.live()
    await club.press("Pass")
    said = privately(await club.send_id(id_of(board, "Pass"), on=board))
    row = await club.row()
    assert row.clock == "Round 2"
    assert said.endswith(f"/{row.message}")


async def test_a_stale_press_on_the_live_message_redraws_it(club):
    await club.start()
    dump = id_of(club.live(), "Dump")
    await club.press("Dump")
    row, board = await club.row(), club.live().attachments[0].id
    assert "Choose: dump" in text_of(answer_of(await club.send_id(dump)))
    assert club.live().attachments[0].id != board  # the pressed copy cannot vouch for what the message shows
    assert await club.row() == row


async def test_an_old_button_never_matches_again_after_an_undo(club):
    await club.start()
    old = id_of(club.live(), "Pass")
    await club.press("Dump")
    await club.press("Cancel")
    await club.send_id(old)
    assert (await club.row()).clock == "Round 1"


async def test_an_old_press_brings_back_a_deleted_live_message(club):
    await club.start()
    first = club.live()
    await club.press("Pass")
    club.env.backend.delete_message(club.table.id, club.live().id)
    club.clock.now += 60
    await club.send_id(id_of(first, "Pass"), on=first)
    assert "Round 2" in club.live().content


@pytest.mark.parametrize("custom_id", ["", "nonsense", "a:1", "a:999:0:pass", "n:1:1:9/x", "d:1:1:", "menu:1:1:0"])
async def test_an_unknown_control_gets_a_private_answer(club, custom_id):
    row = await club.start()
    assert privately(await club.send_id(custom_id))
    assert await club.row() == row


@pytest.mark.parametrize(("status", "code"), [(404, 10062), (404, 10015), (401, 50027)])
@pytest.mark.parametrize(("label", "words"), [("Pass", "Round 2"), ("Dump", "Choose: dump")])
async def test_with_a_dead_token_the_board_goes_through_the_channel(club, status, code, label, words):
    await club.start()
    club.env.inject_error("POST", CALLBACK, status=status, code=code)
    await club.press(label)
    (live,) = live_messages(club.table)
    assert words in text_of(live)
    assert (await club.row()).message == live.id


async def test_already_acknowledged_keeps_the_move_and_redraws(club):
    await club.start()
    club.env.inject_error("POST", CALLBACK, status=400, code=40060)
    club.env.inject_error("PATCH", FOLLOW_UP, status=404, code=10015)
    await club.press("Dump")
    assert "Choose: dump" in text_of(club.live())


@pytest.mark.parametrize(("status", "code"), [(404, 10008), (400, 30046), (400, 50083)])
@pytest.mark.parametrize(("label", "words"), [("Pass", "Round 2"), ("Dump", "Choose: dump")])
async def test_a_message_that_cannot_be_edited_is_replaced(club, status, code, label, words):
    old = (await club.start()).message
    club.env.inject_error("POST", CALLBACK, status=status, code=code)
    await club.press(label)
    assert words in text_of(club.table.last_message)
    assert (await club.row()).message == club.table.last_message.id != old


@pytest.mark.parametrize("status", [429, 500, 503])
async def test_a_snapshot_that_discord_drops_is_posted_on_the_next_round(club, status):
    await club.start()
    club.env.inject_error("POST", FOLLOW_UP, status=status)
    assert "saved" in privately(await club.press("Pass"))
    assert not live_messages(club.table)
    await club.env.advance_time(31)
    await club.env.advance_time(31)
    (live,) = live_messages(club.table)
    assert "Round 2" in live.content


async def test_a_snapshot_owed_at_a_crash_is_posted_at_the_next_start(club):
    row = await club.start()
    async with club.services.tables.for_owner(row.id, row.owner) as table:
        await club.services.moves.answer(table, "pass")
    await club.restart()
    (live,) = live_messages(club.table)
    assert "Round 2" in live.content


@pytest.mark.parametrize(
    ("status", "code", "words"),
    [(403, 50001, "View Channel"), (403, 50013, "Send Messages"), (403, 160005, "locked"), (404, 10003, "is gone")],
)
async def test_a_refused_snapshot_is_explained_and_never_retried(club, status, code, words):
    await club.start()
    club.env.inject_error("POST", FOLLOW_UP, status=status, code=code)
    said = privately(await club.press("Pass"))
    assert words in said
    assert "`/games`" in said
    await club.env.advance_time(31)
    assert not live_messages(club.table)
    other = club.guild.create_text_channel("other")
    await club.press("1. Heap", on=answer_of(await club.ann.slash(other, "games")))
    assert "Round 2" in club.live(other).content


@pytest.mark.parametrize(("status", "code"), [(400, 50035), (413, 40005)])
async def test_a_message_that_discord_calls_malformed_gets_a_reference(club, logged_errors, status, code):
    await club.start()
    club.env.inject_error("POST", CALLBACK, status=status, code=code)
    said = privately(await club.press("Dump"))
    assert logged_errors.pop().args[0] in said
    await club.ann.slash(club.table, "board")
    assert "Choose: dump" in text_of(club.live())


@pytest.mark.parametrize(
    ("code", "words"), [(160006, "too many open threads"), (160004, "would not"), (50013, "would not")]
)
async def test_when_no_thread_can_be_opened_the_game_is_played_in_the_channel(club, code, words):
    club.env.inject_error("POST", "/channels/*/threads", status=400, code=code)
    assert words in privately(await club.ann.slash(club.table, "play", game="heap"))
    await club.press("Quick start")
    assert (await club.row()).channel == club.table.id


async def test_a_thread_that_takes_no_message_is_left_for_the_channel(club):
    club.env.inject_error("POST", POST, status=403, code=50013)
    assert "could not post" in privately(await club.ann.slash(club.table, "play", game="heap"))
    await club.press("Quick start")
    assert (await club.row()).channel == club.table.id


async def test_automod_only_costs_the_users_text(club):
    club.env.inject_error("POST", "/channels/*/threads", status=400, code=200001)
    club.env.inject_error("POST", POST, status=400, code=200000)
    await club.ann.slash(club.table, "play", game="heap")
    (thread,) = club.table.threads
    assert thread.name == "Heap"
    assert "Ann" not in thread.last_message.content


@pytest.mark.parametrize("parent", [False, True])
async def test_a_deleted_thread_or_channel_shelves_its_game(club, parent):
    await club.ann.slash(club.table, "play", game="heap")
    await club.press("Quick start", where=club.table.threads[0])
    await club.delete(club.table if parent else club.table.threads[0])
    other = club.guild.create_text_channel("other")
    listing = answer_of(await club.ann.slash(other, "games"))
    assert "shelved" in text_of(listing)
    await club.press("1. Heap", on=listing)
    await club.press("Pass", where=other)
    assert (await club.row()).clock == "Round 2"


async def test_a_locked_database_refuses_the_move_and_keeps_the_game(club, monkeypatch):
    monkeypatch.setattr(database, "BUSY_SECONDS", 0.01)
    await club.restart()
    row = await club.start()
    with contextlib.closing(sqlite3.connect(club.folder / DATABASE_FILE)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert "locked the database" in privately(await club.press("Pass"))
    assert await club.row() == row
    await club.press("Pass")
    assert (await club.row()).clock == "Round 2"


async def test_a_full_disk_refuses_the_move_and_keeps_the_game(club):
    await club.start(setup=["Hand: Small"], seed="1")
    await club.services.db.write("PRAGMA max_page_count = 1")  # the file may not grow
    for _ in range(200):
        await club.press("Dump")
        row, result = await club.row(), await club.press("None")
        if answer_of(result).flags.ephemeral:
            break
    assert "disk is full" in privately(result)
    assert await club.row() == row
    await club.services.db.write("PRAGMA max_page_count = 100000")
    await club.press("None")
    assert (await club.row()).revision == row.revision + 1


async def test_a_fault_in_a_rule_keeps_the_position_and_logs_how_to_reproduce_it(club, monkeypatch, logged_errors):
    await club.start()
    await club.press("Dump")
    row = await club.row()
    with monkeypatch.context() as patch:
        patch.setattr(toy, "discard", lambda s, card: 1 / 0)
        said = privately(await club.ann.slash(club.table, "move", answer="all"))
        record = logged_errors.pop()
        assert record.args[0] in said
        notes = "\n".join(record.exc_info[1].__notes__)
        position = records.read(re.search(r"position: (.*)", notes)[1].encode()).position(toy.HEAP)
        assert f"answer: {tuple(position.prompt.options)}" in notes
        with pytest.raises(ZeroDivisionError):
            position.press(tuple(position.prompt.options))
    assert await club.row() == row
    await club.press("None")
    assert "Dumped." in club.live().content


async def test_a_position_that_cannot_be_put_into_words_is_not_saved(club, monkeypatch, logged_errors):
    row = await club.start()
    monkeypatch.setattr(toy.HeapWording, "narrate", lambda *_: 1 / 0)
    said = privately(await club.press("Pass"))
    assert logged_errors.pop().args[0] in said
    assert await club.row() == row


async def test_a_fault_in_a_painter_falls_back_to_text(club, monkeypatch, logged_errors):
    await club.start()
    monkeypatch.setitem(club.catalog.painters, "heap", lambda scene: 1 / 0)
    await club.press("Pass")
    record = logged_errors.pop()
    assert record.args[0] in club.live().content
    assert "position: " in record.exc_info[1].__notes__[0]
    assert "Score 0 to" in text_of(club.live())


async def test_a_fault_in_the_text_board_is_reported_and_the_game_plays_on(club, monkeypatch, logged_errors):
    await club.start()
    monkeypatch.setattr(pictures, "MOST_WAITING", 0)
    monkeypatch.setattr(toy.HeapWording, "text_board", lambda *_: 1 / 0)
    for clock in ("Round 2", "Round 3"):
        await club.press("Pass")
        record = logged_errors.pop()
        assert record.args[0] in text_of(club.live())
        assert "position: " in record.exc_info[1].__notes__[0]
        assert clock in club.live().content


@pytest.mark.club(command_burst=3, command_rate=0.001)
async def test_hammering_is_refused_politely_and_for_that_user_alone(club):
    said = [privately(await club.ann.slash(club.table, "help")) for _ in range(4)]
    assert ["slow down" in text for text in said] == [False, False, False, True]
    assert "slow down" not in privately(await club.bob.slash(club.table, "help"))


@pytest.mark.club(most_at_once=0)
async def test_overload_is_acknowledged_at_once(club):
    assert "very busy" in privately(await club.ann.slash(club.table, "play", game="heap"))


async def test_a_slow_reply_is_deferred_and_still_public(club, monkeypatch):
    monkeypatch.setattr("cogs.transport.reply.PATIENCE", 0.001)
    row = club.services.tables.row

    async def slow(game_id):
        await asyncio.sleep(0.03)
        return await row(game_id)

    monkeypatch.setattr(club.services.tables, "row", slow)
    result = await club.ann.slash(club.table, "play", game="heap", here=True)
    assert (result.response, len(result.followups)) == (None, 1)  # the private placeholder is gone
    await club.press("Quick start")
    await club.press("Pass")
    assert "Ann's game" in privately(await club.press("Pass", club.bob))
    (live,) = live_messages(club.table)
    assert "Round 2" in live.content
    assert len(club.table.history(viewer=club.ann)) == 2
    assert [r.json["type"] for r in club.env.http_requests if r.path.endswith("/callback")] == [5, 6, 6, 6]
    assert "coach suggests" in privately(await club.press("Hint"))
    assert [r.json["type"] for r in club.env.http_requests if r.path.endswith("/callback")][-1] == 5  # "thinking…"
    assert [message.content for message in live_messages(club.table)] == [live.content]
