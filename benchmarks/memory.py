"""Resident memory over time of all that a command starts (Linux): `python -m benchmarks.memory COMMAND...`.

The command itself is left out, as it is the load probe.
"""

import contextlib
import os
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path

SAMPLE_SECONDS, SAMPLES_A_LINE = 5, 60


def descendants(pid: int) -> Iterator[int]:
    for children in Path(f"/proc/{pid}/task").glob("*/children"):
        for child in map(int, children.read_text().split()):
            yield child
            yield from descendants(child)


def resident_mib(pid: int) -> float:
    return int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 2**20


def main() -> int:
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    samples: list[float] = []
    started = time.monotonic()
    with subprocess.Popen(sys.argv[1:]) as command:
        while command.poll() is None:
            with contextlib.suppress(OSError):  # a process or thread ended while it was read
                samples.append(sum(map(resident_mib, descendants(command.pid))))
            time.sleep(SAMPLE_SECONDS)
            if len(samples) == SAMPLES_A_LINE:
                minute = (time.monotonic() - started) / 60
                print(f"to minute {minute:3.0f}: median {statistics.median(samples):.1f} MiB", flush=True)
                samples.clear()
    return command.returncode


if __name__ == "__main__":
    sys.exit(main())
