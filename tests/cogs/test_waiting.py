"""Nothing waits on, or is stopped by, something else; and what is owed survives a restart."""

import asyncio

import discord
import pytest
from simcord.http import FakeHTTPClient

from cogs.transport import sender
from db.games import Place
from tests.cogs.club import answer_of, privately, text_of
from tests.support import play_out


@pytest.fixture
def hold_up(monkeypatch):
    """Runs a step before requests, by method and the end of their address. Name it before `club`."""
    steps, perform = {}, FakeHTTPClient.request

    async def request(http, route, **parts):
        for (method, ending), step in steps.items():
            if route.method == method and (route.url.endswith(ending) or route.path.endswith(ending)):
                await step()
        return await perform(http, route, **parts)

    monkeypatch.setattr(FakeHTTPClient, "request", request)
    return steps


async def limited():
    raise discord.RateLimited(20)


def open_threads(club):
    return [thread for thread in club.bot.get_channel(club.table.id).threads if not thread.archived]


@pytest.mark.parametrize("kind", ["limited", "late", "no message"])
async def test_a_thread_that_does_not_come_means_playing_in_place(hold_up, club, monkeypatch, kind):
    monkeypatch.setattr(sender, "PLAYERS_WAIT", 0.05)
    step = (lambda: asyncio.sleep(0.2)) if kind == "late" else limited
    hold_up["POST", "/messages" if kind == "no message" else "/threads"] = step
    assert "right here" in privately(await club.ann.slash(club.table, "play", game="heap"))
    await club.press("Quick start")
    assert ((await club.row()).channel, open_threads(club)) == (club.table.id, [])


async def test_a_private_thread_that_takes_no_member_is_cleared_away_and_not_tried_again(club):
    club.env.inject_error("PUT", "/channels/*/thread-members/*", status=403, code=50001)
    for _ in range(2):
        assert "private replies" in privately(await club.ann.slash(club.table, "daily play"))
    assert open_threads(club) == []


async def test_an_empty_thread_left_by_a_crash_is_cleared_away(club):
    await club.ann.slash(club.table, "play", game="heap")
    await club.bot.get_channel(club.table.id).create_thread(name="x", type=discord.ChannelType.public_thread)
    await club.restart()
    assert [thread.name for thread in open_threads(club)] == ["Heap · Ann"]


async def test_retiring_holds_up_no_move_and_survives_a_restart(hold_up, club):
    await club.start()
    hold_up["DELETE", "{message_id}"] = limited
    await club.ann.slash(club.table, "board")
    await club.press("Dump")
    assert len(club.table.history()) == 2
    hold_up.clear()
    await club.restart()
    assert ["Choose: dump" in text_of(message) for message in club.table.history()] == [True]


async def test_a_moved_games_board_comes_after_a_restart(club):
    row, other = await club.start(), club.guild.create_text_channel("other")
    await club.services.lobby.move(row, Place(row.guild, other.id))
    await club.restart()
    assert "Round 1" in club.live(other).content


async def test_par_comes_after_a_restart(club):
    row = await club.start()
    await play_out(club.services, row.id)
    await club.services.lobby.shown(await club.row(), row.message)
    await club.restart()
    assert "playing this deal" not in text_of(club.table.last_message)
    assert "**Par:** the coach" in text_of(club.table.last_message)
    assert await club.services.lobby.pars_owed() == []


async def test_one_servers_wait_holds_up_no_other_daily(hold_up, club):
    hold_up["POST", f"{club.table.id}/messages"] = lambda: asyncio.sleep(3600)
    await club.mod.slash(club.table, "daily setup", channel=club.table)
    guild = club.env.create_guild("other")
    hall, staff = guild.create_text_channel("hall"), discord.Permissions(manage_guild=True)
    await club.join("Dee", guild, roles=[guild.create_role("s", permissions=staff)]).slash(
        hall, "daily setup", channel=hall
    )
    assert (len(club.table.threads), len(hall.threads)) == (0, 1)


async def test_a_follow_outlives_its_threads_archiving(club):
    await club.start()
    await club.cat.slash(club.table, "play", game="heap")
    (thread,) = club.table.threads
    await club.press("Follow here", club.bob, on=answer_of(await club.bob.slash(thread, "watch", player=club.ann.user)))
    club.env.inject_error("PATCH", "/channels/*/messages/*", status=400, code=50083)
    await club.press("Pass")
    assert "Round 2" in thread.last_message.content


@pytest.mark.parametrize(("code", "remembered"), [(400001, True), (20009, False)])
async def test_a_refused_picture_is_replaced_by_the_text_board(club, code, remembered):
    await club.start()
    club.env.inject_error("POST", "/interactions/*/callback", status=403, code=code)
    await club.ann.slash(club.table, "board")
    assert (club.live().attachments, "Score 0 to 0" in text_of(club.live())) == ([], True)
    await club.press("Pass")
    assert ("limited uploads" in club.live().content) == (not club.live().attachments) == remembered


async def test_a_thread_has_its_own_permissions(club):
    closed = club.channel("closed", send_messages=False)
    powers = club.bot.dispatcher.sender.powers
    assert (powers(closed.id).files, powers(1, closed.id).files) == (False, True)
