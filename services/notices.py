"""The record that lets a message be sent once, though the bot is killed while sending it."""

from db import notices
from db.database import Database
from db.notices import Notice
from services.calendar import Calendar

KEPT_SECONDS = 40 * 86400
"""Longer than anything that a notice is about stays due."""


class Notices:
    def __init__(self, db: Database, calendar: Calendar) -> None:
        self._db, self._calendar = db, calendar

    async def get(self, about: str) -> Notice | None:
        return await notices.get(self._db, about)

    async def is_settled(self, about: str) -> bool:
        return await notices.is_settled(self._db, about)

    async def begin(self, about: str, player: int | None, tried: int) -> None:
        await notices.put(self._db, Notice(about, player, tried, self._calendar.now() + KEPT_SECONDS))

    async def settle(self, about: str, player: int | None, message: int) -> None:
        """Note the message, or with 0 that it will not be sent."""
        await notices.put(self._db, Notice(about, player, 0, self._calendar.now() + KEPT_SECONDS, message))

    async def drop_expired(self) -> None:
        await notices.drop_expired(self._db, self._calendar.now())
