"""The sky, the planet as far as it is terraformed, the empty map and the panels."""

import functools
from collections.abc import Sequence

from PIL import Image, ImageOps

from engine.names import capital
from games.mars.content.maps import BOARDS, POLE_PRICE, THARSIS, Board
from games.mars.content.terms import BOTTOM, OCEANS, OXYGEN, RESOURCES, TEMPERATURE
from games.mars.text.phrases import RESOURCE_NAMES, number
from render.kit import sprites, text
from render.kit.canvas import Canvas
from render.kit.recording import Recording
from render.kit.theme import DARK, GOLD, INK, MUTED, PANEL, SMALLEST_TEXT, Point, mix
from render.mars import icons, layout, planet, tiles

_BONUS_ICON, _STOCK_ICON = 36, 32


def background(board: Board = THARSIS) -> Image.Image:
    """An empty board at the start of a game."""
    return living_board(board, BOTTOM).image


def living_board(board: Board, levels: Sequence[int]) -> Recording:
    (cover, terrain), canvas = _layers(board), Recording()
    canvas.paste((0, 0), cover)
    palette = planet.palette(board.id, levels[TEMPERATURE], levels[OXYGEN], levels[OCEANS])
    canvas.mark(terrain.box, (board.id, palette), functools.partial(terrain.draw, palette))
    return canvas


@functools.lru_cache(maxsize=len(BOARDS))
def _layers(board: Board) -> tuple[Image.Image, planet.Terrain]:
    """All but the terrain, and the terrain with how much it shows through: one paste then joins them."""
    canvas = Canvas(sprites.starfield(board.id.value, tint=planet.LOOKS[board.id].sky))
    left, top = planet.CORNER
    over, around = planet.lighting(board), canvas.image.crop((left, top, left + planet.SIDE, top + planet.SIDE))
    around.putalpha(ImageOps.invert(planet.extent()))
    over.alpha_composite(around)
    for space in board.spaces:
        _draw_space(over, board, space)
    canvas.paste(planet.CORNER, over.convert("RGB"))
    showing = ImageOps.invert(over.getchannel("A"))
    for x, y, width, height in (layout.COLUMN, layout.TABLEAU, *layout.STOCK_PANELS):
        canvas.panel((x, y, width, height))
        showing.paste(0, (x - left, y - top, x - left + width, y - top + height))
    canvas.panel(layout.RATING, mix(PANEL, GOLD, 0.1), mix(PANEL, GOLD, 0.7))
    canvas.text((12, 98), board.name, colour=MUTED)
    for resource, (x, y, width, _) in zip(RESOURCES, layout.STOCK_PANELS, strict=True):
        name = capital(RESOURCE_NAMES[resource])
        start = x + (width - text.width(name, SMALLEST_TEXT) - _STOCK_ICON - 4) // 2
        canvas.sprite((start + _STOCK_ICON / 2, y + 22), icons.resource(resource, _STOCK_ICON))
        canvas.text((start + _STOCK_ICON + 4, y + 22), name, colour=layout.RESOURCE_COLOURS[resource])
    return canvas.image, planet.Terrain.seen(planet.CORNER, planet.heights(board), showing)


def _lay(over: Image.Image, centre: Point, sprite: Image.Image) -> None:
    x, y = centre[0] - planet.CORNER[0] - sprite.width / 2, centre[1] - planet.CORNER[1] - sprite.height / 2
    over.alpha_composite(sprite, (round(x), round(y)))


def _lettering(words: str, opacity: int) -> Image.Image:
    glyphs, *_ = text.mask(words, SMALLEST_TEXT, "Semibold")
    sprite = Image.new("RGBA", glyphs.size, INK)
    sprite.putalpha(glyphs.point(lambda value: value * opacity // 255))
    return sprite


def _draw_space(over: Image.Image, board: Board, space: int) -> None:
    printed, (x, y) = board.spaces[space], layout.CENTRES[space]
    _lay(over, (x, y), tiles.empty_space(space in board.ocean_areas, space in board.volcanoes, space == board.noctis))
    _lay(over, (x, y - 20), _lettering(printed.name, 175))
    bonus = [icons.resource(resource, _BONUS_ICON) for resource, amount in printed.resources for _ in range(amount)]
    bonus += [icons.card(_BONUS_ICON)] * printed.cards
    if space == board.pole:
        _lay(over, (x, y + 12), sprites.panel(74, 38, DARK, None, 0, 10))
        bonus = [_lettering(number(-POLE_PRICE), 255), icons.icon("ocean", _BONUS_ICON)]
    pitch = _BONUS_ICON - 5 if len(bonus) < 3 else 19
    for index, icon in enumerate(bonus):
        _lay(over, (x + (index - (len(bonus) - 1) / 2) * pitch, y + 12), icon)
