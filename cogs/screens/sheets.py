"""A game's lists that open on request, such as its hand or its log, a page at a time."""

from collections.abc import Sequence
from dataclasses import replace

from discord import ButtonStyle

from cogs.screens.controls import SHEET_BUTTONS
from cogs.transport.ids import Op
from cogs.transport.screen import Button, Panel, Row, Screen, button_rows
from engine.wording import page_id
from services.table import Table
from services.uploads import CardPage, Upload


def text_sheet(table: Table, key: str, pages: Sequence[str], page: int) -> Screen:
    page = min(page, len(pages) - 1)
    panel = Panel(_title(table, key, page, len(pages)), pages[page] or "Nothing yet.")
    return Screen(panels=[panel], rows=_rows(table, key, page, len(pages)))


def card_sheet(table: Table, key: str, cards: CardPage) -> Screen:
    """The picture is a plain attachment, which a chat shows larger than a panel's."""
    title = _title(table, key, cards.number, cards.pages)
    return Screen(f"**{title}**", rows=_rows(table, key, cards.number, cards.pages), file=cards.picture)


def in_place(table: Table, sheet: Screen, board: Upload | None) -> Screen:
    """The sheet as a page of the game's own message. One in words has the board above it."""
    close = Button("Return to the game", Op.CLOSE_SHEET.id(table.row.id), ButtonStyle.primary)
    return replace(sheet, rows=[*sheet.rows, [close]], file=sheet.file or board)


def _title(table: Table, key: str, page: int, pages: int) -> str:
    title = table.game.wording.title_of(key)
    return f"{title} (page {page + 1} of {pages})" if pages > 1 else title


def _rows(table: Table, key: str, page: int, pages: int) -> list[Row]:
    wording, game = table.game.wording, table.row.id
    turns = [("Previous", page - 1), ("Next", page + 1)] if pages > 1 else []
    paging = [
        Button(label, Op.SHEET_PAGE.id(game, slot, f"{page_id(key)}/{max(0, to)}"), disabled=not 0 <= to < pages)
        for slot, (label, to) in enumerate(turns)
    ]
    others = [other for other in wording.sheets if other != key and len(wording.sheets) >= SHEET_BUTTONS]
    tabs = [Button(wording.title_of(other), Op.SHEET_PAGE.id(game, arg=page_id(other))) for other in others]
    return [paging, *button_rows(tabs)]
