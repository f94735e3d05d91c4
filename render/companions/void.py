"""The Void inside its counter, with its phase, blockades and latest growth."""

import functools

from PIL import Image

from engine.names import capital, counted
from games.companions.void import rules
from games.companions.void.rules import GROWS_AT, LAST_PHASE, POINTS_PER_CARD, Stage, VoidPlay
from games.companions.void.wording import KINDS, next_growth
from render.kit import sprites
from render.kit.canvas import Canvas
from render.kit.scene import Scene
from render.kit.sprites import Sketch
from render.kit.theme import BLUE, DARK, GOLD, INK, MUTED, PANEL, PANEL_EDGE, PURPLE, RED, Box
from render.void import icons

_CENTRE, _DIAL = (540, 420), 640
_PHASE: Box = (24, 24, 230, 190)
_BLOCKADES: Box = (826, 24, 230, 190)
_NEWS: Box = (24, 850, 1032, 206)
_PIPS = {1: [(0, 0)], 2: [(-1, 1), (1, -1)], 4: [(-1, -1), (-1, 1), (1, -1), (1, 1)]}
_PIPS |= {3: _PIPS[2] + _PIPS[1], 5: _PIPS[4] + _PIPS[1], 6: [*_PIPS[4], (-1, 0), (1, 0)]}


def paint(scene: Scene[VoidPlay]) -> Image.Image:
    s, canvas, (x, y) = scene.view, Canvas(_background()), _CENTRE
    canvas.sprite(_CENTRE, _dial(s.counter))
    canvas.text((x, y - 28), str(s.cards * POINTS_PER_CARD), 170, weight="Black", align="centre")
    canvas.text((x, y + 62), "points", 44, MUTED, align="centre")
    canvas.text((x, y + 108), counted(s.cards, "card"), 44, PURPLE, align="centre")
    canvas.text((x, 790), f"Counter {s.counter} of {GROWS_AT}", 60, weight="Bold", align="centre")
    canvas.text((139, 122), str(s.phase), 100, weight="Bold", align="centre")
    for phase in range(LAST_PHASE):
        canvas.fill((48 + phase * 62, 178, 56, 14), PURPLE if phase < s.phase else PANEL_EDGE)
    canvas.sprite((888, 138), icons.shield(84, BLUE if s.blockades else PANEL_EDGE))
    canvas.text(
        (990, 136), str(s.blockades), 100, INK if s.blockades else MUTED, weight="Bold", align="centre", room=110
    )
    _draw_news(canvas, s)
    events = {type(rules.parse_event(event)) for event in scene.events}
    if events & {rules.MarkerExposed, rules.MarkerDiscarded}:
        canvas.ring(_PHASE)
    if rules.LostBlockade in events:
        canvas.ring(_BLOCKADES)
    return canvas.image


def _draw_news(canvas: Canvas, s: VoidPlay) -> None:
    left, top, width, _ = _NEWS
    if s.scores is not None:
        result = rules.result(s)
        head, note, colour = f"You {result.score}, The Void {result.rival}", "Final score", GOLD
    elif s.rolls:
        canvas.ring(_NEWS)
        canvas.text((540, top + 38), "Its growth: three discards, and these", 44, GOLD, align="centre")
        for index, roll in enumerate(s.rolls):
            kind, x = rules.kind_taken(roll), left + width * (index + 0.5) / len(s.rolls)
            canvas.sprite((x - 50, top + 108), _die(roll))
            canvas.sprite((x + 50, top + 108), icons.emblem(kind, 80, icons.COLOURS[kind]))
            canvas.text((x, top + 174), capital(KINDS[kind]), 42, align="centre")
        return
    elif s.stage is Stage.DEFENCE:
        head, note, colour = "The Void attacks", "Draw a resource card to defend", RED
    elif s.stage is Stage.SCORING:
        head, note, colour = "The deck has run out", "Add up your empire", INK
    else:
        head, colour = f"Grows {next_growth(s)}", GOLD if s.counter == GROWS_AT - 1 else INK
        note = "A blockade stops its next attack" if s.blockades else "Attacks an empire of 10 or more cards"
    canvas.text((540, top + 74), head, 76, colour, weight="Bold", align="centre")
    canvas.text((540, top + 152), note, 46, MUTED, align="centre")


@functools.lru_cache(maxsize=1)
def _background() -> Image.Image:
    canvas = Canvas(sprites.starfield("void companion", tint=(84, 44, 150)))
    canvas.sprite(_CENTRE, icons.black_hole(620))
    for box, title in ((_PHASE, "Phase"), (_BLOCKADES, "Blockades")):
        canvas.panel(box)
        canvas.text((box[0] + box[2] / 2, box[1] + 36), title, 42, MUTED, align="centre")
    canvas.panel(_NEWS)
    return canvas.image


@functools.lru_cache(maxsize=GROWS_AT)
def _dial(counter: int) -> Image.Image:
    sketch, middle, sweep = Sketch(_DIAL, scale=2), _DIAL / 2, 360 / GROWS_AT
    for part in range(GROWS_AT):
        start, end = part * sweep - 87, (part + 1) * sweep - 93
        sketch.arc((middle, middle), middle - 2, start, end, GOLD if part < counter else PANEL_EDGE, 34)
        if part >= counter:
            sketch.arc((middle, middle), middle - 6, start + 0.8, end - 0.8, PANEL, 26)
    return sketch.finish()


@functools.cache
def _die(roll: int) -> Image.Image:
    sketch = Sketch(76)
    sketch.box((0, 0, 76, 76), INK, radius=14)
    for x, y in _PIPS[roll]:
        sketch.circle((38 + 19 * x, 38 + 19 * y), 7.5, DARK)
    return sketch.finish()
