import platform
import subprocess
import sys

import pytest

from bot import memory

# In a process of its own, so that no other test's heap is measured. At most 1 MB is alive at any time.
TRAFFIC = """
import asyncio, os, random, socket
from benchmarks.memory import resident_mib
from bot.memory import map_large_buffers

async def main():
    map_large_buffers()
    picture = bytes(4_000_000)
    del picture
    near, far = socket.socketpair()
    reader, _writer = await asyncio.open_connection(sock=near)
    dice, cache, before = random.Random(1), [b""] * 1000, resident_mib(os.getpid())
    for _ in range(20_000):
        size = dice.randrange(520, 1000)
        far.sendall(b"x" * size)
        cache[dice.randrange(1000)] = await reader.readexactly(size)
    print(resident_mib(os.getpid()) - before)

asyncio.run(main())
"""


@pytest.mark.skipif(platform.libc_ver()[0] != "glibc", reason="the setting is glibc's")
def test_reading_from_a_socket_after_a_picture_does_not_grow_the_heap():
    done = subprocess.run([sys.executable, "-c", TRAFFIC], capture_output=True, text=True, timeout=60, check=True)
    assert float(done.stdout) < 2


def test_another_c_library_is_left_alone(monkeypatch):
    asked = []
    monkeypatch.setattr(platform, "libc_ver", lambda: ("", ""))
    monkeypatch.setattr(memory.ctypes, "CDLL", asked.append)
    memory.map_large_buffers()
    assert asked == []
