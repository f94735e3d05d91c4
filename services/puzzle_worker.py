"""What runs in the process that makes puzzles. It imports no other service, so that it stays small."""

import os
from typing import Any

from engine import packs, puzzle_making
from engine.game import Game
from engine.puzzles import Puzzle


def lowest_priority() -> None:
    if hasattr(os, "nice"):
        os.nice(19)


def make(game: Game[Any], seed: str) -> Puzzle | None:
    return puzzle_making.make(game, packs.stock(game), seed)
