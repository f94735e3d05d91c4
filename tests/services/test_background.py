"""The background process exists only while it has work."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

from services import background


class Counted(ThreadPoolExecutor):
    ended = False

    def shutdown(self, wait=True, *, cancel_futures=False):
        self.ended = True
        super().shutdown(wait, cancel_futures=cancel_futures)


async def test_it_serves_a_run_of_jobs_and_ends_when_idle_or_large(monkeypatch):
    monkeypatch.setattr(background, "IDLE_SECONDS", 0)
    started = []
    worker = background.Background(lambda: started.append(Counted(1)) or started[-1])
    jobs = (worker.run(abs, -1), worker.run_and_end(abs, -2), worker.run(abs, -3))
    assert await asyncio.gather(*jobs) == [1, 2, 3]
    await asyncio.sleep(0.01)
    assert [process.ended for process in started] == [True, True]
