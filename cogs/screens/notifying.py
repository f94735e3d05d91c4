"""Reminders, and the choice to be pinged or reminded."""

from typing import Any

from discord import ButtonStyle

from cogs.screens import standings
from cogs.transport.ids import Op
from cogs.transport.screen import Button, Screen
from engine.game import Game
from services.reminders import Reminder

REMINDERS = "reminders"


def reminder(due: Reminder, game: Game[Any] | None, streak: int) -> Screen:
    ends = f"<t:{int(due.ends)}:R>"
    if due.challenge and game:
        lines = [f"⏳ Your attempt at **{standings.title(game, due.challenge)}** is unfinished, and it closes {ends}."]
        lines += [f"Finishing it keeps your {streak}-day streak."] if due.streak else []
        play = Button("Finish it here", Op.DAILY.id(due.challenge.id), ButtonStyle.success)
    else:
        lines = [f"🔥 Your {streak}-day streak ends {ends}. Finishing any challenge keeps it, won or lost."]
        lines.append("-# `/daily play` in your server plays its own challenge, and puts you on its leaderboard.")
        play = Button("Play today's here", Op.DAILY.id(), ButtonStyle.success)
    return Screen("\n".join(lines), rows=[[play, Button("Stop reminding me", Op.PING_ME.id(0, arg=REMINDERS))]])


def choices(*, reminders: bool, pinged: bool | None) -> Screen:
    """`pinged` is None where there is no role to take."""
    lines = [f"**Reminders: {_word(reminders)}.** A DM before your streak or an unfinished attempt runs out."]
    buttons = [_switch("Reminders", REMINDERS, reminders)]
    if pinged is None:
        lines.append("-# Openings are pinged only in a server whose host has used `/daily setup ping:True`.")
    else:
        lines.append(f"**Pings: {_word(pinged)}.** A role that is pinged when a challenge opens in this server.")
        buttons.append(_switch("Pings", "role", pinged))
    return Screen("\n".join(lines), rows=[buttons])


def _switch(label: str, what: str, on: bool) -> Button:
    style = ButtonStyle.success if on else ButtonStyle.secondary
    return Button(f"{label}: {_word(on)}", Op.PING_ME.id(int(not on), arg=what), style)


def _word(on: bool) -> str:
    return "on" if on else "off"
