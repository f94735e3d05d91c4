"""A review's pages: its progress, the overview, each finding, and what the cards earned."""

from discord import ButtonStyle

from cogs.screens.board import Board, heading, player_name, top
from cogs.screens.ending import LOST, WON, outcome
from cogs.transport.ids import Op
from cogs.transport.screen import ACCENT, Button, Choice, Menu, Panel, Row, Screen
from engine.markdown import unformatted
from engine.names import clip
from engine.review import words
from engine.review.report import Finding, Review
from services.reviews import Job
from services.table import Table
from services.text import paged
from services.uploads import Upload

_BAR = 16
_MARKS = {"mistake": "❌", "close": "❔", "best": "⭐", "good": "⭐"}
_COLOURS = {"mistake": LOST, "close": ACCENT, "best": WON, "good": WON}
_EARNINGS = "What each card earned"
_EARNINGS_NOTE = "-# Resources include all that a card's production and TR paid, less what its action used."
_EARNINGS_ROOM = 1700


def overview(table: Table, job: Job, chart: Upload | None, *, secret: bool) -> Screen:
    """Page 0. Until the review is done, it has the progress bar and the findings so far."""
    review, text, panels = job.found, [_head(table)], []
    if not job.row.done:
        filled = round(job.row.progress * _BAR)
        doing = "Playing out your decisions" if filled else "Waiting for the coach"
        text.append(f"`{'█' * filled}{'░' * (_BAR - filled)}` {job.row.progress:.0%} · {doing}…")
    if secret:
        text.append("-# Only you can see this, as the challenge is still open.")
    if review:
        lines = [_line(review, finding) for finding in review.findings]
        if job.row.done:
            panels = [Panel(text="\n".join([*words.summary(review), *lines, "", *words.luck(review)]))]
        else:
            panels = [Panel("So far", "\n".join(lines) or "No clear mistake yet.")]
        if chart is None:
            figures = ", ".join(map(str, review.expected))
            text.append(f"Expected {review.measure} by {table.game.wording.turn_name.lower()}: {figures}.")
    refresh: list[Row] = [[Button("Refresh", Op.REVIEW_PAGE.id(table.row.id, arg=0))]]
    rows = _rows(table, review, 0) if review and job.row.done else refresh
    return Screen("\n".join(text), panels, rows, chart, [player_name(table)])


def finding_page(table: Table, review: Review, page: int, board: Board, *, secret: bool) -> Screen:
    finding = review.findings[page - 1]
    title = f"{_MARKS[finding.verdict]} {words.TITLES[finding.verdict]}: {words.headline(review, finding)}"
    panel = Panel(title, "\n".join(words.explanation(review, finding)), colour=_COLOURS[finding.verdict])
    again = Op.TRY_DECISION.id(table.row.id, arg=f"{finding.step}.{finding.at}")
    buttons = [] if secret else [Button("Try again from here", again, ButtonStyle.success)]
    note = "You can try again from here once the challenge closes." if secret else ""
    text = top(_head(table), [words.moment(finding)], note, board.note)
    rows = _rows(table, review, page, buttons)
    return Screen(text, [*board.panels, panel], rows, board.picture, [player_name(table)])


def earnings_page(table: Table, review: Review, page: int) -> Screen:
    """The pages after the findings'."""
    pages = _earnings(review)
    title, text = pages[page - 1 - len(review.findings)]
    panel = Panel(title, f"{text}\n{_EARNINGS_NOTE}")
    return Screen(_head(table), [panel], _rows(table, review, page), user_texts=[player_name(table)])


def failed(table: Table, why: str) -> Screen:
    again = Button("Try the review again", Op.REVIEW.id(table.row.id))
    return Screen(f"{_head(table)}\n{why}", rows=[[again]], user_texts=[player_name(table)])


def last_page(review: Review) -> int:
    return len(review.findings) + len(_earnings(review))


def _head(table: Table) -> str:
    return f"🔍 Review · {heading(table, outcome(table.row))}"


def _line(review: Review, finding: Finding) -> str:
    played, other = (clip(unformatted(words.short(move)), 60) for move in (finding.played, finding.other))
    moves = played if finding.gain < 0 else f"{played} → **{other}**"
    asked = f"{clip(finding.question, 60)} · " if finding.question else ""
    return f"{_MARKS[finding.verdict]} **{words.headline(review, finding)}** · {finding.clock}\n-# {asked}{moves}"


def _earnings(review: Review) -> list[tuple[str, str]]:
    pages = paged(review.earnings, _EARNINGS_ROOM) if review.earnings else []
    return [
        (f"{_EARNINGS} ({number} of {len(pages)})" if pages[1:] else _EARNINGS, text)
        for number, text in enumerate(pages, 1)
    ]


def _rows(table: Table, review: Review, page: int, more: list[Button] | None = None) -> list[Row]:
    game = table.row.id
    names = [("Overview", "The chart, and luck apart from skill")]
    names += [(f"{words.TITLES[one.verdict]}: {words.headline(review, one)}", one.clock) for one in review.findings]
    names += [(title, "") for title, _ in _earnings(review)]
    choices = [Choice(str(number), *name, chosen=number == page) for number, name in enumerate(names)]
    turns = (("Previous", page - 1, ButtonStyle.secondary), ("Next", page + 1, ButtonStyle.primary))
    paging = [
        Button(label, Op.REVIEW_PAGE.id(game, slot, max(0, to)), style, disabled=not 0 <= to < len(names))
        for slot, (label, to, style) in enumerate(turns)
    ]
    others = [] if page else [Button("Coach's game", Op.COACH_GAME.id(game))]
    return [[*paging, *(more or others)], Menu(Op.REVIEW_PAGE.id(game, len(turns)), "Go to…", choices)]
