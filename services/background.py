"""One low-priority process for reviews, the coach's games and time-lapses. It exists only while it has work."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Executor

from services.workers import Args, T, Worker

QUEUE = 32
IDLE_SECONDS = 3.0
"""Long enough for a review to store one part and send the next."""


class Background(Worker):
    """Jobs run in the order given and are a few seconds long, so nothing waits for a whole review."""

    def __init__(self, start: Callable[[], Executor]) -> None:
        super().__init__(start, QUEUE)
        self._idle: asyncio.TimerHandle | None = None

    async def run(self, job: Callable[[*Args], T], *args: *Args) -> T:
        try:
            return await super().run(job, *args)
        finally:
            if self._idle:
                self._idle.cancel()
            self._idle = asyncio.get_running_loop().call_later(IDLE_SECONDS, self._stop_if_idle)

    async def run_and_end(self, job: Callable[[*Args], T], *args: *Args) -> T:
        """For a job that leaves the process large. The next job, which cannot have begun yet, starts a new one."""
        result = await self.run(job, *args)
        self.stop()
        return result

    def _stop_if_idle(self) -> None:
        if self._room == QUEUE:
            self.stop()
