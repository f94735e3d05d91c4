"""Handing freed memory back to the system.

Short-lived buffers leave holes in glibc's heap, which it keeps: left alone, a busy bot grows for as long as it runs.
"""

import asyncio
import ctypes
import platform

EVERY_SECONDS = 30


async def keep_trimmed(seconds: float = EVERY_SECONDS) -> None:
    """Runs until cancelled. Other C libraries have no such call, and are left alone."""
    if platform.libc_ver()[0] != "glibc":
        return
    trim = ctypes.CDLL(None).malloc_trim
    while True:
        await asyncio.sleep(seconds)
        await asyncio.to_thread(trim, ctypes.c_size_t(0))
