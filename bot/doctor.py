"""`soloist doctor`: checks all that the bot needs, changing nothing that is stored."""

import asyncio
import functools
import shutil
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

import discord

from bot.client import PERMISSIONS
from bot.folder import check_writable
from bot.live_check import Finding, try_channel
from bot.run import PORTAL, UnreachableError, aim, logging_in, token_of
from bot.settings import Settings, StartupError
from cogs.transport import faults
from db.backup import copy_database
from db.errors import StorageError
from db.migrate import check_usable, inspect, migrations
from engine.names import counted, listed
from engine.schema import PackError
from services.catalog import Catalog, pack_files
from services.container import DATABASE_FILE, Services

LEAST_FREE_MB = 50
NAMED_GAMES = 20


def examine(settings: Settings, live: int | None = None) -> Iterator[Finding]:
    """Whether each check passed, and what it found. `live` is a channel in which to try posting."""
    folder, catalog = settings.soloist_data_dir, Catalog.registered()
    try:
        yield from asyncio.run(_discord(settings, live))
    except (StartupError, UnreachableError) as error:
        yield False, f"Token: {error}"
    yield _finding("Data folder", lambda: _folder(settings))
    yield (database := _finding("Database", lambda: _database(settings)))
    if database[0] and (folder / DATABASE_FILE).exists():
        yield _finding("Games", lambda: asyncio.run(_games(settings, catalog)))
    for path in pack_files(folder):
        yield _finding(f"Pack {path}", functools.partial(_pack, catalog, path))


def _finding(name: str, check: Callable[[], str]) -> Finding:
    try:
        return True, f"{name}: {check()}"
    except (StartupError, StorageError, PackError, OSError) as error:
        return False, f"{name}: {error}"


async def _discord(settings: Settings, live: int | None) -> list[Finding]:
    token = token_of(settings)
    aim(settings)
    async with discord.Client(
        intents=discord.Intents(guilds=True), allowed_mentions=discord.AllowedMentions.none(), max_ratelimit_timeout=30
    ) as client:
        with logging_in():
            await client.login(token)  # no gateway connection, so a running bot is not disturbed
            app = client.application or await client.application_info()
            owner = app.team.owner_id if app.team and app.team.owner_id else app.owner.id
            policy = settings.soloist_privacy_url or "none is linked. Discord asks for one: see docs/privacy.md."
            return [
                (True, f"Token: accepted; the bot is {client.user}."),
                _finding("Install settings", lambda: install_settings(app)),
                (True, f"Privacy policy: {policy}"),
                *(await try_channel(client, live, owner) if live else ()),
            ]


def install_settings(app: discord.AppInfo) -> str:
    """What the developer portal's settings allow. Raises StartupError for those that would break the bot."""
    config, wrong = app.guild_integration_config, []
    link = (config.oauth2_install_params if config else None) or app.install_params
    if app.interactions_endpoint_url:
        wrong.append("Under General Information, clear the Interactions Endpoint URL: it takes every command away.")
    if app.bot_require_code_grant:
        wrong.append("Under Bot, switch off Requires OAuth2 Code Grant: it stops invite links from working.")
    if app.user_integration_config and not config:
        wrong.append("Under Installation, tick Guild Install.")
    elif link and "bot" not in link.scopes:
        wrong.append("Under Installation, Guild Install, add the scope `bot` and its permissions, or Add App omits it.")
    elif link and not link.permissions.administrator and (lacking := faults.missing(link.permissions, PERMISSIONS)):
        wrong.append(f"Under Installation, Guild Install, add {lacking}.")
    if wrong:
        raise StartupError(f"{' '.join(wrong)} See {PORTAL}/{app.id}.")
    servers = "Add App brings the bot and its permissions" if link else "servers need the invite link in the log"
    return f"{servers}; User Install is {'on' if app.user_integration_config else 'off'}."


def _folder(settings: Settings) -> str:
    folder = settings.soloist_data_dir
    check_writable(folder)
    free = shutil.disk_usage(folder).free // 10**6
    if free < LEAST_FREE_MB:
        raise StartupError(f"{folder} has only {free} MB free. Make room, or moves will soon be refused.")
    return f"{folder} can be written and has {free:,} MB free."


def _database(settings: Settings) -> str:
    path = settings.soloist_data_dir / DATABASE_FILE
    check_usable(path)
    if not path.exists():
        if any(path.parent.glob("backups/*.db")):
            raise StorageError("there is none, but there are backups. `soloist restore` one, or start with no games.")
        return "none yet; the first start makes it."
    version, games = inspect(path)
    pending = " The next start backs it up and upgrades it." if version < len(migrations()) else ""
    return f"sound, schema {version}, {counted(games, 'game')}.{pending}"


async def _games(settings: Settings, catalog: Catalog) -> str:
    """Load every game from a copy, which can be upgraded without disturbing a running bot."""
    folder = settings.soloist_data_dir
    with tempfile.TemporaryDirectory(prefix="doctor-", dir=folder) as scratch:
        copy_database(folder / DATABASE_FILE, Path(scratch, DATABASE_FILE))
        services = await Services.open(Path(scratch), catalog, settings.calendar, packs=folder)
        try:
            faulty = [f"#{row.id} ({row.game}, {why})" async for row, why in services.tables.faulty()]
        finally:
            await services.close()
    if faulty:
        more = [f"{len(faulty) - NAMED_GAMES} more"] if len(faulty) > NAMED_GAMES else []
        raise StorageError(f"these do not load as stored: {listed([*faulty[:NAMED_GAMES], *more])}.")
    return "all load."


def _pack(catalog: Catalog, path: Path) -> str:
    pack = catalog.check(path)
    return f"“{pack.name}”, for {pack.game}."
