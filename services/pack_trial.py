"""Reading and playing a stranger's pack in a process of its own, which is stopped at a time or memory limit."""

import asyncio
import contextlib
import multiprocessing
import signal
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from multiprocessing.connection import Connection
from typing import Any

from engine import packs
from engine.faults import PackError
from engine.game import Game
from engine.simulation import try_out


@dataclass(frozen=True)
class Limits:
    """Only `seconds` holds on Windows, and macOS does not enforce `megabytes`."""

    seconds: float = 120
    cpu_seconds: int = 30
    megabytes: int = 512


@dataclass(frozen=True)
class Tried:
    """A pack that passed. `source` is whole: it extends nothing."""

    game: str
    name: str
    source: str


async def try_apart(games: Sequence[Game[Any]], written: str, limits: Limits | None = None) -> Tried:
    """Read a pack for one of `games` and play random games with it. Raises PackError."""
    limits, context = limits or Limits(), multiprocessing.get_context("spawn")
    receiver, sender = context.Pipe(duplex=False)
    process = context.Process(target=_trial, args=(sender, games, written, limits), daemon=True)
    with receiver:
        try:
            with sender:
                await asyncio.to_thread(process.start)
            verdict = await asyncio.to_thread(_verdict, receiver, limits)
        finally:
            if process.pid:
                process.kill()
                await asyncio.to_thread(process.join)
    if isinstance(verdict, PackError):
        raise verdict
    return verdict


def _verdict(receiver: Connection, limits: Limits) -> Tried | PackError:
    with contextlib.suppress(EOFError, OSError):
        if receiver.poll(limits.seconds):
            verdict: Tried | PackError = receiver.recv()
            return verdict
    return _too_demanding(limits)


def _too_demanding(limits: Limits) -> PackError:
    allowed = f"{limits.cpu_seconds} s of computing, {limits.seconds:g} s in all and {limits.megabytes} MB"
    return PackError("", f"its trial games did not finish within the limits: {allowed}")


def _trial(sender: Connection, games: Sequence[Game[Any]], written: str, limits: Limits) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    _confine(limits)
    try:
        game, pack = packs.parse_any(games, written)
        try_out(game, pack)
        sender.send(Tried(game.id, pack.name, pack.source))
    except PackError as error:
        sender.send(error)
    except MemoryError:
        sender.send(_too_demanding(limits))
    except Exception as error:  # a gap in a game's checks is still only this pack's problem
        sender.send(PackError("", f"it could not be tried ({error!r:.200})"))


def _confine(limits: Limits) -> None:
    if sys.platform != "win32":
        import os
        import resource

        os.nice(5)
        for kind, most in ((resource.RLIMIT_CPU, limits.cpu_seconds), (resource.RLIMIT_AS, limits.megabytes << 20)):
            with contextlib.suppress(ValueError):  # the host's own limit is lower already
                resource.setrlimit(kind, (most, most))
