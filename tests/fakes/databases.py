"""Database files in the states that an operator meets."""

import shutil
import sqlite3
from contextlib import closing
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from core.store.files import backups, schema
from core.store.files.lock import BotLock

FIXTURES = Path(__file__).parent.parent / "fixtures"
LATEST_FIXTURE = max(FIXTURES.glob("schema-*.db"), key=lambda file: int(file.stem[7:]))


def query(path, statement):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        return connection.execute(statement).fetchall()


def dump(path):
    with closing(sqlite3.connect(path)) as connection:
        return list(connection.iterdump())


def files_in(folder):
    """With their bytes. A lock file and SQLite's shared memory hold no data."""
    found = (path for path in folder.rglob("*") if path.is_file())
    return {path: path.read_bytes() for path in found if not path.name.endswith((".lock", "-shm"))}


def empty(path):
    """A new database, without the wait for each migration's commit."""
    if not path.exists():
        path.touch(0o600)
        path.write_bytes(_migrated())


@cache
def _migrated():
    with TemporaryDirectory() as folder:
        schema.prepare(BotLock(path := Path(folder) / "motamot.db"))
        return path.read_bytes()


def played(path):
    """A live database with ten days of history."""
    shutil.copyfile(LATEST_FIXTURE, path)
    schema.prepare(BotLock(path))
    # The copy that the upgrade took, while the schema is newer than the last release's.
    shutil.rmtree(backups.folder(path), ignore_errors=True)
    return path


def _overwrite(path, offset, content):
    with path.open("r+b") as file:
        file.seek(offset)
        file.write(content)


def corrupt(path):
    """One table is damaged, and the file still opens."""
    ((page,),) = query(path, "SELECT rootpage FROM sqlite_schema WHERE name = 'moves'")
    _overwrite(path, (page - 1) * 4096, b"\xff" * 4096)


def truncated(path):
    path.write_bytes(path.read_bytes()[:50_000])


def not_sqlite(path):
    path.write_text("Dear diary,\n" * 100)


def newer(path):
    query(path, "PRAGMA user_version = 999")


def foreign(path):
    path.unlink()
    query(path, "CREATE TABLE recipes (name)")


def directory(path):
    path.unlink()
    path.mkdir()


def read_only(path):
    """Permissions do not stop root, but SQLite never writes to a file whose write version is above 2."""
    _overwrite(path, 18, b"\x03")


# Each way to spoil a file, and what its error must say.
UNUSABLE = (
    (corrupt, "corrupt"),
    (truncated, "corrupt"),
    (not_sqlite, "not a database"),
    (newer, "newer version"),
    (foreign, "not a Motamot database"),
    (directory, "a folder"),
)
