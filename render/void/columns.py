"""A column for each kind: its market card, then the player's projects and empire cards."""

from collections.abc import Collection, Sequence

from games.void.content.cards import Ability, Card
from games.void.content.terms import SHIP, TECH
from games.void.rules import empire
from games.void.state import Built, Project, VoidState
from games.void.text import phrases
from render.kit import text
from render.kit.canvas import Canvas
from render.kit.theme import CHANGED, DARK, GOLD, INK, LEGAL, MUTED, PANEL, RED, SMALLEST_TEXT, Colour, mix
from render.void import icons
from render.void.layout import COLUMN, LEFTS, MARKET_HEIGHT, MARKET_TOP, ROWS_BOTTOM, ROWS_TOP

LINE, ROW, GAP = 35, 44, 4
EMBLEM = 132
TEXT_ROOM = COLUMN - 54
SOFT = mix(MUTED, INK, 0.5)


def _lines(words: str, most: int = 5) -> list[str]:
    """An effect on `most` lines at most."""
    lines = text.wrap(words, SMALLEST_TEXT, TEXT_ROOM, "Regular")
    for joint in (", ", "; ", ": ", " per "):  # where a break reads best
        head, found, tail = words.partition(joint)
        halves = [head, tail] if joint in (", ", "; ") else [head + joint.rstrip(), tail]
        if (
            found
            and len(lines) == 2
            and all(text.width(half, SMALLEST_TEXT, "Regular") <= TEXT_ROOM for half in halves)
        ):
            return halves
    return [*lines[: most - 1], " ".join(lines[most - 1 :])] if len(lines) > most else list(lines)


def _write(canvas: Canvas, left: int, y: int, lines: Sequence[str], colour: Colour = SOFT) -> int:
    for line in lines:
        canvas.text((left + 46, y), line, colour=colour, weight="Regular", room=TEXT_ROOM)
        y += LINE
    return y


def _both_sides(canvas: Canvas, s: VoidState, card: Card, left: int, y: int, gap: int, colour: Colour) -> None:
    for operational in (False, True):
        canvas.sprite((left + 25, y), icons.side(operational))
        y = _write(canvas, left, y, _lines(phrases.side(s.content, card, operational)), colour) + gap


def market(canvas: Canvas, s: VoidState, kind: int, *, affordable: bool, changed: bool) -> None:
    left = LEFTS[kind]
    if s.decks[kind]:
        card = s.card(s.decks[kind][-1])
        canvas.sprite((left + 27, MARKET_TOP + 24), icons.symbol(card.symbol))
        canvas.text((left + 50, MARKET_TOP + 24), card.name, 34, weight="Bold", room=COLUMN - 116)
        canvas.sprite((left + COLUMN - 23, MARKET_TOP + 24), icons.coin(28))
        price = str(empire.buy_price(s))
        canvas.text((left + COLUMN - 41, MARKET_TOP + 24), price, 34, GOLD, weight="Bold", align="right")
        canvas.sprite((left + 25, MARKET_TOP + 71), icons.side(False))
        y = _write(canvas, left, MARKET_TOP + 71, _lines(phrases.ability(card.logistic), 3), INK) + 5
        canvas.sprite((left + 25, y), icons.side(True))
        _write(canvas, left, y, ["Face down"], MUTED)
    else:
        canvas.text((left + COLUMN // 2, MARKET_TOP + 124), "Deck empty", colour=MUTED, align="centre")
    if changed:
        canvas.ring((left - 3, MARKET_TOP - 3, COLUMN + 6, MARKET_HEIGHT + 6), CHANGED, radius=16)
    elif affordable:
        canvas.panel((left, MARKET_TOP, COLUMN, MARKET_HEIGHT), None, LEGAL, edge=3)


def _effects_height(s: VoidState, piece: Project | Built) -> int:
    """The height that a card's effects would take."""
    card = s.card(piece.card)
    sides = [False, True]
    if isinstance(piece, Built):
        sides = [] if _figure_suffices(s, piece) else [piece.operational]
    return LINE * sum(len(_lines(phrases.side(s.content, card, side))) for side in sides) + 3 * len(sides)


def _figure_suffices(s: VoidState, built: Built) -> bool:
    """Whether the figure beside the card's name says it all: a planet's stock, or a plain ship's power."""
    card = s.card(built.card)
    return built.operational and card.kind != TECH and card.perk == Ability()


def row(canvas: Canvas, s: VoidState, kind: int, legal: Collection[int], changed: Collection[int]) -> None:
    """Effects are spelled out while there is room: the projects' first, then the newest cards'."""
    left = LEFTS[kind]
    projects = [project for project in s.projects if s.card(project.card).kind == kind]
    pieces: list[Project | Built] = [*projects, *s.empire[kind]]
    canvas.text((left + COLUMN - 14, ROWS_TOP - 21), f"{len(s.empire[kind])} built", colour=MUTED, align="right")
    room = ROWS_BOTTOM - ROWS_TOP
    height = max(LINE, min(ROW, room // max(1, len(pieces)) - GAP))
    gap = GAP if height > LINE else 1
    fits = room // (height + gap)
    hidden = pieces[fits - 1 :] if len(pieces) > fits else []
    spare, notes = room - len(pieces) * (height + gap), {}
    for piece in pieces[: len(projects)] + pieces[len(projects) :][::-1]:
        if (needed := _effects_height(s, piece)) <= spare:
            notes[piece.card], spare = needed, spare - needed
    y = ROWS_TOP
    for piece in pieces[: len(pieces) - len(hidden)]:
        extra = notes.get(piece.card, 0)
        if isinstance(piece, Project):
            _project(canvas, s, piece, y, height, extra)
        else:
            _built(canvas, s, piece, y, height, extra)
        if piece.card in changed or piece.card in legal:
            colour, edge = (CHANGED, 4) if piece.card in changed else (LEGAL, 3)
            canvas.panel((left, y, COLUMN, height + extra), None, colour, edge=edge, radius=10)
        y += height + extra + gap
    if hidden:
        canvas.text((left + COLUMN // 2, y + height // 2), f"and {len(hidden)} more", colour=MUTED, align="centre")
    elif ROWS_BOTTOM - y > EMBLEM + 16:
        emblem = icons.emblem(kind, EMBLEM, mix(DARK, icons.COLOURS[kind], 0.22))
        canvas.sprite((left + COLUMN / 2, (y + ROWS_BOTTOM) / 2), emblem)


def _project(canvas: Canvas, s: VoidState, project: Project, y: int, height: int, extra: int) -> None:
    card = s.card(project.card)
    left, colour, middle = LEFTS[card.kind], icons.COLOURS[card.kind], y + height // 2 - 1
    have, cost = empire.prepared(s, project), empire.project_cost(s, project)
    canvas.panel((left, y, COLUMN, height + extra), DARK, mix(colour, DARK, 0.45), radius=10)
    bar = 5 if height == ROW else 3
    canvas.meter((left + 10, y + height - bar - 2, COLUMN - 20, bar), have / cost, colour, mix(colour, DARK, 0.75))
    canvas.sprite((left + 25, middle), icons.symbol(card.symbol, MUTED, 30))
    used = canvas.text((left + COLUMN - 10, middle), f"{have}/{cost}", 34, colour, weight="Bold", align="right")
    name, ink = (f"× {card.name}", RED) if project.damaged else (card.name, INK)
    canvas.text((left + 46, middle), name, colour=ink, room=TEXT_ROOM - used - 8)
    if extra:
        _both_sides(canvas, s, card, left, y + height + 17, 0, SOFT)


def _built(canvas: Canvas, s: VoidState, built: Built, y: int, height: int, extra: int) -> None:
    card = s.card(built.card)
    left, middle = LEFTS[card.kind], y + height // 2
    canvas.panel((left, y, COLUMN, height + extra), mix(PANEL, icons.COLOURS[card.kind], 0.24), None, radius=10)
    canvas.sprite((left + 25, middle), icons.symbol(card.symbol, INK, 30))
    canvas.sprite((left + COLUMN - 22, middle), icons.side(built.operational))
    used = 0
    if built.operational:
        figure = {SHIP: f"+{card.power}", TECH: f"{empire.end_vp(s, card)}VP"}.get(card.kind, str(len(built.stock)))
        used = canvas.text((left + COLUMN - 38, middle), figure, colour=GOLD, weight="Bold", align="right") + 6
    canvas.text((left + 46, middle), card.name, room=TEXT_ROOM - 26 - used)
    if extra:
        _write(canvas, left, y + height + 12, _lines(phrases.side(s.content, card, built.operational)))
