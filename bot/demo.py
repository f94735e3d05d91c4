"""`soloist demo`: the real bot and a real database behind simcord's browser preview, with no Discord account."""

import asyncio
import logging

from bot.client import Soloist
from bot.folder import claim
from bot.run import PORTAL, stop_signal
from bot.settings import Settings, StartupError
from cogs.dispatcher import Policy
from db import demo
from db.games import Place
from services.catalog import Catalog
from services.container import Services

WELCOME = f"""
The Soloist demo is running on this computer only. Open:

    {{url}}

Type /play in the chat box and choose a game. Games are kept in {{folder}}.

To play in Discord itself:
  1. At {PORTAL}, choose New Application.
  2. On its Bot page, choose Reset Token and copy the token.
  3. Copy .env.example to .env and paste the token after DISCORD_TOKEN=
  4. Start again with `make run` or `soloist run`, and open the invite link that it prints.

Ctrl-C stops the demo.
"""


async def run_demo(settings: Settings, port: int | None) -> None:
    logging.getLogger("discord.state").setLevel(logging.ERROR)  # simcord's self-check warns about a client of its own
    try:
        import simcord
    except ImportError as error:
        raise StartupError('The demo needs its extra. In the checkout, run: pip install ".[demo]"') from error
    folder, stop = settings.soloist_data_dir / "demo", stop_signal()
    with claim(folder):
        services = await Services.open(folder, Catalog.registered(), settings.calendar, packs=settings.soloist_data_dir)
        try:
            await demo.unseat(services.db)
            bot = Soloist(services, Policy(threads=False, old_boards=False), always_sync=True)
            async with simcord.run(bot, shard_count=1, settle_timeout=120) as env:
                await env.bot.http.edit_profile({"username": "Soloist"})
                you = env.create_user("you", global_name="You")
                guild = env.create_guild("Soloist demo", owner=you)
                table, member = guild.create_text_channel("table"), guild.add_member(you)
                seated = await demo.reseat(services.db, you.id, Place(guild.id, table.id))
                await env.settle()
                await member.slash(table, "board" if seated else "help")
                preview = env.preview(table, viewers=[member], layout="channel", port=port)
                try:
                    await preview.__aenter__()
                except (OSError, simcord.SetupError) as error:
                    raise StartupError(f"The demo cannot be served ({error}). Try another --port.") from error
                print(WELCOME.format(url=preview.url, folder=folder), flush=True)
                waits = [asyncio.create_task(wait) for wait in (stop.wait(), preview.wait_closed())]
                await asyncio.wait(waits, return_when=asyncio.FIRST_COMPLETED)
                await preview.__aexit__(None, None, None)
        finally:
            await services.close()
