"""`/stats`: a person's record in all games, and a page for each."""

from dataclasses import replace

import discord
from discord import app_commands

from cogs.commands.base import FeatureCog
from cogs.dispatcher import pressed, served
from cogs.screens import progress as words
from cogs.screens import records
from cogs.transport.ids import Op, Press, number
from cogs.transport.reply import Reply
from cogs.transport.screen import Button, Panel, Screen
from render.records import paint_charts, paint_grid
from services.container import Services
from services.errors import RefusedError
from services.people import Stats as Record
from services.progress import Progress
from services.text import safe
from services.uploads import Upload


async def stats_screen(services: Services, user: int, only: str | None, *, chart: bool) -> Screen:
    """The user's record in every game, or the page of the game with the id `only`."""
    stats, games = await services.people.stats(user, only), services.catalog.games
    if not stats.tallies and not only:
        raise RefusedError("There are no finished games to count yet. `/play` starts one.")
    played = [game for game in games.values() if game.id == only or any(t.game == game.id for t in stats.tallies)]
    progress = [await services.progress.of(user, game) for game in played]
    notes = {one.game.id: words.rating_line(one) for one in progress}
    if only:
        notes[only] = f"{notes[only]}\n{words.par_line(progress[0])}".strip()
    picture = await _charts(services, stats, progress, with_par=bool(only)) if chart else None
    screen = records.own_record(services.catalog, stats, picture, notes)
    if only:
        (record,) = screen.panels
        if not stats.tallies:
            record = replace(record, text=f"{record.text}\n\n**{services.catalog.title(only)}**: no finished game yet")
        panels = [record, await _achievements(services, progress[0], pictured=chart)]
        return replace(screen, panels=panels, rows=[[Button("All games", Op.RECORD.id(arg=f"{user}/"))]])
    pages = [Button(f"{game.wording.short_title} in full", Op.RECORD.id(arg=f"{user}/{game.id}")) for game in played]
    return replace(screen, rows=[pages])


async def _charts(services: Services, stats: Record, progress: list[Progress], *, with_par: bool) -> Upload | None:
    """Ratings or, for games without levels, scores."""
    charts = list(filter(None, [words.rating_chart(progress), words.par_chart(progress[0]) if with_par else None]))
    if charts:
        alt = " ".join(map(words.chart_in_words, charts))
        return await services.pictures.picture("chart", lambda: paint_charts(charts), alt)
    if series := records.score_series(services.catalog, stats):
        return await services.pictures.chart("Recent scores (hollow: a loss)", series, ("older", "newer"))
    return None


async def _achievements(services: Services, progress: Progress, *, pictured: bool) -> Panel:
    lines, beaten, grid = words.feat_lines(progress), progress.beaten, None
    if beaten and pictured:
        levels = progress.level_names
        grid = await services.pictures.picture(
            "grid", lambda: paint_grid(levels, beaten), words.grid_in_words(progress)
        )
    elif beaten:
        lines += ["", words.grid_in_words(progress)]
    earned = sum(feat.earned_in is not None for feat in progress.feats)
    lines.append("-# Games with hints and practice games earn nothing.")
    return Panel(f"Achievements: {earned} of {len(progress.feats)}", "\n".join(lines), grid)


class Stats(FeatureCog):
    @app_commands.command(description="Your ratings, results against par, achievements and daily streak")
    @app_commands.describe(game="Leave out for all", player="A friend who shares their record; leave out for your own")
    @served
    async def stats(self, reply: Reply, game: str | None = None, player: discord.User | None = None) -> None:
        await reply.private(await self._screen(reply, player.id if player else reply.user, game))

    @pressed(Op.RECORD)
    async def _page(self, reply: Reply, press: Press) -> None:
        owner, _, game = press.arg.partition("/")
        await reply.show(await self._screen(reply, number(owner), game))

    async def _screen(self, reply: Reply, owner: int, game: str | None) -> Screen:
        people = self.services.people
        name = safe(await people.name_on_record(owner, reply.user))
        chart = reply.powers.files and not (await people.get(reply.user)).text_only
        screen = await stats_screen(
            self.services, owner, self.services.catalog.named(game).id if game else None, chart=chart
        )
        if owner == reply.user:
            return screen
        first, *rest = screen.panels
        return replace(
            screen, panels=[replace(first, title="Record", text=f"**{name}**\n{first.text}"), *rest], user_texts=[name]
        )
