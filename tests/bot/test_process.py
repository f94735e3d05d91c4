"""The real process against the wire-level stand-in for Discord in ../shared, where that is present."""

import asyncio
import importlib
import signal
import sys
from pathlib import Path

import pytest

WIRE = Path(__file__).parents[3] / "shared" / "wire"
pytestmark = pytest.mark.skipif(not WIRE.is_dir() or sys.platform != "linux", reason=f"needs Linux and {WIRE}")
CALLBACK = "/interactions/*"


class Seat:
    """One player of The Void."""

    def __init__(self, discord):
        self.discord, self.user, self.channel = discord, discord.add_user("ann"), discord.add_channel("table")

    async def begin(self):
        await self.discord.slash(self.user, self.channel, "play", game="void", seed="1")
        await self.discord.click(self.user, self.live, "Quick start")
        return self

    @property
    def live(self):
        return [m for m in self.discord.visible(self.user, self.channel) if m.controls() and not m.viewer][-1]

    async def ready_to_end_turn(self):
        for label in ("Pass", "Confirm"):
            await self.discord.click(self.user, self.live, label)

    def end_turn(self):
        return self.discord.send_component(self.user, self.live, "Keep hand")

    async def shows(self, words):
        async with asyncio.timeout(30):
            while not any(words in m.text() and m.controls() for m in self.discord.visible(self.user, self.channel)):  # noqa: ASYNC110
                await asyncio.sleep(0.05)
        await asyncio.sleep(0.2)


@pytest.fixture
async def discord(monkeypatch, tmp_path):
    monkeypatch.syspath_prepend(WIRE)
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    fake = importlib.import_module("fake_discord").FakeDiscord
    serve, sockets = fake._serve_gateway, []

    async def noting(self, request):
        sockets.append(request.transport)
        return await serve(self, request)

    monkeypatch.setattr(fake, "_serve_gateway", noting)
    async with fake([str(Path(sys.executable).with_name("soloist")), "run"], cwd=tmp_path) as discord:
        discord.sockets = sockets
        yield discord
        assert discord.audit() == []
        assert "Traceback" not in discord.bot.log()
        assert "dummy" not in discord.bot.log()  # the token


async def test_retried_requests_an_archived_thread_and_a_gateway_drop_lose_nothing(discord):
    seat = await Seat(discord).begin()
    assert "scope=bot+applications.commands&permissions=377957239808" in discord.bot.log()
    upsets = [
        lambda: discord.inject("POST", CALLBACK, 429),
        lambda: discord.inject("POST", CALLBACK, 502, after=True),
        lambda: discord.inject("POST", CALLBACK, 404, code=10062),
        lambda: discord.archive(seat.live.channel),
    ]
    for number, upset in enumerate(upsets, 2):
        await seat.ready_to_end_turn()
        upset()
        seat.end_turn()
        await seat.shows(f"Round {number},")
    discord.sockets[0].abort()
    async with asyncio.timeout(30):
        while len(discord.sockets) < 2:  # noqa: ASYNC110
            await asyncio.sleep(0.05)
    await asyncio.sleep(0.5)
    await seat.ready_to_end_turn()
    seat.end_turn()
    await seat.shows("Round 6,")
    assert sum(bool(message.controls()) for message in discord.visible(seat.user, seat.channel)) == 1


async def test_sigterm_finishes_the_reply_and_kill_9_is_made_up_for(discord):
    seat = await Seat(discord).begin()
    await seat.ready_to_end_turn()
    discord.inject("POST", "/webhooks/*", 429, retry_after=1)
    await seat.end_turn().answered.wait()
    process = discord.bot._process
    process.send_signal(signal.SIGTERM)
    assert await asyncio.wait_for(process.wait(), 30) == 0
    assert "Round 2," in seat.live.text()

    await discord.restart()
    await seat.ready_to_end_turn()
    discord.inject("POST", "/webhooks/*", 429, retry_after=30)
    await seat.end_turn().answered.wait()
    await asyncio.sleep(0.2)
    await discord.restart()
    await seat.shows("Round 3,")
    assert discord.requests["sync"] == 1
