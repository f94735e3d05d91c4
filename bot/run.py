"""`soloist run`: connect, serve until told to stop, and finish what is under way."""

import asyncio
import contextlib
import gc
import signal
from collections.abc import Iterator

import aiohttp
import discord
import yarl

from bot.client import Soloist
from bot.folder import claim
from bot.memory import map_large_buffers
from bot.settings import Settings, StartupError
from cogs.dispatcher import Policy
from cogs.transport import faults
from engine.schema import PackError
from services.catalog import Catalog
from services.container import DATABASE_FILE, Services
from services.errors import log
from services.painter_process import PainterProcess

DRAIN_SECONDS = 20
FIRST_WAIT_SECONDS = 1.0
LONGEST_WAIT_SECONDS = 120.0
"""Between tries to connect. Discord resets a token after 1,000 logins in a day."""
PORTAL = "https://discord.com/developers/applications"


class UnreachableError(Exception):
    """Discord could not be reached; starting again later may work."""


class UntrustedError(UnreachableError):
    """Discord's certificate was not accepted, which waiting does not mend."""


def aim(settings: Settings) -> None:
    """Point discord.py at a proxy or a test server, for which it has no public setting."""
    if settings.discord_api_base:
        discord.http.Route.BASE = settings.discord_api_base
    if settings.discord_gateway_url:
        discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(settings.discord_gateway_url)


def token_of(settings: Settings) -> str:
    if settings.token is None:
        raise StartupError(
            f"DISCORD_TOKEN is not set. Put your bot's token from {PORTAL} in .env, or try `soloist demo`."
        )
    return settings.token


@contextlib.contextmanager
def logging_in() -> Iterator[None]:
    try:
        yield
    except discord.LoginFailure as error:
        raise StartupError(
            f"Discord rejected DISCORD_TOKEN. Reset it on the Bot page at {PORTAL} and copy it again."
        ) from error
    except discord.ConnectionClosed as error:
        raise StartupError(
            f"Discord closed the connection for good (code {error.code}). Check DISCORD_TOKEN."
        ) from error
    except aiohttp.ClientSSLError as error:
        raise UntrustedError(
            f"Discord's certificate could not be verified ({_cause(error.os_error)}). Check this computer's clock and"
            " its CA certificates (on macOS, run Install Certificates.command); behind a proxy, set SSL_CERT_FILE."
        ) from error
    except (*faults.UNREACHED, discord.GatewayNotFound) as error:
        if isinstance(error, discord.HTTPException) and not faults.is_passing(error) and _is_sync(error):
            raise StartupError(
                f"Discord rejected Soloist's slash commands ({_cause(error)}). The token and network are fine."
                f" Check Installation at {PORTAL}; if that is in order, report this line as a bug."
            ) from error
        raise UnreachableError(
            f"Discord cannot be reached ({_cause(error)}). Check the network and DISCORD_API_BASE."
        ) from error


def _cause(error: BaseException) -> str:
    return " ".join(str(error).split())[:300] or type(error).__name__


def _is_sync(error: discord.HTTPException) -> bool:
    return str(error.response.url).endswith("/commands")


def stop_signal() -> asyncio.Event:
    """Set by SIGTERM or Ctrl-C."""
    stop, loop = asyncio.Event(), asyncio.get_running_loop()
    for number in (signal.SIGTERM, signal.SIGINT):
        try:
            loop.add_signal_handler(number, stop.set)
        except NotImplementedError:  # Windows
            signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
    return stop


async def run(settings: Settings) -> None:
    token, stop = token_of(settings), stop_signal()
    aim(settings)
    map_large_buffers()
    with claim(settings.soloist_data_dir):
        if not (database := settings.soloist_data_dir / DATABASE_FILE).exists():
            log.warning("There is no database at %s, so a new one is made, with no games.", database)
        wait = FIRST_WAIT_SECONDS
        while not stop.is_set():
            try:
                await _open_and_serve(settings, token, stop)
                return
            except UntrustedError:
                raise
            except UnreachableError as error:
                log.warning("%s Trying again in %g s.", error, wait)
            with contextlib.suppress(TimeoutError):
                await asyncio.wait_for(stop.wait(), wait)
            wait = min(2 * wait, LONGEST_WAIT_SECONDS)


async def _open_and_serve(settings: Settings, token: str, stop: asyncio.Event) -> None:
    """Each try has a client and services of its own, as neither can be set up twice."""
    async with contextlib.AsyncExitStack() as stack:
        painter = stack.enter_context(contextlib.closing(PainterProcess()))  # first, so that both load side by side
        services = await Services.open(settings.soloist_data_dir, Catalog.registered(), settings.calendar)
        stack.push_async_callback(services.close)
        services.puzzle_stock.allow_making()
        services.pictures.draw_in(painter)
        for file, pack in (await services.pack_store.offered()).items():
            if isinstance(pack, PackError):
                log.warning("The pack %s cannot be used. %s", file, pack)
        async with Soloist(services, Policy(privacy_url=settings.soloist_privacy_url)) as bot:
            await _serve(bot, settings, token, stop)


async def _serve(bot: Soloist, settings: Settings, token: str, stop: asyncio.Event) -> None:
    async def connect() -> None:
        with logging_in():
            await bot.login(token)
            if settings.discord_gateway_url:  # with the count known, discord.py uses our gateway, not the one named
                bot.shard_count = (await bot.http.get_bot_gateway())[0]
            log.info("Logged in as %s. Games are kept in %s.", bot.user, settings.soloist_data_dir)
            log.info("Invite the bot to a server: %s", bot.invite_link)
            gc.freeze()  # the cards and modules are here to stay, so no collection need walk them
            await bot.connect()

    connection, stopping = asyncio.create_task(connect()), asyncio.create_task(stop.wait())
    await asyncio.wait((connection, stopping), return_when=asyncio.FIRST_COMPLETED)
    if stop.is_set():
        log.info("Stopping: finishing the replies under way.")
    await bot.dispatcher.drain(DRAIN_SECONDS)
    stopping.cancel()
    connection.cancel()
    with contextlib.suppress(asyncio.CancelledError):
        await connection
