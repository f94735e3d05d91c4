"""All that never changes: the sky, the planet, the empty map and the panels."""

import functools
import random

from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageOps

from engine.names import capital
from games.mars.content.maps import BOARDS, THARSIS, Board
from games.mars.content.terms import RESOURCES, TRACKS
from games.mars.text.phrases import RESOURCE_NAMES, TRACK_NAMES
from render.kit import sprites, text
from render.kit.canvas import Canvas
from render.kit.theme import GOLD, PANEL, mix
from render.mars import icons, layout, tiles

_ICON = 27


@functools.lru_cache(maxsize=len(BOARDS))
def background(board: Board = THARSIS) -> Image.Image:
    canvas = Canvas(sprites.starfield("mars", tint=(96, 48, 84)))
    canvas.sprite(layout.PLANET, _haze())
    canvas.sprite(layout.PLANET, _planet())
    for number in board.spaces:
        _draw_space(canvas, board, number)
    canvas.panel(layout.RATING, outline=mix(PANEL, GOLD, 0.7))
    for track, box in zip(TRACKS, layout.TRACK_PANELS, strict=True):
        canvas.panel(box)
        canvas.text((box[0] + 14, box[1] + 27), capital(TRACK_NAMES[track]), colour=layout.TRACK_COLOURS[track])
    for resource, box in zip(RESOURCES, layout.STOCK_PANELS, strict=True):
        name = capital(RESOURCE_NAMES[resource])
        left = box[0] + (box[2] - text.width(name, 32) - _ICON - 4) // 2
        canvas.panel(box)
        canvas.sprite((left + _ICON / 2, box[1] + 28), icons.resource(resource, _ICON))
        canvas.text((left + _ICON + 4, box[1] + 28), name, colour=layout.RESOURCE_COLOURS[resource])
    return canvas.image


def _draw_space(canvas: Canvas, board: Board, number: int) -> None:
    space, (x, y) = board.spaces[number], layout.CENTRES[number]
    canvas.sprite(
        (x, y), tiles.empty_space(number in board.ocean_areas, number in board.volcanoes, number == board.noctis)
    )
    bonus = [icons.resource(resource, _ICON) for resource, amount in space.resources for _ in range(amount)]
    bonus += [icons.card(_ICON)] * space.cards
    canvas.text((x, y - 13 if bonus else y), space.name, colour=(255, 240, 226), align="centre")
    for index, icon in enumerate(bonus):
        canvas.sprite((x + (index - (len(bonus) - 1) / 2) * (_ICON + 1), y + 19), icon)


def _planet() -> Image.Image:
    """Layers of seeded noise, lit from the upper left, with a cap of ice at each pole."""
    dice, side = random.Random("tharsis"), layout.PLANET_RADIUS  # drawn at half size: it is all soft
    relief = Image.new("L", (side, side), 128)
    for cells, share in ((6, 0.8), (13, 0.42), (32, 0.26), (80, 0.13)):
        noise = Image.frombytes("L", (cells, cells), dice.randbytes(cells * cells))
        relief = Image.blend(relief, noise.resize(relief.size, Image.Resampling.BICUBIC), share)
    ground = ImageOps.colorize(ImageOps.autocontrast(relief), (122, 50, 30), (208, 122, 68), (170, 80, 42))
    ice = Image.new("L", relief.size)
    for top in (-22, side - 16):
        ImageDraw.Draw(ice).ellipse((side * 0.3, top, side * 0.7, top + 40), 255)
    ragged = ImageChops.multiply(ice.filter(ImageFilter.GaussianBlur(5)), relief)
    ground.paste((255, 248, 244), mask=ragged.point(lambda value: min(255, max(0, value - 30) * 4)))
    dusk = Image.radial_gradient("L").crop((14, 14, 218, 218)).resize(relief.size, Image.Resampling.BILINEAR)
    ground.paste((30, 10, 16), mask=dusk.point(lambda value: min(215, round(value**3 / 42000))))
    planet = ground.resize((2 * side, 2 * side), Image.Resampling.BICUBIC)
    outline = Image.new("L", (4 * side, 4 * side))
    ImageDraw.Draw(outline).ellipse((0, 0, 4 * side - 1, 4 * side - 1), 255)
    planet.putalpha(outline.reduce(2))
    return planet


def _haze() -> Image.Image:
    side, margin = layout.PLANET_RADIUS // 2 + 20, 10
    glow = Image.new("L", (side, side))
    ImageDraw.Draw(glow).ellipse((margin - 1, margin - 1, side - margin - 1, side - margin - 1), 170)
    haze = Image.new("RGBA", (4 * side, 4 * side), (255, 150, 104))
    haze.putalpha(glow.filter(ImageFilter.GaussianBlur(2.5)).resize(haze.size, Image.Resampling.BICUBIC))
    return haze
