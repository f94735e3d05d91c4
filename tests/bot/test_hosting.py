"""What a host meets: damaged files, restores, a missing network, and the doctor."""

import asyncio
import contextlib
import importlib
import os
import sqlite3
import ssl
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import aiohttp
import discord
import pytest
from aiohttp import web
from typer.testing import CliRunner

from bot import run
from bot.cli import app
from bot.client import PERMISSIONS
from bot.doctor import install_settings
from bot.live_check import channel_id
from bot.settings import Settings, StartupError
from db.errors import StorageError
from db.migrate import migrate
from services.catalog import Catalog
from tests.support import open_services, start

WIRE = Path(__file__).parents[3] / "shared" / "wire"


@pytest.fixture
async def database(tmp_path, monkeypatch):
    """A data folder with one game, and no token."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("SOLOIST_DATA_DIR", str(tmp_path))
    monkeypatch.delenv("DISCORD_TOKEN", raising=False)
    monkeypatch.setattr("bot.logs.start_logging", lambda level, secret: None)
    services = await open_services(tmp_path, Catalog.registered(["void"]))
    await start(services, "void")
    await services.close()
    return tmp_path / "soloist.db"


def soloist(*args):
    return CliRunner().invoke(app, [str(arg) for arg in args], catch_exceptions=False)


def sql(path, statement):
    with contextlib.closing(sqlite3.connect(path, isolation_level=None)) as connection:
        return connection.execute(statement).fetchall()


def overwrite_index(path):
    [(page,)] = sql(path, "SELECT rootpage FROM sqlite_master WHERE name = 'games_by_owner'")
    with path.open("r+b") as file:
        file.seek((page - 1) * 8192)
        file.write(b"\xff" * 8192)


@pytest.mark.parametrize(
    "harm", [overwrite_index, lambda path: path.write_bytes(b""), lambda path: os.truncate(path, 20_000)]
)
def test_a_harmed_database_fails_backup_and_doctor(database, harm):
    harm(database)
    before = database.read_bytes()
    assert soloist("backup").exit_code == 1
    assert list(database.parent.glob("backups/*")) == []
    assert "FAIL Database" in soloist("doctor").output
    assert database.read_bytes() == before


def test_an_emptied_database_is_not_replaced_and_keeps_its_log(database):
    database.write_bytes(b"")
    (log := database.with_name("soloist.db-wal")).write_bytes(b"moves")
    with pytest.raises(StorageError, match="emptied"):
        migrate(database)
    database.unlink()
    with pytest.raises(StorageError, match="is gone"):
        migrate(database)
    assert log.read_bytes() == b"moves"


def test_an_unwritable_database_is_named(database, monkeypatch):
    monkeypatch.setattr(os, "access", lambda path, mode: path != database)  # root may write whatever the mode says
    assert f"FAIL Database: {database} cannot be written" in soloist("doctor").output


def test_doctor_names_a_game_that_does_not_load(database):
    assert "ok   Games" in soloist("doctor").output
    sql(database, "UPDATE steps SET state = x'00'")
    assert "FAIL Games: these do not load as stored: #" in soloist("doctor").output
    assert set(sql(database, "SELECT state FROM steps")) == {(b"\0",)}


def test_restores_keep_the_owner_and_every_set_aside(database, monkeypatch):
    monkeypatch.setattr("bot.cli._stamped", lambda name: f"{name}.db")
    backup = soloist("backup").output.strip()
    database.chmod(0o600)
    if getattr(os, "geteuid", lambda: 1)() == 0:
        os.chown(database, 1234, 1234)
    before = database.stat()
    for mark in ("first", "second"):
        sql(database, f"INSERT INTO facts VALUES ('mark', '{mark}')")
        assert f"The database is {database}." in soloist("restore", backup).output
    assert (database.stat().st_uid, database.stat().st_mode) == (before.st_uid, before.st_mode)
    kept = database.parent.glob("backups/before-restore*.db")
    assert {sql(path, "SELECT value FROM facts WHERE name = 'mark'")[0][0] for path in kept} == {"first", "second"}


@pytest.mark.parametrize("encoding", ["ascii", "cp437"])
def test_no_terminal_encoding_crashes_a_command(tmp_path, encoding):
    command = [
        sys.executable,
        "-c",
        "from bot.cli import app; app()",
        "pack",
        "export",
        "the void",
        tmp_path / "은한.toml",
    ]
    done = subprocess.run(command, env=os.environ | {"PYTHONIOENCODING": encoding}, capture_output=True, check=False)
    assert (done.returncode, done.stderr) == (0, b"")


async def test_the_start_keeps_trying_until_discord_answers(tmp_path, monkeypatch, caplog):
    statuses = [503, 503, 503, 401]

    async def answer(_request):
        return web.Response(status=statuses.pop(0))

    server = web.ServerRunner(web.Server(answer))
    await server.setup()
    await web.TCPSite(server, "127.0.0.1", 0).start()
    address = f"127.0.0.1:{server.addresses[0][1]}"
    monkeypatch.setenv("DISCORD_API_BASE", f"http://{address}/api/v10")
    monkeypatch.setenv("DISCORD_GATEWAY_URL", f"ws://{address}")
    monkeypatch.setattr(discord.http.Route, "BASE", discord.http.Route.BASE)
    monkeypatch.setattr(discord.gateway.DiscordWebSocket, "DEFAULT_GATEWAY", None)
    monkeypatch.setattr(run, "FIRST_WAIT_SECONDS", 0.01)
    monkeypatch.setattr(run, "stop_signal", asyncio.Event)
    with pytest.raises(StartupError, match="rejected DISCORD_TOKEN"):
        await run.run(Settings(discord_token="not.a.token", soloist_data_dir=tmp_path))
    await server.cleanup()
    waits = [message.split()[-2] for message in caplog.messages if "Trying again" in message]
    assert waits == ["0.01", "0.02", "0.04"]


def test_a_bad_certificate_and_rejected_commands_have_their_own_messages():
    with pytest.raises(run.UntrustedError, match=r"certificate.*expired.*clock"), run.logging_in():
        raise aiohttp.ClientConnectorCertificateError(None, ssl.SSLCertVerificationError("expired"))
    response = SimpleNamespace(status=400, reason="Bad Request", url="/applications/1/commands")
    with pytest.raises(StartupError, match="rejected Soloist's slash commands"), run.logging_in():
        raise discord.HTTPException(response, {"code": 50035, "message": "Invalid Form Body"})


def application(scopes=("bot", "applications.commands"), permissions=PERMISSIONS.value, **more):
    owner = {"id": "1", "username": "host", "discriminator": "0", "avatar": None}
    install = {"0": {"oauth2_install_params": {"scopes": scopes, "permissions": permissions}}}
    data = {"id": "2", "name": "", "description": "", "icon": None, "verify_key": "", "owner": owner}
    data |= {"bot_public": True, "bot_require_code_grant": False, "integration_types_config": install}
    return discord.AppInfo(SimpleNamespace(create_user=dict), data | more)


def test_the_portals_install_settings_are_checked():
    assert "User Install is off" in install_settings(application())
    for wrong, advice in (
        (application(scopes=["applications.commands"]), "add the scope `bot`"),
        (application(permissions=0), "Attach Files"),
        (application(interactions_endpoint_url="set"), "clear the Interactions Endpoint"),
        (application(bot_require_code_grant=True), "Code Grant"),
    ):
        with pytest.raises(StartupError, match=advice):
            install_settings(wrong)


def test_a_channel_is_taken_as_id_mention_or_link():
    id = 123456789012345678
    assert {channel_id(text) for text in (f" {id}", f"<#{id}>", f"https://discord.com/channels/1/{id}")} == {id}
    with pytest.raises(StartupError, match="Copy Link"):
        channel_id("#general")


@pytest.mark.skipif(not WIRE.is_dir() or sys.platform != "linux", reason=f"needs Linux and {WIRE}")
async def test_the_live_check_tries_everything_and_clears_up(tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(WIRE)
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    wire, command = importlib.import_module("fake_discord"), str(Path(sys.executable).with_name("soloist"))
    async with wire.FakeDiscord([command, "run"], cwd=tmp_path, permissions=PERMISSIONS.value) as fake:

        async def failures(channel):
            doctor = await asyncio.create_subprocess_exec(
                command, "doctor", "--live", str(channel.id), env=fake.bot.env, cwd=tmp_path, stdout=subprocess.PIPE
            )
            lines = (await doctor.communicate())[0].decode().splitlines()
            assert any(line.startswith("ok   Clean up") for line in lines)
            assert fake.visible(fake.admin, channel) == []
            return [line[5:].partition(":")[0] for line in lines if line.startswith("FAIL")]

        assert await failures(fake.add_channel("open")) == []
        barred = fake.add_channel("barred", deny=wire.CREATE_PRIVATE_THREADS)
        assert await failures(barred) == ["Private thread", "Add a member"]
        assert [thread.archived for thread in fake.channels.values() if thread.parent] == [True] * 3
