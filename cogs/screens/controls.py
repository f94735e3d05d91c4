"""A prompt as menus and buttons."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from discord import ButtonStyle

from cogs.transport.ids import Op, first_draft, pack_answer
from cogs.transport.screen import MAX_BUTTONS, MAX_CHOICES, MAX_ROWS, Button, Choice, Menu, Row, button_rows
from engine.forms import Form
from engine.names import counted
from engine.prompts import Amounts, Answer, PickOne, PickSome, Prompt, is_menu, refusal, verb_of
from engine.wording import page_id
from services.moves import Caution, Undo, undo_kind
from services.table import Table
from services.uploads import CardPage

MOST_AS_BUTTONS = 4
SHEET_BUTTONS = 2
NEXT_PAGE = ">page "
LOG, TEXT_BOARD = "Log", "Board"
"""Keys of the sheets that every game has."""


@dataclass(frozen=True)
class Focus:
    """What the player is looking at, which is no part of the game: a page, a draft, a choice to confirm.

    typed, faults: a refused form, packed for an id, and a line for each of its wrong fields.
    """

    menu: int = 0
    page: int = 0
    draft: Answer | None = None
    caution: Caution | None = None
    cards: int = 0
    typed: str = ""
    faults: str = ""


def control(table: Table, op: Op, arg: object = "") -> str:
    return op.id(table.row.id, table.row.revision, arg)


def confirmation(label: str, yes: str, style: ButtonStyle = ButtonStyle.danger) -> list[Button]:
    """The two buttons of a private question."""
    return [Button(label, yes, style), Button("Back", Op.DISMISS.id())]


def as_buttons(prompt: Prompt) -> bool:
    return isinstance(prompt, PickOne) and not prompt.menu and len(prompt.options) <= MOST_AS_BUTTONS


def sheet_buttons(table: Table, keys: Sequence[str]) -> list[Button]:
    return [Button(table.game.wording.title_of(key), Op.SHEET.id(table.row.id, arg=page_id(key))) for key in keys]


def controls(
    table: Table, prompt: Prompt, focus: Focus, *, board_button: bool = False, cards: CardPage | None = None
) -> list[Row]:
    if focus.caution:
        return [_caution_buttons(table, focus.caution, str(focus.draft))]
    draft = first_draft(prompt) if focus.draft is None else focus.draft
    tools = _tools(table, prompt, board_button)
    if isinstance(prompt, Form):
        label = "Correct the numbers" if focus.faults else "Enter the numbers"
        return [[Button(label, control(table, Op.OPEN_FORM, focus.typed), ButtonStyle.primary)], tools]
    if isinstance(prompt, Amounts) and isinstance(draft, dict):
        menus, buttons = _amounts(table, prompt, draft)
    elif isinstance(prompt, PickSome):
        menus, buttons = _several(table, prompt, tuple(draft), focus.page)
    elif is_menu(prompt):
        menus, buttons = _actions(table, focus)
    else:
        menus, buttons = _one(table, focus)
    if cards and cards.pages > 1:
        turn = control(table, Op.CARDS_PAGE, f"{cards.number + 1}/{pack_answer(prompt, draft)}")
        buttons.insert(0, Button(f"Next page of cards ({cards.number + 1} of {cards.pages})", turn))
    rows: list[Row] = [*menus, *button_rows(buttons), tools]
    return rows if len(rows) <= MAX_ROWS else [*menus, *button_rows([*buttons, *tools])][:MAX_ROWS]


def page_of(options: Sequence[str], page: int) -> Sequence[str]:
    first = page % _pages(len(options), MAX_CHOICES) * MAX_CHOICES
    return options[first : first + MAX_CHOICES]


def _pages(count: int, size: int) -> int:
    return -(-count // size)


def _caution_buttons(table: Table, caution: Caution, option: str) -> list[Button]:
    buttons = [Button("Confirm", control(table, Op.CONFIRM, option), ButtonStyle.success)]
    if caution.payments:
        buttons.append(Button("Pay by hand", control(table, Op.CONFIRM_BY_HAND, option)))
    return [*buttons, Button("Back", control(table, Op.BACK))]


def _tools(table: Table, prompt: Prompt, board_button: bool) -> list[Button]:
    presses = table.position.cancellable() if table.position else 0
    undo, buttons = undo_kind(table), []
    if presses:
        buttons.append(Button("Cancel", control(table, Op.CANCEL)))
    if undo in (Undo.FREE, Undo.PRACTICE) and presses != 1:
        further = "Undo (a further try)" if table.row.puzzle else "Undo further (practice)"
        buttons.append(Button("Undo" if undo is Undo.FREE else further, control(table, Op.UNDO)))
    sheets = [*table.game.wording.sheets, LOG]
    if board_button:
        sheets.insert(0, TEXT_BOARD)
    last = [Button("Hint", Op.HINT.id(table.row.id))] if table.game.has_coach and not table.ranked else []
    if (is_menu(prompt) and not table.game.is_companion) or (prompt.routine and table.row.by_hand):
        label = f"Pay by hand: {'on' if table.row.by_hand else 'off'}"
        last.append(Button(label, control(table, Op.PAY, int(not table.row.by_hand))))
    room = min(SHEET_BUTTONS, MAX_BUTTONS - len(buttons) - len(last))
    return [*buttons, *sheet_buttons(table, sheets[:room]), *last]


def _option_button(table: Table, option: str) -> Button:
    return Button(table.words.options[option].name, control(table, Op.ANSWER, option), ButtonStyle.primary)


def _choices(table: Table, options: Sequence[str], chosen: Sequence[str] = ()) -> list[Choice]:
    labels = table.words.options
    return [Choice(option, labels[option].name, labels[option].detail, option in chosen) for option in options]


def _menu(table: Table, number: int, title: str, options: Sequence[str], focus: Focus) -> Menu:
    if len(options) <= MAX_CHOICES:
        return Menu(control(table, Op.MENU, number), title, _choices(table, options))
    if all(table.words.options[option].group for option in options):
        return _grouped_menu(table, number, title, options, focus.page if focus.menu == number else 0)
    size = MAX_CHOICES - 1
    pages = _pages(len(options), size)
    page = focus.page % pages if focus.menu == number else 0
    following = (page + 1) % pages
    turn = Choice(f"{NEXT_PAGE}{following}", "More…", f"Show page {following + 1} of {pages}")
    choices = [*_choices(table, options[page * size : (page + 1) * size]), turn]
    return Menu(control(table, Op.MENU, number), f"{title} (page {page + 1} of {pages})", choices)


def _grouped_menu(table: Table, number: int, title: str, options: Sequence[str], page: int) -> Menu:
    """Page 0 has a line for each group, then as many of the best options as fit. Each further page is a group."""
    groups: dict[str, list[str]] = {}
    for option in options:
        groups.setdefault(table.words.options[option].group, []).append(option)
    size = MAX_CHOICES - 1
    pages = [
        (f"{name}, more" if first else name, members[first : first + size])
        for name, members in sorted(groups.items())
        for first in range(0, len(members), size)
    ]
    if 0 < page <= len(pages):
        title, members = pages[page - 1]
        choices = [*_choices(table, members), Choice(f"{NEXT_PAGE}0", "Back")]
    else:
        choices = [
            Choice(f"{NEXT_PAGE}{n}", f"{name}…", f"Show its {counted(len(members), 'choice')}")
            for n, (name, members) in enumerate(pages, 1)
        ]
        choices += _choices(table, options[: MAX_CHOICES - len(choices)])
    return Menu(control(table, Op.MENU, number), title, choices)


def _one(table: Table, focus: Focus) -> tuple[list[Menu], list[Button]]:
    listed = table.words.listed
    loose = [option for option in listed if len(listed) <= MOST_AS_BUTTONS or table.words.has_button(option)]
    rest = [option for option in listed if option not in loose]
    parts = [rest[:MAX_CHOICES], rest[MAX_CHOICES:]] if len(rest) <= 2 * MAX_CHOICES else [rest]  # spares a page turn
    titles = ("Other choices" if loose else table.words.title, "More choices")
    menus = [_menu(table, number, titles[number], part, focus) for number, part in enumerate(parts) if part]
    return menus, [_option_button(table, option) for option in loose]


def _actions(table: Table, focus: Focus) -> tuple[list[Menu], list[Button]]:
    titles = {verb.id: verb.menu for verb in table.game.wording.verbs}
    groups: dict[str | None, list[str]] = {title: [] for title in (*titles.values(), None)}
    for option in table.words.listed:
        groups[None if table.words.has_button(option) else titles[verb_of(option)]].append(option)
    loose = groups.pop(None)
    listed = [(title or "", options) for title, options in groups.items() if options]
    room = (MAX_ROWS - 1 - len(listed)) * MAX_BUTTONS
    if len(loose) > room:  # rather in the last menu than out of reach
        title, options = listed.pop() if listed else ("More actions", [])
        room = (MAX_ROWS - 2 - len(listed)) * MAX_BUTTONS
        listed, loose = [*listed, (title, options + loose[room:])], loose[:room]
    menus = [_menu(table, number, title, options, focus) for number, (title, options) in enumerate(listed)]
    return menus, [_option_button(table, option) for option in loose]


def _shortcuts(table: Table, prompt: Prompt, extras: Mapping[str, Answer | None]) -> dict[str, str]:
    """Packed legal answers and their labels; the game's own come first and win."""
    found: dict[str, str] = {}
    for label, answer in [*(table.words.question.shortcuts.items() if table.words.question else ()), *extras.items()]:
        if answer is not None and not refusal(prompt, answer):
            found.setdefault(pack_answer(prompt, answer), label)
    return found


def _several(table: Table, prompt: PickSome, draft: tuple[str, ...], page: int) -> tuple[list[Menu], list[Button]]:
    options = list(table.words.options)
    shortcuts = _shortcuts(table, prompt, {"None": (), "Take the suggestion": prompt.suggested})
    buttons = [
        Button(label, control(table, Op.ANSWER, packed), ButtonStyle.primary) for packed, label in shortcuts.items()
    ]
    least = max(1, prompt.least)
    title = f"{table.words.title} (pick {least if least == prompt.most else f'{least} to {prompt.most}'})"
    if len(options) <= MAX_CHOICES:
        return [Menu(control(table, Op.PICK), title, _choices(table, options), least, prompt.most)], buttons
    # Too many for one menu: picks gather in the controls' ids until Done.
    pages, packed, shown = _pages(len(options), MAX_CHOICES), pack_answer(prompt, draft), page_of(options, page)
    page %= pages
    title = f"{title} (page {page + 1} of {pages})"
    menu = Menu(control(table, Op.DRAFT, f"{page}/{packed}"), title, _choices(table, shown, draft), 0, len(shown))
    done = Button(
        f"Done ({len(draft)} chosen)",
        control(table, Op.CONFIRM, packed),
        ButtonStyle.success,
        bool(refusal(prompt, draft)),
    )
    return [menu], [done, Button("Next page", control(table, Op.PAGE, f"{(page + 1) % pages}/{packed}")), *buttons]


def _amounts(table: Table, prompt: Amounts, draft: dict[str, int]) -> tuple[list[Menu], list[Button]]:
    packed, menus = pack_answer(prompt, draft), []
    for index, (name, limit) in enumerate(prompt.limits.items()):
        label = table.words.options[name]
        first = max(1, min(draft[name] - 11, limit - 23))  # both ends, and a window round the present amount
        values = sorted({0, *range(first, min(limit, first + 23)), limit})
        choices = [
            Choice(str(n), f"{label.name}: {n}", label.detail if n == draft[name] else "", n == draft[name])
            for n in values
        ]
        menus.append(Menu(control(table, Op.COUNTER, f"{index}/{packed}"), label.name, choices))
    shortcuts = _shortcuts(table, prompt, {"Take the suggestion": prompt.suggested})
    confirm = Button("Confirm", control(table, Op.CONFIRM, packed), ButtonStyle.success, bool(refusal(prompt, draft)))
    others = [
        Button(label, control(table, Op.ANSWER, answer)) for answer, label in shortcuts.items() if answer != packed
    ]
    return menus, [confirm, *others[:3]]
