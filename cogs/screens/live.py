"""The live message of a game in play."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from cogs.screens.board import Board, heading, player_name, top
from cogs.screens.controls import Focus, as_buttons, controls
from cogs.screens.lines import MOST_LINES, height, latest_that_fit
from cogs.screens.puzzles import task
from cogs.screens.standings import who_may_see
from cogs.transport.ids import first_draft
from cogs.transport.screen import Panel, Powers, Screen
from db.games import Sharing
from engine.forms import Form
from engine.history import since_last_press, snapshots
from engine.prompts import Amounts, Prompt, refusal
from engine.state import Event
from services.moves import Caution, pending
from services.table import Table
from services.uploads import CardPage
from services.words import INTRO, narrate

CAUTION_COLOUR = 0xFACC48


def live(table: Table, board: Board, focus: Focus, powers: Powers) -> Screen:
    _, prompt = pending(table)
    panel = caution_panel(focus.caution) if focus.caution else _question(table, prompt, focus, board.cards)
    text = _top(table, board, panel)
    if not focus.caution:
        panel = replace(panel, text="\n".join(filter(None, [panel.text, *_teaching(table)])))
    return Screen(
        text,
        [*board.panels, panel],
        controls(table, prompt, focus, board_button=bool(board.panels) and not powers.embeds, cards=board.cards),
        board.picture,
        [player_name(table)],
    )


def _top(table: Table, board: Board, panel: Panel) -> str:
    """Beside a picture, only what changed since the last press. As text, all since the last snapshot."""
    head = "\n".join(filter(None, [heading(table, table.row.clock), task(table)]))
    notes = table.change.notice, board.note
    if board.picture is None:
        return top(head, table.words.story, *notes)
    story = narrate(table.game, table.view, since_last_press(table.steps))
    room = MOST_LINES - sum(map(height, (head, *notes, panel.title, panel.text)))
    return top(head, story, *notes, lines=latest_that_fit(story, room))


def retired(table: Table, events: Sequence[Event] | None = None) -> str | None:
    """The text of the message that an automa turn leaves as a snapshot: the `events` that led to its picture."""
    if not table.change.earlier_clock:
        return None
    story = narrate(table.game, table.view, [[], *snapshots(table.steps)][-2] if events is None else events)
    return top(f"**{table.game.wording.short_title}** · {table.change.earlier_clock}", story, lines=40)


def caution_panel(caution: Caution) -> Panel:
    lines = [caution.choice, *caution.payments]
    if caution.warning:
        lines.append(f"⚠️ {caution.warning}")
    if caution.reveals:
        undone = "it is final" if caution.ranked else "it is final unless you make this a practice game"
        if caution.puzzle:
            undone = "undoing it counts as a further try"
        lines.append(f"{caution.stake} *It reveals something hidden, so {undone}.*".strip())
    return Panel("Are you sure?" if caution.warning else "Confirm your move", "\n".join(lines), colour=CAUTION_COLOUR)


def _question(table: Table, prompt: Prompt, focus: Focus, cards: CardPage | None) -> Panel:
    words = table.words
    if words.question is None:
        return Panel()
    lines = [*words.question.lines, *(() if cards else words.question.cards)]
    lines += [move.line for move in words.combined.values() if move.line]
    if as_buttons(prompt) and not (cards or words.question.cards):
        labels = (words.options[option] for option in words.listed)
        lines += [f"**{label.name}**: {label.detail}" for label in labels if label.detail]
    if isinstance(prompt, Form):
        lines += [f"⚠️ {fault}" for fault in focus.faults.splitlines()]
    elif isinstance(prompt, Amounts) or focus.draft:
        draft = focus.draft or first_draft(prompt)
        why = refusal(prompt, draft)
        lines.append(f"⚠️ {why}" if why else f"➡️ {table.game.wording.describe(table.view, prompt, draft)}")
    return Panel(words.question.title, "\n".join(lines), cards.picture if cards else None)


def _teaching(table: Table) -> Iterator[str]:
    """What a player is told only once."""
    wording = table.game.wording
    unplayed = not table.steps[0].number and not any(said.pressed for step in table.steps for said in step.answers)
    if table.challenge and table.row.sharing == Sharing.MEMBERS and unplayed:
        yield f"👀 {who_may_see(table.challenge)}"
    if not table.player.has_seen(table.game.id, INTRO):  # a daily challenge has no set-up message to say these
        if table.player.tips and not table.row.puzzle:
            yield f"🎯 {wording.goal}"
        if wording.notice:
            yield f"*{wording.notice}*"
    if table.words.tip:
        yield f"💡 {table.words.tip.text}"
