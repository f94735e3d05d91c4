"""Heap's last round with coins for two actions: two cards win, and drawing, which looks best, does not."""

import functools

from msgspec import json

from engine.puzzle_making import make
from engine.puzzle_rules import PuzzleRules
from engine.puzzles import Collection
from services.catalog import Catalog
from tests import toy


class Starters:
    """Stands for the file, and is made on first use."""

    @functools.cached_property
    def made(self):
        return [make(GAME, None, f"starter {seed}") for seed in range(3)]

    def read_bytes(self):
        return json.encode(Collection(None, self.made))


class HeapPuzzles(PuzzleRules):
    task = "Beat the rival's last roll."
    starters = Starters()
    most_actions, positions, width = 2, 2, 4

    def is_late(self, state):
        return True

    def margin(self, state):
        return state.score - state.rival - 1

    def handicap(self, state, amount):
        state.rival += amount
        return True

    def appeal(self, state):
        return len(state.hand)

    def answers(self, state, prompt):
        return [option for option in prompt.options if option != "dump"]


class LastRound(toy.HeapGame):
    puzzles = HeapPuzzles()

    def new_state(self, chance, options, pack):
        state = super().new_state(chance, options, pack)
        state.round, state.coins, state.gems, state.score = 3, 4, 0, 8
        return state


GAME = LastRound()
CATALOG = Catalog({"heap": GAME, "epic": toy.EPIC}, {"heap": toy.paint, "epic": toy.paint})
