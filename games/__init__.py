"""The games. To add one, give it a folder whose `game.py` defines `GAME`, and list it here."""

import importlib
from typing import Any

import compat  # noqa: F401  (keeps the old names of this package working)
from engine.game import Game

GAME_IDS = ("void", "mars", "spacecorp")
COMPANION = "-companion"
COMPANION_IDS = tuple(game_id + COMPANION for game_id in GAME_IDS)
"""Each runs beside its real game on a table, and lives in `games/companions`."""


def load_game(game_id: str) -> Game[Any]:
    """Imported on demand, so that simulating one game does not load the others."""
    if game_id not in GAME_IDS + COMPANION_IDS:
        raise KeyError(game_id)
    folder = f"companions.{game_id.removesuffix(COMPANION)}" if game_id in COMPANION_IDS else game_id
    game: Game[Any] = importlib.import_module(f"games.{folder}.game").GAME
    return game
