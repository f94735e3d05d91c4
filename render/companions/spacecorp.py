"""The eras, the contract rows with the awards that have rolled over, and where a blocked site action goes."""

import functools

from PIL import Image

from games.companions.spacecorp import rules
from games.companions.spacecorp.rules import ENDS_ERA, ERA_NAMES, ERAS, OPTIONS, RIVALS, ROWS, Redirect, VenturesPlay
from games.companions.spacecorp.wording import SITES
from render.kit import sprites
from render.kit.canvas import Canvas
from render.kit.scene import Scene
from render.kit.sprites import Sketch
from render.kit.theme import BLUE, DARK, GOLD, GREEN, INK, MUTED, ORANGE, PANEL, PANEL_EDGE, PURPLE, Box, mix

_COLOURS = dict(zip(ERAS, (BLUE, ORANGE, PURPLE), strict=True))
_LEFT, _COLUMN, _TOP, _ROW = 130, 308, 296, 70
_FOOT = 890
_ANSWERS = {Redirect.HIGHEST: "Highest", Redirect.LOWEST: "Lowest", Redirect.COLONY_VALUE: "Gains value"}


def paint(scene: Scene[VenturesPlay]) -> Image.Image:
    s = scene.view
    canvas, done = Canvas(_background(s.era)), len(s.done())
    canvas.text((24, 48), RIVALS.get(s.rival, "Ventures"), 60, weight="Bold")
    canvas.text((24, 102), f"Final profit: {OPTIONS[s.option]}" if s.option else f"Era {s.era} of 3", 40, MUTED)
    count = "Era's end triggered" if done >= ENDS_ERA else f"{done} of {ENDS_ERA} contracts"
    canvas.text((1056, 48), count, 52, GOLD if done >= ENDS_ERA else INK, weight="Bold", align="right")
    for index in range(ENDS_ERA):
        canvas.fill((702 + index * 60, 92, 54, 18), GOLD if index < done else PANEL_EDGE)
    for row in ROWS:
        for era in range(1, s.era + 1):
            _draw_contract(canvas, s, row, era)
    latest = rules.parse_event(scene.events[-1]) if scene.events else None
    if isinstance(latest, rules.Fulfilled):
        canvas.ring(_cell(latest.row, s.era))
    if s.scores is None:
        _draw_redirects(canvas, s, latest.site if isinstance(latest, rules.Redirected) else "")
    else:
        result = rules.result(s)
        canvas.panel((24, _FOOT, 1032, 166))
        score = f"You {result.score}, competition {result.rival}"
        canvas.text((540, _FOOT + 83), score, 76, GOLD, weight="Bold", align="centre", room=1000)
    return canvas.image


def _cell(row: int, era: int) -> Box:
    return _LEFT + (era - 1) * _COLUMN, _TOP + (row - 1) * _ROW, _COLUMN - 12, _ROW - 8


def _draw_contract(canvas: Canvas, s: VenturesPlay, row: int, era: int) -> None:
    box = x, y, width, height = _cell(row, era)
    middle = y + height / 2
    if era in s.fulfilled[row]:
        canvas.panel(box, mix(PANEL, GREEN, 0.4 if era == s.era else 0.14), None)
        canvas.text((x + width / 2, middle), "✓ Fulfilled", 40, INK if era == s.era else MUTED, align="centre")
    elif era < s.era:
        canvas.sprite((x + width / 2, middle), _arrow())
    else:
        awards = s.awards(row, era)
        canvas.panel(box, mix(PANEL, _COLOURS[era], 0.16), mix(PANEL, _COLOURS[era], 0.6))
        canvas.text((x + 18, middle), "Pays", 40)
        for index, paid in enumerate(awards):
            at = (x + 138 + index * 58, middle)
            canvas.sprite(at, sprites.disc(50, _COLOURS[paid]))
            canvas.text(at, ERA_NAMES[paid][0], 38, DARK, weight="Black", align="centre")


def _draw_redirects(canvas: Canvas, s: VenturesPlay, asked: str) -> None:
    for index, (site, answer) in enumerate(rules.REDIRECTS[s.era].items()):
        box = (24 + index * 348, _FOOT, 336, 166)
        canvas.panel(box)
        canvas.text((box[0] + 168, _FOOT + 44), SITES[site], 40, MUTED, align="centre", room=316)
        colour = GOLD if site == asked else INK
        canvas.text((box[0] + 168, _FOOT + 112), _ANSWERS[answer], 60, colour, weight="Bold", align="centre", room=312)
        if site == asked:
            canvas.ring(box)


@functools.lru_cache(maxsize=len(ERAS))
def _background(now: int) -> Image.Image:
    canvas = Canvas(sprites.starfield("ventures companion", tint=mix(_COLOURS[now], DARK, 0.5)))
    canvas.panel((24, _TOP - 14, 1032, len(ROWS) * _ROW + 20), (*PANEL, 215))
    for era in ERAS:
        x, colour = _LEFT + (era - 0.5) * _COLUMN - 6, _COLOURS[era]
        canvas.sprite((x, 180), sprites.globe(92 if era == now else 56, colour if era <= now else PANEL_EDGE))
        canvas.text((x, 252), ERA_NAMES[era], 48, colour if era == now else MUTED, weight="Bold", align="centre")
        for row in ROWS if era > now else ():
            canvas.panel(_cell(row, era), None)
    for row in ROWS:
        canvas.text((78, _TOP + (row - 0.5) * _ROW - 4), str(row), 52, weight="Bold", align="centre")
    return canvas.image


@functools.cache
def _arrow() -> Image.Image:
    """An award that rolled over."""
    sketch = Sketch(240, 30)
    sketch.line([(0, 15), (220, 15)], MUTED, 4)
    sketch.polygon([(214, 1), (240, 15), (214, 29)], MUTED)
    return sketch.finish()
