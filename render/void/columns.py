"""A column for each kind: its market card, then the player's projects and empire cards."""

import functools
import re
from collections.abc import Collection, Sequence

from engine.names import counted
from games.void.content.cards import Ability, Card
from games.void.content.terms import PLANET, SHIP, TECH
from games.void.rules import empire
from games.void.state import Built, Project, VoidState
from games.void.text import phrases
from render.kit import text
from render.kit.canvas import Canvas
from render.kit.theme import CHANGED, DARK, GOLD, INK, LEGAL, MUTED, PANEL, RED, SMALLEST_TEXT, Colour, mix
from render.void import icons
from render.void.layout import COLUMN, LEFTS, MARKET_HEIGHT, MARKET_TOP, ROWS_BOTTOM, ROWS_TOP
from render.void.plates import Plate

LINE, ROW, GAP = 35, 44, 4
EMBLEM = 34
TEXT_ROOM = COLUMN - 54
SOFT = mix(MUTED, INK, 0.5)
_TITLES = ("Ships", "Techs", "Planets")
_SHORTER = (("Play +", "+"), (" when buying", " to buy"), (" cards cost ", " costs "), ("Action, ", "Action "))


def _wrap(words: str) -> list[str]:
    return list(text.wrap(words, SMALLEST_TEXT, TEXT_ROOM, "Regular"))


def _clause(words: str) -> list[str]:
    """In fewer words where that saves a line, and broken where it reads best."""
    for long, short in _SHORTER:
        if len(_wrap(words.replace(long, short))) < len(_wrap(words)):
            words = words.replace(long, short)
    lines = _wrap(words)
    for joint in (": ", ", ", " per ", " for "):
        head, found, tail = words.partition(joint)
        halves = [head + joint.rstrip(), tail]
        if found and len(lines) == 2 and all(len(_wrap(half)) == 1 for half in halves):
            return halves
    return lines


@functools.lru_cache(maxsize=512)
def _lines(words: str, most: int = 5) -> Sequence[str]:
    """An effect on `most` lines at most, each clause starting its own."""
    lines = [line for clause in re.split(r"; |\. ", words) for line in _clause(clause)]
    return [*lines[: most - 1], " ".join(lines[most - 1 :])] if len(lines) > most else lines


def _write(canvas: Canvas, left: int, y: int, lines: Sequence[str], colour: Colour = SOFT) -> int:
    for line in lines:
        canvas.text((left + 46, y), line, colour=colour, weight="Regular", room=TEXT_ROOM)
        y += LINE
    return y


def _effect_lines(s: VoidState, card: Card, operational: bool) -> Sequence[str]:
    if operational and card.kind == SHIP and card.perk != Ability():
        own = [f"Power {card.power}"] if card.power else []
        return _lines("; ".join([*own, *phrases.effects(card.perk)]))
    return _lines(phrases.side(s.content, card, operational))


def _both_sides(canvas: Canvas, s: VoidState, card: Card, left: int, y: int) -> None:
    for operational in (False, True):
        canvas.sprite((left + 25, y), icons.side(operational))
        y = _write(canvas, left, y, _effect_lines(s, card, operational))


def market(canvas: Canvas, s: VoidState, kind: int, *, affordable: bool, changed: bool) -> None:
    """The top card's logistic side: the other is face down."""
    left, title = LEFTS[kind], MARKET_TOP + 24
    colour, edge = icons.COLOURS[kind], LEGAL if affordable else mix(icons.COLOURS[kind], DARK, 0.4)
    plate = Plate(mix(colour, DARK, 0.5), mix(DARK, colour, 0.13), CHANGED if changed else edge, 5 if changed else 3)
    plate.draw(canvas, (left, MARKET_TOP), 46, MARKET_HEIGHT - 46)
    if s.decks[kind]:
        card = s.card(s.decks[kind][-1])
        canvas.sprite((left + 25, title), icons.symbol(card.symbol, INK, 30))
        canvas.text((left + 46, title), card.name, 34, weight="Bold", room=COLUMN - 112)
        canvas.sprite((left + COLUMN - 23, title), icons.coin(28))
        canvas.text((left + COLUMN - 41, title), str(empire.buy_price(s)), 34, GOLD, weight="Bold", align="right")
        canvas.sprite((left + 25, MARKET_TOP + 66), icons.side(False))
        _write(canvas, left, MARKET_TOP + 66, _lines(phrases.ability(card.logistic), 2), INK)
    else:
        canvas.text((left + COLUMN // 2, MARKET_TOP + 84), "Deck empty", colour=MUTED, align="centre")


def _effects_height(s: VoidState, piece: Project | Built) -> int:
    """The height that a card's effects would take."""
    card = s.card(piece.card)
    if isinstance(piece, Built):
        return LINE * len(_built_lines(s, piece)) + 8
    return LINE * sum(len(_effect_lines(s, card, side)) for side in (False, True)) + 6


def _built_lines(s: VoidState, built: Built) -> Sequence[str]:
    card = s.card(built.card)
    if built.operational and card.kind == PLANET:
        return [f"{counted(len(built.stock), 'card')} in stock"]
    return _effect_lines(s, card, built.operational)


def row(canvas: Canvas, s: VoidState, kind: int, legal: Collection[int], changed: Collection[int]) -> None:
    """Effects are spelled out while there is room: the projects' first, then the newest cards'."""
    left = LEFTS[kind]
    projects = [project for project in s.projects if s.card(project.card).kind == kind]
    pieces: list[Project | Built] = [*projects, *s.empire[kind]]
    _heading(canvas, kind, len(s.empire[kind]))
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
        plate = _plate(kind, built=isinstance(piece, Built))
        if piece.card in changed:
            plate = plate._replace(edge=CHANGED, width=5)
        elif piece.card in legal:
            plate = plate._replace(edge=LEGAL, width=3)
        plate.draw(canvas, (left, y), height, extra)
        if isinstance(piece, Project):
            _project(canvas, s, piece, y, height, extra)
        else:
            _built(canvas, s, piece, y, height, extra)
        y += height + extra + gap
    if hidden:
        canvas.text((left + COLUMN // 2, y + height // 2), f"and {len(hidden)} more", colour=MUTED, align="centre")


def _plate(kind: int, *, built: bool) -> Plate:
    colour = icons.COLOURS[kind]
    if built:
        return Plate(mix(PANEL, colour, 0.38), mix(PANEL, colour, 0.15), mix(PANEL, colour, 0.38))
    return Plate(DARK, DARK, mix(colour, DARK, 0.3))


def _heading(canvas: Canvas, kind: int, built: int) -> None:
    """The kind's emblem and name, and the resource that pays for it."""
    left, y, colour = LEFTS[kind], ROWS_TOP - 22, icons.COLOURS[kind]
    canvas.sprite((left + 25, y), icons.emblem(kind, EMBLEM, colour))
    used = canvas.text((left + 46, y), _TITLES[kind], 34, colour, weight="Bold")
    canvas.sprite((left + 66 + used, y), icons.pip(kind, 22))
    canvas.text((left + COLUMN - 10, y), f"{built} built", colour=MUTED, align="right")


def _project(canvas: Canvas, s: VoidState, project: Project, y: int, height: int, extra: int) -> None:
    card = s.card(project.card)
    left, colour, middle = LEFTS[card.kind], icons.COLOURS[card.kind], y + height // 2 - 1
    have, cost = empire.prepared(s, project), empire.project_cost(s, project)
    bar = 5 if height == ROW else 3
    canvas.meter((left + 10, y + height - bar - 2, COLUMN - 20, bar), have / cost, colour, mix(colour, DARK, 0.75))
    canvas.sprite((left + 25, middle), icons.symbol(card.symbol, MUTED, 30))
    used = canvas.text((left + COLUMN - 10, middle), f"{have}/{cost}", 34, colour, weight="Bold", align="right")
    name, ink = (f"× {card.name}", RED) if project.damaged else (card.name, INK)
    canvas.text((left + 46, middle), name, colour=ink, room=TEXT_ROOM - used - 8)
    if extra:
        _both_sides(canvas, s, card, left, y + height + 17)


def _built(canvas: Canvas, s: VoidState, built: Built, y: int, height: int, extra: int) -> None:
    card = s.card(built.card)
    left, middle = LEFTS[card.kind], y + height // 2
    canvas.sprite((left + 25, middle), icons.symbol(card.symbol, INK, 30))
    canvas.sprite((left + COLUMN - 22, middle), icons.side(built.operational))
    used, in_words = 0, extra and card.kind != TECH
    if built.operational and not in_words and (card.kind != SHIP or card.power):
        figure = {SHIP: f"+{card.power}", TECH: f"{empire.end_vp(s, card)}VP"}.get(card.kind, str(len(built.stock)))
        used = canvas.text((left + COLUMN - 38, middle), figure, colour=GOLD, weight="Bold", align="right") + 6
    canvas.text((left + 46, middle), card.name, room=TEXT_ROOM - 26 - used)
    if extra:
        _write(canvas, left, y + height + 19, _built_lines(s, built))
