"""`soloist doctor`: checks all that the bot needs, changing nothing."""

import asyncio
import functools
import shutil
from collections.abc import Callable, Iterator
from pathlib import Path

import discord

from bot.folder import check_writable
from bot.run import UnreachableError, aim, logging_in, token_of
from bot.settings import Settings, StartupError
from db.errors import StorageError
from db.migrate import inspect, migrations
from engine.names import counted
from engine.schema import PackError
from services.catalog import Catalog, pack_files
from services.container import DATABASE_FILE

LEAST_FREE_MB = 50


def examine(settings: Settings) -> Iterator[tuple[bool, str]]:
    """Whether each check passed, and what it found."""
    folder, catalog = settings.soloist_data_dir, Catalog.registered()
    checks: dict[str, Callable[[], str]] = {
        "Token": lambda: asyncio.run(_token(settings)),
        "Data folder": lambda: _folder(settings),
        "Database": lambda: _database(settings),
    }
    for path in pack_files(folder):
        checks[f"Pack {path}"] = functools.partial(_pack, catalog, path)
    for name, check in checks.items():
        try:
            yield True, f"{name}: {check()}"
        except (StartupError, UnreachableError, StorageError, PackError) as error:
            yield False, f"{name}: {error}"


async def _token(settings: Settings) -> str:
    token = token_of(settings)
    aim(settings)
    async with discord.Client(intents=discord.Intents(guilds=True)) as client:
        with logging_in():
            await client.login(token)  # no gateway connection, so a running bot is not disturbed
        return f"accepted; the bot is {client.user}."


def _folder(settings: Settings) -> str:
    folder = settings.soloist_data_dir
    check_writable(folder)
    free = shutil.disk_usage(folder).free // 10**6
    if free < LEAST_FREE_MB:
        raise StartupError(f"{folder} has only {free} MB free. Make room, or moves will soon be refused.")
    return f"{folder} can be written and has {free:,} MB free."


def _database(settings: Settings) -> str:
    path = settings.soloist_data_dir / DATABASE_FILE
    if not path.exists():
        return "none yet; the first start makes it."
    version, games = inspect(path)
    pending = " The next start backs it up and upgrades it." if version < len(migrations()) else ""
    return f"sound, schema {version}, {counted(games, 'game')}.{pending}"


def _pack(catalog: Catalog, path: Path) -> str:
    pack = catalog.check(path)
    return f"“{pack.name}”, for {pack.game}."
