"""Keeping large, short-lived buffers out of glibc's heap.

asyncio takes 256 KB for each read from a socket, plain or TLS, and keeps only what it fills. glibc maps a block that
large on its own at first, but moves to the heap for good once it has seen a larger one freed, such as a picture. There
the scraps split the free space, the next read no longer fits, and a busy bot grows for as long as it runs.
"""

import ctypes
import platform

M_MMAP_THRESHOLD = -3  # mallopt(3)
LARGE_BYTES = 128 * 1024  # glibc's own starting value: setting it stops it from rising


def map_large_buffers() -> None:
    """Other C libraries have no such setting, and are left alone."""
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(M_MMAP_THRESHOLD, LARGE_BYTES)
