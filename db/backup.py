"""Whole copies of the database, safe while the bot is writing to it."""

import contextlib
import itertools
import os
import shutil
import sqlite3
from pathlib import Path

from db.errors import StorageError

PARTS = ("", "-wal", "-shm")
"""The endings of a database's files."""


def emptied(path: Path) -> StorageError:
    return StorageError(
        f"{path} has been emptied, and is left as it is. Put a backup back with `soloist restore`, or delete it"
        " and any -wal file beside it to start with no games."
    )


def check_not_blank(path: Path) -> None:
    """Call before connecting: SQLite takes a file of no bytes for a new database, and deletes its log."""
    if path.is_file() and path.stat().st_size <= 1:
        raise emptied(path)


def check_sound(connection: sqlite3.Connection, path: Path) -> None:
    """Read every page and index."""
    if not connection.execute("SELECT 1 FROM sqlite_master").fetchone():
        raise emptied(path)
    try:
        verdict = connection.execute("PRAGMA integrity_check(1)").fetchone()[0]
    except sqlite3.DatabaseError as error:
        verdict = str(error)
    if verdict != "ok":
        raise StorageError(f"{path} is damaged ({verdict.splitlines()[-1]}). Restore an earlier backup.")


def unused(path: Path) -> Path:
    """The path or, if a database has it, the first numbered one that is free."""
    numbered = (path.with_stem(f"{path.stem}-{number}") for number in itertools.count(2))
    return next(name for name in itertools.chain([path], numbered) if not _taken(name))


def _taken(path: Path) -> bool:
    return any(os.path.lexists(f"{path}{part}") for part in PARTS)


def match_owner(path: Path, model: Path) -> None:
    """Give what root made to the model's owner, so that the bot's own user can still write it."""
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        with contextlib.suppress(PermissionError):  # some file systems have no owners
            os.chown(path, model.stat().st_uid, model.stat().st_gid, follow_symlinks=False)


def _make_folder(folder: Path) -> None:
    if not folder.is_dir():
        folder.mkdir(parents=True, exist_ok=True)
        match_owner(folder, folder.parent)


def copy_database(source: Path, target: Path) -> None:
    """Write a consistent single-file copy. `target` appears only once it is complete and has been checked."""
    partial = target.with_name(f"{target.name}.partial")
    try:
        check_not_blank(source)
        _make_folder(target.parent)
        partial.unlink(missing_ok=True)
        partial.touch(source.stat().st_mode & 0o666 | 0o600)  # no more readable than the original
        with (
            contextlib.closing(sqlite3.connect(source)) as original,
            contextlib.closing(sqlite3.connect(partial)) as copy,
        ):
            original.backup(copy)
            copy.execute("PRAGMA journal_mode = DELETE")
            check_sound(copy, source)
        match_owner(partial, target.parent)
        partial.replace(target)
    except (sqlite3.Error, OSError) as error:
        raise StorageError(f"{source} could not be copied to {target}: {error}.") from error
    finally:
        with contextlib.suppress(OSError):
            partial.unlink()


def replace_database(backup: Path, database: Path, aside: Path) -> None:
    """Put a backup in the database's place, with its owner. The old file, which may be damaged, is kept as `aside`."""
    if _taken(aside):
        raise StorageError(f"{aside} exists already. Nothing was changed.")
    incoming = database.with_name(f"{database.name}.restoring")
    copy_database(backup, incoming)
    try:
        with contextlib.ExitStack() as undo:
            undo.callback(incoming.unlink)
            if database.exists():
                incoming.chmod(database.stat().st_mode & 0o666 | 0o600)
                match_owner(incoming, database)
            _make_folder(aside.parent)
            for part in PARTS:  # a stale log would be replayed into the restored file
                if (old := Path(f"{database}{part}")).exists():
                    undo.callback(shutil.move, shutil.move(old, f"{aside}{part}"), old)
            incoming.replace(database)
            undo.pop_all()
    except OSError as error:
        raise StorageError(f"{database} could not be replaced: {error}. Nothing was changed.") from error
