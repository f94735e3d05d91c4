"""The column beside the planet: the rating, the tracks, the pace (or else the score) and the colony tiles."""

from collections.abc import Container

from engine.names import capital
from games.mars.content.catalogue import COLONY_TILES
from games.mars.content.terms import BONUS_STEPS, BOTTOM, OCEANS, STEP, TOP, VENUS_SCALE, Track
from games.mars.rules.pace import Pace, pace
from games.mars.rules.scoring import score
from games.mars.state import Mars
from games.mars.text import symbols
from games.mars.text.phrases import TRACK_NAMES, level, number, reading
from games.mars.text.standing import free_steps, score_parts
from render.kit.canvas import Canvas
from render.kit.theme import DARK, GOLD, GREEN, INK, MUTED, ORANGE, PANEL, PANEL_EDGE, Box, Colour, mix
from render.mars import icons, layout

_LEFT, _RIGHT = layout.COLUMN[0] + 12, layout.COLUMN[0] + layout.COLUMN[2] - 12
_ROOMY = 130  # a track this tall has a line for its name


def draw(canvas: Canvas, s: Mars, raised: Container[Track]) -> None:
    """`raised` are the tracks to ring."""
    canvas.text((_LEFT, 40), f"TR {s.tr}", 52, GOLD, weight="Bold", room=150)
    canvas.text((_RIGHT, 42), f"{score(s).total} VP", 34, align="right")
    ahead = pace(s)
    below = layout.COLONY_HEIGHT * len(s.colonies) + layout.PACE_HEIGHT
    for track, box in zip(s.tracks, layout.track_panels(len(s.tracks), below), strict=True):
        _draw_track(canvas, s, track, box, ahead.produced[track] if ahead else 0)
        if track in raised:
            canvas.ring(box)
    top = layout.COLUMN[1] + layout.COLUMN[3] - below
    _draw_figures(canvas, _pace(ahead) if ahead else [(name, number(vp), INK) for name, vp in score_parts(s)], top)
    top += layout.PACE_HEIGHT
    for index, tile in enumerate(s.colonies):
        _draw_colony_tile(canvas, s, tile, top + index * layout.COLONY_HEIGHT - 3)


def draw_steps(canvas: Canvas, box: Box, done: int, steps: int, colour: Colour, coming: int = 0) -> None:
    """A cell for each step. Those `coming` are half filled."""
    x, y, width, height = box
    for index in range(steps):
        start, end = index * width // steps, (index + 1) * width // steps - 2
        canvas.fill((x + start, y, end - start, height), colour if index < done else PANEL_EDGE)
        if done <= index < done + coming:
            canvas.fill((x + start, y + height * 3 // 5, end - start, height - height * 3 // 5), colour)


def _draw_track(canvas: Canvas, s: Mars, track: Track, box: Box, coming: int) -> None:
    _, y, _, height = box
    left, steps, colour = s.steps_left(track), (TOP[track] - BOTTOM[track]) // STEP[track], layout.TRACK_COLOURS[track]
    middle, now = y + height // 2, s.levels[track]
    if height >= _ROOMY:
        canvas.sprite((_LEFT + 16, middle - 44), icons.icon(symbols.TRACK_SYMBOLS[track], 34))
        canvas.text((_LEFT + 40, middle - 44), capital(TRACK_NAMES[track]), colour=colour)
        line, bar = middle + 3, (_LEFT, middle + 31, _RIGHT - _LEFT + 2, 20)
        canvas.text((_LEFT, line - 3), f"{now} of {steps}" if track is OCEANS else level(track, now), 52, weight="Bold")
    else:
        line, bar = middle - 12, (_LEFT, middle + 8, _RIGHT - _LEFT + 2, 16)
        name = f"Venus {now}%" if track is VENUS_SCALE else reading(track, now).replace("oxygen", "O₂")
        canvas.text((_LEFT, line), name, 34, colour, weight="Bold")
    canvas.text((_RIGHT, line), f"{left} left" if left else "✓", colour=MUTED if left else GREEN, align="right")
    draw_steps(canvas, bar, steps - left, steps, colour, coming)
    for at, bonus in BONUS_STEPS[track].items():
        if at > now:
            x = bar[0] + ((at - BOTTOM[track]) // STEP[track] - 0.5) * bar[2] / steps - 1
            canvas.sprite((x, bar[1] + bar[3] / 2), icons.bonus(bonus, bar[3] + 8))


def _pace(ahead: Pace) -> list[tuple[str, str, Colour]]:
    return [
        *((name, str(steps), INK) for name, steps in free_steps(ahead)),
        (f"Buy {ahead.bought}", f"{ahead.cost} M€", GOLD),
        ("Will have", f"{ahead.money} M€", GREEN if ahead.money >= ahead.cost else ORANGE),
    ]


def _draw_figures(canvas: Canvas, lines: list[tuple[str, str, Colour]], top: int) -> None:
    canvas.fill((_LEFT - 10, top, _RIGHT - _LEFT + 20, layout.PACE_HEIGHT - 10), mix(PANEL, DARK, 0.7))
    pitch = (layout.PACE_HEIGHT - 16) / len(lines)
    for index, (name, figure, colour) in enumerate(lines):
        y = top + 3 + pitch * (index + 0.5)
        canvas.text((_LEFT, y), name, colour=MUTED)
        canvas.text((_RIGHT, y), figure, colour=colour, weight="Bold", align="right")


def _draw_colony_tile(canvas: Canvas, s: Mars, which: int, top: int) -> None:
    """As on the table: the marker's place is lit, and colonies cover the track's first places."""
    tile, colony = COLONY_TILES[which], s.colonies[which]
    incomes = symbols.incomes(tile)
    canvas.sprite((_LEFT + 15, top + 18), icons.icon("any" if incomes[0].framed else incomes[0].name, 32))
    canvas.text((_LEFT + 37, top + 18), tile.name, colour=MUTED if colony.marker is None else INK, weight="Bold")
    if colony.marker is None:
        canvas.text((_LEFT, top + 52), "inactive", colour=MUTED, weight="Regular")
        return
    if colony.visited:
        canvas.sprite((_RIGHT - 17, top + 18), icons.icon("fleet", 34))
    for place, income in enumerate(incomes):
        x, lit = _LEFT - 4 + 38 * place, place == colony.marker
        canvas.fill((x, top + 36, 36, 33), INK if lit else mix(PANEL, PANEL_EDGE, 0.6))
        if place < colony.built:
            canvas.sprite((x + 18, top + 52), icons.icon("colony", 34))
        elif income.framed:
            canvas.sprite((x + 18, top + 52), icons.icon(income.name, 27))
        else:
            canvas.text((x + 18, top + 52), income.count, 32, DARK if lit else MUTED, align="centre")
