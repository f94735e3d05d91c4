"""Bringing a database file up to this release's schema."""

import contextlib
import sqlite3
from importlib import resources
from pathlib import Path

from db.backup import copy_database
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


def migrate(path: Path) -> None:
    """Create the file or run its missing migrations, each all or nothing, after a backup."""
    try:
        with contextlib.closing(sqlite3.connect(path, isolation_level=None)) as connection:
            version = schema_version(connection, path)
            pending = migrations()[version:]
            if version and pending:
                copy_database(path, path.parent / "backups" / f"before-schema-{version + 1}.db")
            connection.execute("PRAGMA page_size = 8192")  # steps of about 1 KB waste less of a larger page
            connection.execute("PRAGMA journal_mode = WAL")
            for number, script in enumerate(pending, version + 1):
                connection.executescript(f"BEGIN IMMEDIATE; {script}; PRAGMA user_version = {number}; COMMIT")
    except (sqlite3.Error, OSError) as error:
        raise StorageError(f"{path} cannot be opened: {error}. Run `soloist doctor` to see why.") from error


def inspect(path: Path) -> tuple[int, int]:
    """Check a file without changing it; return its schema version and how many games it holds."""
    try:
        with contextlib.closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)) as connection:
            version = schema_version(connection, path)
            if (verdict := connection.execute("PRAGMA quick_check(1)").fetchone()[0]) != "ok":
                raise StorageError(f"{path} is damaged ({verdict.splitlines()[-1]}). Restore a backup.")
            return version, connection.execute("SELECT count(*) FROM games").fetchone()[0] if version else 0
    except sqlite3.Error as error:
        raise StorageError(f"{path} cannot be read: {error}. Check its permissions, or restore a backup.") from error
