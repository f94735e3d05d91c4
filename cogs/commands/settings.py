"""A person's settings, and deleting all that is stored about them."""

from discord import ButtonStyle, app_commands

from cogs.commands.base import FeatureCog
from cogs.dispatcher import pressed, served
from cogs.screens.controls import confirmation
from cogs.transport.ids import Op, Press
from cogs.transport.reply import Reply
from cogs.transport.screen import Button, Screen, button_rows
from db.players import PlayerRow

_SETTINGS = {
    "text_only": ("Text-only boards", "Boards as text instead of pictures, for screen readers and slow connections"),
    "tips": ("Tips", "Explain each kind of decision the first time it comes up"),
    "quiet": ("Quiet mode", "Edit one message instead of posting a snapshot after each automa turn"),
    "confirmations": ("Confirmations", "Ask before a move that is costly and final, or that you may regret"),
    "shares_record": ("Share my record", "Let others see your ratings, results and achievements with /stats"),
    "replays": ("Open attempts", "Let fellow members replay your challenge attempts; off closes earlier ones too"),
    "reminders": ("Reminders", "A DM before your streak or an unfinished challenge attempt runs out"),
}


def _screen(player: PlayerRow) -> Screen:
    lines, buttons = [], []
    for name, (title, meaning) in _SETTINGS.items():
        on = bool(getattr(player, name))
        lines.append(f"**{title}: {'on' if on else 'off'}.** {meaning}.")
        style = ButtonStyle.success if on else ButtonStyle.secondary
        buttons.append(Button(f"{title}: {'on' if on else 'off'}", Op.SETTING.id(int(not on), arg=name), style))
    return Screen(
        "\n".join([*lines, "-# They apply to all your games, from your next move or `/board`."]),
        rows=button_rows(buttons),
    )


class Settings(FeatureCog):
    @app_commands.command(description="Text-only boards, tips, quiet mode, confirmations, reminders and what you share")
    @app_commands.describe(**{name: meaning for name, (_, meaning) in _SETTINGS.items()})
    @served
    async def settings(
        self,
        reply: Reply,
        text_only: bool | None = None,
        tips: bool | None = None,
        quiet: bool | None = None,
        confirmations: bool | None = None,
        shares_record: bool | None = None,
        replays: bool | None = None,
        reminders: bool | None = None,
    ) -> None:
        values = (text_only, tips, quiet, confirmations, shares_record, replays, reminders)
        given = {name: on for name, on in zip(_SETTINGS, values, strict=True) if on is not None}
        people = self.services.people
        await reply.private(_screen(await (people.change(reply.person, **given) if given else people.get(reply.user))))

    @pressed(Op.SETTING)
    async def _toggle(self, reply: Reply, press: Press) -> None:
        change = {press.arg: bool(press.subject)} if press.arg in _SETTINGS else {}
        await reply.show(_screen(await self.services.people.change(reply.person, **change)))

    @app_commands.command(name="forget-me", description="Delete everything that is stored about you")
    @served
    async def forget_me(self, reply: Reply) -> None:
        text = (
            "This deletes all your games, finished or not, with your results, streak, places, titles, follows and"
            " settings. **It cannot be undone.** Messages already in Discord stay, and a daily attempt stays used"
            " until its challenge closes."
        )
        await reply.private(Screen(text, rows=[confirmation("Delete my data", Op.FORGET.id())]))

    @pressed(Op.FORGET)
    async def _forget(self, reply: Reply, _press: Press) -> None:
        follows = await self.services.following.involving(reply.user)
        await self.services.people.forget(reply.user)
        await reply.show(Screen("Your data is deleted."))
        for follow in follows:
            await self.delivery.followers.close(follow, "This game is no longer followed.")
        self.delivery.daily_threads.update_soon(reply.guild)
