"""The small scene at the top of a card. Its name seeds the details, so each card has its own and keeps it."""

import math
import random
from collections.abc import Callable

from PIL import Image

from render.kit.sprites import Sketch, regular, star
from render.kit.theme import DARK, GOLD, INK, SPACE, Colour, mix

WIDTH, HEIGHT = 512, 132


def _ridge(sketch: Sketch, dice: random.Random, level: float, rough: float, colour: Colour, step: int = 32) -> None:
    line = [(x, level + dice.uniform(-rough, rough)) for x in range(0, WIDTH + step, step)]
    sketch.polygon([(0, HEIGHT), *line, (WIDTH, HEIGHT)], colour)


def _wave(sketch: Sketch, dice: random.Random, level: float, swell: float, colour: Colour) -> None:
    length, shift = dice.uniform(22, 60), dice.uniform(0, 7)
    line = [(x, level + swell * math.sin(x / length + shift)) for x in range(0, WIDTH + 8, 8)]
    sketch.polygon([(0, HEIGHT), *line, (WIDTH, HEIGHT)], colour)


def _planet(sketch: Sketch, dice: random.Random, tint: Colour) -> None:
    x, y, radius = dice.uniform(330, 460), dice.uniform(70, 130), dice.uniform(48, 92)
    for share in (0, 0.12, 0.28):
        lit = (x - radius * share * 0.6, y - radius * share * 0.6)
        sketch.circle(lit, radius * (1 - share), mix(mix(tint, DARK, 0.5), tint, share * 3.4))
    if dice.random() < 0.4:
        sketch.line([(x - radius * 1.6, y + 14), (x + radius * 1.6, y - 22)], mix(tint, INK, 0.5), 4)
    sketch.circle((x - radius - dice.uniform(30, 110), dice.uniform(60, 115)), dice.uniform(6, 14), mix(tint, INK, 0.6))


def _land(sketch: Sketch, dice: random.Random, tint: Colour) -> None:
    sketch.circle((dice.uniform(300, 480), dice.uniform(40, 70)), dice.uniform(12, 22), mix(tint, INK, 0.7))
    for level, shade in ((82, 0.3), (102, 0.5), (120, 0.7)):
        _ridge(sketch, dice, level, 150 / level * 10, mix(tint, DARK, shade), dice.choice((24, 32, 64)))


def _water(sketch: Sketch, dice: random.Random, tint: Colour) -> None:
    _ridge(sketch, dice, 72, 14, mix(tint, DARK, 0.6))
    for level, shade in ((88, 0.1), (104, 0.3), (120, 0.5)):
        _wave(sketch, dice, level, 4, mix((70, 150, 235), DARK, shade))


def _life(sketch: Sketch, dice: random.Random, tint: Colour) -> None:
    _wave(sketch, dice, 108, 8, mix(tint, DARK, 0.55))
    for _ in range(14):
        x, y, size = dice.uniform(0, WIDTH), dice.uniform(84, 118), dice.uniform(10, 22)
        sketch.line([(x, y), (x, HEIGHT)], mix(tint, DARK, 0.8), 3)
        crown = regular((x, y), size, dice.choice((3, 12)))
        sketch.polygon(crown, mix((96, 200, 110), DARK, dice.uniform(0.1, 0.5)))


def _city(sketch: Sketch, dice: random.Random, tint: Colour) -> None:
    middle = dice.uniform(300, 420)
    sketch.circle((middle, 160), 135, mix(tint, SPACE, 0.55), mix(tint, INK, 0.5))
    for x in range(0, WIDTH, 26):
        top = HEIGHT - dice.uniform(14, 34) - max(0, 62 - abs(x - middle) / 2) * dice.random()
        sketch.box((x, top, 22, HEIGHT), mix(tint, DARK, dice.uniform(0.65, 0.85)))
        for y in range(round(top) + 6, HEIGHT, 12):
            sketch.box((x + dice.choice((4, 13)), y, 4, 4), GOLD)


def _industry(sketch: Sketch, dice: random.Random, tint: Colour) -> None:
    _ridge(sketch, dice, 104, 8, mix(tint, DARK, 0.5))
    for x in sorted(dice.sample(range(180, WIDTH - 30, 44), 5)):
        top = dice.uniform(52, 92)
        for puff in range(3):
            sketch.circle((x + 14 + puff * 11, top - 8 - puff * 9), 5 + puff * 3, mix(tint, INK, 0.35 - puff * 0.12))
        sketch.polygon([(x + 4, top), (x + 18, top), (x + 24, HEIGHT), (x - 2, HEIGHT)], mix(tint, DARK, 0.8))
        sketch.box((x - 16, dice.uniform(104, 118), 52, 40), mix(tint, DARK, 0.72))


def _ship(sketch: Sketch, dice: random.Random, tint: Colour) -> None:
    x, y, length, wing = dice.uniform(300, 380), dice.uniform(80, 100), dice.uniform(70, 110), dice.uniform(16, 34)
    sketch.polygon([(x, y - 6), (x - dice.uniform(120, 260), y), (x, y + 6)], mix(GOLD, tint, 0.4))
    for side in (-1, 1):
        fin = [(x + 6, y), (x - dice.uniform(4, 18), y + side * wing), (x + length * 0.6, y)]
        sketch.polygon(fin, mix(tint, DARK, 0.25))
    hull = [(x, y - 9), (x + length * 0.7, y - 10), (x + length, y), (x + length * 0.7, y + 10), (x, y + 9)]
    sketch.polygon(hull, mix(tint, INK, 0.65))
    sketch.ellipse((x + length * 0.72, y - 2), 9, 4, DARK)


def _science(sketch: Sketch, dice: random.Random, tint: Colour) -> None:
    nodes = [(x + dice.uniform(-18, 18), dice.uniform(56, 122)) for x in range(30, WIDTH, 52)]
    for step in (1, 2):
        for start, end in zip(nodes, nodes[step:], strict=False):
            sketch.line([start, end], mix(tint, DARK, 0.2 * step + 0.1))
    for node in nodes:
        sketch.circle(node, dice.uniform(4, 11), mix(tint, INK, dice.uniform(0, 0.6)))


def _burst(sketch: Sketch, dice: random.Random, tint: Colour) -> None:
    centre, rays = (dice.uniform(320, 450), dice.uniform(80, 110)), dice.randint(7, 14)
    sketch.polygon([centre, (centre[0] - 330, -6), (centre[0] - 250, -6)], mix(tint, SPACE, 0.45))
    for radius, colour in ((84, mix(tint, SPACE, 0.3)), (54, mix(tint, GOLD, 0.5)), (26, INK)):
        sketch.polygon(star(centre, radius, radius * 0.5, rays), colour)


def _clouds(sketch: Sketch, dice: random.Random, tint: Colour) -> None:
    for level, shade in ((78, 0.5), (98, 0.3), (118, 0.1)):
        _wave(sketch, dice, level, 9, mix(mix(tint, (240, 210, 150), 0.6), DARK, shade))
    for _ in range(3):
        x, y, size = dice.uniform(250, 490), dice.uniform(50, 92), dice.uniform(9, 18)
        sketch.line([(x, y), (x, y + size * 1.7)], DARK, 3)
        sketch.ellipse((x, y), size * 1.4, size, mix(tint, INK, 0.7))


def _cells(sketch: Sketch, dice: random.Random, tint: Colour) -> None:
    for x in range(20, WIDTH, 46):
        centre, size = (x + dice.uniform(-8, 8), dice.uniform(76, 128)), dice.uniform(10, 14 + x / 22)
        skin = mix((190, 222, 84), tint, dice.uniform(0.1, 0.7))
        sketch.ellipse(centre, size, size * dice.uniform(0.7, 1), mix(skin, DARK, 0.55), skin, 2.5)
        sketch.circle((centre[0] + size * dice.uniform(-0.3, 0.3), centre[1]), size * 0.28, skin)


def _power(sketch: Sketch, dice: random.Random, tint: Colour) -> None:
    sketch.circle((dice.uniform(330, 480), dice.uniform(84, 104)), dice.uniform(26, 42), mix(GOLD, tint, 0.2))
    _ridge(sketch, dice, 116, 6, mix(tint, DARK, 0.7))
    for x in sorted(dice.sample(range(230, WIDTH - 20, 54), 4)):
        hub, blade = (x, dice.uniform(66, 92)), dice.uniform(20, 32)
        sketch.line([hub, (x, HEIGHT)], mix(tint, DARK, 0.75), 4)
        for tip in regular(hub, blade, 3, dice.uniform(0, 120)):
            sketch.line([hub, tip], mix(tint, INK, 0.7), 3.5)


def _vortex(sketch: Sketch, dice: random.Random, tint: Colour) -> None:
    centre = (dice.uniform(390, 430), 70)
    for radius in range(150, 40, -4):
        start, ink = dice.uniform(0, 360), mix(mix(tint, INK, 0.5), SPACE, (radius - 40) / 130)
        sketch.arc(centre, radius, start, start + dice.uniform(120, 300), ink, 3)
    sketch.circle(centre, 42, (0, 0, 0), INK, 3)


MOTIFS: dict[str, Callable[[Sketch, random.Random, Colour], None]] = {
    "planet": _planet,
    "land": _land,
    "water": _water,
    "life": _life,
    "city": _city,
    "industry": _industry,
    "ship": _ship,
    "science": _science,
    "burst": _burst,
    "vortex": _vortex,
    "clouds": _clouds,
    "cells": _cells,
    "power": _power,
}


def motif(kind: str, name: str, tint: Colour) -> Image.Image:
    """An RGB picture of `WIDTH` by `HEIGHT`. `kind` is a key of `MOTIFS`."""
    dice, sketch = random.Random(name), Sketch(WIDTH, HEIGHT, scale=2, mode="RGB")
    for band in range(0, 2 * HEIGHT, 8):
        sketch.draw.rectangle((0, band, 2 * WIDTH, band + 7), mix(SPACE, tint, 0.14 + 0.18 * band / HEIGHT))
    for _ in range(24):
        sketch.circle((dice.uniform(0, WIDTH), dice.uniform(0, 90)), dice.uniform(0.6, 1.5), mix(tint, INK, 0.7))
    MOTIFS[kind](sketch, dice, tint)
    return sketch.finish()
