"""A game as an onlooker sees it: now, or at an earlier turn."""

from collections.abc import Sequence
from typing import Any

from discord import ButtonStyle

from cogs.screens.board import Board, heading, player_name, top
from cogs.screens.controls import LOG, sheet_buttons
from cogs.screens.ending import look_back_buttons, outcome
from cogs.transport.ids import Op
from cogs.transport.screen import Button, Choice, Menu, Panel, Row, Screen, button_rows
from engine.game import Game
from services.frames import Frame
from services.table import Table
from services.text import paged

MISSED_ROOM = 1700


def watching(table: Table, board: Board, buttons: Sequence[Button]) -> Screen:
    name, question = player_name(table), table.words.question
    if question is None:
        panel = Panel(text=f"The game has ended: {name} {outcome(table.row)}.")
    else:
        panel = Panel(text="\n".join([f"{name} is asked: **{question.title}**", *question.lines, *question.cards]))
    sheets = sheet_buttons(table, [*table.game.wording.sheets[:4], LOG])
    text = top(f"👀 {heading(table, table.row.clock)}", table.words.story, board.note)
    return Screen(text, [*board.panels, panel], [sheets, buttons], board.picture, [name])


def missed(table: Table, log: Sequence[str], start: int) -> tuple[Screen, int]:
    """A page of the log from that line, and the line that it ends before."""
    page = paged((" ".join(line.splitlines()) for line in log[start:]), MISSED_ROOM)[0]
    end = start + len(page.splitlines())
    more = [Button(f"Go on ({len(log) - end} more)", Op.MISSED.id(table.row.id, end, "on"))] if log[end:] else []
    panel = Panel("Since you last looked", page or "Nothing has happened.")
    return Screen(f"👀 {heading(table, table.row.clock)}", [panel], [more], user_texts=[player_name(table)]), end


def replaying(table: Table, frame: Frame, board: Board, *, own: bool, deal_known: bool) -> Screen:
    game, index, last = table.row.id, frame.index, frame.last
    again = [Button("Play this deal", Op.SAME_DEAL.id(game), ButtonStyle.primary)] if deal_known else []
    if deal_known and own and index < last:
        again.append(Button("Try again from here", Op.TRY_AGAIN.id(game, arg=index)))
    if table.row.ended and not table.row.puzzle:
        again += look_back_buttons(table)
    if table.row.ended and table.row.challenge and not own:
        again.append(Button("Compare with me", Op.COMPARE.id(table.row.challenge, arg=game)))
    head = f"⏪ {heading(table, table.game.wording.clock(frame.scene.view))} · {frame.count}"
    result = f"Result: {outcome(table.row)}." if index == last and table.row.ended else ""
    text = top(head, frame.story, result, board.note, lines=30)
    return Screen(
        text, board.panels, [*_paging(Op.FRAME, game, frame), *button_rows(again)], board.picture, [player_name(table)]
    )


def coach_playing(game: Game[Any], frame: Frame, board: Board, op: Op, subject: int) -> Screen:
    """A turn of the coach's game. `op` and `subject` name its deal, as in the button that opened it."""
    clock, result = game.wording.clock(frame.scene.view), game.result(frame.scene.view)
    head = f"🎓 **{game.wording.short_title}** · {clock} · the coach's game · {frame.count}"
    note = "The coach knew no more of the deal than a player does. Here “you” is the coach."
    if frame.index == frame.last:
        note = f"Result: the coach {'won' if result.won else 'lost'}, {result.brief}."
    story = Panel(text="\n".join(frame.story))
    panels = [*board.panels, story] if frame.story else board.panels
    return Screen(top(head, (), note, board.note), panels, _paging(op, subject, frame), board.picture)


def _paging(op: Op, subject: int, frame: Frame) -> list[Row]:
    index, last = frame.index, frame.last
    steps = (("First", 0), ("Previous", index - 1), ("Next", index + 1), ("Last", last))
    buttons = [
        Button(label, op.id(subject, slot, max(0, to)), disabled=to == index or not 0 <= to <= last)
        for slot, (label, to) in enumerate(steps)
    ]
    choices = [Choice(str(stop.index), stop.clock, stop.happened) for stop in frame.stops]
    return [buttons, Menu(op.id(subject, len(steps)), "Jump to…", choices)] if choices else [buttons]
