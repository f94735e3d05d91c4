"""The pace of requests on the bot's token."""

import asyncio
import collections
from types import SimpleNamespace

import pytest
from simcord.http import FakeHTTPClient

from cogs.transport import sender
from cogs.transport.sender import Pace, background_pace

Request = collections.namedtuple("Request", "name paces")


@pytest.fixture
def requests(monkeypatch):
    """Each request that reaches Discord, with the rates of the paces that it waited for. Name it before `club`."""
    made, waited = [], collections.defaultdict(list)
    perform = FakeHTTPClient.request

    async def wait(pace):
        waited[asyncio.current_task()].append(pace._times.maxlen)

    async def request(http, route, **parts):
        made.append(Request(f"{route.method} {route.path}", tuple(waited.pop(asyncio.current_task(), ()))))
        return await perform(http, route, **parts)

    monkeypatch.setattr(Pace, "wait", wait)
    monkeypatch.setattr(FakeHTTPClient, "request", request)
    return made


PLAYERS, BACKGROUND = (sender.PER_SECOND,), (sender.BACKGROUND_PER_SECOND, sender.PER_SECOND)


def taken(requests):
    """The paces of the requests since the last look."""
    paces = {request.paces for request in requests}
    requests.clear()
    return paces


async def test_every_request_waits_once_and_background_work_at_the_lower_pace(requests, club):
    assert [request.paces for request in requests if "commands" in request.name] == [PLAYERS]
    requests.clear()

    await club.ann.slash(club.table, "play", game="heap")
    assert taken(requests) == {PLAYERS}

    await club.mod.slash(club.table, "daily setup", channel=club.guild.create_forum_channel("forum"))
    assert taken(requests) == {BACKGROUND}

    await club.at("2027-03-11 00:00")
    assert "PATCH /channels/{channel_id}" in {request.name for request in requests}
    assert taken(requests) == {BACKGROUND}

    await club.bot.fetch_user(club.ann.id)  # a call that none of our code makes
    assert taken(requests) == {PLAYERS}


async def test_the_lower_pace_ends_with_its_block_and_attaching_again_adds_no_wait(requests, club):
    club.bot.dispatcher.sender.attach()
    requests.clear()
    with background_pace():
        await club.bot.fetch_user(club.ann.id)
    await club.bot.fetch_user(club.ann.id)
    assert [request.paces for request in requests] == [BACKGROUND, PLAYERS]


async def test_a_pace_lets_its_count_through_in_each_second(monkeypatch):
    delays = []

    async def sleep(seconds):
        delays.append(seconds)

    monkeypatch.setattr(sender, "time", SimpleNamespace(monotonic=lambda: 100.0))
    monkeypatch.setattr(sender, "asyncio", SimpleNamespace(sleep=sleep))
    pace = Pace(3)
    for _ in range(8):
        await pace.wait()
    assert delays == [1, 1, 1, 2, 2]
