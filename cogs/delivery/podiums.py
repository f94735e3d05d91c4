"""Tells a channel how a challenge and a season came out."""

import contextlib
from collections.abc import Iterator, Sequence

from cogs.delivery.once import send_once
from cogs.dispatcher import Dispatcher
from cogs.screens import results, seasons, standings
from cogs.transport import faults
from cogs.transport.screen import Screen
from db.challenges import Challenge
from db.standings import Standing
from render.podium import paint_podium
from services.announcements import Due
from services.container import Services
from services.errors import log, report
from services.seasons import in_the_news


async def podium_screen(
    services: Services, challenge: Challenge, entrants: Sequence[Standing], *, picture: bool
) -> Screen:
    """A closed challenge's result. A painter's fault is logged, and costs only the picture."""
    game, drawn, upload = services.catalog.games[challenge.game], None, None
    if picture and any(one.place for one in entrants):
        try:
            drawn = await services.results.podium(challenge, standings.title(game, challenge), entrants)
            upload = await services.pictures.drawn("podium", paint_podium, drawn, drawn.in_words())
        except Exception as error:
            report(error)
    return results.podium(game, challenge, entrants, drawn, upload)


class Podiums:
    """A fault that may pass is raised, and the next round tries again. Any other costs only its own message."""

    def __init__(self, dispatcher: Dispatcher) -> None:
        self._dispatcher, self._services, self._sender = dispatcher, dispatcher.services, dispatcher.sender

    async def sum_up(self, due: Due) -> None:
        """Post the podium, if anyone has a place, and turn the announcement into the result."""
        post, challenge = due.post, due.challenge
        about = f"podium/{post.guild}/{challenge.id}"
        if any(one.place for one in due.entrants) and not await self._services.notices.is_settled(about):
            channel = post.channel if post.starter else post.thread or 0  # a forum takes no plain message
            powers = self._sender.powers(channel, None if post.starter else post.channel)
            screen = await podium_screen(self._services, challenge, due.entrants, picture=powers.files)
            with _unless_refused(about):
                await send_once(self._dispatcher, about, channel, screen, powers)
        if post.starter:
            screen = standings.result(self._services.catalog.games[challenge.game], challenge, due.entrants)
            with _unless_refused(about):
                await self._sender.edit(post.channel, post.starter, screen, self._sender.powers(post.channel))
        await self._services.announcements.summed_up(post)

    async def crown(self, guild: int, channel: int) -> None:
        """Announce last month's champion, once that is settled."""
        services, month = self._services, in_the_news(self._services.calendar.today())
        about = f"champion/{guild}/{month}"
        if month is None or await services.notices.is_settled(about):
            return
        if champions := [one for one in await services.seasons.champions(guild) if one.month == month]:
            screen = seasons.crowned(month, champions, await services.seasons.totals(guild, month))
            with _unless_refused(about):
                await send_once(self._dispatcher, about, channel, screen, self._sender.powers(channel))
                return
            await services.notices.settle(about, None, 0)


@contextlib.contextmanager
def _unless_refused(about: str) -> Iterator[None]:
    try:
        yield
    except faults.UNREACHED as error:
        if faults.is_passing(error):
            raise
        log.warning("Discord refused the message for %s: %s", about, error)
