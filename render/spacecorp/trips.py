"""Teams on their way between the stars, drawn clear of every site and label."""

import functools
import math
from collections.abc import Sequence

from games.spacecorp.content.model import Era
from games.spacecorp.state import YOU, SpaceCorp
from render.kit import sprites, text
from render.kit.canvas import Canvas
from render.kit.theme import DARK, INK, SIZE, Box, Point
from render.spacecorp import sites, sky
from render.spacecorp.pieces import SIDES

SHIP = (42, 28)
"""Half the width and height of a ship with its count of turns."""
_GRID = 16


@functools.lru_cache(maxsize=4)
def occupied(era: Era) -> tuple[Box, ...]:
    """Where each site's pieces and its two lines of text can be."""
    boxes: list[Box] = []
    for site, (x, y, room) in zip(era.sites, sky.places(era), strict=True):
        width = min(room, max(190, text.width(site.name, 32)))
        top = y - (68 if site.flare else 46)
        boxes.append((x - 70, top, 204, y + 30 - top))
        boxes.append((round(sky.on_board(x, width) - width / 2), y + 30, width, sky.FACTS_BELOW - 16))
    return tuple(boxes)


def _is_clear(at: Point, half: tuple[int, int], boxes: Sequence[Box]) -> bool:
    x, y = at
    return not any(
        left - half[0] < x < left + width + half[0] and top - half[1] < y < top + height + half[1]
        for left, top, width, height in boxes
    )


@functools.lru_cache(maxsize=4)
def _open_space(era: Era) -> tuple[Point, ...]:
    across, down = range(SHIP[0], SIZE - SHIP[0], _GRID), range(sky.MAP_TOP + SHIP[1], sky.MAP_BOTTOM - SHIP[1], _GRID)
    return tuple((x, y) for y in down for x in across if _is_clear((x, y), SHIP, occupied(era)))


def positions(s: SpaceCorp) -> dict[int, Point]:
    """By team: the open space nearest to where it has got to."""
    places, found, ships = sky.places(s.board), dict[int, Point](), list[Box]()
    for number, team in enumerate(s.teams):
        if team.turns:
            origin, goal, share = places[team.origin], places[team.site], max(0.2, 0.9 - 0.2 * team.turns)
            due = origin.x + (goal.x - origin.x) * share, origin.y + (goal.y - origin.y) * share
            free = (at for at in _open_space(s.board) if _is_clear(at, SHIP, ships))
            x, y = found[number] = min(free, key=functools.partial(math.dist, due), default=due)
            ships.append((round(x) - SHIP[0], round(y) - SHIP[1], 2 * SHIP[0], 2 * SHIP[1]))
    return found


def paint(canvas: Canvas, s: SpaceCorp) -> None:
    places = sky.places(s.board)
    for number, (x, y) in positions(s).items():
        team = s.teams[number]
        goal = places[team.site]
        _course(canvas, s.board, (x, y), goal[:2])
        canvas.sprite(goal[:2], sprites.disc(sky.GLOBE + 4, None, SIDES[YOU], 5))
        sites.team(canvas, number, x - 18, y)
        canvas.sprite((x + 22, y), sprites.disc(36, INK, DARK))
        canvas.text((x + 22, y), str(team.turns), colour=DARK, weight="Black", align="centre")


def _course(canvas: Canvas, era: Era, start: Point, end: Point) -> None:
    dots, labels = max(1, round(math.dist(start, end) / 16)), occupied(era)[1::2]
    for dot in range(2, dots - 1):
        at = start[0] + (end[0] - start[0]) * dot / dots, start[1] + (end[1] - start[1]) * dot / dots
        if _is_clear(at, (0, 0), labels):
            canvas.sprite(at, sprites.disc(8, SIDES[YOU]))
