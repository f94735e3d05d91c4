"""Tharsis with its neutral tiles, the generations, and the latest pace."""

import functools

from PIL import Image

from games.companions.mars import rules
from games.companions.mars.rules import LEVEL_FIELDS, MarsPlay
from games.companions.mars.wording import shown_levels
from games.mars.content.grid import ON_MARS, ROWS, space_name
from games.mars.content.maps import THARSIS
from games.mars.content.terms import BOTTOM, GENERATIONS, TOP, TRACKS
from render.kit import sprites
from render.kit.canvas import Canvas
from render.kit.scene import Scene
from render.kit.theme import BLUE, DARK, GOLD, GREEN, INK, MUTED, ORANGE, PANEL, PANEL_EDGE, Box, Colour, Point

_COLOURS: tuple[Colour, ...] = (ORANGE, GREEN, BLUE, (238, 206, 142))
_TRACKS: tuple[Box, ...] = tuple((852, 172 + 190 * index, 216, 180) for index in range(4))
_PLANET, _HEX_WIDTH, _ROW_HEIGHT = (424, 512), 88, 76
_RUST, _LAND, _OCEAN_AREA, _CITY = (168, 82, 48), (132, 66, 44), (46, 78, 128), (206, 210, 220)


def paint(scene: Scene[MarsPlay]) -> Image.Image:
    s, canvas = scene.view, Canvas(_background())
    canvas.text((20, 48), f"Generation {s.generation} of {GENERATIONS}", 60, weight="Bold")
    canvas.text((1062, 48), _standing(s), 52, GOLD, weight="Bold", align="right", room=520)
    for colour, kind, spaces in ((_CITY, "City", s.cities), (GREEN, "Tree", s.greeneries)):
        for space in spaces:
            x, y = _centre(space)
            canvas.sprite((x, y), _hexagon(colour))
            canvas.text((x, y - 14), space_name(space), 36, DARK, weight="Black", align="centre")
            canvas.text((x, y + 17), kind, 32, DARK, align="centre")
    _draw_levels(canvas, s)
    _draw_generations(canvas, s)
    return canvas.image


def _standing(s: MarsPlay) -> str:
    if s.scores is not None:
        return rules.result(s).brief
    if s.paced == s.generation:
        return f"Your steps left: {rules.pace(s.levels, s.paced, government=s.world_government).yours}"
    return ""


def _draw_levels(canvas: Canvas, s: MarsPlay) -> None:
    """The bot knows the levels only from a pace or a win, so otherwise it shows the goals."""
    measured = bool(s.paced) and not s.scores
    levels = s.levels if measured else TOP
    unmeasured = "Complete" if s.scores else "Goals"
    canvas.text((960, 138), f"In gen. {s.paced}" if measured else unmeasured, 40, MUTED, align="centre")
    for track, (x, y, width, _), shown in zip(TRACKS, _TRACKS, shown_levels(levels), strict=True):
        canvas.text((x + width / 2, y + 98), shown, 66, weight="Bold", align="centre", room=width - 20)
        if measured or s.scores:
            share = (levels[track] - BOTTOM[track]) / (TOP[track] - BOTTOM[track])
            canvas.meter((x + 14, y + 146, width - 28, 18), share, _COLOURS[track])


def _draw_generations(canvas: Canvas, s: MarsPlay) -> None:
    for number in range(1, GENERATIONS + 1):
        at = (52 + (number - 1) * 75, 982)
        fill, ink = (PANEL_EDGE, MUTED) if number < s.generation else (PANEL, INK)
        if number == s.generation:
            fill, ink = GOLD, DARK
        canvas.sprite(at, sprites.disc(68, fill, PANEL_EDGE))
        canvas.text(at, str(number), 40, ink, weight="Bold", align="centre")
    steps = f"World Government steps to come: {GENERATIONS - s.generation}"
    canvas.text((540, 1048), steps if s.world_government else "No World Government", 40, MUTED, align="centre")


def _centre(space: int) -> Point:
    return _PLANET[0] + ON_MARS[space].x * _HEX_WIDTH // 2, _PLANET[1] + (ON_MARS[space].row - 4) * _ROW_HEIGHT


@functools.cache
def _hexagon(colour: Colour) -> Image.Image:
    sketch = sprites.Sketch(104)
    sketch.polygon(sprites.regular((52, 52), 50, 6), colour, DARK)
    return sketch.finish()


@functools.lru_cache(maxsize=1)
def _background() -> Image.Image:
    """A plain diagram, as it is only there to count spaces on."""
    canvas = Canvas(sprites.starfield("mars-companion"))
    canvas.sprite(_PLANET, sprites.globe(832, _RUST))
    for space, cell in ON_MARS.items():
        canvas.sprite(_centre(space), _hexagon(_OCEAN_AREA if space in THARSIS.ocean_areas else _LAND))
        if cell.name == f"{ROWS[cell.row]}1":
            canvas.text(_centre(space), cell.name, 36, INK, align="centre")
    for box, field, colour in zip(_TRACKS, LEVEL_FIELDS.values(), _COLOURS, strict=True):
        canvas.panel(box)
        canvas.text((box[0] + box[2] / 2, box[1] + 34), field.name, 36, colour, align="centre", room=box[2] - 16)
    return canvas.image
