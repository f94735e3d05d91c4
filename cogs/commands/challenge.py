"""`/challenge`: events of a server's own, and among friends."""

import contextlib
from collections.abc import Iterable
from typing import Any

import discord
from discord import app_commands

from cogs.autocomplete import suggestions
from cogs.commands.base import FeatureCog
from cogs.commands.daily import VenueId, may_manage
from cogs.delivery.daily_threads import obstacle
from cogs.dispatcher import served
from cogs.screens import results, standings
from cogs.transport.reply import Reply
from db.challenges import Challenge as Stored
from engine.game import Game
from engine.names import fold
from services import set_ups
from services.errors import RefusedError
from services.made_challenges import Request

_ANOTHER = "Another friend"


class Challenge(FeatureCog):
    challenge = app_commands.Group(name="challenge", description="Your own event: one deal, one attempt each")

    def offered_games(self) -> Iterable[Game[Any]]:
        return self.services.schedules.offered.values()

    @challenge.command(description="Make a challenge for named friends, or for the server (needs Manage Server)")
    @app_commands.describe(
        game="Which game",
        friend="Makes it a challenge among friends, which anyone may",
        setup="Choices with commas between; leave out for the usual game",
        deadline="Like 3 days, Friday 8pm or 14 March 18:30 Berlin; usually a day, or a week for a long game",
        seed="Any text; the challenge is then marked, as you could know the deal",
        pack="One of this server's content packs",
        channel="Where to announce a server's challenge; leave out for here",
        **{f"friend{number}": _ANOTHER for number in range(2, 6)},
    )
    @served
    async def create(
        self,
        reply: Reply,
        game: str,
        friend: discord.User | None = None,
        setup: str | None = None,
        deadline: str | None = None,
        seed: str | None = None,
        pack: str | None = None,
        channel: app_commands.Transform[int | None, VenueId] = None,
        friend2: discord.User | None = None,
        friend3: discord.User | None = None,
        friend4: discord.User | None = None,
        friend5: discord.User | None = None,
    ) -> None:
        friends = _friends(reply, [friend, friend2, friend3, friend4, friend5])
        venue = _venue(reply, channel, among_friends=bool(friends))
        chosen = self.services.catalog.named(game)
        request = Request(chosen, reply.person, reply.guild, venue, friends, setup, seed, pack, deadline)
        made = await self.services.made_challenges.create(request)
        if venue:
            self.delivery.daily_threads.update_soon(reply.guild)
        else:
            await reply.post(standings.starter(chosen, made, friends=friends, thread=False))
        await reply.private(_made(standings.title(chosen, made), made, venue, among_friends=bool(friends)))

    @create.autocomplete("setup")
    async def _set_ups(self, interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        async def found() -> list[tuple[str, str]]:
            game, store = self.services.catalog.named(interaction.namespace.game or ""), self.services.pack_store
            pack = await store.pick(game, None)
            with contextlib.suppress(RefusedError):
                pack = await store.pick(game, interaction.namespace.pack, interaction.guild_id)
            return [(text, text) for text in set_ups.completions(game, pack, typed)]

        return await suggestions(found())

    @create.autocomplete("pack")
    async def _packs(self, interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        async def found() -> list[tuple[str, str]]:
            offers, game = await self.services.pack_store.offers(interaction.guild_id, None), interaction.namespace.game
            fitting = (offer for offer in offers if not game or offer.game in (None, game))
            return [(offer.shown, offer.value) for offer in fitting if fold(typed) in fold(offer.shown)]

        return await suggestions(found())

    @challenge.command(name="list", description="The open challenges of this server and of your friends")
    @served
    async def open_ones(self, reply: Reply) -> None:
        found = await self.services.made_challenges.open_to(reply.user, reply.guild)
        if not found:
            raise RefusedError(
                "No challenge is open to you here. `/challenge create` makes one; `/daily play` is always on."
            )
        titled = [(standings.title(self.services.catalog.named(one.game), one), one) for one in found]
        await reply.private(results.open_challenges(titled))


def _friends(reply: Reply, named: Iterable[discord.User | None]) -> list[int]:
    """Their ids. Refused if there are none, unless the user may make a challenge for the server."""
    given = [user for user in named if user]
    if any(user.bot for user in given):
        raise RefusedError("Bots don't play. Name people as friends; the coach takes part anyway, as par.")
    friends = list(dict.fromkeys(user.id for user in given if user.id != reply.user))
    if given and not friends:
        raise RefusedError("You take part anyway. Name someone else as `friend`.")
    if not (friends or may_manage(reply)):
        why = "A challenge for the whole server needs Manage Server" if reply.guild else "There is no server here"
        raise RefusedError(f"{why}. Name a `friend`, and it is a challenge among friends.")
    return friends


def _venue(reply: Reply, chosen: int | None, *, among_friends: bool) -> int | None:
    """The channel in which the bot keeps the challenge's threads. With none, its announcement is the reply."""
    guild = reply.interaction.guild if reply.has_bot else None
    if chosen is None:
        return reply.channel if guild and not obstacle(guild, reply.channel) else None
    if among_friends:
        raise RefusedError("A challenge among friends is announced where you make it. Leave `channel` out.")
    if why := obstacle(guild, chosen) if guild else "My bot user is not in this server, so leave `channel` out.":
        raise RefusedError(why)
    return chosen


def _made(title: str, made: Stored, venue: int | None, *, among_friends: bool) -> str:
    lines = [f"**{title}** is open until <t:{int(made.closes)}:f>. Par: {standings.par(made)}."]
    lines.append(
        f"I'm announcing it in <#{venue}>." if venue else "I can keep no thread here, so its buttons do it all."
    )
    if among_friends:
        lines.append("I ping nobody, so tell your friends. `/challenge list` shows it to them anywhere.")
    return "\n".join(lines)
