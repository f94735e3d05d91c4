"""Challenges played quickly: begun by a real press, and finished through the services."""

import asyncio

import discord

from tests.cogs.club import answer_of, privately
from tests.support import play_out


def scoring(points):
    """Plays Heap for that score, which is even."""

    def choose(table):
        options = table.prompt.options
        if "high" in options:
            return "high"
        if table.view.score >= points:
            return "pass"
        return options[0] if options[0].startswith("play") else "draw:2"

    return choose


async def set_up(club, **options):
    await club.fix_deals()
    return privately(await club.mod.slash(club.table, "daily setup", **{"channel": club.table} | options))


def said(channel, start=""):
    """The bot's public messages that begin so. The simulator adds one for each thread, with only its name."""
    public = (message for message in channel.history() if not message.flags.ephemeral)
    return [one for one in public if one.type != discord.MessageType.thread_created and one.content.startswith(start)]


def thread_named(club, start, channel=None):
    return next((one for one in reversed((channel or club.table).threads) if one.name.startswith(start)), None)


def members_of(club, thread):
    return set(club.env.backend.get_channel(thread.id).thread_members) - {club.bot.user.id}


async def begin(club, who, announcement=None):
    await club.press("Play", who, on=announcement or said(club.table, "📅")[-1])
    return await club.row(who)


async def finish(club, row, points):
    await play_out(club.services, row.id, scoring(points))
    await asyncio.gather(*club.bot.dispatcher._background, return_exceptions=True)  # the simulator never saw it begin
    return await club.services.tables.row(row.id)


async def play(club, who, points, announcement=None):
    return await finish(club, await begin(club, who, announcement), points)


async def send(club, who, custom_id, *values, where=None):
    """Press a control that was never shown to them, and return the private answer."""
    anchor = answer_of(await who.slash(where or club.table, "settings"))
    return privately(await club.send_id(custom_id, who, anchor, list(values)))


def requests(club, method, ending):
    return [one for one in club.env.http_requests if one.method == method and one.path.endswith(ending)]
