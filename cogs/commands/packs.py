"""`/pack`: a server's and a person's own content packs."""

import functools
from collections.abc import Iterable
from typing import Any

import discord
from discord import app_commands

from cogs.autocomplete import suggestions
from cogs.commands.base import FeatureCog
from cogs.delivery.container import Delivery
from cogs.dispatcher import served
from cogs.transport.reply import Reply
from cogs.transport.screen import Panel, Screen
from db.added_packs import AddedFile
from engine import packs
from engine.faults import PackError
from engine.game import Game
from engine.names import counted, fold, listed, slug
from services.errors import RefusedError
from services.lobby import Person
from services.pack_store import fault_list
from services.pack_uploads import Asker, PackUploads
from services.text import paged, safe
from services.uploads import Upload

HOW_TO = """\
A pack is a text file with your own cards and numbers. It need hold only what it changes:
```toml
game = "{game}"
name = "My cards"
extends = "stock"
```
Under that, copy in and edit any entries of the stock pack, which `/pack export` gives you. Then use `/pack add`: \
in a DM for yourself, or in a server that you manage for all its members."""


class Packs(FeatureCog):
    pack = app_commands.Group(name="pack", description="Your own cards and numbers for a game")

    def __init__(self, delivery: Delivery) -> None:
        super().__init__(delivery)
        self._uploads = PackUploads(self.services.db, self.services.catalog, self.services.pack_store)

    def offered_games(self) -> Iterable[Game[Any]]:
        return [game for game in self.services.catalog.games.values() if game.stock_pack]

    @pack.command(description="Add a pack for this server (Manage Server) or, in a DM, for yourself")
    @app_commands.describe(file="A TOML file of up to 1 MB; /pack list says how to write one")
    @served
    async def add(self, reply: Reply, file: discord.Attachment) -> None:
        try:
            download = functools.partial(_download, file)
            new, old = await self._uploads.add(_asker(reply.interaction), file.size, download)
        except PackError as error:
            await reply.private(_faults(file.filename, error))
            return
        whose = "everyone in this server" if new.guild else "you, wherever you play"
        text = (
            f"**{safe(new.name)}** passed its trial games and is added for {whose}."
            f" To play {self.services.catalog.title(new.game)} with it, choose it in `/play pack:`."
        )
        if old:
            text += "\nIt replaces the earlier pack of that name. Games under way keep the earlier one."
        await reply.private(Screen(text, file=_upload(old, "-earlier") if old else None, user_texts=[safe(new.name)]))

    @pack.command(name="list", description="The packs that you can play with here, and how to write one")
    @served
    async def list_packs(self, reply: Reply) -> None:
        names = [safe(offer.shown) for offer in await self.services.pack_store.offers(reply.guild, reply.user)]
        text = paged((f"- {name}" for name in names), 3500)[0] or "None yet."
        how_to = [Panel("Writing one", HOW_TO.format(game=game.id)) for game in self.offered_games()]
        await reply.private(Screen(panels=[Panel("Packs for /play", text), *how_to[:1]], user_texts=names))

    @pack.command(description="Remove a pack of yours, or of this server (Manage Server). Games keep their copy")
    @app_commands.describe(name="Which pack")
    @served
    async def remove(self, reply: Reply, name: str) -> None:
        removed = await self._uploads.remove(_asker(reply.interaction), name)
        text = f"**{safe(removed.name)}** is removed. Games that were started with it play on."
        if reply.powers.files:
            text += " Here is its file, should you want it back."
        await reply.private(Screen(text, file=_upload(removed), user_texts=[safe(removed.name)]))

    @pack.command(description="Get an added pack as a file, or a game's stock pack to edit")
    @app_commands.describe(name="An added pack; leave out for a stock pack", game="The game whose stock pack you want")
    @served
    async def export(self, reply: Reply, name: str | None = None, game: str | None = None) -> None:
        if not reply.powers.files:
            raise RefusedError("I lack the Attach Files permission here. Try another channel, or a DM with me.")
        if name:
            found = await self._uploads.file(_asker(reply.interaction), name, game)
            await reply.private(Screen("Here is the pack, as it was added.", file=_upload(found)))
            return
        games = [self.services.catalog.named(game)] if game else self.offered_games()
        stock = [pack for one in games if (pack := packs.stock(one))]
        if not stock:
            raise RefusedError("That game has no content packs.")
        first, *more = (Upload(f"{pack.game}-stock.toml", pack.source.encode()) for pack in stock)
        titles = listed(self.services.catalog.title(pack.game) for pack in stock)
        text = f"The stock content of {titles}; its comments explain every key. `/pack list` says how to change it."
        await reply.private(Screen(text, file=first, more_files=more))

    @remove.autocomplete("name")
    @export.autocomplete("name")
    async def _names(self, interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        async def found() -> list[tuple[str, str]]:
            offers = await self._uploads.offers(_asker(interaction))
            return [(offer.shown, offer.value) for offer in offers if fold(typed) in fold(offer.shown)]

        return await suggestions(found())


def _asker(interaction: discord.Interaction) -> Asker:
    user = interaction.user
    return Asker(
        Person(user.id, user.global_name or user.name), interaction.guild_id, interaction.permissions.manage_guild
    )


async def _download(file: discord.Attachment) -> bytes:
    try:
        return await file.read()
    except discord.HTTPException as error:
        raise RefusedError("Discord did not give me that file. Nothing was added; please attach it again.") from error


def _upload(pack: AddedFile, suffix: str = "") -> Upload:
    name = slug(pack.name).encode("ascii", "ignore").decode().strip("-")[:40] or pack.game
    return Upload(f"{name}{suffix}.toml", pack.written.encode())


def _faults(filename: str, error: PackError) -> Screen:
    """Faults that do not all fit in the message come as a file too."""
    shown = fault_list(error)
    text = f"{safe(filename, 60)} was not added. It has {counted(len(error.faults), 'fault')}:\n{shown}"
    whole = None if shown == fault_list(error, 10**6) else Upload("faults.txt", str(error).encode())
    return Screen(text, file=whole, user_texts=[shown, safe(filename, 60)])
