"""The message that opens a game: its goal, and the set-up choices."""

from discord import ButtonStyle

from cogs.screens.board import heading, player_name
from cogs.screens.controls import control
from cogs.transport.ids import Op
from cogs.transport.screen import Button, Choice, Menu, Panel, Screen
from engine import packs
from engine.names import clip
from services.table import Table

MOST_TO_CYCLE = 3
MOST_DETAIL = 700


def setup(table: Table) -> Screen:
    game, chosen = table.game, table.options
    lines, menus, toggles = [game.wording.goal, ""], [], []
    for setting in game.settings(table.pack):
        ids, label = list(setting.choices), setting.choices[chosen[setting.id]]
        detail = f" · {clip(label.detail, MOST_DETAIL)}" if label.detail else ""
        lines.append(f"**{setting.name}:** {label.name}{detail}")
        if len(ids) <= MOST_TO_CYCLE:
            following = ids[(ids.index(chosen[setting.id]) + 1) % len(ids)]
            toggles.append(Button(f"{setting.name}: {label.name}", control(table, Op.SET, f"{setting.id}={following}")))
        else:
            choices = [
                Choice(choice, f"{setting.name}: {shown.name}", _first_line(shown.detail), choice == chosen[setting.id])
                for choice, shown in setting.choices.items()
            ]
            menus.append(Menu(control(table, Op.SET, setting.id), setting.name, choices))
    if table.pack and table.pack != packs.stock(game):
        lines += ["", f"*Played with the pack “{table.pack.name}”. `/rules` lists what is reconstructed.*"]
    elif game.wording.notice:
        lines += ["", f"*{game.wording.notice}*"]
    start = "Quick start" if chosen == game.options(table.pack) else "Start"
    last = [Button(start, control(table, Op.START), ButtonStyle.success), Button("Cancel", control(table, Op.CALL_OFF))]
    panel = Panel(game.wording.title, "\n".join(lines))
    return Screen(heading(table, "set-up"), [panel], [*menus, toggles, last], user_texts=[player_name(table)])


def _first_line(text: str) -> str:
    return text.partition("\n")[0]
