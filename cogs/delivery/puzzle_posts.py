"""Posts a server's message for the puzzle of the day, and keeps it current."""

import hashlib
from dataclasses import replace

from msgspec import structs

from cogs.delivery.once import send_once
from cogs.dispatcher import Dispatcher
from cogs.screens.puzzle_posts import puzzle_post
from cogs.transport import faults
from cogs.transport.screen import Powers
from db.puzzle_posts import PuzzlePost
from services.announcements import OUTAGE_SECONDS, ChannelState
from services.errors import log


class PuzzleMessages:
    def __init__(self, dispatcher: Dispatcher) -> None:
        self._dispatcher, self._services = dispatcher, dispatcher.services

    async def update(self, post: PuzzlePost, channel: ChannelState, role: int | None) -> None:
        """A day that was missed is not posted later, and a refusal ends the post."""
        services, day = self._services, await self._services.puzzle_posts.day_of(post)
        about, schedule = f"puzzle/{post.channel}/{post.day}", await services.schedules.of(post.guild)
        begun = await services.notices.get(about) is not None
        screen = puzzle_post(day, services.catalog.title(day.game), role=role is not None)
        shown = hashlib.sha256(screen.text.encode()).hexdigest()[:16]
        wanted = begun or (not day.over and schedule is not None and schedule.puzzle)
        after = structs.replace(post, closed=day.over)
        if channel is ChannelState.SERVER_UNAVAILABLE:
            after.closed = services.calendar.now() >= day.closes + OUTAGE_SECONDS
        elif channel is ChannelState.USABLE and wanted and shown != post.shown:
            alone = schedule is not None and not services.schedules.slots_on(schedule, services.calendar.today())
            try:
                first = replace(screen, ping=role if alone and not day.over else None)
                message = await send_once(self._dispatcher, about, post.channel, first, Powers())
                if begun:
                    await self._dispatcher.sender.edit(post.channel, message, screen, Powers())
                after.shown = shown
            except faults.UNREACHED as error:
                log.warning("The puzzle in server %d was not posted: %s", post.guild, error)
                after.closed = not faults.is_passing(error)
        if after != post:
            await services.puzzle_posts.save(after)
