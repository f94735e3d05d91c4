import asyncio
from types import SimpleNamespace
from unittest.mock import AsyncMock

import discord
import pytest

from cogs.dispatcher import Dispatcher, Policy
from services import pictures
from tests.cogs.club import id_of, text_of


def command_from(user):
    person, in_dm = SimpleNamespace(id=user, global_name="Ann"), SimpleNamespace(private_channel=False)
    return SimpleNamespace(user=person, guild_id=None, channel_id=1, message=None, context=in_dm)


async def test_a_crowd_starts_in_order_and_in_separate_rounds_of_the_loop_but_waits_side_by_side():
    dispatcher, release = (
        Dispatcher(discord.Client(intents=discord.Intents.none()), SimpleNamespace(people=AsyncMock()), Policy()),
        asyncio.Event(),
    )
    round_, started = 0, {}

    async def work(reply):
        started[reply.user] = round_
        await release.wait()

    serving = [asyncio.create_task(dispatcher.serve(command_from(user), work)) for user in range(20)]
    while round_ < 100:
        round_ += 1
        await asyncio.sleep(0)
    assert list(started) == list(range(20))
    assert len(set(started.values())) == 20
    release.set()
    await asyncio.gather(*serving)


@pytest.mark.club(crowd=0)
async def test_in_a_crowd_everything_is_acknowledged_first_and_still_played(club):
    await club.ann.slash(club.table, "play", game="heap", here=True)
    await club.press("Quick start")
    await club.press("Pass")
    assert "Round 2" in club.live().content
    assert [r.json["type"] for r in club.env.http_requests if r.path.endswith("/callback")] == [5, 6, 6]


async def test_a_board_is_text_while_the_painter_is_behind_and_a_picture_again_after(club, monkeypatch):
    await club.start()
    with monkeypatch.context() as patch:
        patch.setattr(pictures, "MOST_WAITING", 0)
        await club.press("Pass")
    assert "so this board is text" in text_of(club.live())
    assert not club.live().attachments
    await club.press("Pass")
    assert "so this board is text" not in text_of(club.live())
    assert club.live().attachments


@pytest.mark.club(overload=0)
async def test_in_overload_a_press_that_was_overtaken_costs_only_its_acknowledgement(club):
    await club.start()
    board, before = club.live(), len(club.env.http_requests)
    await asyncio.gather(*(club.send_id(id_of(board, "Dump"), on=board) for _ in range(3)))
    assert [r.json["type"] for r in club.env.http_requests[before:] if r.path.endswith("/callback")] == [7, 6, 6]
    assert len(club.env.http_requests) == before + 3
    assert "Choose: dump" in text_of(club.live())
    assert "so this board is text" in text_of(club.live())


async def test_a_board_that_can_no_longer_be_kept_is_uploaded_again(club):
    await club.start(setup=["Hand: Small"])
    board = club.live().attachments[0]
    why = "Invalid Form Body: attachments are neither uploaded nor on the message"
    club.env.inject_error("POST", "/interactions/*/callback", status=400, code=50035, message=why)
    await club.press("More…")
    assert club.live().attachments[0].filename == board.filename
    assert club.live().attachments[0].id != board.id
