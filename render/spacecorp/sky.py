"""What never changes on an era's map: where the sites are, and the background that they are drawn on."""

import functools
import itertools
import math
from collections.abc import Sequence
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFilter

from games.spacecorp.content.model import HOME, Era
from render.kit import sprites, text
from render.kit.canvas import Canvas
from render.kit.theme import BLUE, DARK, INK, MUTED, ORANGE, PANEL, SIZE, SMALLEST_TEXT, Box, Colour, Point, mix
from render.spacecorp import contours, pieces

LEFT, TOP, WIDTH, HEIGHT = 82, 140, 916, 632
"""The area of the sites' centres."""
MAP_TOP, MAP_BOTTOM = 86, 866
GLOBE = 54
NAME_BELOW, FACTS_BELOW = 46, 77
SCORE_PANELS: tuple[Box, Box] = (8, 6, 424, 78), (648, 6, 424, 78)
INFRA: Box = (8, 868, 384, 44)
OFFERS: tuple[Box, ...] = tuple((490 + 146 * slot, 868, 143, 44) for slot in range(4))
CONTRACTS: Box = (8, 917, 1064, 158)
STAR_STEP = 5
"""Among the stars, the distance from one line to the next."""
_TINTS = ((36, 70, 130), (44, 30, 70), (70, 40, 130))


class Place(NamedTuple):
    """`room` is how wide the site's text may be."""

    x: int
    y: int
    room: int


def _point(at: Sequence[float]) -> tuple[int, int]:
    return round(LEFT + at[0] * WIDTH / 100), round(TOP + at[1] * HEIGHT / 100)


def _is_charted(era: Era) -> bool:
    return all(site.at for site in era.sites)


@functools.lru_cache(maxsize=12)
def places(era: Era) -> tuple[Place, ...]:
    columns = math.ceil(len(era.sites) / (4 if len(era.sites) <= 20 else 5))
    rows = math.ceil(len(era.sites) / columns)
    grid = [
        (5 + 90 * (n % columns) / max(1, columns - 1), 100 * (n // columns) / (rows - 1)) for n in range(len(era.sites))
    ]
    points = [
        _point(site.at if site.at and _is_charted(era) else cell) for site, cell in zip(era.sites, grid, strict=True)
    ]

    def room(x: int, y: int) -> int:
        gaps = [abs(x - other_x) + 8 for other_x, other_y in points if other_x != x and abs(y - other_y) < 70]
        return max(100, min([236, *gaps]))

    return tuple(Place(x, y, room(x, y)) for x, y in points)


@functools.lru_cache(maxsize=12)
def is_roomy(era: Era) -> bool:
    """Whether every site has room to show its Move cost too."""
    return all(place.room >= 170 for place in places(era))


def on_board(x: float, width: int) -> float:
    """The centre nearest to `x` at which something this wide is not cut off."""
    return min(max(x, width / 2 + 8), SIZE - width / 2 - 8)


def caption(canvas: Canvas, at: Point, words: str, colour: Colour, room: int = 236) -> None:
    shown, size = text.fit(words, SMALLEST_TEXT, "Semibold", room)
    canvas.text((on_board(at[0], text.width(shown, size)), at[1]), shown, size, colour, align="centre", halo=DARK)


@functools.lru_cache(maxsize=4)
def background(era: Era, number: int) -> Image.Image:
    canvas = Canvas(sprites.starfield(f"spacecorp {number}", _TINTS[number], 180))
    if _is_charted(era):
        _distances(canvas, era)
        _lanes(canvas, era)
        _planets(canvas, era)
    for site in range(len(era.sites)):
        _site(canvas, era, number, site)
    for box, colour in zip(SCORE_PANELS, (BLUE, ORANGE), strict=True):
        canvas.panel(box, mix(colour, DARK, 0.8), colour)
    canvas.text((SIZE / 2, 27), era.name, 38, weight="Bold", align="centre", room=204)
    canvas.panel(INFRA, mix(BLUE, DARK, 0.8), BLUE, radius=10)
    canvas.text((INFRA[0] + 10, INFRA[1] + 22), "Infra", colour=BLUE)
    canvas.text((OFFERS[0][0] - 6, INFRA[1] + 22), "Offers", colour=MUTED, align="right")
    canvas.panel(CONTRACTS, mix(PANEL, DARK, 0.4))
    canvas.fill((SIZE // 2 - 1, CONTRACTS[1] + 12, 2, CONTRACTS[3] - 24), mix(PANEL, INK, 0.15))
    return canvas.image


def _distances(canvas: Canvas, era: Era) -> None:
    spots = [(place.x, place.y + 24) for place in places(era)]
    if era.beyond is None:
        anchors: list[tuple[Point, float]] = [
            (spot, site.distance / STAR_STEP) for spot, site in zip(spots, era.sites, strict=True)
        ]
    else:
        anchors = [
            (point, region.position)
            for number, region in enumerate(era.regions)
            for point in contours.along([spots[site] for site, at in enumerate(era.region_of) if at == number and site])
        ]
        anchors.append((spots[HOME], era.regions[era.region_of[HOME]].position))
        anchors += [(_point(region.at), region.position) for region in era.regions if region.at]
    box = (3, MAP_TOP, SIZE, MAP_BOTTOM)
    canvas.image.paste((150, 180, 240), box, contours.lines(anchors).crop(box).point([n // 5 for n in range(256)]))


def _lanes(canvas: Canvas, era: Era) -> None:
    """A soft band joins each region's sites: an orbit or, among the stars, an arm that starts at home."""
    spots, shrink = places(era), 4
    for number, region in enumerate(era.regions):
        sites = [site for site, at in enumerate(era.region_of) if at == number and site != HOME]
        if era.beyond is None and sites:
            sites = [HOME, *sorted(sites, key=lambda site: era.sites[site].distance)]
        points: list[Point] = [(spots[site].x, spots[site].y) for site in sites]
        if region.at and points:
            points.insert(0 if math.dist(_point(region.at), points[0]) < 260 else len(points), _point(region.at))
        if len(points) < 2:
            continue
        for _ in range(3):
            points = _rounded(points)
        band = Image.new("L", (SIZE // shrink, SIZE // shrink))
        ImageDraw.Draw(band).line([(x / shrink, y / shrink) for x, y in points], 38, 20, "curve")
        band = band.filter(ImageFilter.GaussianBlur(4)).resize((SIZE, SIZE), Image.Resampling.BILINEAR)
        thread = Image.new("L", (SIZE * 2, SIZE * 2))
        ImageDraw.Draw(thread).line([(x * 2, y * 2) for x, y in points], 110, 5, "curve")
        for mask in (band, thread.reduce(2)):
            canvas.image.paste(region.colour, (0, 0), mask)


def _rounded(points: Sequence[Point]) -> list[Point]:
    """The line with its corners cut."""
    cut = [
        (a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share)
        for a, b in itertools.pairwise(points)
        for share in (0.2, 0.8)
    ]
    return [points[0], *cut, points[-1]]


def _planets(canvas: Canvas, era: Era) -> None:
    for region in era.regions:
        if not region.at:
            continue
        x, y = _point(region.at)
        if region.planet >= 8:
            canvas.sprite((x, y), pieces.planet(region.planet, region.colour, rings=region.rings))
            y += region.planet // 2 + 18
        caption(canvas, (x, y), region.name, region.colour, 150)


def region_note(era: Era, number: int) -> Point | None:
    """The middle of the line under a region's name, if it has one on the map."""
    region = era.regions[number]
    if not region.at or not _is_charted(era):
        return None
    x, y = _point(region.at)
    return x, y + 31 + (region.planet // 2 + 18 if region.planet >= 8 else 0)


def _site(canvas: Canvas, era: Era, era_number: int, number: int) -> None:
    site, (x, y, room) = era.sites[number], places(era)[number]
    colour = site.colour or era.regions[era.region_of[number]].colour
    shines = era.beyond is None or (number == HOME and era_number > 0)
    if shines or number == HOME:
        canvas.sprite((x, y), pieces.glow(230 if number == HOME else 160, colour))
    if site.lagrange:
        body = pieces.lagrange(GLOBE + 14, colour)
    elif number == era.beyond:
        body = pieces.rubble(GLOBE + 18, colour)
    elif shines:
        body = sprites.disc(GLOBE, mix(colour, INK, 0.35), colour, 4)
    else:
        body = sprites.globe(GLOBE + 12 * (number == HOME), colour)
    canvas.sprite((x, y), body)
    if number:
        ink, halo = (DARK, None) if shines else (INK, mix(colour, DARK, 0.75))
        canvas.text((x, y), str(number), 36, ink, weight="Bold", align="centre", halo=halo)
    caption(canvas, (x, y + NAME_BELOW), site.name, INK, room)
