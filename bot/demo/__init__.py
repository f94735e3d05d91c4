"""`soloist demo`: the real bot and a real database behind a page in the browser, with no Discord account."""

import contextlib
import importlib.util
import logging
from collections.abc import AsyncIterator

from bot.folder import claim
from bot.run import PORTAL, stop_signal
from bot.settings import Settings, StartupError
from services.catalog import Catalog
from services.container import Services

WELCOME = f"""
The Soloist demo is running on this computer only. Open:

    {{url}}

Choose a game there. Games are kept in {{folder}}.

To play in Discord itself:
  1. At {PORTAL}, choose New Application.
  2. On its Bot page, choose Reset Token and copy the token.
  3. Copy .env.example to .env and paste the token after DISCORD_TOKEN=
  4. Start again with `make run` or `soloist run`, and open the invite link that it prints.

Ctrl-C stops the demo.
"""


async def run_demo(settings: Settings, port: int | None) -> None:
    stop = stop_signal()
    async with open_demo(settings, port) as url:
        print(WELCOME.format(url=url, folder=settings.soloist_data_dir / "demo"), flush=True)
        await stop.wait()


@contextlib.asynccontextmanager
async def open_demo(settings: Settings, port: int | None = None) -> AsyncIterator[str]:
    """Serve the demo and yield its address. Without `port` it is the last run's or, if that is taken, any."""
    if importlib.util.find_spec("simcord") is None:
        raise StartupError('The demo needs its extra. In the checkout, run: pip install ".[demo]"')
    logging.getLogger("discord.state").setLevel(logging.ERROR)  # simcord's self-check warns about a client of its own
    from bot.demo.guild import open_guild
    from bot.demo.web import serve_page

    folder = settings.soloist_data_dir / "demo"
    with claim(folder):
        services = await Services.open(folder, Catalog.registered(), settings.calendar, packs=settings.soloist_data_dir)
        services.puzzle_stock.allow_making()
        try:
            async with open_guild(services) as guild, serve_page(guild, port) as url:
                yield url
        finally:
            await services.close()
