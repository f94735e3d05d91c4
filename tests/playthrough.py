"""Seeded games for tests and for looking at."""

import random

from engine import packs
from engine.history import Position
from engine.simulation import random_answer

RARE_TOGETHER = {"mars": {"prelude": "on", "colonies": "on", "map": "hellas", "venus": "on"}}
"""Options that seed 1 always has, since the few seeds that most tests use might miss them."""


def random_options(game, seed):
    """The defaults for seed 0, and a mix of every setting otherwise."""
    dice = random.Random(f"options {seed}")
    mixed = {s.id: dice.choice(list(s.choices)) for s in game.settings(packs.stock(game))} if seed else {}
    return mixed | RARE_TOGETHER.get(game.id, {}) if seed == 1 else mixed


def positions(game, seed, *, by_hand=None):
    """One position, yielded at each prompt of a random game and at its end. Odd seeds pay by hand."""
    position = Position.begin(game, packs.stock(game), str(seed), random_options(game, seed))
    dice = random.Random(seed)
    for _ in range(5000):
        yield position
        if position.prompt is None:
            return
        position.press(random_answer(position.prompt, dice), by_hand=seed % 2 == 1 if by_hand is None else by_hand)
    raise AssertionError("the game did not end")
