"""The one-colour signs on bases, cards and the map."""

import math

from render.kit.sprites import Sketch, regular, star
from render.kit.theme import Colour, Point

# Outlines in a square from -1 to 1: the right half of a symmetrical one, or the whole.
_HALVES = {
    "rocket": [(0, -1), (0.32, -0.55), (0.36, 0.2), (0.8, 0.65), (0.8, 1), (0.25, 0.72)],
    "dart": [(0, -1), (0.9, 0.9), (0, 0.45)],
    "flask": [(0.36, -0.9), (0.36, -0.7), (0.22, -0.7), (0.22, -0.25), (0.85, 0.7), (0.7, 0.9)],
    "shield": [(0, -0.95), (0.8, -0.65), (0.78, 0.15), (0.45, 0.68), (0, 1)],
    "drop": [(0, -1), (0.6, 0.05), (0.68, 0.4), (0.55, 0.72), (0.3, 0.92), (0, 1)],
    "face": [(0, -0.95), (0.55, -0.8), (0.85, -0.35), (0.7, 0.3), (0.25, 0.9), (0, 1)],
    "hourglass": [(0.7, -0.95), (0.7, -0.7), (0.12, 0), (0.7, 0.7), (0.7, 0.95)],
    "dome": [(0, -0.8), (0.4, -0.7), (0.72, -0.4), (0.88, 0), (0.9, 0.35), (1, 0.35), (1, 0.65)],
    "card": [(0.55, -0.95), (0.68, -0.82), (0.68, 0.82), (0.55, 0.95)],
}
_WHOLES = {
    "arrow": [(-0.95, -0.3), (0.1, -0.3), (0.1, -0.85), (1.05, 0), (0.1, 0.85), (0.1, 0.3), (-0.95, 0.3)],
    "bolt": [(0.35, -1.1), (-0.7, 0.2), (-0.08, 0.2), (-0.35, 1.1), (0.7, -0.2), (0.08, -0.2)],
}
_BARS = {
    "coin": [(-0.65, -0.62, 0.65, -0.62), (0, -0.62, 0, 0.85)],
    "lens": [(0.25, 0.25, 0.9, 0.9)],
    "wrench": [(-0.8, 0.8, 0.3, -0.3)],
    "pick": [(-0.75, 0.85, 0.45, -0.45)],
}


def outline(name: str, centre: Point, size: float, turn: float = 0) -> list[Point]:
    points = _WHOLES.get(name) or _HALVES[name] + [(-x, y) for x, y in reversed(_HALVES[name])]
    cos, sin = math.cos(math.radians(turn)), math.sin(math.radians(turn))
    return [(centre[0] + size * (x * cos - y * sin), centre[1] + size * (x * sin + y * cos)) for x, y in points]


def draw(sketch: Sketch, name: str, centre: Point, size: float, ink: Colour, paper: Colour) -> None:
    """`size` is half its width. `paper` is the colour behind it."""
    x, y = centre

    def at(across: float, down: float) -> Point:
        return x + size * across, y + size * down

    if name in _HALVES or name in _WHOLES:
        sketch.polygon(outline(name, centre, size), ink)
    for bar in _BARS.get(name, ()):
        sketch.line([at(*bar[:2]), at(*bar[2:])], ink, size * 0.34)
    match name:
        case "face":
            for side in (-1.0, 1.0):
                sketch.ellipse(at(side * 0.36, -0.1), size * 0.22, size * 0.3, paper)
        case "star":
            sketch.polygon(star(centre, size, size * 0.45, 5), ink)
        case "spark":
            sketch.polygon(star(centre, size * 1.2, size * 0.36, 4), ink)
        case "gear":
            for tooth in regular(centre, size, 8):
                sketch.line([centre, tooth], ink, size * 0.4)
            sketch.circle(centre, size * 0.72, ink)
            sketch.circle(centre, size * 0.3, paper)
        case "leaf":
            sketch.polygon(outline("drop", centre, size, 45), ink)
            sketch.line([at(-0.6, 0.6), at(0.3, -0.3)], paper, size * 0.15)
        case "lock":
            sketch.circle(at(0, -0.35), size * 0.55, None, ink, size * 0.24)
            sketch.box((*at(-0.75, -0.2), size * 1.5, size * 1.1), ink, radius=3)
        case "pick":
            sketch.arc(at(-0.45, 0.45), size * 1.35, -102, 12, ink, size * 0.36)
        case "trefoil":
            for start in (60, 180, 300):
                sketch.arc(centre, size, start, start + 60, ink, size * 0.68)
            sketch.circle(centre, size * 0.2, ink)
        case "lens":
            sketch.circle(at(-0.2, -0.2), size * 0.72, None, ink, size * 0.26)
        case "wrench":
            sketch.circle(at(0.4, -0.4), size * 0.58, ink)
            sketch.line([at(0.35, -0.35), at(0.95, -0.95)], paper, size * 0.4)
        case "helix":
            for side in (-0.55, 0.55):
                sketch.line([at(side * math.sin(n / 1.9), n / 7.5) for n in range(-8, 9)], ink, size * 0.22)
        case "dome":
            sketch.box((*at(-0.2, 0.05), size * 0.4, size * 0.62), paper)
        case "card":
            sketch.box((*at(-0.45, -0.7), size * 0.9, size * 0.6), paper)
