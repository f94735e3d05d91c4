"""Sends the DMs that `services.reminders` says are due."""

import asyncio
from dataclasses import replace

import discord

from cogs.delivery.once import send_once
from cogs.dispatcher import Dispatcher
from cogs.screens import notifying
from cogs.transport import faults
from cogs.transport.screen import Powers
from services.errors import log
from services.reminders import Reminder

AT_ONCE = 4
"""Discord limits the opening of DMs for the whole bot, and the rest of its pace is left to the servers' posts."""


class ReminderMessages:
    def __init__(self, dispatcher: Dispatcher) -> None:
        self._dispatcher, self._services = dispatcher, dispatcher.services
        self._sending: set[str] = set()
        self._room = asyncio.Semaphore(AT_ONCE)

    async def begin_round(self) -> None:
        for due in await self._services.reminders.due():
            if due.about not in self._sending:
                self._sending.add(due.about)
                self._dispatcher.spawn(self._send(due))

    async def _send(self, due: Reminder) -> None:
        services = self._services
        try:
            async with self._room:
                game = services.catalog.games.get(due.challenge.game) if due.challenge else None
                streak, _ = await services.people.streaks(due.player)
                screen = replace(notifying.reminder(due, game, streak), notifies=True)
                channel = await self._dispatcher.client.create_dm(discord.Object(due.player))
                await send_once(self._dispatcher, due.about, channel.id, screen, Powers(), due.player)
        except faults.UNREACHED as error:
            log.info("A reminder was not delivered: %s", error)
            if not faults.is_passing(error):  # their DMs are closed, and each refusal counts towards a ban
                await services.notices.settle(due.about, due.player, 0)
        finally:
            self._sending.discard(due.about)
