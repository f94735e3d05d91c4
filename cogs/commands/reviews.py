"""`/review`, its button and its pages."""

import discord
from discord import app_commands
from discord.ext import commands, tasks

from cogs.commands.base import FeatureCog
from cogs.commands.which import WHICH, find_game, game_choices
from cogs.delivery.container import Delivery
from cogs.delivery.reviews import ReviewMessages, Showing
from cogs.dispatcher import explained, pressed, served
from cogs.transport.ids import Op, Press, number
from cogs.transport.reply import Reply
from cogs.transport.sender import Posted
from db.games import GameRow

RESUME_SECONDS = 30


class Reviews(FeatureCog):
    def __init__(self, delivery: Delivery) -> None:
        super().__init__(delivery)
        self._messages = ReviewMessages(self.dispatcher)

    @app_commands.command(description="Find the decisions that cost you most in a game that has ended")
    @app_commands.describe(which=WHICH)
    @served
    async def review(self, reply: Reply, which: str | None = None) -> None:
        await self._open(reply, await find_game(self.services, reply, None, which, ended=True))

    @review.autocomplete("which")
    async def _games(self, interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        return await game_choices(self.services, interaction, typed, ended=True)

    @pressed(Op.REVIEW, Op.REVIEW_PAGE)
    async def _press(self, reply: Reply, press: Press) -> None:
        row = await self.services.tables.row(press.subject)
        await self._open(reply, row, number(press.value) if press.op is Op.REVIEW_PAGE else None)

    async def _open(self, reply: Reply, row: GameRow, page: int | None = None) -> None:
        """With a page, in place of the pressed message. Only a review's first message can be public."""
        table = await self.delivery.visibility.load_for(reply, row)
        job, new = await self.services.reviews.ask(table, reply.user)
        text_only = (await self.services.people.get(reply.user)).text_only
        screen = await self._messages.page(table, job, page or 0, reply.powers, text_only=text_only)
        posted: Posted | None
        if page is not None and reply.message and (reply.message.flags.ephemeral or row.owner == reply.user):
            posted = await reply.update(screen)
        elif new and not table.ranked and not row.whispered and await self._may_post(reply, row):
            posted = await reply.post(screen)
            if self.dispatcher.sender.reaches(reply.place):
                await self.services.reviews.shown_in(row.id, reply.channel, posted.id)
        else:
            posted = await reply.private(screen)
        if not job.row.done:
            self._messages.follow(row.id, Showing(posted, reply.powers, text_only) if posted else None)

    async def _may_post(self, reply: Reply, row: GameRow) -> bool:
        return not reply.forced_private and await self.delivery.visibility.may_show_at(row, reply.place)

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        if not self._resume.is_running():
            self._resume.start()

    async def cog_unload(self) -> None:
        self._resume.cancel()

    @tasks.loop(seconds=RESUME_SECONDS)
    async def _resume(self) -> None:
        await explained(self._messages.resume())
