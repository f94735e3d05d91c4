"""Playing a locked game: answering, taking back and resigning."""

import enum
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from db.games import Practice, Status
from engine.history import Position
from engine.prompts import Answer, IllegalAnswerError, PickOne, Prompt, is_menu, refusal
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
    stake: str = ""
    ranked: bool = False
    puzzle: bool = False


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
    if not press.revealing or table.game.is_companion:
        return Undo.FREE
    return Undo.FORBIDDEN if table.ranked else Undo.PRACTICE


def answers_of(table: Table, answer: Answer) -> Sequence[tuple[str, Answer]]:
    """What a press gives: the answer, or all those of a combined move. Each has the key of its prompt."""
    _, prompt = pending(table)
    if isinstance(prompt, PickOne) and isinstance(answer, str) and answer not in prompt.options:
        return move.answers if (move := table.combined.get(answer)) else [(prompt.key, answer)]
    return [(prompt.key, answer)]


def warning_for(table: Table, answer: Answer) -> str | None:
    """Why the game thinks that the player may regret the answer."""
    prompt, option = pending(table)[1], answers_of(table, answer)[0][1]
    if not isinstance(prompt, PickOne) or not isinstance(option, str) or refusal(prompt, option):
        return None
    return table.game.wording.warning(table.view, prompt, option)


def caution(table: Table, answer: Answer, *, from_menu: bool) -> Caution | None:
    """Why the answer has to be confirmed, or None if it need not be.

    It does if the game warns of it, or if it is costly and final and was picked in a menu, where slips are easy.
    """
    prompt, wording, answers = pending(table)[1], table.game.wording, answers_of(table, answer)
    option = answers[0][1]
    if not table.player.confirmations or not isinstance(option, str) or refusal(prompt, option):
        return None
    warning = warning_for(table, answer)
    stake = wording.stake(table.view, prompt, option) if from_menu and is_menu(prompt) else None
    if not (warning or stake):
        return None
    payments, reveals = _try_out(table, answers)
    if not (warning or reveals):
        return None
    if answer == option:
        choice = wording.describe(table.view, prompt, option)
    else:
        label = table.combined[str(answer)].label
        choice = f"**{label.name}**: {label.detail}".removesuffix(": ")
    return Caution(choice, payments, warning, reveals, stake or "", table.ranked, bool(table.row.puzzle))


def _try_out(table: Table, answers: Sequence[tuple[str, Answer]]) -> tuple[list[str], bool]:
    """The payments that would be proposed, and whether something would be revealed. It stops short of looking at it."""
    trial, ahead, payments = pending(table)[0].match.copy(), list(answers), []
    reveals = trial.state.chance.reveals
    while trial.state.chance.reveals == reveals and (asked := trial.prompt):
        if ahead and ahead[0][0] == asked.key and not refusal(asked, ahead[0][1]):
            trial.answer(ahead.pop(0)[1])
        elif asked.routine and asked.suggested is not None and not table.row.by_hand:
            payments.append(table.game.wording.describe(trial.view(), asked, asked.suggested))
            trial.answer(asked.suggested)
        else:
            break
    return payments, trial.state.chance.reveals != reveals


class Moves:
    def __init__(self, tables: Tables) -> None:
        self._tables = tables

    async def answer(self, table: Table, answer: Answer, *, by_hand: bool = False) -> Table:
        """Give an option, a combined move's id or any other answer. An unconfirmed warning follows the move."""
        warning = None if table.player.confirmations else warning_for(table, answer)
        notice = f"Before that move: {warning}" if warning else ""
        return await self.answer_all(table, answers_of(table, answer), by_hand=by_hand, notice=notice)

    async def answer_all(
        self, table: Table, answers: Sequence[tuple[str, Answer]], *, by_hand: bool = False, notice: str = ""
    ) -> Table:
        """Give several answers as one press, each with the key of its prompt."""
        position, prompt = pending(table)
        tip = unseen_tip(table.game, table.view, prompt, table.player)
        try:
            position.press_all(answers, by_hand=by_hand or table.row.by_hand)
        except IllegalAnswerError as error:
            raise RefusedError(str(error)) from error
        except Exception as error:
            error.add_note(f"answer: {answers[0][1]!r}, then {answers[1:]!r}")
            raise
        return await self._tables.commit(table, tips_seen=[INTRO, tip.id] if tip else [INTRO], notice=notice)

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
