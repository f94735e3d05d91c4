"""The demo's server, without a browser."""

import asyncio
import contextlib
import socket
import time
from datetime import datetime

import aiohttp
import pytest

from bot import demo
from bot.settings import Settings, StartupError
from db import demo as stored
from db.games import Place
from services.catalog import Catalog
from services.container import Services
from services.lobby import Deal, Person


class Visitor:
    def __init__(self, url, session, updates, opening):
        self.url, self.session, self.updates, self.opening = url, session, updates, opening
        self.unread = opening["messages"]

    async def act(self, **action):
        async with self.session.post(f"{self.url}actions", json=action) as response:
            return await response.json()

    async def send(self, text, **more):
        return await self.act(do="send", channel=self.opening["table"], text=text, **more)

    async def message(self, holding):
        while True:
            while self.unread:
                if holding in (message := self.unread.pop(0))["content"]:
                    return message
            self.unread = (await self.updates.receive_json(timeout=60))["messages"]


@contextlib.asynccontextmanager
async def visit(folder, port=None):
    async with (
        demo.open_demo(Settings(soloist_data_dir=folder), port) as url,
        aiohttp.ClientSession(headers={"Origin": url.rstrip("/")}) as session,
        session.ws_connect(f"{url}updates") as updates,
    ):
        yield Visitor(url, session, updates, await updates.receive_json())


async def test_it_prints_its_address_and_stops_when_told(tmp_path, monkeypatch, capsys):
    stop = asyncio.Event()
    stop.set()
    monkeypatch.setattr(demo, "stop_signal", lambda: stop)
    await demo.run_demo(Settings(soloist_data_dir=tmp_path), None)
    printed = capsys.readouterr().out
    assert "http://127.0.0.1:" in printed
    assert "DISCORD_TOKEN" in printed


async def test_a_restart_returns_to_the_game_in_its_thread_at_the_same_address(tmp_path):
    async with visit(tmp_path) as first:
        assert first.opening["resume"] is None
        await first.act(do="start", game="void")
        board = await first.message("Round 1")
        assert board["channel"] != first.opening["table"]
        assert abs(datetime.fromisoformat(board["timestamp"]).timestamp() - time.time()) < 600
    async with visit(tmp_path) as second:
        assert (second.url, second.opening["resume"]) == (first.url, board["channel"])
        again = await second.message("Round 1")
        assert (again["channel"], again["components"]) == (board["channel"], board["components"])


async def test_a_game_that_the_first_release_played_in_its_channel_goes_on(tmp_path):
    settings = Settings(soloist_data_dir=tmp_path)
    (tmp_path / "demo").mkdir()
    services = await Services.open(tmp_path / "demo", Catalog.registered(), settings.calendar)
    await services.lobby.start(Deal(services.catalog.named("mars"), None, options={}), Person(5, "You"), Place(6, 7))
    assert await stored.player(services.db) == 5
    await services.close()
    async with visit(tmp_path) as you:
        assert (await you.message("Generation 1"))["channel"] == you.opening["table"] == you.opening["resume"]


async def test_a_taken_port_is_refused_if_asked_for_and_otherwise_left(tmp_path):
    async with visit(tmp_path) as first:
        port = int(first.url.strip("/").rpartition(":")[2])
    with socket.create_server(("127.0.0.1", port)):
        with pytest.raises(StartupError, match="another --port"):
            async with visit(tmp_path, port):
                pass
        async with visit(tmp_path) as second:
            assert second.url != first.url


async def test_only_its_own_page_is_served(tmp_path):
    async with visit(tmp_path) as you:
        start = {"do": "start", "game": "void"}
        for headers in ({"Origin": "https://example.com"}, {"Origin": "http://127.0.0.1:1"}, {"Origin": "null"}):
            assert (await you.session.post(f"{you.url}actions", json=start, headers=headers)).status == 403
            with pytest.raises(aiohttp.WSServerHandshakeError):
                await you.session.ws_connect(f"{you.url}updates", headers=headers)
        assert (await you.session.get(you.url, headers={"Host": "example.com"})).status == 403
        page = await you.session.get(you.url)
        assert "frame-ancestors 'none'" in page.headers["Content-Security-Policy"]
        assert (await you.session.get(f"{you.url}missing.js")).status == 404


async def test_what_cannot_be_sent_is_explained_or_completed(tmp_path):
    async with visit(tmp_path) as you:
        assert "Type /" in (await you.send("qqq zzz"))["refusal"]
        assert "2000 characters" in (await you.send("/card " + "x" * 2000))["refusal"]
        assert "takes no file" in (await you.send("/help", file={"name": "a", "data": ""}))["refusal"]
        assert (await you.send("/play"))["text"] == "/play game:"
        assert (await you.send("/leaderb"))["text"] == "/leaderboard "
        assert "no longer there" in (await you.act(do="dismiss", channel="1", message="2"))["refusal"]
        await you.send("/daily setup channel:#table")
        assert await you.message(f"<#{you.opening['table']}>")
