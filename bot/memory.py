"""Keeping large, short-lived buffers out of glibc's heap.

asyncio takes 256 KB for each read from a socket, plain or TLS, and keeps only what it fills. glibc maps a block that
large on its own at first, but moves to the heap for good once it has seen a larger one freed, such as a picture. There
the scraps split the free space, the next read no longer fits, and a busy bot grows for as long as it runs.
"""

import ctypes
import platform

M_TRIM_THRESHOLD, M_MMAP_THRESHOLD = -1, -3  # mallopt(3)
LARGE_BYTES = 256 * 1024  # a read's buffer is mapped; a picture's file is smaller, and is spared the page faults
SPARE_BYTES = 16 * 2**20  # free heap that is kept for the next press instead of being handed back


def map_large_buffers() -> None:
    """Other C libraries have no such setting, and are left alone."""
    if platform.libc_ver()[0] == "glibc":
        libc = ctypes.CDLL(None)
        libc.mallopt(M_MMAP_THRESHOLD, LARGE_BYTES)
        libc.mallopt(M_TRIM_THRESHOLD, SPARE_BYTES)
