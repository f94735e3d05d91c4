"""Drives each stored review to its end, and keeps the messages that show it up to date."""

import asyncio
import contextlib
import functools
from collections import deque
from dataclasses import dataclass

from cogs.delivery.boards import draw_board
from cogs.dispatcher import Dispatcher
from cogs.screens import review as screens
from cogs.transport import faults
from cogs.transport.screen import Powers, Screen
from cogs.transport.sender import Posted
from db.errors import StorageError
from engine.review.report import Review
from render.charts import Axes, Series
from render.kit.theme import GOLD, PLAYER
from services.errors import RefusedError, report
from services.reviews import Job
from services.table import Table
from services.uploads import Upload
from services.workers import CoachBusyError, CoachFailedError

AT_ONCE = 2
"""Reviews that take turns in the background process. Others wait, in the order asked for."""
MOST_MESSAGES = 3


@dataclass(frozen=True)
class Showing:
    """A message with a review's progress."""

    posted: Posted
    powers: Powers
    text_only: bool


class ReviewMessages:
    def __init__(self, dispatcher: Dispatcher) -> None:
        self._dispatcher, self._services, self._sender = dispatcher, dispatcher.services, dispatcher.sender
        self._showing: dict[int, deque[Showing]] = {}  # by game, for each review being driven
        self._turn = asyncio.Semaphore(AT_ONCE)

    def follow(self, game_id: int, showing: Showing | None = None) -> None:
        """See that the review gets done, and keep this message up to date with it."""
        if game_id not in self._showing:
            self._showing[game_id] = deque(maxlen=MOST_MESSAGES)
            self._dispatcher.spawn(self._drive(game_id))
        if showing:
            messages = self._showing[game_id]
            for earlier in [one for one in messages if one.posted.id == showing.posted.id]:
                messages.remove(earlier)
            messages.append(showing)

    async def resume(self) -> None:
        """Take up the reviews that a restart or a passing fault left unfinished."""
        for game_id in await self._services.reviews.unfinished():
            self.follow(game_id)

    async def page(self, table: Table, job: Job, page: int, powers: Powers, *, text_only: bool) -> Screen:
        services, review = self._services, job.found
        secret = await services.access.open_challenge(table.row) is not None
        if not (review and job.row.done and 0 < page <= screens.last_page(review)):
            chart = await self._chart(table, review) if review and powers.files and not text_only else None
            return screens.overview(table, job, chart, secret=secret)
        if page > len(review.findings):
            return screens.earnings_page(table, review, page)
        scene = await services.reviews.scene(table, review.findings[page - 1])
        board = await draw_board(services.pictures, table, scene, powers, text_only=text_only)
        return screens.finding_page(table, review, page, board, secret=secret)

    async def _chart(self, table: Table, review: Review) -> Upload:
        last = len(review.expected) - 1
        mistakes = [min(finding.turn + 1, last) for finding in review.findings if finding.verdict == "mistake"]
        name = f"Expected {review.measure}"
        series = [Series(name, review.expected, frozenset(mistakes), PLAYER)]
        if review.measure == "score":  # a lead tells the chances by itself
            series.append(Series("Winning chances, %", review.chances, colour=GOLD, dashed=True))
        title = "How the game went; rings mark mistakes" if mistakes else "How the game went"
        return await self._services.pictures.chart(title, series, Axes(table.game.wording.turn_name))

    async def _drive(self, game_id: int) -> None:
        try:
            async with self._turn:
                await self._work(game_id)
        finally:
            del self._showing[game_id]

    async def _work(self, game_id: int) -> None:
        reviews, tables, table = self._services.reviews, self._services.tables, None
        job = await reviews.get(game_id)
        if job is None:
            return
        try:
            table = await tables.load(await tables.row(game_id))
            while not job.row.done:
                if (advanced := await reviews.advance(table)) is None:
                    return
                job = advanced
                if not job.row.done:
                    await self._show(table, job)
        except StorageError:
            return  # `resume` comes round again
        except Exception as error:
            if isinstance(error, CoachBusyError) and not isinstance(error, CoachFailedError):
                return
            await reviews.give_up(game_id)
            fault = isinstance(error, CoachFailedError) or not isinstance(error, RefusedError)
            why = f"I couldn't finish this review (reference `{report(error)}`)." if fault else str(error)
            if table:
                await self._show(table, job, why)
        else:
            await self._show(table, job)

    async def _show(self, table: Table, job: Job, trouble: str = "") -> None:
        """A message that cannot be edited any more is left as it is: its Refresh button still works."""

        async def edit(showing: Showing) -> bool:
            with contextlib.suppress(*faults.UNREACHED):
                if trouble:
                    screen = screens.failed(table, trouble)
                else:
                    screen = await self.page(table, job, 0, showing.powers, text_only=showing.text_only)
                await showing.posted.edit(screen)
                return True
            return False

        messages, channel, message = self._showing[table.row.id], job.row.channel, job.row.message
        shown = [showing.posted.id for showing in list(messages) if await edit(showing)]
        if channel and message and message not in shown:
            powers = self._sender.powers(channel)
            posted = Posted(message, functools.partial(self._sender.edit, channel, message, powers=powers))
            await edit(Showing(posted, powers, table.player.text_only))
