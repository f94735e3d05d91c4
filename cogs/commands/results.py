"""What follows an attempt: sharing it, the standings, each other's attempts, and the deal as practice."""

from dataclasses import replace

from cogs.commands.base import FeatureCog
from cogs.commands.replays import replay_screen
from cogs.commands.watch import watch_screen
from cogs.delivery.boards import draw_board
from cogs.delivery.once import send_once
from cogs.delivery.podiums import podium_screen
from cogs.dispatcher import pressed
from cogs.screens import results, standings
from cogs.screens.ending import outcome
from cogs.transport import faults
from cogs.transport.ids import Op, Press, number
from cogs.transport.reply import Reply
from cogs.transport.screen import Button, Powers, Screen
from db.challenges import Challenge
from db.games import Seating
from render.charts import Axes, Series
from render.kit.theme import PLAYER, PURPLE
from render.podium import paint_result
from services.container import Services
from services.errors import RefusedError, log
from services.table import Table
from services.text import safe


async def standings_screen(services: Services, reply: Reply, challenge: Challenge) -> Screen:
    """The standings so far or, after the close, the podium."""
    entrants, game = await services.results.standings(challenge, reply.viewer), services.catalog.named(challenge.game)
    if services.daily.is_open(challenge):
        friends = await services.daily.invited(challenge)
        return standings.announcement(game, challenge, entrants, closed=False, friends=friends)
    picture = reply.powers.files and not (await services.people.get(reply.user)).text_only
    return await podium_screen(services, challenge, entrants, picture=picture)


async def close_in_place(services: Services, reply: Reply, challenge: Challenge) -> bool:
    """Turn a pressed announcement into the result, if it is a reply, which only a press can still edit."""
    message = reply.message
    if not (challenge.made and message and message.interaction_metadata) or services.daily.is_open(challenge):
        return False
    if message.flags.ephemeral or not message.content.startswith(standings.OPENING):
        return False
    entrants = await services.results.standings(challenge, reply.viewer)
    await reply.update(await podium_screen(services, challenge, entrants, picture=reply.powers.files))
    return True


class Results(FeatureCog):
    @pressed(Op.STANDINGS)
    async def _standings(self, reply: Reply, press: Press) -> None:
        challenge = await self.services.daily.get(press.subject or number(press.value))
        if not await close_in_place(self.services, reply, challenge):
            await reply.private(await standings_screen(self.services, reply, challenge))

    @pressed(Op.ATTEMPTS)
    async def _attempts(self, reply: Reply, press: Press) -> None:
        if press.values:
            row = await self.services.tables.row(number(press.value))
            show = replay_screen if row.ended else watch_screen
            await reply.private(await show(self.delivery, reply, row))
            return
        challenge = await self.services.daily.get(press.subject)
        shown, private = await self.services.results.attempts(challenge, reply.viewer)
        game = self.services.catalog.named(challenge.game)
        screen = results.attempts(game, challenge, shown, private, reply.user, number(press.arg))
        await (reply.show(screen) if press.arg else reply.private(screen))

    @pressed(Op.PRACTISE)
    async def _practise(self, reply: Reply, press: Press) -> None:
        deal = await self.services.results.practice(await self.services.daily.get(press.subject), reply.viewer)
        await self.delivery.game_threads.start(reply, deal)

    @pressed(Op.COMPARE)
    async def _compare(self, reply: Reply, press: Press) -> None:
        reply.expect_a_wait()
        services = self.services
        challenge = await services.daily.get(press.subject)
        if press.value == results.COACH:
            await services.daily.check_audience(challenge, reply.user, reply.guild)
            deal = await services.coach_games.deal_of_challenge(challenge, reply.user)
            own = await services.results.own_play(challenge, reply.user)
            found = await services.results.compare(own, (await services.coach_games.played(deal))[0].steps)
            end = found.courses[1][-1]
            name, ended = results.THE_COACH, f"{'won' if end.won else 'lost'}, {end.brief}"
            op, subject = Op.COACH_CHALLENGE, challenge.id
        else:
            other = await self.delivery.visibility.load_for(reply, await services.tables.row(number(press.value)))
            if other.row.challenge != challenge.id or other.row.owner == reply.user or not other.row.ended:
                raise RefusedError("Choose someone else's attempt at this challenge, and one that has ended.")
            own = await services.results.own_play(challenge, reply.user)
            found = await services.results.compare(own, await services.results.steps(other))
            name, ended = safe(other.player.name), outcome(other.row)
            op, subject = Op.REPLAY, other.row.id
        text_only, chart = own.player.text_only, None
        scene = found.parting.scene if found.parting else own.scene
        board = await draw_board(services.pictures, own, scene, reply.powers, text_only=text_only)
        if board.picture:
            yours, theirs = ([result.score for result in course] for course in found.courses)
            label = "The coach" if press.value == results.COACH else "They"
            series = [Series("You", yours, colour=PLAYER), Series(label, theirs, colour=PURPLE)]
            chart = await services.pictures.chart("Score", series, Axes(own.game.wording.turn_name))
        replay = Button("Replay theirs", op.id(subject, 0, found.parting.turn if found.parting else 0))
        await reply.private(results.comparison(own, name, ended, found, board, chart, replay))

    @pressed(Op.RESULT)
    async def _share(self, reply: Reply, press: Press) -> None:
        async with self.services.tables.for_owner(press.subject, reply.user) as table:
            if not (table.challenge and table.row.ended):
                raise RefusedError("Only a challenge attempt that has ended has a result to share.")
            await self._post_result(reply, table, table.challenge)

    async def _post_result(self, reply: Reply, table: Table, challenge: Challenge) -> None:
        """In the challenge's thread; without one, in the channel, as nobody else reads an attempt's own thread."""
        row, channel, parent = table.row, None, None
        post = await self.services.announcements.post_of(reply.guild, challenge.id) if reply.guild else None
        if reply.has_bot and post and post.thread:
            channel, parent = post.thread, post.channel
        elif reply.has_bot and row.seating == Seating.PRIVATE_THREAD and row.channel == reply.channel:
            channel = row.parent
        about = f"share/{row.id}/{channel or reply.channel}"
        earlier = await self.services.notices.get(about)
        if earlier and earlier.message:
            where = f"{reply.guild or '@me'}/{channel or reply.channel}/{earlier.message}"
            raise RefusedError(f"You have shared this one already: https://discord.com/channels/{where}")
        if channel is None:
            posted = await reply.post(await self._result(reply, table, challenge, reply.powers, invite=reply.shared))
            await self.services.notices.settle(about, reply.user, posted.id)
            return
        powers = self.dispatcher.sender.powers(channel, parent)
        screen = await self._result(reply, table, challenge, powers, invite=parent is None)
        try:
            await send_once(self.dispatcher, about, channel, screen, powers, reply.user)
        except faults.UNREACHED as error:
            log.warning("Game %d's result was not shared: %s", row.id, error)
            note = "Press again in a moment" if faults.is_passing(error) else "Here it is to pass on"
            await reply.private(replace(screen, text=f"I could not post in <#{channel}>. {note}.\n{screen.text}"))
        else:
            await reply.private(f"Shared in <#{channel}>, with nothing of the deal.")

    async def _result(
        self, reply: Reply, table: Table, challenge: Challenge, powers: Powers, *, invite: bool
    ) -> Screen:
        streak, _ = await self.services.people.streaks(reply.user)
        title, picture = standings.title(table.game, challenge), None
        if powers.files:
            card = await self.services.results.card(table, challenge, title, reply.guild, streak)
            picture = await self.services.pictures.drawn("result", paint_result, card, card.in_words())
        return results.shared(table, challenge, streak, picture, invite=invite)
