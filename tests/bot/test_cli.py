import asyncio
import http.server
import json
import threading

import discord
import pytest
from typer.testing import CliRunner

from bot.cli import app
from bot.folder import claim
from games import load_game
from services.container import DATABASE_FILE
from tests.support import answer, load, open_services, start


@pytest.fixture
def data(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("SOLOIST_DATA_DIR", str(tmp_path / "data"))
    monkeypatch.setattr("bot.logs.start_logging", lambda level, secret: None)
    (tmp_path / "data").mkdir()
    return tmp_path / "data"


@pytest.fixture
def refusing_discord(monkeypatch):
    """A server on loopback that rejects every token."""

    class Refuse(http.server.BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_error(401)

        def log_message(self, *_):
            pass

    with http.server.HTTPServer(("127.0.0.1", 0), Refuse) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        address = f"127.0.0.1:{server.server_port}"
        monkeypatch.setattr(discord.http.Route, "BASE", discord.http.Route.BASE)
        monkeypatch.setattr(discord.gateway.DiscordWebSocket, "DEFAULT_GATEWAY", None)
        monkeypatch.setenv("DISCORD_API_BASE", f"http://{address}/api/v10")
        monkeypatch.setenv("DISCORD_GATEWAY_URL", f"ws://{address}")
        monkeypatch.setenv("DISCORD_TOKEN", "not.a.token")
        yield
        server.shutdown()


def soloist(*args):
    return CliRunner().invoke(app, [str(arg) for arg in args], catch_exceptions=False)


def one_line(result, status):
    assert (result.exit_code, len(result.output.strip().splitlines())) == (status, 1)
    return result.output


def test_run_without_a_token(data):
    assert "DISCORD_TOKEN is not set" in one_line(soloist("run"), 78)


def test_run_with_a_rejected_token(data, refusing_discord):
    assert "rejected DISCORD_TOKEN" in one_line(soloist("run"), 78)


def test_run_keeps_large_buffers_out_of_the_heap(data, refusing_discord, monkeypatch):
    calls = []
    monkeypatch.setattr("bot.run.map_large_buffers", lambda: calls.append("mapped"))
    soloist("run")
    assert calls == ["mapped"]


def test_run_with_an_unwritable_data_folder(data, refusing_discord, monkeypatch):
    (data / "file").touch()
    monkeypatch.setenv("SOLOIST_DATA_DIR", str(data / "file" / "below"))
    assert "set SOLOIST_DATA_DIR" in one_line(soloist("run"), 78)


def test_a_second_process_on_the_same_folder_is_refused(data, refusing_discord):
    with claim(data):
        assert "Another Soloist" in one_line(soloist("run"), 78)
        assert "Another Soloist" in one_line(soloist("restore", "any.db"), 78)


def test_run_with_a_damaged_database(data, refusing_discord):
    (data / DATABASE_FILE).write_text("not a database" * 99)
    assert "soloist doctor" in one_line(soloist("run"), 1)


def test_doctor_names_each_fault(data, refusing_discord):
    (data / DATABASE_FILE).write_text("not a database" * 99)
    (data / "bad.toml").write_text("game = 'void'")
    soloist("pack", "export", "void", data / "packs" / "good.toml")
    result = soloist("doctor")
    assert result.exit_code == 1
    assert "\n      'resource' is" in result.output
    assert [line.split()[:2] for line in result.output.splitlines() if not line.startswith(" ")] == [
        ["FAIL", "Token:"],
        ["ok", "Data"],
        ["FAIL", "Database:"],
        ["ok", "Pack"],
        ["FAIL", "Pack"],
    ]


async def test_a_backup_taken_while_running_restores(data):
    services = await open_services(data)
    game = await start(services)
    saved = await answer(services, game, "pass", "dump")
    backup = (await asyncio.to_thread(soloist, "backup")).output.strip()
    await answer(services, game, (), "pass")
    await services.close()

    assert "exists already" in one_line(soloist("backup", backup), 1)
    (data / "junk.db").write_text("junk" * 999)
    assert "cannot be read" in one_line(soloist("restore", data / "junk.db"), 1)
    assert "Restored 1 game. The database it replaced is kept" in one_line(soloist("restore", backup), 0)
    services = await open_services(data)
    restored = await load(services, game)
    assert (restored.view, restored.prompt.key) == (saved.view, "dump")
    assert (await answer(services, game, (), "pass")).view.round == 3
    await services.close()


def test_a_pack_is_exported_edited_and_checked(data):
    assert soloist("pack", "export", "void").stdout_bytes == load_game("void").stock_pack.read_bytes()
    soloist("pack", "export", "Void", "mine.toml")
    assert "mine.toml: fine" in one_line(soloist("pack", "check", "mine.toml"), 0)
    assert "not written" in one_line(soloist("pack", "export", "void", "mine.toml"), 1)
    path = data.parent / "mine.toml"
    path.write_text(path.read_text("utf-8").replace("\npower =", "\npowr =", 1), "utf-8")
    assert (
        "mine.toml: ship 1 (Tender): unknown key 'powr'; did you mean 'power'?" in soloist("pack", "check", path).output
    )
    assert "no content packs" in one_line(soloist("pack", "export", "mars"), 1)
    assert "cannot be read" in one_line(soloist("pack", "check", "missing.toml"), 1)


def test_simulate_prints_one_repeatable_object():
    first, second = (
        json.loads(soloist("simulate", "void", "--games", 5, "--seed", "x", "--json").stdout) for _ in "12"
    )
    assert list(first) == ["games", "wins", "errors", "mean_score", "actions", "seconds"]
    assert first | {"seconds": 0} == second | {"seconds": 0}
    assert (first["games"], first["errors"]) == (5, 0)


def test_simulate_exits_with_1_on_any_error(monkeypatch):
    monkeypatch.setattr(type(load_game("void")), "miscounts", lambda self, state: ["a card is lost"])
    result = soloist("simulate", "void", "--games", 2, "--json")
    assert (result.exit_code, json.loads(result.stdout)["errors"]) == (1, 2)
    assert "seed 0-1: a card is lost" in result.stderr


@pytest.mark.parametrize(
    ("args", "why"),
    [
        (["chess"], "void, mars"),
        (["void", "--player", "x"], "random, coach"),
        (["void", "--option", "faction=x"], "bionics"),
    ],
)
def test_simulate_names_what_is_possible(args, why):
    assert why in one_line(soloist("simulate", *args), 1)
