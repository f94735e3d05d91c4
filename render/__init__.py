"""Boards as pictures. A game's painter is the function `paint` in `render/<game id>/painter.py`."""

import importlib
from typing import Any

import compat  # noqa: F401  (keeps the old names of this package working)
from render.kit.scene import Painter


def load_painter(game_id: str) -> Painter[Any]:
    painter: Painter[Any] = importlib.import_module(f"render.{game_id}.painter").paint
    return painter
