import contextlib
import sqlite3

import pytest

from db import migrate
from db.errors import StorageError


def run(path, sql):
    with contextlib.closing(sqlite3.connect(path, isolation_level=None)) as connection:
        return connection.execute(sql).fetchall()


@pytest.fixture
def path(tmp_path):
    migrate.migrate(tmp_path / "soloist.db")
    run(tmp_path / "soloist.db", "INSERT INTO facts VALUES ('kept', 'yes')")
    return tmp_path / "soloist.db"


def add_migration(monkeypatch, script):
    scripts = [*migrate.migrations(), script]
    monkeypatch.setattr(migrate, "migrations", lambda: scripts)
    return len(scripts)


def test_a_migration_runs_after_a_backup(path, monkeypatch):
    version = add_migration(monkeypatch, "UPDATE facts SET value = 'changed'")
    migrate.migrate(path)
    assert run(path, "SELECT value FROM facts") == [("changed",)]
    assert run(path.parent / "backups" / f"before-schema-{version}.db", "SELECT value FROM facts") == [("yes",)]
    assert migrate.inspect(path) == (version, 0)


def test_a_failed_migration_changes_nothing(path, monkeypatch):
    version = add_migration(monkeypatch, "DELETE FROM facts; SELECT * FROM nowhere")
    with pytest.raises(StorageError, match="nowhere"):
        migrate.migrate(path)
    assert run(path, "SELECT value FROM facts") == [("yes",)]
    assert migrate.inspect(path)[0] == version - 1


@pytest.mark.parametrize(("version", "why"), [(999, "newer Soloist"), (0, "another program")])
def test_a_database_that_is_not_ours_to_open_is_refused_untouched(path, version, why):
    run(path, f"PRAGMA user_version = {version}")
    before = path.read_bytes()
    with pytest.raises(StorageError, match=why):
        migrate.migrate(path)
    assert path.read_bytes() == before
