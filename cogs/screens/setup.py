"""The message that opens a game: its goal, and the set-up choices, in pages if they need more than five rows."""

from collections.abc import Mapping, Sequence

from discord import ButtonStyle

from cogs.screens.board import heading, player_name
from cogs.screens.controls import control
from cogs.transport.ids import Op, short_id
from cogs.transport.screen import (
    MAX_BUTTONS,
    MAX_CHOICES,
    MAX_ROWS,
    Button,
    Choice,
    Menu,
    Panel,
    Row,
    Screen,
    button_rows,
)
from engine import packs
from engine.game import Setting
from engine.names import clip
from services.table import Table

MOST_TO_CYCLE = 3
MOST_DETAIL = 700


def setup(table: Table, page: int = 0) -> Screen:
    game, chosen = table.game, table.options
    pages = _pages(table)
    page %= len(pages)
    usual = chosen == game.options(table.pack)
    remembered = not usual and table.row.revision == 0
    start = "Quick start" if usual or remembered else "Start"
    last = [Button(start, control(table, Op.START), ButtonStyle.success)]
    if len(pages) > 1:
        turn = "More options" if page + 1 < len(pages) else "Main options"
        last.append(Button(turn, control(table, Op.SETUP_PAGE, page + 1)))
    last.append(Button("Cancel", control(table, Op.CALL_OFF)))
    lines = [
        game.wording.goal,
        "\n*As in your last game:*" if remembered else "",
        *_choices_made(pages, page, chosen),
        *_notice(table),
    ]
    presets = [Button(f"▶ {one.name}", control(table, Op.PRESET, one.id), ButtonStyle.primary) for one in game.presets]
    rows = [*_controls(table, pages[page]), presets if page == 0 else [], last]
    panel = Panel(game.wording.title, "\n".join(lines))
    return Screen(heading(table, "set-up"), [panel], rows, user_texts=[player_name(table)])


def _pages(table: Table) -> list[list[Setting]]:
    """The settings by page. Each leaves a row for Start; the first has no rare one, and leaves a row for presets."""
    pages: list[list[Setting]] = [[]]
    for setting in sorted(table.game.settings(table.pack), key=lambda setting: setting.rare):
        first = len(pages) == 1
        room = MAX_ROWS - 2 if first and table.game.presets else MAX_ROWS - 1
        if (setting.rare and first) or _rows_needed([*pages[-1], setting]) > room:
            pages.append([])
        pages[-1].append(setting)
    return pages


def page_with(table: Table, setting_id: str) -> int:
    pages = _pages(table)
    return next((number for number, page in enumerate(pages) if any(one.id == setting_id for one in page)), 0)


def _is_button(setting: Setting) -> bool:
    return len(setting.choices) <= MOST_TO_CYCLE


def _rows_needed(settings: Sequence[Setting]) -> int:
    menus = sum(len(range(0, len(setting.choices), MAX_CHOICES)) for setting in settings if not _is_button(setting))
    return menus + len(range(0, sum(map(_is_button, settings)), MAX_BUTTONS))


def _choices_made(pages: Sequence[Sequence[Setting]], page: int, chosen: Mapping[str, str]) -> list[str]:
    """This page's choices in full, then by name those of other pages that are not the default."""
    lines = []
    for setting in pages[page]:
        label = setting.choices[chosen[setting.id]]
        detail = f" · {clip(label.detail, MOST_DETAIL)}" if label.detail else ""
        lines.append(f"**{setting.name}:** {label.name}{detail}")
    others = (setting for number, settings in enumerate(pages) if number != page for setting in settings)
    changed = (setting for setting in others if chosen[setting.id] != setting.default)
    return lines + [f"**{setting.name}:** {setting.choices[chosen[setting.id]].name}" for setting in changed]


def _notice(table: Table) -> list[str]:
    if table.pack and table.pack != packs.stock(table.game):
        return ["", f"*Played with the pack “{table.pack.name}”. `/rules` lists what is reconstructed.*"]
    return ["", f"*{table.game.wording.notice}*"] if table.game.wording.notice else []


def _controls(table: Table, settings: Sequence[Setting]) -> list[Row]:
    menus = [menu for setting in settings if not _is_button(setting) for menu in _menus(table, setting)]
    return [*menus, *button_rows([_button(table, setting) for setting in settings if _is_button(setting)])]


def _button(table: Table, setting: Setting) -> Button:
    """It shows the present choice, and a press makes the next."""
    ids, chosen = list(setting.choices), table.options[setting.id]
    following = ids[(ids.index(chosen) + 1) % len(ids)]
    return Button(
        f"{setting.name}: {setting.choices[chosen].name}", control(table, Op.SET, f"{setting.id}={short_id(following)}")
    )


def _menus(table: Table, setting: Setting) -> list[Menu]:
    """A long list goes on in further menus, whose ids end in their number so that they differ."""
    chosen = table.options[setting.id]
    choices = [
        Choice(short_id(choice), f"{setting.name}: {shown.name}", shown.detail.partition("\n")[0], choice == chosen)
        for choice, shown in setting.choices.items()
    ]
    first, *rest = (choices[start : start + MAX_CHOICES] for start in range(0, len(choices), MAX_CHOICES))
    more = (
        Menu(control(table, Op.SET, f"{setting.id}={number}"), f"{setting.name}: more…", part)
        for number, part in enumerate(rest, 2)
    )
    return [Menu(control(table, Op.SET, setting.id), setting.name, first), *more]
