"""The released shape of `Table` and `Tables`: flags on the table, and seen tips and options as stored text.

The import hook loads this while `services` is being imported, so it imports from there only inside functions.
"""

from __future__ import annotations

import contextlib
import dataclasses
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable
from typing import TYPE_CHECKING, Any

from msgspec.structs import replace

from compat.aliases import warn

if TYPE_CHECKING:
    from engine.state import Event
    from engine.wording import Tip
    from services.table import Table
    from services.tables import Tables


def _of_change(name: str) -> property:
    def put(table: Table, value: Any) -> None:
        table.change = dataclasses.replace(table.change, **{name: value})

    return property(lambda table: getattr(table.change, name), put)


def _flag(name: str) -> property:
    """A flag that the living code neither sets nor reads."""
    return property(lambda table: vars(table).get(name, False), lambda table, value: vars(table).update({name: value}))


notice, turned, left = _of_change("notice"), _of_change("turn_ended"), _of_change("earlier_clock")
stale, awaits_par = _flag("stale"), _flag("awaits_par")


def with_flags(living: Callable[..., None]) -> Callable[..., None]:
    def init(
        self: Table,
        row: Any,
        game: Any,
        pack: Any,
        player: Any,
        steps: Any = (),
        position: Any = None,
        notice: str = "",
        ranked: bool = False,
        stale: bool = False,
        turned: bool = False,
        left: str = "",
        awaits_par: bool = False,
        **fields: Any,
    ) -> None:
        living(self, row, game, pack, player, steps, position, ranked=ranked, **fields)
        flags = {"notice": notice, "stale": stale, "turned": turned, "left": left, "awaits_par": awaits_par}
        for name, value in flags.items():
            if value:
                setattr(self, name, value)

    return init


def narrate(self: Table, events: Iterable[Event]) -> list[str]:
    from services import words

    return words.narrate(self.game, self.view, events)


def tip(self: Table) -> Tip | None:
    from services import words

    return None if self.prompt is None else words.unseen_tip(self.game, self.view, self.prompt, self.player)


def has_seen(self: Table, tip: str) -> bool:
    return self.player.has_seen(self.game.id, tip)


def seen_after(self: Table, *tips: str) -> str | None:
    after = self.player.having_seen(self.game.id, tips)
    return None if after == self.player else after.seen


@contextlib.asynccontextmanager
async def sit(self: Tables, game_id: int, user: int | None, revision: int | None = None) -> AsyncIterator[Table]:
    async with self.for_owner(game_id, user) as table:
        vars(table)["stale"] = revision not in (None, table.row.revision)
        yield table


def with_stored_forms(living: Callable[..., Awaitable[Table]]) -> Callable[..., Awaitable[Table]]:
    async def commit(self: Tables, table: Table, *, seen: str | None = None, notice: str = "", **changes: Any) -> Table:
        if vars(table).get("stale"):
            from services.errors import RefusedError
            from services.tables import MOVED_ON

            raise RefusedError(MOVED_ON)
        if isinstance(changes.get("options"), str):
            from db.games import decode_options

            warn("services.tables:Tables.commit(options=<JSON>)", "a mapping")
            changes["options"] = decode_options(changes["options"])
        if seen is None:
            return await living(self, table, notice=notice, **changes)
        from db import players

        warn("services.tables:Tables.commit(seen=)", "tips_seen=")
        table = dataclasses.replace(table, player=replace(table.player, seen=seen))
        after = await living(self, table, notice=notice, **changes)
        await players.set_settings(self._db, after.player)
        return after

    return commit
