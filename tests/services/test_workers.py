import os
import time
from pathlib import Path

import pytest

from services import workers


def flaky(mark, fault):
    """Hangs or dies the first time, leaving its process id."""
    if not Path(mark).exists():
        Path(mark).write_text(str(os.getpid()))
        time.sleep(3600) if fault == "hang" else os._exit(1)
    return os.getpid()


@pytest.mark.parametrize(("fault", "seconds"), [("hang", 0.5), ("die", 60)])
async def test_a_job_that_hangs_or_dies_is_run_again_unseen(tmp_path, monkeypatch, fault, seconds):
    monkeypatch.setattr(workers, "SECOND_TRY_FACTOR", 200)
    first = workers.own_process()
    first.submit(flaky, __file__, "").result()  # so that starting it takes none of the job's time
    (process,) = first._processes.values()
    executors = iter([first, workers.own_process()])
    worker = workers.Worker(lambda: next(executors), 1, seconds)
    assert await worker.run(flaky, tmp_path / "mark", fault) != int((tmp_path / "mark").read_text())
    assert not process.is_alive()
    worker.stop()


async def test_a_job_that_always_dies_is_refused_and_the_next_runs():
    worker = workers.Worker(workers.own_process, 1)
    with pytest.raises(workers.CoachFailedError):
        await worker.run(os._exit, 1)
    assert await worker.run(abs, -1) == 1
    worker.stop()
