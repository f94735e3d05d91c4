"""The top of the board: the player's standing, The Void with all that it has eaten, and the resource deck."""

import functools
import math
from collections.abc import Collection, Sequence

from PIL import Image

from engine.names import counted
from games.void.content.cards import Group
from games.void.rules import scoring, setup
from games.void.rules.automa import GROWS_AT
from games.void.rules.events import Absorbed, AttackBlocked, CounterRose, GameEvent, Grew, PhaseBegan
from games.void.state import VoidState
from render.kit import sprites
from render.kit.canvas import Canvas
from render.kit.theme import CHANGED, DARK, GOLD, INK, LEGAL, MUTED, ORANGE, PANEL_EDGE, RED, Colour, Point, mix
from render.void import icons, sky
from render.void.layout import CENTRE, DECK, VOID, YOU

TRACK = mix(DARK, PANEL_EDGE, 0.4)
PHASE_COLOURS: Sequence[Colour] = ((140, 164, 255), (214, 128, 250), (255, 116, 116))
MOST_EATEN, MOST_SHIELDS = 24, 12
"""How many are drawn one by one. The figures are always exact."""
_NAME, _SCORE, _LINES = 38, 106, (176, 219, 262)
_GOLDEN_ANGLE = math.pi * (3 - math.sqrt(5))


def player(canvas: Canvas, s: VoidState) -> None:
    left, room = YOU[0], YOU[2]
    canvas.text((left, _NAME), s.own_faction.name, 40, weight="Bold", room=room)
    used = canvas.text((left, _SCORE), str(scoring.score(s).total), 96, GOLD, weight="Black")
    canvas.text((left + used + 10, _SCORE + 20), "VP", 34, GOLD)
    _end_bonus(canvas, s, left, _LINES[0])
    canvas.sprite((left + 16, _LINES[1]), icons.coin(32))
    canvas.text((left + 40, _LINES[1]), counted(s.credits, "credit"), 34, GOLD, weight="Bold")
    size, limit = s.empire_size, s.constants.empire_limit
    start = left + 12 + canvas.text((left, _LINES[2]), f"Empire {size}/{limit}", 34, _empire_colour(size, limit))
    pitch = (left + room - start) / max(size, limit)
    for slot in range(max(size, limit)):
        filled = RED if slot >= limit else INK
        box = (round(start + slot * pitch), _LINES[2] - 11, max(1, round(pitch * 0.75)), 22)
        canvas.fill(box, filled if slot < size else PANEL_EDGE)


def _empire_colour(size: int, limit: int) -> Colour:
    if size > limit:
        return RED
    return ORANGE if size == limit else INK


def _end_bonus(canvas: Canvas, s: VoidState, left: int, y: int) -> None:
    """The cards that the faction scores, as the icons that they bear."""
    groups = [_marks(group) for group in s.own_faction.end_bonus]
    if not groups or not all(groups) or sum(map(len, groups)) > 4:
        return  # too much for the space; the Empire sheet spells it out
    left += canvas.text((left, y), "Bonus for", colour=MUTED) + 10
    for place, marks in enumerate(groups):
        if place:
            left += canvas.text((left + 6, y), "&", colour=MUTED) + 14
        for mark in marks:
            canvas.sprite((left + 15, y), mark)
            left += 30


def _marks(group: Group) -> list[Image.Image]:
    side = [] if group.operational is None else [icons.side(group.operational)]
    kind = [] if group.kind is None else [icons.emblem(group.kind, 30, icons.COLOURS[group.kind])]
    return side + kind + ([] if group.symbol is None else [icons.symbol(group.symbol, INK, 30)])


def void(canvas: Canvas, s: VoidState, events: Sequence[GameEvent]) -> None:
    right, tint, happened = VOID[0] + VOID[2], PHASE_COLOURS[s.phase - 1], {type(event) for event in events}
    canvas.text((right, _NAME), "The Void", 40, weight="Bold", align="right")
    used = canvas.text((right, _SCORE + 20), "VP", 34, tint, align="right")
    canvas.text((right - used - 10, _SCORE), str(scoring.void_score(s)), 96, tint, weight="Black", align="right")
    ink = CHANGED if PhaseBegan in happened else tint
    used = canvas.text((right, _LINES[0]), f"Phase {s.phase}", 34, ink, weight="Bold", align="right")
    canvas.text((right - used, _LINES[0]), f"{counted(len(s.void_cards), 'card')} · ", colour=MUTED, align="right")
    used = canvas.text(
        (right, _LINES[1]), "In stasis" if s.stasis else f"Grows in {GROWS_AT - s.counter}", align="right"
    )
    for step in range(GROWS_AT):
        ring = CHANGED if step + 1 == s.counter and CounterRose in happened else tint
        dot = sprites.disc(24, tint if step < s.counter else DARK, ring)
        canvas.sprite((right - used - 22 - 28 * (GROWS_AT - 1 - step), _LINES[1]), dot)
    ink = LEGAL if s.blockades else MUTED
    if AttackBlocked in happened:
        ink = CHANGED
    used = canvas.text((right, _LINES[2]), counted(s.blockades, "blockade"), colour=ink, align="right")
    canvas.sprite((right - used - 22, _LINES[2]), icons.shield(28, ink))
    radius = sky.RADII[sky.size_of(s.phase, len(s.void_cards))]
    _eaten(canvas, s, radius, [*claimed(events), *(event.card for event in events if isinstance(event, Absorbed))])
    _blockades(canvas, min(s.blockades, MOST_SHIELDS), radius + 16)


def claimed(events: Sequence[GameEvent]) -> list[int]:
    return [card for event in events if isinstance(event, Grew) for _, card in event.claims if card is not None]


def _from_centre(distance: float, angle: float) -> Point:
    return CENTRE[0] + distance * math.cos(angle), CENTRE[1] + distance * math.sin(angle)


def _eaten(canvas: Canvas, s: VoidState, radius: int, new: Collection[int]) -> None:
    """Its cards, packed like a sunflower's seeds, with the oldest deepest in."""
    cards = s.void_cards[-MOST_EATEN:]
    size = 2 * min(22, max(13, round(radius * 0.55 / math.sqrt(len(cards) + 0.3))))
    for place, card in enumerate(cards):
        at = _from_centre((radius - size * 0.66) * math.sqrt((place + 0.5) / len(cards)), place * _GOLDEN_ANGLE)
        if len(cards) <= 3:
            at = _from_centre(radius * 0.48 * (len(cards) > 1), place * math.tau / len(cards))
        if card in new:
            canvas.sprite(at, sprites.disc(size + 12, None, CHANGED))
        kind = s.card(card).kind
        canvas.sprite(at, icons.emblem(kind, size, icons.COLOURS[kind]))


def _blockades(canvas: Canvas, count: int, distance: int) -> None:
    """A wall that spreads from the player's side."""
    step = min(30 / distance, math.tau / MOST_SHIELDS)
    for place in range(count):
        at = _from_centre(distance, math.pi + (place - (count - 1) / 2) * step)
        canvas.sprite(at, icons.shield(32, DARK))
        canvas.sprite(at, icons.shield(24, LEGAL))


def deck(canvas: Canvas, s: VoidState) -> None:
    """The deck drains to the left. The stretch where phase 2's marker may lie is in both phases' colours."""
    x, y, width, height = DECK
    left = len(s.resources)
    if s.over:
        won = scoring.result(s).won
        words, ink = ("You hold back The Void", GOLD) if won else ("The Void wins", INK)
        canvas.text((CENTRE[0], y + height // 2 - 3), words, 44, ink, weight="Black", align="centre", halo=DARK)
        return
    words = f"{counted(left, 'card')} left" if left else "Last round"
    canvas.text((YOU[0], y + height // 2), words, 34, INK if left > 9 else ORANGE, weight="Bold")
    canvas.fill(DECK, TRACK)
    places = setup.first_marker_places(s) if s.phase == 1 else range(left, left + 1)
    full, half = height - 6, height // 2 - 3
    stretches = ((left, 0, full), (places[-1], 1, half), (places[0], 1, full), (min(left, s.markers[-1]), 2, full))
    for cards, phase, depth in stretches:
        canvas.fill((x, y + 3, round(cards * width / s.deck_size), depth), PHASE_COLOURS[phase])
    canvas.paste((x, y), _card_edges(s.deck_size))


@functools.lru_cache(maxsize=8)
def _card_edges(cards: int) -> Image.Image:
    """Gaps that divide the deck's bar into cards."""
    _, _, width, height = DECK
    edges = Image.new("RGBA", (width, height))
    for card in range(1, cards + 1):
        right = round(card * width / cards)
        edges.paste((*TRACK, 255), (right - (2 if cards < 150 else 1), 0, right, height))
    return edges
