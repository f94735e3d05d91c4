"""Bringing a database file up to this release's schema."""

import contextlib
import os
import sqlite3
from importlib import resources
from pathlib import Path

from db.backup import PARTS, check_not_blank, check_sound, copy_database, emptied
from db.errors import StorageError


def migrations() -> list[str]:
    """The scripts in order; the schema's version is how many have run."""
    files = sorted((resources.files("db") / "migrations").iterdir(), key=lambda file: file.name)
    return [file.read_text(encoding="utf-8") for file in files if file.name.endswith(".sql")]


def schema_version(connection: sqlite3.Connection, path: Path) -> int:
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    if version > len(migrations()):
        raise StorageError(f"{path} was written by a newer Soloist and is left untouched. Upgrade Soloist to open it.")
    if version == 0 and connection.execute("SELECT 1 FROM sqlite_master").fetchone():
        raise StorageError(f"{path} is another program's database. Move it, or set another SOLOIST_DATA_DIR.")
    return version


def check_usable(path: Path) -> None:
    """Refuse a database that was emptied or cannot be written. One that does not exist yet is fine."""
    check_not_blank(path)
    for file in filter(Path.exists, (Path(f"{path}{part}") for part in PARTS)):
        if not os.access(file, os.R_OK | os.W_OK):
            raise StorageError(f"{file} cannot be written by this user. Check its owner and permissions.")
        if not path.exists() and file.stat().st_size:
            raise StorageError(f"{path} is gone, but {file.name} is left. Restore a backup, or delete that file too.")


def migrate(path: Path) -> None:
    """Create the file or run its missing migrations, each all or nothing, after a backup."""
    try:
        check_usable(path)
        if path.exists():
            _upgrade(path, new=False)
            return
        # Made under another name, so that a first start that was cut short is not taken for an emptied database.
        draft = path.with_name(f"{path.name}.new")
        for part in PARTS:
            Path(f"{draft}{part}").unlink(missing_ok=True)
        _upgrade(draft, new=True)
        draft.replace(path)
    except (sqlite3.Error, OSError) as error:
        raise StorageError(f"{path} cannot be opened: {error}. Run `soloist doctor` to see why.") from error


def _upgrade(path: Path, *, new: bool) -> None:
    with contextlib.closing(sqlite3.connect(path, isolation_level=None)) as connection:
        version = schema_version(connection, path)
        if not (new or connection.execute("SELECT 1 FROM sqlite_master").fetchone()):
            raise emptied(path)
        pending = migrations()[version:]
        if version and pending:
            copy_database(path, path.parent / "backups" / f"before-schema-{version + 1}.db")
        connection.execute("PRAGMA page_size = 8192")  # steps of about 1 KB waste less of a larger page
        connection.execute("PRAGMA journal_mode = WAL")
        for number, script in enumerate(pending, version + 1):
            connection.executescript(f"BEGIN IMMEDIATE; {script}; PRAGMA user_version = {number}; COMMIT")


def inspect(path: Path) -> tuple[int, int]:
    """Check a file without changing it; return its schema version and how many games it holds."""
    check_not_blank(path)
    try:
        with contextlib.closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)) as connection:
            version = schema_version(connection, path)
            check_sound(connection, path)
            return version, connection.execute("SELECT count(*) FROM games").fetchone()[0]
    except sqlite3.Error as error:
        raise StorageError(f"{path} cannot be read: {error}. Check its permissions, or restore a backup.") from error
