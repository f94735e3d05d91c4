"""Paints the board: The Void between both standings, a column for each kind of card, and the hand."""

from PIL import Image

from engine.prompts import Prompt
from games.void.content.terms import KINDS
from games.void.rules.events import Damaged, parse_event
from games.void.rules.moves import Attack, Buy, Complete, Move, parse_attack, parse_move
from games.void.state import VoidState
from render.kit.recording import Recording
from render.kit.scene import Scene
from render.void import columns, hand, sky, standing


def paint(scene: Scene[VoidState]) -> Image.Image:
    return record(scene).image


def record(scene: Scene[VoidState]) -> Recording:
    s, events = scene.view, [parse_event(event) for event in scene.events]
    canvas = sky.canvas(s.phase, sky.size_of(s.phase, len(s.void_cards)))
    claimed_from = {s.card(card).kind for card in standing.claimed(events)}
    damaged = [event.card for event in events if isinstance(event, Damaged)]
    moves, legal = _menu_moves(scene.prompt), _legal_cards(scene.prompt)
    standing.player(canvas, s)
    standing.void(canvas, s, events)
    standing.deck(canvas, s)
    for kind in range(len(KINDS)):
        columns.market(canvas, s, kind, affordable=Buy(kind) in moves, changed=kind in claimed_from)
        columns.row(canvas, s, kind, legal, damaged)
    hand.hand(canvas, s)
    return canvas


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
