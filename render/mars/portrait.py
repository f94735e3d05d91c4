"""The planet alone, as the player left it, for the ending's poster."""

import functools

from PIL import Image

from games.mars.content.maps import BOARDS, Board
from games.mars.content.terms import OCEANS, OXYGEN, TEMPERATURE
from games.mars.state import Mars
from render.kit.canvas import Canvas
from render.kit.theme import SPACE
from render.mars import planet
from render.mars.painter import draw_tiles

_SIZE = (planet.SIDE, planet.SIDE)


def portrait(s: Mars) -> Image.Image:
    heights, lighting, extent = _layers(s.board)
    canvas = Canvas(Image.new("RGB", _SIZE, SPACE))
    palette = planet.palette(s.map, s.levels[TEMPERATURE], s.levels[OXYGEN], s.levels[OCEANS])
    planet.Terrain((0, 0, *_SIZE), heights, extent).draw(palette, canvas.image)
    canvas.paste((0, 0), lighting.resize(_SIZE, Image.Resampling.BILINEAR))
    draw_tiles(canvas, s, planet.CORNER)
    canvas.image.putalpha(extent)
    return canvas.image


@functools.lru_cache(maxsize=len(BOARDS))
def _layers(board: Board) -> tuple[Image.Image, Image.Image, Image.Image]:
    """The lighting is soft, so it is kept at half size."""
    return planet.heights(board), planet.lighting(board).reduce(2), planet.extent()
