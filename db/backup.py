"""Whole copies of the database, safe while the bot is writing to it."""

import contextlib
import sqlite3
from pathlib import Path

from db.errors import StorageError


def copy_database(source: Path, target: Path) -> None:
    """Write a consistent single-file copy. `target` appears only once it is complete."""
    partial = target.with_name(f"{target.name}.partial")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        partial.unlink(missing_ok=True)
        with (
            contextlib.closing(sqlite3.connect(source)) as original,
            contextlib.closing(sqlite3.connect(partial)) as copy,
        ):
            original.backup(copy)
            copy.execute("PRAGMA journal_mode = DELETE")
        partial.replace(target)
    except (sqlite3.Error, OSError) as error:
        with contextlib.suppress(OSError):
            partial.unlink()
        raise StorageError(f"{source} could not be copied to {target}: {error}.") from error


def replace_database(backup: Path, database: Path, aside: Path) -> None:
    """Put a backup in the database's place. The old file, which may be damaged, is kept as `aside`."""
    incoming = database.with_name(f"{database.name}.restoring")
    copy_database(backup, incoming)
    try:
        aside.parent.mkdir(parents=True, exist_ok=True)
        for suffix in ("", "-wal", "-shm"):  # a stale log would be replayed into the restored file
            with contextlib.suppress(FileNotFoundError):
                Path(f"{database}{suffix}").replace(f"{aside}{suffix}")
        incoming.replace(database)
    except OSError as error:
        raise StorageError(f"{database} could not be replaced: {error}.") from error
