"""A game as an onlooker sees it: now, or at an earlier turn."""

from collections.abc import Sequence

from discord import ButtonStyle

from cogs.screens.board import Board, heading, player_name, top
from cogs.screens.controls import LOG, sheet_buttons
from cogs.screens.ending import outcome
from cogs.transport.ids import Op
from cogs.transport.screen import MAX_CHOICES, Button, Choice, Menu, Panel, Screen
from services.replays import Frame
from services.table import Table


def watching(table: Table, board: Board, buttons: Sequence[Button]) -> Screen:
    name, question = player_name(table), table.words.question
    if question is None:
        panel = Panel(text=f"The game has ended: {name} {outcome(table.row)}.")
    else:
        panel = Panel(text="\n".join([f"{name} is asked: **{question.title}**", *question.lines, *question.cards]))
    sheets = sheet_buttons(table, [*table.game.wording.sheets[:4], LOG])
    text = top(f"👀 {heading(table, table.row.clock)}", table.words.story, board.note)
    return Screen(text, [*board.panels, panel], [sheets, buttons], board.picture, [name])


def replaying(table: Table, frame: Frame, board: Board, *, own: bool, deal_known: bool) -> Screen:
    game, index, last = table.row.id, frame.index, frame.last
    steps = (("First", 0), ("Previous", index - 1), ("Next", index + 1), ("Last", last))
    paging = [
        Button(label, Op.FRAME.id(game, slot, max(0, to)), disabled=to == index or not 0 <= to <= last)
        for slot, (label, to) in enumerate(steps)
    ]
    stops = sorted({stop * last // (MAX_CHOICES - 1) for stop in range(MAX_CHOICES)})
    jump = Menu(
        Op.FRAME.id(game, len(steps)), "Jump to…", [Choice(str(n), f"Turn {n}" if n else "The start") for n in stops]
    )
    again = [Button("Play this deal", Op.SAME_DEAL.id(game), ButtonStyle.primary)] if deal_known else []
    if deal_known and own and index < last:
        again.append(Button("Try again from here", Op.TRY_AGAIN.id(game, arg=index)))
    head = f"⏪ {heading(table, table.game.wording.clock(frame.scene.view))} · turn {index} of {last}"
    result = f"Result: {outcome(table.row)}." if index == last and table.row.ended else ""
    text = top(head, frame.story, result, board.note, lines=30)
    return Screen(text, board.panels, [paging, jump, again], board.picture, [player_name(table)])
