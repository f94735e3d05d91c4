"""Presses that hold only for the revision of the game that their control was made for."""

import functools
from collections.abc import Awaitable, Callable
from typing import TypeVar

from cogs.commands.base import FeatureCog
from cogs.delivery.live_message import is_live
from cogs.transport.ids import Op, Press
from cogs.transport.reply import Reply
from services.errors import RefusedError
from services.table import Table
from services.tables import MOVED_ON

C = TypeVar("C", bound=FeatureCog)

_ON_PRIVATE_MESSAGES = (Op.PLAY_IT, Op.PLAY_ACTION, Op.REWIND)


def with_current_table(
    handler: Callable[[C, Reply, Press, Table], Awaitable[None]],
) -> Callable[[C, Reply, Press], Awaitable[None]]:
    """Gives a press's handler the game, locked for its owner, if the control is a current one.

    A stale press never reaches the handler. On a live message it leads to the current position; others are refused.
    """

    @functools.wraps(handler)
    async def handle(cog: C, reply: Reply, press: Press) -> None:
        async with cog.services.tables.for_owner(press.subject, reply.user) as table:
            row, aside = table.row, press.op in _ON_PRIVATE_MESSAGES
            # A restored database gives out its revisions again, so the message has to fit too.
            in_place = row.channel == reply.channel if aside else is_live(reply, row)
            if in_place and press.revision == row.revision:
                await handler(cog, reply, press, table)
            elif aside:
                raise RefusedError(MOVED_ON)
            else:
                await cog.live_messages.after_stale_press(reply, table)

    return handle
