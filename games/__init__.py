"""The games. To add one, give it a folder whose `game.py` defines `GAME`, and list it here."""

import importlib
from typing import Any

import compat  # noqa: F401  (keeps the old names of this package working)
from engine.game import Game

GAME_IDS = ("void", "mars", "spacecorp")


def load_game(game_id: str) -> Game[Any]:
    """Imported on demand, so that simulating one game does not load the others."""
    if game_id not in GAME_IDS:
        raise KeyError(game_id)
    game: Game[Any] = importlib.import_module(f"games.{game_id}.game").GAME
    return game
