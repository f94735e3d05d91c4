"""Looking things up: a game's sheets and log, cards, rules and help."""

import functools
from collections.abc import Mapping
from typing import Any

import discord
from discord import app_commands

from cogs.commands.base import FeatureCog
from cogs.dispatcher import pressed, served, suggestions
from cogs.screens.controls import LOG, SHEET_BUTTONS, TEXT_BOARD
from cogs.transport.ids import Op, Press, number
from cogs.transport.reply import Reply
from cogs.transport.screen import Button, Choice, Menu, Panel, Screen, button_rows
from db.games import GameRow
from engine import packs
from engine.game import Game
from engine.names import closest, fold, listed
from engine.packs import Pack
from services.errors import RefusedError
from services.text import paged, safe

PAGE = 1800
LAST_PAGE = 10**6
HELP = """\
**Soloist** plays solo board games with you. It keeps the rules, runs the opponent and saves every move.
{games}

**Play** · `/play` starts a game, and its buttons do the rest. Each move is also a command, such as {verb}, and \
`/move` answers any question. `/board` shows the board again, `/undo` takes back and `/resign` gives up. \
`/games` finds your games and `/shelve` puts one aside.
**Learn** · `/rules`, `/card`, `/log`, and `/hint` for the coach's advice.
**Together** · `/daily play` is today's challenge, `/leaderboard` its standings. `/watch` shows friends' games, \
`/share` says who may see yours, and `/replay` steps through any.
**You** · `/stats`, `/settings` (text-only boards, tips, quiet mode), `/export`, `/forget-me`.
**Server** · `/daily setup` posts a challenge thread every day."""


@functools.lru_cache(maxsize=16)
def _cards(game: Game[Any], pack: Pack[Any] | None) -> Mapping[str, str]:
    return game.wording.cards(pack)


class Reference(FeatureCog):
    @app_commands.command(description="What I can do")
    @served
    async def help(self, reply: Reply) -> None:
        games = list(self.services.catalog.games.values())
        titles = "\n".join(f"- **{game.wording.title}** (`{game.id}`)" for game in games)
        await reply.private(HELP.format(games=titles, verb=f"`/{games[0].id} {games[0].wording.verbs[0].id}`"))

    @app_commands.command(description="Everything that has happened in the game here")
    @served
    async def log(self, reply: Reply) -> None:
        row = await self.services.tables.here(reply.channel, reply.user, ended=True)
        await reply.private(await self._sheet(reply, row, LOG, None))

    @pressed(Op.SHEET, Op.SHEET_PAGE)
    async def _open_sheet(self, reply: Reply, press: Press) -> None:
        title, _, page = press.arg.partition("/")
        screen = await self._sheet(
            reply, await self.services.tables.row(press.subject), title, number(page) if page else None
        )
        await (reply.private(screen) if press.op is Op.SHEET else reply.show(screen))

    async def _sheet(self, reply: Reply, row: GameRow, title: str, page: int | None) -> Screen:
        table = await self.delivery.visibility.look(reply, row)
        wording = table.game.wording
        if title in wording.sheets:
            entries = wording.sheet(table.view, title)
        elif title == TEXT_BOARD:
            entries = wording.text_board(table.view).splitlines()
        else:
            title, entries = LOG, await self.services.replays.log(table)
        pages = paged(entries, PAGE)
        page = min(len(pages) - 1, (LAST_PAGE if title == LOG else 0) if page is None else page)
        turns = [("Previous", page - 1), ("Next", page + 1)] if len(pages) > 1 else []
        paging = [
            Button(label, Op.SHEET_PAGE.id(row.id, slot, f"{title}/{max(0, to)}"), disabled=not 0 <= to < len(pages))
            for slot, (label, to) in enumerate(turns)
        ]
        others = [other for other in wording.sheets if other != title and len(wording.sheets) > SHEET_BUTTONS]
        tabs = button_rows([Button(other, Op.SHEET_PAGE.id(row.id, arg=other)) for other in others])
        name = f"{title} (page {page + 1} of {len(pages)})" if paging else title
        return Screen(panels=[Panel(name, pages[page] or "Nothing yet.")], rows=[paging, *tabs])

    @app_commands.command(description="Look up a card")
    @app_commands.describe(name="Its name, or something close", game="Leave out for the game here, or for all")
    @served
    async def card(self, reply: Reply, name: str, game: str | None = None) -> None:
        cards = await self._known_cards(reply.channel, reply.user, game)
        found = _ranked(name, cards, 4)
        if not found:
            raise RefusedError(
                f"I know no card like “{safe(name, 60)}”. Start typing its name and choose from the list."
            )
        others = (
            f"\n-# Or did you mean {listed(found[1:], 'or')}?" if found[1:] and fold(found[0]) != fold(name) else ""
        )
        await reply.private(Screen(panels=[Panel(found[0], cards[found[0]] + others)]))

    @card.autocomplete("name")
    async def _card_names(self, interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        async def found() -> list[tuple[str, str]]:
            cards = await self._known_cards(
                interaction.channel_id or 0, interaction.user.id, interaction.namespace.game
            )
            return [(name, name) for name in (_ranked(typed, cards, 25) if fold(typed) else sorted(cards))]

        return await suggestions(found())

    async def _known_cards(self, channel: int, user: int, title: str | None) -> dict[str, str]:
        """The cards of the game named or, with that of the game here first, of all."""
        here, cards = await self._game_here(channel, user), {}
        games = [self.services.catalog.named(title)] if title else self.services.catalog.games.values()
        for game in sorted(games, key=lambda game: not here or game.id != here.game):
            pack = (
                await self.services.pack_store.pinned(game, here.pack)
                if here and here.game == game.id
                else packs.stock(game)
            )
            for name, text in _cards(game, pack).items():
                cards[f"{name} ({game.wording.short_title})" if name in cards else name] = text
        return cards

    @app_commands.command(description="How to play: a one-screen summary, and topics")
    @app_commands.describe(game="Leave out for the game here", topic="Leave out for the summary")
    @served
    async def rules(self, reply: Reply, game: str | None = None, topic: str | None = None) -> None:
        here = await self._game_here(reply.channel, reply.user)
        if title := game or (here and here.game):
            await reply.private(_rules(self.services.catalog.named(title), topic))
            return
        games = self.services.catalog.games.values()
        buttons = [Button(one.wording.short_title, Op.RULES.id(arg=one.id)) for one in games]
        await reply.private(Screen("The rules of which game?", rows=button_rows(buttons)))

    @rules.autocomplete("topic")
    async def _topics(self, interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        async def found() -> list[tuple[str, str]]:
            here = await self._game_here(interaction.channel_id or 0, interaction.user.id)
            topics = self.services.catalog.named(
                interaction.namespace.game or (here.game if here else "")
            ).wording.topics
            return [(topic, topic) for topic in topics if fold(typed) in fold(topic)]

        return await suggestions(found())

    @pressed(Op.RULES)
    async def _topic(self, reply: Reply, press: Press) -> None:
        await reply.show(_rules(self.services.catalog.named(press.arg), press.value if press.values else None))

    async def _game_here(self, channel: int, user: int) -> GameRow | None:
        try:
            return await self.services.tables.here(channel, user, ended=True)
        except RefusedError:
            return None


def _ranked(typed: str, names: Mapping[str, str], limit: int) -> list[str]:
    exact = [name for name in names if fold(name) == fold(typed)]
    return list(dict.fromkeys([*exact, *closest(typed, names, limit)]))[:limit]


def _rules(game: Game[Any], typed: str | None) -> Screen:
    topics = game.wording.topics
    topic = next(iter(_ranked(typed, topics, 1) if typed else topics), None)
    if topic is None:
        raise RefusedError(f"There is no topic like “{safe(typed or '', 60)}”. Choose {listed(topics, 'or')}.")
    menu = Menu(Op.RULES.id(arg=game.id), "More topics…", [Choice(name, name) for name in topics])
    return Screen(panels=[Panel(f"{game.wording.short_title}: {topic}", topics[topic])], rows=[menu])
