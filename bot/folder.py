"""The data folder: making sure that it can be written, and that only one process uses it."""

import contextlib
import tempfile
from collections.abc import Iterator
from pathlib import Path

import filelock

from bot.settings import StartupError
from db.backup import match_owner


def check_writable(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryFile(dir=folder, buffering=0) as file:
            file.write(b"soloist")
    except (OSError, ValueError) as error:
        cause = "a file has that name" if isinstance(error, FileExistsError) else getattr(error, "strerror", error)
        raise StartupError(
            f"The data folder {folder} cannot be written ({cause}). Fix that, or set SOLOIST_DATA_DIR to another."
        ) from error


@contextlib.contextmanager
def claim(folder: Path) -> Iterator[None]:
    """Hold the folder for this process. The system lets go of the lock however the process ends."""
    check_writable(folder)
    lock = filelock.FileLock(folder / "soloist.lock", blocking=False)
    try:
        lock.acquire()
    except filelock.Timeout as error:
        raise StartupError(
            f"Another Soloist is using {folder}. Stop it first, or set another SOLOIST_DATA_DIR."
        ) from error
    except OSError as error:
        raise StartupError(f"{lock.lock_file} cannot be written ({error.strerror}). Check its permissions.") from error
    try:
        match_owner(Path(lock.lock_file), folder)
        yield
    finally:
        lock.release()
