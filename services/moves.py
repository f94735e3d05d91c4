"""Playing a locked game: answering, taking back and resigning."""

import enum
from dataclasses import dataclass
from typing import Any

from db.games import Practice, Status
from engine.history import Position
from engine.prompts import Answer, IllegalAnswerError, PickOne, Prompt, refusal
from services.errors import RefusedError
from services.table import Table
from services.tables import Tables
from services.words import INTRO, unseen_tip


class Undo(enum.Enum):
    NOTHING = enum.auto()
    FREE = enum.auto()
    PRACTICE = enum.auto()  # crosses a reveal, so the game stops counting
    FORBIDDEN = enum.auto()


@dataclass(frozen=True)
class Caution:
    """Why a choice is confirmed first, with its full text and its proposed payments."""

    choice: str
    payments: list[str]
    warning: str | None
    reveals: bool


def pending(table: Table) -> tuple[Position[Any], Prompt]:
    """The position and its open question. Refuses a game that is not in play."""
    if table.row.status == Status.SETUP:
        raise RefusedError("This game is still being set up. Press Start first; `/board` shows the button.")
    if table.position is None or table.position.prompt is None:
        raise RefusedError("That game has ended. `/play` starts a new one.")
    return table.position, table.position.prompt


def undo_kind(table: Table) -> Undo:
    press = table.position.last_press() if table.position else None
    if press is None:
        return Undo.NOTHING
    if not press.revealing:
        return Undo.FREE
    return Undo.FORBIDDEN if table.ranked else Undo.PRACTICE


def caution(table: Table, answer: Answer, *, from_menu: bool) -> Caution | None:
    """Why the answer has to be confirmed, or None if it need not be.

    It does if the game warns of it, or if it was chosen in an action menu, where slips are easy, and cannot be undone.
    """
    position, prompt = pending(table)
    if not isinstance(prompt, PickOne) or not isinstance(answer, str) or refusal(prompt, answer):
        return None
    wording = table.game.wording
    warning = wording.warning(table.view, prompt, answer)
    if not warning and not (from_menu and prompt.menu):
        return None
    trial, reveals, payments = position.match.copy(), position.match.state.chance.reveals, []
    trial.answer(answer)
    while trial.state.chance.reveals == reveals and (asked := trial.prompt) and asked.routine and not table.row.by_hand:
        if asked.suggested is None:
            break
        payments.append(wording.describe(trial.view(), asked, asked.suggested))
        trial.answer(asked.suggested)
    revealing = trial.state.chance.reveals != reveals
    if not (warning or revealing):
        return None
    return Caution(wording.describe(table.view, prompt, answer), payments, warning, revealing)


class Moves:
    def __init__(self, tables: Tables) -> None:
        self._tables = tables

    async def answer(self, table: Table, answer: Answer, *, by_hand: bool = False) -> Table:
        position, prompt = pending(table)
        tip = unseen_tip(table.game, table.view, prompt, table.player)
        try:
            position.press(answer, by_hand=by_hand or table.row.by_hand)
        except IllegalAnswerError as error:
            raise RefusedError(str(error)) from error
        except Exception as error:
            error.add_note(f"answer: {answer!r}")
            raise
        return await self._tables.commit(table, tips_seen=[INTRO, tip.id] if tip else [INTRO])

    async def undo(self, table: Table, *, practice: bool = False) -> Table:
        """Take back the last press. Across a reveal that needs `practice`, and marks the game so."""
        position, _ = pending(table)
        kind = undo_kind(table)
        if kind is Undo.NOTHING:
            raise RefusedError("There is nothing to take back yet.")
        if kind is Undo.FORBIDDEN:
            raise RefusedError("Your last move revealed something, and a daily challenge has no practice rewind.")
        if kind is Undo.PRACTICE and not practice:
            raise RefusedError("Your last move revealed something, so only a practice game can take it back.")
        position.take_back()
        reason = table.row.practice or (Practice.REWOUND if kind is Undo.PRACTICE else "")
        return await self._tables.commit(table, practice=reason)

    async def cancel(self, table: Table) -> Table:
        position, _ = pending(table)
        if not (presses := position.cancellable()):
            raise RefusedError("There is no unfinished action that can still be cancelled.")
        position.take_back(presses)
        return await self._tables.commit(table)

    async def pay_by_hand(self, table: Table, on: bool) -> Table:
        pending(table)
        return await self._tables.commit(table, by_hand=on)

    async def resign(self, table: Table) -> Table:
        pending(table)[0].abandon()
        return await self._tables.commit(table, status=Status.RESIGNED)
