import platform
import subprocess
import sys

import pytest

from bot import memory

# In a process of its own, so that no other test's heap is measured.
HOLES = """
import asyncio, os
from benchmarks.memory import resident_mib
from bot.memory import keep_trimmed

async def main():
    buffers = [b"x" * size for _ in range(1000) for size in (60_000, 1000)]
    del buffers[::2]
    before, trimming = resident_mib(os.getpid()), asyncio.create_task(keep_trimmed(0))
    while resident_mib(os.getpid()) > before - 40:
        await asyncio.sleep(0.01)
    print("given back", trimming.done())

asyncio.run(main())
"""


@pytest.mark.skipif(platform.libc_ver()[0] != "glibc", reason="only glibc has malloc_trim")
def test_holes_between_live_buffers_are_given_back_and_trimming_goes_on():
    done = subprocess.run([sys.executable, "-c", HOLES], capture_output=True, text=True, timeout=60, check=True)
    assert done.stdout == "given back False\n"


async def test_another_c_library_is_left_alone(monkeypatch):
    monkeypatch.setattr(platform, "libc_ver", lambda: ("", ""))
    monkeypatch.setattr(memory, "ctypes", None)
    assert await memory.keep_trimmed(0) is None
