"""Boards as pictures. A game's painter is the function `paint` in `render/<game id>/painter.py`."""

import importlib
import importlib.util
from collections.abc import Callable
from typing import Any

from PIL import Image

import compat  # noqa: F401  (keeps the old names of this package working)
from games import COMPANION, COMPANION_IDS
from render.cards.style import CardStyle
from render.kit.recording import Recording
from render.kit.scene import Painter, Scene


def load_painter(game_id: str) -> Painter[Any]:
    module = f"companions.{game_id.removesuffix(COMPANION)}" if game_id in COMPANION_IDS else f"{game_id}.painter"
    painter: Painter[Any] = importlib.import_module(f"render.{module}").paint
    return painter


def load_recorder(game_id: str) -> Callable[[Scene[Any]], Recording]:
    """The painter's `record`: the same board as a recording, which is far cheaper to encode."""
    recorder: Callable[[Scene[Any]], Recording] = importlib.import_module(f"render.{game_id}.painter").record
    return recorder


def load_portrait(game_id: str) -> Callable[[Any], Image.Image] | None:
    """What draws a final view as a square RGBA picture for the poster, if `render/<game id>/portrait.py` exists."""
    name = f"render.{game_id}.portrait"
    exists = importlib.util.find_spec(f"render.{game_id}") and importlib.util.find_spec(name)
    return importlib.import_module(name).portrait if exists else None


def load_card_style(game_id: str) -> CardStyle | None:
    """None for a game whose cards are not drawn."""
    name = f"render.{game_id}.cards"
    style: CardStyle | None = importlib.import_module(name).STYLE if importlib.util.find_spec(name) else None
    return style
