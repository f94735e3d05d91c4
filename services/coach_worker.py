"""What runs in the coach's own processes. It imports no other service, so that they start fast and stay small."""

import copy
import multiprocessing
import os
import signal
import threading
from collections.abc import Mapping
from typing import Any

from cachetools import LRUCache, cached

from engine import packs
from engine.advice import Plan, plan_action
from engine.game import Advice, Game
from engine.history import Position, Step
from engine.packs import Pack
from engine.par import Par, play_par
from engine.simulation import advise

_KEPT_PACKS = 4


def prepare() -> None:
    """Set up a worker process: it runs at low priority, ignores Ctrl-C and exits when the bot does."""
    if hasattr(os, "nice"):
        os.nice(10)
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def follow_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    threading.Thread(target=follow_parent, daemon=True).start()


def source_of(pack: Pack[Any] | None) -> str | None:
    """A pack as it is sent to a process, where `pack_from` reads it."""
    return pack.source if pack else None


@cached(LRUCache(_KEPT_PACKS), key=lambda game, source: (game.id, source), lock=threading.Lock())
def pack_from(game: Game[Any], source: str | None) -> Pack[Any] | None:
    return None if source is None else packs.parse(game, source)


def plan(game: Game[Any], source: str | None, step: Step, past_reveals: bool) -> Plan:
    return plan_action(Position(game, pack_from(game, source), [copy.deepcopy(step)]), past_reveals=past_reveals)


def hint(game: Game[Any], source: str | None, step: Step) -> Advice:
    return advise(Position(game, pack_from(game, source), [step]).match)


def par(game: Game[Any], source: str | None, seed: str, options: Mapping[str, str]) -> Par:
    return play_par(game, pack_from(game, source), seed, options)
