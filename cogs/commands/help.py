"""`/help`: what the bot does, and a button that starts each game."""

from dataclasses import replace

from discord import ButtonStyle, app_commands

from cogs.commands.base import FeatureCog
from cogs.dispatcher import pressed, served
from cogs.transport.ids import Op, Press
from cogs.transport.reply import Reply
from cogs.transport.screen import Button, Screen, button_rows

# A line for each kind of command. A test holds that every command is named.
HELP = """\
**Soloist** plays solo board games with you. It keeps the rules, runs the opponent and saves every move.
{games}

**Play** · A button below starts a game at once; `/play` lets you set it up. Moves can be typed too, such as {verb} \
or `/move`.
**Two minutes** · `/puzzle` is a game to win from its last moves, with a new one every day.
**With the box** · `/companion` runs the automa and the score for the real game on your table.
**Your games** · `/board`, `/undo`, `/resign`, `/shelve`, and `/games` to find them all.
**Learn** · `/rules`, `/card`, `/log`, `/hint` for the coach's advice, and `/review` after a game.
**Together** · `/daily play`, `/challenge create`, `/leaderboard`, `/watch`, `/share`, `/replay`.
**You** · `/stats`, `/settings`, `/export`, `/forget-me`.
**Server** · `/daily setup` posts a challenge thread every day, and `/pack add` takes your own cards."""
PRIVACY = "-# I store your Discord id, name, settings and games, until you use `/forget-me`."


class Help(FeatureCog):
    @app_commands.command(description="Start a game, and see what I can do")
    @served
    async def help(self, reply: Reply) -> None:
        games = list(self.offered_games())
        titles = "\n".join(f"- **{game.wording.title}** (`{game.id}`)" for game in games)
        text = HELP.format(games=titles, verb=f"`/{games[0].id} {games[0].wording.verbs[0].id}`")
        policy = self.dispatcher.policy.privacy_url
        text += f"\n{PRIVACY}" + (f" [Privacy policy](<{policy}>)" if policy else "")
        starts = [
            Button(f"Play {game.wording.short_title}", Op.NEW_GAME.id(arg=game.id), ButtonStyle.success)
            for game in games
        ]
        await reply.private(Screen(text, rows=button_rows(starts)))

    @pressed(Op.NEW_GAME)
    async def _new_game(self, reply: Reply, press: Press) -> None:
        """Deal a game with the usual set-up, so that the next press is a move."""
        deal = await self.services.lobby.deal(self.services.catalog.named(press.arg), None, None)
        await self.delivery.game_threads.start(reply, replace(deal, options={}))
