"""Resident memory over time of the bot that a load probe starts (Linux): `python -m benchmarks.memory PROBE...`."""

import contextlib
import os
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from pathlib import Path

SAMPLE_SECONDS, SAMPLES_A_LINE = 1, 300


def children(pid: int) -> Iterator[int]:
    for listing in Path(f"/proc/{pid}/task").glob("*/children"):
        yield from map(int, listing.read_text().split())


def resident_mib(pid: int) -> float:
    return int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 2**20


def spread(samples: Sequence[float]) -> str:
    """The least shows growth best: a board takes megabytes while it is drawn, so the median follows the load too."""
    return " ".join(f"{pick(samples):.1f}" for pick in (min, statistics.median, max))


def main() -> int:
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    samples: list[tuple[float, float]] = []
    started = time.monotonic()
    with subprocess.Popen(sys.argv[1:]) as command:
        while command.poll() is None:
            with contextlib.suppress(OSError):  # a process or thread ended while it was read
                samples += [(resident_mib(bot), sum(map(resident_mib, children(bot)))) for bot in children(command.pid)]
            time.sleep(SAMPLE_SECONDS)
            if len(samples) >= SAMPLES_A_LINE:
                minute = (time.monotonic() - started) / 60
                bot, workers = map(spread, zip(*samples, strict=True))
                print(f"to minute {minute:3.0f}: least, median, most MiB: bot {bot}; workers {workers}", flush=True)
                samples.clear()
    return command.returncode


if __name__ == "__main__":
    sys.exit(main())
