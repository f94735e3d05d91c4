"""Paints the board: both empires' standing, the deck, a column for each kind of card, and the hand."""

import functools
from collections.abc import Sequence

from PIL import Image

from engine.names import counted
from engine.prompts import Prompt
from games.void.content.cards import Group
from games.void.content.terms import KINDS
from games.void.rules import resources, scoring, setup
from games.void.rules.automa import GROWS_AT
from games.void.rules.events import (
    Absorbed,
    AttackBlocked,
    CounterRose,
    Damaged,
    GameEvent,
    Grew,
    PhaseBegan,
    parse_event,
)
from games.void.rules.moves import Attack, Buy, Complete, Move, parse_attack, parse_move
from games.void.state import VoidState
from render.kit import sprites
from render.kit.canvas import Canvas
from render.kit.scene import Scene
from render.kit.sprites import Sketch
from render.kit.theme import CHANGED, DARK, GOLD, INK, LEGAL, MUTED, ORANGE, PANEL_EDGE, PURPLE, RED, Colour, mix
from render.void import columns, icons
from render.void.layout import DECK, HAND, HAND_TOP, VOID, YOU, background

CARD_HEIGHT = 94
CARD_SIZES = ((96, 112), (76, 85), (58, 63))  # width and pitch
TRACK = mix(DARK, PANEL_EDGE, 0.4)
ALIEN_COLOURS = (LEGAL, ORANGE, PURPLE, GOLD)
PHASE_COLOURS = (mix(PURPLE, INK, 0.55), PURPLE, mix(PURPLE, RED, 0.7))


def paint(scene: Scene[VoidState]) -> Image.Image:
    s, canvas = scene.view, Canvas(background())
    events = [parse_event(event) for event in scene.events]
    claimed = [card for event in events if isinstance(event, Grew) for _, card in event.claims if card is not None]
    damaged = [event.card for event in events if isinstance(event, Damaged)]
    moves, legal = _menu_moves(scene.prompt), _legal_cards(scene.prompt)
    _you(canvas, s)
    _void(canvas, s, {type(event) for event in events})
    _deck(canvas, s)
    for kind in range(len(KINDS)):
        changed = any(s.card(card).kind == kind for card in claimed)
        columns.market(canvas, s, kind, affordable=Buy(kind) in moves, changed=changed)
        columns.row(canvas, s, kind, legal, damaged)
    _hand(canvas, s)
    return canvas.image


def _menu_moves(prompt: Prompt | None) -> list[Move]:
    """Empty unless the prompt is the action menu."""
    return [parse_move(option) for option in prompt.options] if prompt and prompt.key == "action" else []


def _legal_cards(prompt: Prompt | None) -> set[int]:
    """Projects that can be completed, and ships that can fight."""
    if prompt is None:
        return set()
    if prompt.key == "side":
        return {prompt.subject(int)}
    if prompt.key in ("defender", "free-project", "covered-project", "prepare-for"):
        return set(map(int, prompt.options))
    if prompt.key in ("attack", "entry-attack"):
        return {attack.ship for attack in map(parse_attack, prompt.options) if isinstance(attack, Attack)}
    return {move.card for move in _menu_moves(prompt) if isinstance(move, Complete)}


def _score(canvas: Canvas, right: int, vp: int, colour: Colour) -> None:
    used = canvas.text((right, 54), "VP", colour=MUTED, align="right")
    canvas.text((right - used - 6, 45), str(vp), 62, colour, weight="Black", align="right")


def _you(canvas: Canvas, s: VoidState) -> None:
    left, right = YOU[0] + 18, YOU[0] + YOU[2] - 16
    canvas.text((left, 42), s.own_faction.name, 38, weight="Bold", room=330)
    _score(canvas, right, scoring.score(s).total, GOLD)
    canvas.sprite((left + 17, 92), icons.coin(34))
    canvas.text((left + 42, 92), counted(s.credits, "credit"), 36, GOLD, weight="Bold")
    size, limit = s.empire_size, s.constants.empire_limit
    canvas.text((left, 136), f"Empire {size}/{limit}", 34, _empire_colour(size, limit))
    start, slots = left + 206, max(size, limit)
    pitch = (right - start) / slots
    for slot in range(slots):
        filled = RED if slot >= limit else mix(INK, MUTED, 0.4)
        canvas.fill(
            (round(start + slot * pitch), 125, max(1, round(pitch * 0.8)), 22), filled if slot < size else PANEL_EDGE
        )
    _end_bonus(canvas, s, right)


def _empire_colour(size: int, limit: int) -> Colour:
    if size > limit:
        return RED
    return ORANGE if size == limit else INK


def _end_bonus(canvas: Canvas, s: VoidState, right: int) -> None:
    """The cards that the faction scores, as the icons that they bear."""
    groups = [_marks(group) for group in s.own_faction.end_bonus]
    if not groups or not all(groups) or sum(map(len, groups)) > 4:
        return  # too much for the space; the Empire sheet spells it out
    for marks in reversed(groups):
        for mark in reversed(marks):
            canvas.sprite((right - 15, 96), mark)
            right -= 29
        right -= 14
    canvas.text((right + 4, 96), "Bonus", colour=MUTED, align="right")


def _marks(group: Group) -> list[Image.Image]:
    side = [] if group.operational is None else [icons.side(group.operational)]
    kind = [] if group.kind is None else [icons.pip(group.kind, 26)]
    return side + kind + ([] if group.symbol is None else [icons.symbol(group.symbol, INK, 30)])


def _void(canvas: Canvas, s: VoidState, happened: set[type[GameEvent]]) -> None:
    left, right = VOID[0] + 154, VOID[0] + VOID[2] - 16
    canvas.text((VOID[0] + 76, VOID[1] + 76), str(len(s.void_cards)), 44, weight="Bold", align="centre")
    _score(canvas, right, scoring.void_score(s), PURPLE)
    for step in range(GROWS_AT):
        ring = CHANGED if step + 1 == s.counter and CounterRose in happened else PURPLE
        canvas.sprite((left + 15 + 36 * step, 92), sprites.disc(30, PURPLE if step < s.counter else DARK, ring))
    canvas.text((left + 152, 92), "In stasis" if s.stasis else f"Grows in {GROWS_AT - s.counter}")
    canvas.text((left, 136), f"Phase {s.phase}", 34, CHANGED if PhaseBegan in happened else INK)
    colour = LEGAL if s.blockades else MUTED
    if AttackBlocked in happened:
        colour = CHANGED
    canvas.sprite((left + 142, 136), icons.shield(28, colour))
    canvas.text((left + 162, 136), counted(s.blockades, "blockade"), colour=colour, room=right - left - 154)
    if happened & {Grew, Absorbed}:
        canvas.ring(VOID)


def _deck(canvas: Canvas, s: VoidState) -> None:
    """The deck drains to the left. The stretch where phase 2's marker may lie is in both phases' colours."""
    x, y, width, height = DECK
    left = len(s.resources)
    words = f"{counted(left, 'card')} left" if left else "Deck empty"
    canvas.text((18, y + height // 2), words, 36, INK if left > 9 else ORANGE, weight="Bold")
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


@functools.lru_cache(maxsize=96)
def _resource_card(halves: tuple[tuple[int, int], ...], width: int, usable: tuple[tuple[int, int], ...]) -> Image.Image:
    """A half that is not `usable` is left blank."""
    sketch, half = Sketch(width, CARD_HEIGHT), CARD_HEIGHT // 2
    for place, part in enumerate(halves):
        fill = icons.COLOURS[part[1]] if part in usable else TRACK
        sketch.box((0, place * half, width, half), fill, radius=12)
        sketch.box((0, half - 14 + place * 14, width, 14), fill)
    sketch.box((0, 0, width, CARD_HEIGHT), None, INK, 3, radius=12)
    canvas = Canvas(sketch.finish())
    for place, (amount, colour) in enumerate(halves):
        if (amount, colour) not in usable:
            continue
        y, size = half // 2 + place * half, min(30, width // 3 + 2)
        canvas.text((width / 2 - size * 0.55, y), str(amount), max(34, size + 12), DARK, weight="Black", align="centre")
        pip = icons.pip(colour, size, DARK)
        canvas.image.alpha_composite(pip, (width // 2 + 2, y - size // 2))
    return canvas.image


def _pile(canvas: Canvas, s: VoidState, cards: Sequence[int], left: int, room: int) -> None:
    """As many cards as fit, and how many more there are."""
    width, pitch = next((size for size in CARD_SIZES if len(cards) * size[1] <= room), CARD_SIZES[-1])
    fits, unmatched = room // pitch, resources.unmatched(s)
    shown = cards if len(cards) <= fits else cards[: fits - 1]
    for place, card in enumerate(shown):
        face = s.content.resources[card]
        sprite = _resource_card(face.halves, width, resources.smaller_half(face) if card in unmatched else face.halves)
        canvas.paste((left + place * pitch, HAND_TOP + 46), sprite)
    if len(shown) < len(cards):
        canvas.text((left + len(shown) * pitch, HAND_TOP + 93), f"+{len(cards) - len(shown)}", weight="Bold")


def _hand(canvas: Canvas, s: VoidState) -> None:
    left, right, stock = HAND[0] + 14, HAND[0] + HAND[2] - 14, s.stock()
    room = 740
    if stock:
        room = 340 if len(s.hand) <= 5 else 440
    _pile(canvas, s, s.hand, left, room)
    if stock:
        canvas.text((left + room + 16, HAND_TOP + 26), "Stock", colour=MUTED)
        _pile(canvas, s, stock, left + room + 14, 752 - room)
    used = canvas.text((right, HAND_TOP + 26), "Alien system", colour=MUTED, align="right")
    canvas.sprite((right - used - 24, HAND_TOP + 26), sprites.globe(32, ALIEN_COLOURS[s.aliens[-1] % 4]))
    canvas.text((right, HAND_TOP + 66), s.content.aliens[s.aliens[-1]].name, 34, align="right", room=240)
    if s.artifacts:
        words = s.content.artifacts[s.artifacts[0]].name if len(s.artifacts) == 1 else f"{len(s.artifacts)} artifacts"
        used = canvas.text((right, HAND_TOP + 118), words, colour=PURPLE, align="right", room=208)
        canvas.sprite((right - used - 20, HAND_TOP + 118), icons.crystal(32))
