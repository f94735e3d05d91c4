"""The live message of a game in play."""

from cogs.screens.board import Board, heading, player_name, top
from cogs.screens.controls import Focus, as_buttons, controls
from cogs.transport.ids import first_draft
from cogs.transport.screen import Panel, Powers, Screen
from engine.prompts import Amounts, Prompt, refusal
from services.moves import Caution, pending
from services.table import Table
from services.words import INTRO, narrate

CAUTION_COLOUR = 0xFACC48


def live(table: Table, board: Board, focus: Focus, powers: Powers) -> Screen:
    _, prompt = pending(table)
    panel = caution_panel(focus.caution) if focus.caution else _question(table, prompt, focus)
    return Screen(
        top(heading(table, table.row.clock), table.words.story, table.change.notice, board.note),
        [*board.panels, panel],
        controls(table, prompt, focus, board_button=bool(board.panels) and not powers.embeds),
        board.picture,
        [player_name(table)],
    )


def retired(table: Table) -> str | None:
    """The text that the outgoing message keeps after an automa turn: the whole of its part of the story."""
    if not table.change.earlier_clock:
        return None
    story = narrate(table.game, table.view, table.chapters[-2]) if len(table.chapters) > 1 else []
    return top(f"**{table.game.wording.short_title}** · {table.change.earlier_clock}", story, lines=40)


def caution_panel(caution: Caution) -> Panel:
    lines = [caution.choice, *caution.payments]
    if caution.warning:
        lines.append(f"⚠️ {caution.warning}")
    if caution.reveals:
        undone = "it is final" if caution.ranked else "it is final unless you make this a practice game"
        lines.append(f"{caution.stake} *It reveals something hidden, so {undone}.*".strip())
    return Panel("Are you sure?" if caution.warning else "Confirm your move", "\n".join(lines), colour=CAUTION_COLOUR)


def _question(table: Table, prompt: Prompt, focus: Focus) -> Panel:
    words, wording = table.words, table.game.wording
    if words.question is None:
        return Panel()
    lines = [*words.question.lines, *words.question.cards]
    if as_buttons(prompt) and not words.question.cards:
        lines += [f"**{label.name}**: {label.detail}" for label in words.options.values() if label.detail]
    if isinstance(prompt, Amounts) or focus.draft:
        draft = focus.draft or first_draft(prompt)
        why = refusal(prompt, draft)
        lines.append(f"⚠️ {why}" if why else f"➡️ {wording.describe(table.view, prompt, draft)}")
    if not table.player.has_seen(table.game.id, INTRO):  # a daily challenge has no set-up message to say these
        if table.player.tips:
            lines.append(f"🎯 {wording.goal}")
        if wording.notice:
            lines.append(f"*{wording.notice}*")
    if words.tip:
        lines.append(f"💡 {words.tip.text}")
    return Panel(words.question.title, "\n".join(lines))
