"""Presses that answer the live message's question, or prepare an answer."""

from cogs.commands.base import FeatureCog
from cogs.commands.presses import with_current_table
from cogs.dispatcher import pressed
from cogs.screens.controls import NEXT_PAGE, Focus, page_of
from cogs.transport.ids import Op, Press, number, unpack_answer
from cogs.transport.reply import Reply
from engine.prompts import Amounts, Answer, PickSome, Prompt
from services.errors import RefusedError
from services.moves import caution, pending
from services.table import Table
from services.tables import MOVED_ON


class Answers(FeatureCog):
    @pressed(
        Op.ANSWER,
        Op.MENU,
        Op.CONFIRM,
        Op.CONFIRM_BY_HAND,
        Op.PICK,
        Op.DRAFT,
        Op.PAGE,
        Op.COUNTER,
        Op.BACK,
        Op.PAY,
        Op.CARDS_PAGE,
    )
    @with_current_table
    async def _press(self, reply: Reply, press: Press, table: Table) -> None:
        moves = self.services.moves
        if press.op is Op.PAY:
            await self.live_messages.after_press(reply, await moves.pay_by_hand(table, press.arg == "1"))
        elif isinstance(meant := _meaning(table, press), Focus):
            await self.live_messages.after_press(reply, table, meant)
        else:
            moved = await moves.answer(table, meant, by_hand=press.op is Op.CONFIRM_BY_HAND)
            await self.live_messages.after_press(reply, moved)


def _meaning(table: Table, press: Press) -> Answer | Focus:
    """The answer that a press gives, or else what it brings into view."""
    _, prompt = pending(table)
    if press.op is Op.BACK:
        return Focus()
    if press.op is Op.CARDS_PAGE:
        page, _, packed = press.arg.partition("/")
        draft = unpack_answer(prompt, packed)
        return Focus(draft=None if isinstance(draft, str) else draft, cards=number(page))
    if press.op is Op.PICK:
        return press.values
    if press.op in (Op.DRAFT, Op.PAGE, Op.COUNTER):
        return _drafted(table, prompt, press)
    if press.op is Op.MENU and press.value.startswith(NEXT_PAGE):
        return Focus(number(press.arg), number(press.value.removeprefix(NEXT_PAGE)))
    answer = unpack_answer(prompt, press.value)
    if press.op in (Op.ANSWER, Op.MENU) and (why := caution(table, answer, from_menu=press.op is Op.MENU)):
        return Focus(draft=answer, caution=why)
    return answer


def _drafted(table: Table, prompt: Prompt, press: Press) -> Focus:
    first, _, packed = press.arg.partition("/")
    index, draft = number(first), unpack_answer(prompt, packed)
    if isinstance(prompt, PickSome) and isinstance(draft, tuple):
        if press.op is Op.DRAFT:
            shown = page_of(list(table.words.options), index)
            draft = tuple(option for option in prompt.options if option in (press.values if option in shown else draft))
        return Focus(page=index, draft=draft)
    if isinstance(prompt, Amounts) and isinstance(draft, dict) and index < len(draft):
        return Focus(draft=draft | {prompt.options[index]: number(press.value)})
    raise RefusedError(MOVED_ON)
