"""Looking things up: a game's sheets and log, cards and rules."""

import functools
from collections.abc import Collection, Mapping, Sequence
from typing import Any, NamedTuple

import discord
from discord import app_commands

from cogs.autocomplete import suggestions
from cogs.commands.base import FeatureCog
from cogs.delivery.boards import draw_board, draw_cards
from cogs.delivery.live_message import is_live
from cogs.dispatcher import pressed, served
from cogs.screens.controls import LOG, TEXT_BOARD
from cogs.screens.sheets import card_sheet, in_place, text_sheet
from cogs.transport.ids import Op, Press, number
from cogs.transport.reply import Reply
from cogs.transport.screen import Button, Choice, Menu, Panel, Screen, button_rows
from db.games import GameRow
from engine import packs
from engine.faces import CardFace
from engine.game import Game
from engine.names import closest, fold, listed, resembles
from engine.packs import Pack
from engine.wording import page_id, page_key
from services.errors import RefusedError
from services.table import Table
from services.text import paged, safe
from services.uploads import CardPage, Upload

PAGE = 1800
LAST_PAGE = 10**6


class _Card(NamedTuple):
    game: Game[Any]
    pack: Pack[Any] | None
    name: str
    text: str


@functools.lru_cache(maxsize=16)
def _cards(game: Game[Any], pack: Pack[Any] | None) -> Mapping[str, str]:
    return game.wording.cards(pack)


class Reference(FeatureCog):
    @app_commands.command(description="Everything that has happened in the game here")
    @served
    async def log(self, reply: Reply) -> None:
        row = await self.services.tables.here(reply.channel, reply.user, ended=True)
        table = await self.delivery.visibility.load_for(reply, row)
        await reply.private(await self._sheet(reply, table, page_id(LOG), None))

    @pressed(Op.SHEET, Op.SHEET_PAGE)
    async def _open_sheet(self, reply: Reply, press: Press) -> None:
        sheet_id, _, page = press.arg.partition("/")
        row = await self.services.tables.row(press.subject)
        table = await self.delivery.visibility.load_for(reply, row)
        screen = await self._sheet(reply, table, sheet_id, number(page) if page else None)
        if row.whispered and row.owner == reply.user and is_live(reply, row):
            # A private board is only ever edited, so each sheet posted below it would push it further out of view.
            await reply.show(in_place(table, screen, None if screen.file else await self._board(reply, table)))
        else:
            await (reply.private(screen) if press.op is Op.SHEET else reply.show(screen))

    @pressed(Op.CLOSE_SHEET)
    async def _close_sheet(self, reply: Reply, press: Press) -> None:
        async with self.services.tables.for_owner(press.subject, reply.user) as table:
            await self.live_messages.after_stale_press(reply, table)

    async def _board(self, reply: Reply, table: Table) -> Upload | None:
        pictures, text_only = self.services.pictures, table.player.text_only
        return (await draw_board(pictures, table, table.scene, reply.powers, text_only=text_only)).picture

    async def _sheet(self, reply: Reply, table: Table, sheet_id: str, page: int | None) -> Screen:
        """A page of a sheet; an unknown sheet is the log. Without `page` it is the first, but the log's last."""
        wording = table.game.wording
        key = page_key(sheet_id, [*wording.sheets, TEXT_BOARD]) or LOG
        if key in wording.sheets:
            if cards := await self._pictured(reply, table.game, wording.sheet_faces(table.view, key), page or 0):
                return card_sheet(table, key, cards)
            entries = wording.sheet(table.view, key)
        elif key == TEXT_BOARD:
            entries = wording.text_board(table.view).splitlines()
        else:
            entries = await self.services.replays.log(table)
        if page is None:
            page = LAST_PAGE if key == LOG else 0
        return text_sheet(table, key, paged(entries, PAGE), page)

    async def _pictured(self, reply: Reply, game: Game[Any], faces: Sequence[CardFace], page: int) -> CardPage | None:
        """None for someone who is given words instead."""
        if not faces or not reply.powers.files or (await self.services.people.get(reply.user)).text_only:
            return None
        return await draw_cards(self.services.pictures, game, faces, page)

    @app_commands.command(description="Look up a card")
    @app_commands.describe(name="Its name, or something close", game="Leave out for the game here, or for all")
    @served
    async def card(self, reply: Reply, name: str, game: str | None = None) -> None:
        cards = await self._known_cards(reply.channel, reply.user, game)
        meant = sorted(
            (card for card in cards if resembles(name, card)), key=lambda card: (fold(card) != fold(name), len(card))
        )
        found = list(dict.fromkeys([*meant, *_ranked(name, cards, 4)]))[:4]
        if not meant:
            near = f"The nearest: {listed(found, 'or')}." if found else "Start typing and choose from the list."
            raise RefusedError(f"I know no card like “{safe(name, 60)}”. {near}")
        others = (
            f"\n-# Or did you mean {listed(found[1:], 'or')}?" if found[1:] and fold(found[0]) != fold(name) else ""
        )
        card = cards[found[0]]
        face = card.game.wording.face(card.pack, card.name)
        drawn = await self._pictured(reply, card.game, [face] if face else [], 0)
        await reply.private(Screen(panels=[Panel(found[0], card.text + others)], file=drawn.picture if drawn else None))

    @card.autocomplete("name")
    async def _card_names(self, interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        async def found() -> list[tuple[str, str]]:
            cards = await self._known_cards(
                interaction.channel_id or 0, interaction.user.id, interaction.namespace.game
            )
            return [(name, name) for name in (_ranked(typed, cards, 25) if fold(typed) else sorted(cards))]

        return await suggestions(found())

    async def _known_cards(self, channel: int, user: int, title: str | None) -> dict[str, _Card]:
        """The cards of the game named or, with that of the game here first, of all."""
        here, cards = await self._game_here(channel, user), {}
        games = [self.services.catalog.named(title)] if title else self.services.catalog.games.values()
        for game in sorted(games, key=lambda game: not here or game.id != here.game):
            pack = await self._pack_here(game, here)
            for name, text in _cards(game, pack).items():
                cards[f"{name} ({game.wording.short_title})" if name in cards else name] = _Card(game, pack, name, text)
        return cards

    @app_commands.command(description="How to play: a one-screen summary, and topics")
    @app_commands.describe(game="Leave out for the game here", topic="Leave out for the summary")
    @served
    async def rules(self, reply: Reply, game: str | None = None, topic: str | None = None) -> None:
        here = await self._game_here(reply.channel, reply.user)
        if title := game or (here and here.game):
            await reply.private(await self._rules_here(reply, title, topic))
            return
        games = self.services.catalog.games.values()
        buttons = [Button(one.wording.short_title, Op.RULES.id(arg=one.id)) for one in games]
        await reply.private(Screen("The rules of which game?", rows=button_rows(buttons)))

    @rules.autocomplete("topic")
    async def _topics(self, interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        async def found() -> list[tuple[str, str]]:
            here = await self._game_here(interaction.channel_id or 0, interaction.user.id)
            game = self._with_rules(interaction.namespace.game or (here.game if here else ""))
            return [(title, page_id(key)) for title, key in _topic_keys(game).items() if fold(typed) in fold(title)]

        return await suggestions(found())

    @pressed(Op.RULES)
    async def _topic(self, reply: Reply, press: Press) -> None:
        await reply.show(await self._rules_here(reply, press.arg, press.value if press.values else None))

    async def _rules_here(self, reply: Reply, title: str, topic: str | None) -> Screen:
        game = self._with_rules(title)
        return _rules(game, await self._pack_here(game, await self._game_here(reply.channel, reply.user)), topic)

    def _with_rules(self, title: str) -> Game[Any]:
        return self.services.catalog.get(title) or self.services.catalog.named(title)

    async def _pack_here(self, game: Game[Any], here: GameRow | None) -> Pack[Any] | None:
        """The pack of the game being played here, if it is that game; otherwise the stock one."""
        if here and here.game == game.id:
            return await self.services.pack_store.pinned(game, here.pack)
        return packs.stock(game)

    async def _game_here(self, channel: int, user: int) -> GameRow | None:
        try:
            return await self.services.tables.here(channel, user, ended=True)
        except RefusedError:
            return None


def _ranked(typed: str, names: Collection[str], limit: int) -> list[str]:
    exact = [name for name in names if fold(name) == fold(typed)]
    return list(dict.fromkeys([*exact, *closest(typed, names, limit)]))[:limit]


def _topic_keys(game: Game[Any]) -> dict[str, str]:
    """Each topic's key, by its title."""
    return {game.wording.title_of(key): key for key in game.wording.topics}


def _find_topic(game: Game[Any], given: str) -> str:
    """The key of the topic with that id or, failing that, with the title most like it."""
    if key := page_key(given, game.wording.topics):
        return key
    keys = _topic_keys(game)
    if titles := _ranked(given, keys, 1):
        return keys[titles[0]]
    raise RefusedError(f"There is no topic like “{safe(given, 60)}”. Choose {listed(keys, 'or')}.")


def _rules(game: Game[Any], pack: Pack[Any] | None, topic: str | None) -> Screen:
    wording = game.wording
    key = _find_topic(game, topic) if topic else next(iter(wording.topics))
    choices = [Choice(page_id(other), title) for title, other in _topic_keys(game).items()]
    panel = Panel(f"{wording.short_title}: {wording.title_of(key)}", wording.rules_for(pack)[key])
    return Screen(panels=[panel], rows=[Menu(Op.RULES.id(arg=game.id), "More topics…", choices)])
