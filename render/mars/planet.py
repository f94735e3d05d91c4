"""The planet. Each map's relief is drawn once, as heights; terraforming only changes the colour of each height."""

import functools
import math
import random
from collections.abc import Sequence
from typing import NamedTuple

from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageOps

from games.mars.content.maps import Board, MapId
from games.mars.content.terms import BOTTOM, TOP
from render.kit.theme import SPACE, Box, Colour, Point, mix
from render.mars import layout

HALO = 32
SIDE = 2 * (layout.PLANET_RADIUS + HALO)
CORNER = (round(layout.PLANET[0]) - SIDE // 2, round(layout.PLANET[1]) - SIDE // 2)

_HALF = SIDE // 2  # the relief is worked out at half size: it is all soft
_FULL_SEA, _HIGHLAND, _AIR = 70, 196, 224  # heights; from `_AIR` up they are distances above the ground
_TUNDRA: Colour = (132, 150, 116)
_BICUBIC = Image.Resampling.BICUBIC


class Look(NamedTuple):
    """`ground` goes from lowland to highland, and `caps` are the sizes of the north and south polar ice."""

    ground: tuple[Colour, Colour, Colour]
    forest: Colour
    sea: Colour
    sky: Colour
    caps: tuple[int, int]
    craters: int


LOOKS = {
    MapId.THARSIS: Look(
        ((112, 42, 28), (180, 78, 40), (220, 128, 70)), (62, 126, 58), (24, 92, 176), (110, 48, 84), (24, 20), 22
    ),
    MapId.HELLAS: Look(
        ((84, 54, 36), (150, 100, 52), (192, 144, 80)), (52, 116, 78), (22, 78, 156), (36, 76, 124), (0, 62), 70
    ),
    MapId.ELYSIUM: Look(
        ((70, 44, 58), (132, 78, 76), (196, 128, 96)), (84, 134, 56), (16, 112, 160), (84, 52, 140), (32, 0), 10
    ),
}


class Terrain(NamedTuple):
    """Where the planet goes, its heights, and how much of it shows through what is drawn over it."""

    box: Box
    heights: Image.Image
    showing: Image.Image

    @classmethod
    def seen(cls, corner: tuple[int, int], heights: Image.Image, showing: Image.Image) -> "Terrain":
        left, top, right, bottom = seen = showing.getbbox() or (0, 0, 0, 0)
        return cls(
            (corner[0] + left, corner[1] + top, right - left, bottom - top), heights.crop(seen), showing.crop(seen)
        )

    def draw(self, colours: bytes, image: Image.Image, left: int = 0, top: int = 0) -> None:
        x, y = left - self.box[0], top - self.box[1]
        window = (x, y, x + image.width, y + image.height)
        part = self.heights.crop(window)
        part.putpalette(colours)
        image.paste(part.convert("RGB"), mask=self.showing.crop(window))


def _share(value: float, low: float, high: float) -> float:
    return min(1.0, max(0.0, (value - low) / (high - low)))


@functools.lru_cache(maxsize=1024)
def palette(map_id: MapId, temperature: int, oxygen: int, oceans: int) -> bytes:
    """Seas rise with the oceans, plants spread with oxygen, ice melts and the air thickens."""
    look = LOOKS[map_id]
    warm, green, wet = (_share(level, BOTTOM[at], TOP[at]) for at, level in enumerate((temperature, oxygen, oceans)))
    shore, snow = _FULL_SEA * wet, _HIGHLAND + 2 + 12 * warm
    tree_line = shore + (_HIGHLAND - _FULL_SEA) * green**0.7
    colours = []
    for height in range(_AIR):
        low, middle, high = look.ground
        colour = mix(mix(low, middle, _share(height, 0, 110)), high, _share(height, 110, _HIGHLAND))
        plants = mix(look.forest, (150, 170, 84), _share(height, shore + 20, shore + 150))
        colour = mix(colour, plants, _share(height, tree_line + 12, tree_line - 26) * min(0.94, green * 2.2))
        if oceans:
            water = mix(look.sea, (84, 186, 214), _share(height, shore - 22, shore + 4) ** 2)
            colour = mix(colour, water, _share(height, shore + 1.5, shore - 1.5))
        colour = mix(colour, _TUNDRA, _share(height, _HIGHLAND - 16, _HIGHLAND + 4) * green)
        colours.append(mix(colour, (244, 246, 252), _share(height, snow, snow + 5)))
    thick = (warm + 2 * green) / 3
    air = mix(mix(look.ground[2], SPACE, 0.4), (132, 204, 255), min(1.0, thick * 1.5))
    for step in range(256 - _AIR):
        colours.append(mix(SPACE, air, math.exp(-step / (3 + 13 * thick))))
    return bytes(channel for colour in colours for channel in colour)


def _noise(dice: random.Random, layers: Sequence[tuple[int, float]]) -> Image.Image:
    relief = Image.new("L", (_HALF, _HALF), 128)
    for cells, share in layers:
        noise = Image.frombytes("L", (cells, cells), dice.randbytes(cells * cells))
        relief = Image.blend(relief, noise.resize(relief.size, _BICUBIC), share)
    return relief


def _bulged(flat: Image.Image) -> Image.Image:
    """As if wrapped round a sphere: crowded towards the edge."""
    middle, cell = flat.width / 2, flat.width // 26

    def source(x: int, y: int) -> Point:
        reach = math.hypot(x - middle, y - middle) / middle
        pull = 0.66 + 0.34 * min(1.0, reach) ** 4
        return middle + (x - middle) * pull, middle + (y - middle) * pull

    mesh = []
    for x in range(0, flat.width, cell):
        for y in range(0, flat.height, cell):
            corners = ((x, y), (x, y + cell), (x + cell, y + cell), (x + cell, y))
            mesh.append(((x, y, x + cell, y + cell), [value for at in corners for value in source(*at)]))
    return flat.transform(flat.size, Image.Transform.MESH, mesh, Image.Resampling.BILINEAR)


def _spots(spaces: frozenset[int], radius: float, blur: float) -> Image.Image:
    mask = Image.new("L", (_HALF, _HALF))
    for space in spaces:
        x, y = layout.CENTRES[space]
        ImageDraw.Draw(mask).circle(((x - CORNER[0]) / 2, (y - CORNER[1]) / 2), radius, 255)
    return mask.filter(ImageFilter.GaussianBlur(blur))


def _relief(board: Board) -> Image.Image:
    """At half size. Land spaces stay above the fullest sea; ocean areas and the plains round the map lie below it."""
    dice = random.Random(board.id.value)
    rough = ImageOps.equalize(_bulged(_noise(dice, ((8, 0.9), (17, 0.45), (38, 0.28), (90, 0.15)))))
    land = frozenset(board.spaces) - board.ocean_areas
    relief = rough.point(lambda value: value * 105 // 255)
    relief.paste(rough.point(lambda value: 82 + value * 110 // 255), mask=_spots(land, 25, 8))
    relief.paste(rough.point(lambda value: value // 6), mask=_spots(board.ocean_areas, 23, 6))
    relief.paste(_HIGHLAND, mask=_spots(board.volcanoes, 13, 7))
    ice = Image.new("L", relief.size)
    for pole, size in zip((HALO / 2, _HALF - HALO / 2), LOOKS[board.id].caps, strict=True):
        if size:
            ImageDraw.Draw(ice).ellipse((_HALF / 2 - 58 - size, pole - size, _HALF / 2 + 58 + size, pole + size), 255)
    ragged = ImageChops.subtract(ice.filter(ImageFilter.GaussianBlur(12)), rough.point(lambda value: value // 4))
    relief.paste(ragged.point(lambda v: _HIGHLAND + v * 27 // 255), mask=ragged.point(lambda v: min(255, v * 4)))
    return relief


def _disc(radius: float) -> Image.Image:
    mask = Image.new("L", (2 * SIDE, 2 * SIDE))
    ImageDraw.Draw(mask).circle((SIDE, SIDE), 2 * radius, 255)
    return mask.reduce(2)


def heights(board: Board) -> Image.Image:
    image = Image.new("L", (SIDE, SIDE), 255)
    for step in reversed(range(HALO)):
        ImageDraw.Draw(image).circle((_HALF, _HALF), layout.PLANET_RADIUS + step + 1, _AIR + step)
    ground = _relief(board).resize(image.size, _BICUBIC).point(lambda value: min(value, _AIR - 1))
    image.paste(ground, mask=_disc(layout.PLANET_RADIUS).point(lambda value: 255 if value > 127 else 0))
    return image


def _tinted(colour: Colour, alpha: Image.Image) -> Image.Image:
    layer = Image.new("RGBA", (SIDE, SIDE), colour)
    layer.putalpha(alpha.resize(layer.size, _BICUBIC))
    return layer


def lighting(board: Board) -> Image.Image:
    """What lies over the terrain, as RGBA: slopes and craters lit from the upper left, and dusk."""
    dice = random.Random(f"{board.id} craters")
    bumps = _noise(dice, ((26, 0.7), (60, 0.26)))
    for _ in range(LOOKS[board.id].craters):
        at, radius = (dice.uniform(0, _HALF), dice.uniform(0, _HALF)), 3 + 16 * dice.random() ** 3
        ImageDraw.Draw(bumps).circle(at, radius, 84, 170, 2)
    bumps = _bulged(bumps).filter(ImageFilter.GaussianBlur(1.1))
    behind, ground = ImageChops.offset(bumps, 1, 1), _disc(layout.PLANET_RADIUS)
    layer = _tinted((255, 240, 220), ImageChops.subtract(bumps, behind, 1.3))
    layer.alpha_composite(_tinted((24, 8, 14), ImageChops.subtract(behind, bumps, 0.7)))
    dusk = Image.radial_gradient("L").crop((50, 50, 234, 234)).point(lambda value: min(140, value**4 // 1_900_000))
    layer.alpha_composite(_tinted((8, 8, 24), dusk))
    layer.putalpha(ImageChops.multiply(layer.getchannel("A"), ground))
    limb = ImageChops.subtract(_disc(layout.PLANET_RADIUS + 1.5), _disc(layout.PLANET_RADIUS - 1.5))
    layer.alpha_composite(_tinted((150, 160, 190), limb.point(lambda value: value * 3 // 4)))  # hides its steps
    return layer


def extent() -> Image.Image:
    """A mask of the planet and its air, which fades into the sky."""
    return _disc(layout.PLANET_RADIUS + HALO * 0.6).filter(ImageFilter.BoxBlur(HALO * 0.36))
