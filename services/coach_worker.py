"""What runs in the coach's own processes. It imports only the engine, so that they start fast and stay small."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Mapping
from typing import Any

from engine import packs
from engine.game import Advice, Game
from engine.history import Position, Step
from engine.packs import Pack
from engine.par import Par, play_par
from engine.simulation import advise

_last_packs: dict[str, Pack[Any]] = {}


def prepare() -> None:
    """Give way to the bot, leave Ctrl-C to it, and never outlive it."""
    if hasattr(os, "nice"):
        os.nice(10)
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def follow_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    threading.Thread(target=follow_parent, daemon=True).start()


def _pack(game: Game[Any], source: str | None) -> Pack[Any] | None:
    if source is None:
        return None
    if game.id not in _last_packs or _last_packs[game.id].source != source:
        _last_packs[game.id] = packs.parse(game, source)
    return _last_packs[game.id]


def hint(game: Game[Any], source: str | None, step: Step) -> Advice:
    return advise(Position(game, _pack(game, source), [step]).match)


def par(game: Game[Any], source: str | None, seed: str, options: Mapping[str, str]) -> Par:
    return play_par(game, _pack(game, source), seed, options)
