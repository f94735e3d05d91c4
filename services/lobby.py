"""Starting games, setting them up, and where they are played."""

import dataclasses
import secrets
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from msgspec.structs import asdict, replace

from db import games, outgoing, players
from db.database import Database
from db.errors import ConflictError
from db.games import GameRow, Place, Practice, Seating, Sharing, Status
from db.outgoing import Outgoing
from engine import packs
from engine.game import Game
from engine.history import Position, Step
from engine.packs import Pack
from services.calendar import Calendar
from services.errors import RefusedError
from services.pack_store import PackStore
from services.table import Table
from services.tables import Tables
from services.text import as_copied, plain
from services.words import INTRO

MAX_UNFINISHED = 20
MAX_SEED = 64
DOUBLE_PRESS_SECONDS = 10
TAKEN = "A game is already being played here, and it stays as it is."


@dataclass(frozen=True)
class Person:
    id: int
    name: str


@dataclass(frozen=True)
class Deal:
    """What a new game starts from. Without `options` it opens with the set-up; with `steps` it goes on from them."""

    game: Game[Any]
    pack: Pack[Any] | None
    seed: str = field(default_factory=lambda: secrets.token_hex(8))
    options: Mapping[str, str] | None = None
    practice: str = ""
    steps: list[Step] | None = None
    versus: int | None = None
    challenge: int | None = None
    sharing: str = Sharing.CHANNEL
    seed_chosen: bool = False
    puzzle: int | None = None


class Lobby:
    def __init__(self, db: Database, tables: Tables, pack_store: PackStore, calendar: Calendar) -> None:
        self._db, self._tables, self._pack_store, self._calendar = db, tables, pack_store, calendar

    async def deal(
        self,
        game: Game[Any],
        seed: str | None,
        pack_name: str | None,
        guild: int | None = None,
        user: int | None = None,
    ) -> Deal:
        pack = await self._pack_store.pick(game, pack_name, guild, user)
        practice = "" if pack == packs.stock(game) else Practice.CUSTOM_PACK
        typed = as_copied((seed or "").strip().removeprefix("Seed: "), MAX_SEED + 1)
        if len(typed) > MAX_SEED:
            raise RefusedError(f"A seed can be any text of up to {MAX_SEED} characters; that one is longer.")
        if typed:
            return Deal(game, pack, typed, practice=practice or Practice.CHOSEN_SEED, seed_chosen=True)
        return Deal(game, pack, practice=practice)

    def fresh_deal(self, table: Table, level: str = "") -> Deal:
        """The same set-up on a new seed, or at another `level`, with today's stock pack unless the game had its own."""
        game, row, options = table.game, table.row, table.options
        if any(level == known.id for known in game.levels):
            options["level"] = level
        if row.practice == Practice.CUSTOM_PACK:
            return Deal(game, table.pack, options=options, practice=row.practice, sharing=row.sharing)
        stock = packs.stock(game)
        return Deal(game, stock, options=options if stock == table.pack else None, sharing=row.sharing)

    async def check_room(self, owner: int, deal: Deal | None = None) -> None:
        """Refuse a new game if the owner has too many, or has started the same rematch a moment ago."""
        rows = await games.unfinished(self._db, owner)
        recent = self._calendar.now() - DOUBLE_PRESS_SECONDS
        if (
            deal
            and deal.versus
            and any(r.versus == deal.versus and not r.revision and r.started > recent for r in rows)
        ):
            raise RefusedError("You have just started that deal. `/games` has the link.")
        if sum(row.takes_a_place for row in rows) >= MAX_UNFINISHED:
            raise RefusedError(
                f"You have {MAX_UNFINISHED} unfinished games, which is the most. Finish or `/resign` one first;"
                " `/games` lists them."
            )

    async def start(self, deal: Deal, owner: Person, place: Place) -> int:
        """Store a new game and return its id. Its first message is marked as due."""
        game, now = deal.game, self._calendar.now()
        await self._pack_store.check_place(deal.pack.digest if deal.pack else None, place.guild, owner.id)
        chosen = await self._last_set_up(deal, owner.id) if deal.options is None else deal.options
        options, digest = game.with_defaults(deal.pack, chosen), await self._pack_store.pin(deal.pack)
        row = GameRow(0, game.id, owner.id, deal.seed, games.encode_options(options), digest, now, now)
        row = replace(row, practice=deal.practice, versus=deal.versus, challenge=deal.challenge, **asdict(place))
        row.sharing, row.puzzle = deal.sharing, deal.puzzle
        row.owed = place.channel is not None and not row.whispered
        steps: list[Step] = []
        if deal.options is not None:
            pack = deal.pack
            position = (
                Position(game, pack, deal.steps) if deal.steps else Position.begin(game, pack, deal.seed, options)
            )
            steps, row.status, row.clock = position.steps, Status.LIVE, game.wording.clock(position.view())
        await players.greet(self._db, owner.id, plain(owner.name, 32))
        try:
            return await games.create(self._db, row, steps)
        except ConflictError as error:
            raise await self._taken(place, owner.id) from error

    async def choose(self, table: Table, setting: str, choice: str) -> Table:
        self._check_in_setup(table)
        try:
            options = table.game.options(table.pack, table.options | {setting: choice})
        except ValueError as error:
            raise RefusedError("That choice is no longer offered. `/board` shows the set-up again.") from error
        return await self._tables.commit(table, options=options)

    async def begin(self, table: Table) -> Table:
        self._check_in_setup(table)
        table.position = Position.begin(table.game, table.pack, table.row.seed, table.options)
        return await self._tables.commit(table, status=Status.LIVE, tips_seen=[INTRO])

    async def begin_preset(self, table: Table, preset_id: str) -> Table:
        preset = next((preset for preset in table.game.presets if preset.id == preset_id), None)
        if preset is None:
            raise RefusedError("That set-up is no longer offered. `/board` shows those that are.")
        options = table.game.options(table.pack, preset.options)
        return await self.begin(
            dataclasses.replace(table, row=replace(table.row, options=games.encode_options(options)))
        )

    async def _last_set_up(self, deal: Deal, owner: int) -> dict[str, str]:
        """The owner's last choices that are still offered. A typed seed gets none, so that it deals alike for all."""
        if deal.practice == Practice.CHOSEN_SEED:
            return {}
        last = await games.last_set_up(self._db, owner, deal.game.id)
        offered = {setting.id: setting.choices for setting in deal.game.settings(deal.pack)}
        return {name: choice for name, choice in last.items() if choice in offered.get(name, ())}

    async def call_off(self, table: Table) -> None:
        self._check_in_setup(table)
        await games.delete(self._db, table.row.id)

    async def move(self, row: GameRow, place: Place) -> None:
        """Move a locked game; an empty place shelves it."""
        await self._pack_store.check_place(row.pack, place.guild, row.owner)
        try:
            await games.move(self._db, row.id, place)
        except ConflictError as error:
            raise await self._taken(place, row.owner) from error
        self._tables.announce(row)

    async def shelve(self, row: GameRow, user: int, *, moderator: bool) -> None:
        """Put a locked game aside and free its channel. Only its player or a moderator may."""
        if row.owner != user and not moderator:
            raise RefusedError(
                "Only its player can shelve this game, or a moderator with Manage Messages, Threads or Channels."
            )
        await self.move(row, Place())

    async def place_gone(self, guild: int | None, channel: int | None = None) -> None:
        """Shelve the games of a channel, or of a whole server, that the bot has lost."""
        for row in await games.shelve_in(self._db, guild, channel):
            self._tables.announce(row)

    async def shown(
        self, row: GameRow, message: int | None, *, owed: bool = False, replacing: Outgoing | None = None
    ) -> None:
        """Note which message is the live one, or that a new one is still due, and which is to be retired."""
        if replacing or (row.message, bool(row.owed)) != (message, owed):
            await games.set_message(self._db, row.id, message, owed=owed, replacing=replacing)
            row.message, row.owed = message, owed

    async def owed(self) -> list[int]:
        """The games whose new live message is still due."""
        return await games.owed(self._db)

    async def pars_owed(self) -> list[int]:
        """The ended games whose last message may still lack its par."""
        return await games.pars_owed(self._db)

    async def par_shown(self, game_id: int) -> None:
        await games.drop_owed_par(self._db, game_id)

    async def to_retire(self) -> list[Outgoing]:
        return await outgoing.pending(self._db)

    async def retire_later(self, message: Outgoing) -> None:
        await outgoing.add(self._db, message)

    async def retired(self, message: Outgoing) -> None:
        await outgoing.drop(self._db, message)

    async def uses_thread(self, thread: int) -> bool:
        return await games.uses_thread(self._db, thread)

    async def occupant(self, place: Place, user: int) -> GameRow | None:
        """The game that keeps the user from beginning another there. Attempts and puzzles keep nobody."""
        rows = await games.unfinished_in(self._db, place.channel or 0, user)
        whispered = place.seating == Seating.WHISPERED
        return next((row for row in rows if row.takes_a_place and row.whispered == whispered), None)

    async def unfinished(self, owner: int) -> list[GameRow]:
        return await games.unfinished(self._db, owner)

    async def share(self, table: Table, sharing: Sharing) -> None:
        await games.set_sharing(self._db, table.row.id, sharing)
        self._tables.announce(table.row)

    async def _taken(self, place: Place, user: int) -> RefusedError:
        if (occupant := await self.occupant(place, user)) and occupant.owner == user:
            return RefusedError(f"{TAKEN} `/board` shows it, `/shelve` puts it aside and `/resign` ends it.")
        return RefusedError(f"{TAKEN} Try another channel, a thread or a DM with me.")

    @staticmethod
    def _check_in_setup(table: Table) -> None:
        if table.row.status != Status.SETUP:
            raise RefusedError("This game has already begun. `/board` shows it.")
