"""Running jobs in another process, for the coach, reviews, time-lapses and puzzles."""

import asyncio
import multiprocessing
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor, ProcessPoolExecutor
from typing import TypeVar, TypeVarTuple

from services import coach_worker
from services.errors import RefusedError, log

T = TypeVar("T")
Args = TypeVarTuple("Args")

GAME_SECONDS = 120.0
SECOND_TRY_FACTOR = 4


class CoachBusyError(RefusedError):
    def __init__(self) -> None:
        super().__init__("The coach is busy with other tables. Try again in a moment.")


class CoachFailedError(CoachBusyError):
    """A job hung or died twice running."""


class _Process(ProcessPoolExecutor):
    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        """Cancelling ends the running job too, since one that hangs would never let the process go."""
        for process in list((self._processes or {}).values()) if cancel_futures else ():
            process.kill()
        super().shutdown(wait, cancel_futures=cancel_futures)


def own_process() -> Executor:
    return _Process(1, multiprocessing.get_context("spawn"), coach_worker.prepare)


class Worker:
    """One process, started on first use, with a bounded queue.

    A job that dies or outlasts `seconds` is run again in a new process, with more time in case the machine is slow.
    """

    def __init__(self, start: Callable[[], Executor], queue: int, seconds: float = GAME_SECONDS) -> None:
        self._start, self._room, self._seconds = start, queue, seconds
        self._executor: Executor | None = None
        self._turn = asyncio.Lock()

    async def run(self, job: Callable[[*Args], T], *args: *Args) -> T:
        if self._room == 0:
            raise CoachBusyError
        self._room -= 1
        try:
            async with self._turn:
                for seconds in (self._seconds, self._seconds * SECOND_TRY_FACTOR):
                    executor = self._executor = self._executor or self._start()
                    try:
                        return await asyncio.wait_for(asyncio.wrap_future(executor.submit(job, *args)), seconds)
                    except (BrokenExecutor, TimeoutError) as error:
                        if self._executor is not executor:  # stopped on purpose
                            raise CoachBusyError from error
                        log.warning("A coach's process is replaced, after %r.", error)
                        self.stop()
                raise CoachFailedError
        finally:
            self._room += 1

    def stop(self) -> None:
        if self._executor:
            self._executor.shutdown(wait=False, cancel_futures=True)
            self._executor = None
