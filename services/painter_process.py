"""The process that draws boards and cards on another core.

Pillow lets go of the interpreter's lock at every paste, so beside a busy event loop a drawing thread spends most of its
time waiting to get it back. A `ProcessPoolExecutor` would bring two more such threads, so jobs go over a socket.
"""

import asyncio
import collections
import multiprocessing
import pickle
import socket
from typing import Any

from services import painter_worker
from services.errors import log
from services.painter_worker import LENGTH, BoardJob, CardsJob, framed

PATIENCE = 10.0
"""Seconds without an answer after which the process counts as hung."""
_BUFFER_BYTES = 2**20  # several pictures, so that the painter need not wait for the loop to read one


class PainterProcess:
    """It is done for once it dies or hangs."""

    def __init__(self) -> None:
        ours, theirs = socket.socketpair()
        with theirs:
            theirs.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, _BUFFER_BYTES)
            context = multiprocessing.get_context("spawn")
            self._process = context.Process(target=painter_worker.serve, args=(theirs,), daemon=True)
            self._process.start()
        self._answers: collections.deque[asyncio.Future[Any]] = collections.deque()
        self._streams = asyncio.create_task(asyncio.open_connection(sock=ours, limit=_BUFFER_BYTES))
        self._reading = asyncio.create_task(self._read())

    @property
    def alive(self) -> bool:
        return not self._reading.done()

    async def run(self, job: BoardJob | CardsJob) -> Any:
        """The job's result, or None if the job or the process failed."""
        _, writer = await asyncio.shield(self._streams)
        if not self.alive:
            return None
        writer.write(framed(job))
        self._answers.append(answer := asyncio.get_running_loop().create_future())
        try:
            async with asyncio.timeout(PATIENCE):
                return await answer
        except TimeoutError:
            self._process.kill()
            return None

    def close(self) -> None:
        self._process.kill()
        self._reading.cancel()

    async def _read(self) -> None:
        reader, writer = await self._streams
        try:
            while True:
                data = await reader.readexactly(*LENGTH.unpack(await reader.readexactly(LENGTH.size)))
                self._answer(pickle.loads(data))
        except (asyncio.IncompleteReadError, ConnectionError):
            log.warning("The painter's process has died or hung. The next picture starts another.")
        finally:
            writer.close()
            self._process.kill()
            while self._answers:
                self._answer(None)

    def _answer(self, result: object) -> None:
        if not (answer := self._answers.popleft()).done():
            answer.set_result(result)
