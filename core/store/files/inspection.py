"""Looking at a database file without creating or changing it. These functions block."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from core.store.errors import CorruptError, ReadOnlyError, StorageError, explained

APPLICATION_ID = int.from_bytes(b"MOTA")
_PATIENCE_SECONDS = 5
# 3.37 brought STRICT tables. Until 3.37.2, rolling back a savepoint kept in memory could corrupt the file.
OLDEST_SQLITE = (3, 37, 2)


def companions(path: Path) -> list[Path]:
    """The files that SQLite keeps beside a database. Left behind, they would damage its replacement."""
    return [Path(f"{path}-{suffix}") for suffix in ("wal", "shm", "journal")]


@contextmanager
def connected(path: Path, writing: bool = False) -> Iterator[sqlite3.Connection]:
    with explained(path):
        if not path.is_file():
            raise StorageError(
                f"{path} is {'a folder, ' * path.is_dir()}not a file"
                if path.exists()
                else f"there is no file {path}"
            )
        # Leave the files as found: "rw" merges an existing log on closing, and "ro" creates a missing one.
        mode = "ro" if Path(f"{path.resolve()}-wal").exists() and not writing else "rw"
        address = f"{path.resolve().as_uri()}?mode={mode}"
        connection = sqlite3.connect(address, timeout=_PATIENCE_SECONDS, isolation_level=None, uri=True)
        with closing(connection):
            yield connection


def require_recent_sqlite() -> None:
    """Refuse an old SQLite, which would call a sound database corrupt, or damage it."""
    if sqlite3.sqlite_version_info < OLDEST_SQLITE:
        raise StorageError(
            f"this Python has SQLite {sqlite3.sqlite_version}, and Motamot needs "
            f"{'.'.join(map(str, OLDEST_SQLITE))} or later; use a newer system, or the Docker image"
        )


def version_of(path: Path, latest: int | None = None) -> int:
    """The file's schema version, 0 if it is missing or empty.

    Another program's database is refused, as is a version past `latest`.
    """
    require_recent_sqlite()
    with explained(path):
        if not path.exists():
            return 0
    with connected(path) as connection:
        owner, version, tables = connection.execute(
            "SELECT *, (SELECT count(*) FROM sqlite_schema) FROM pragma_application_id, pragma_user_version"
        ).fetchone()
    if owner != APPLICATION_ID and (owner or tables or version):
        raise StorageError(f"{path} is not a Motamot database")
    if latest is not None and version > latest:
        raise StorageError(
            f"the database {path} comes from a newer version of Motamot (schema {version}, "
            f"and this one stops at {latest}); upgrade Motamot"
        )
    return int(version)


def is_live(path: Path) -> bool:
    """Whether a bot has opened this file: it then keeps a write-ahead log, which a backup does not."""
    with connected(path) as connection:
        return bool(connection.execute("PRAGMA journal_mode").fetchone() == ("wal",))


def require_sound(connection: sqlite3.Connection, path: Path, quick: bool = False) -> None:
    """Raise if any page is damaged. Unless `quick`, also compare each index with its table."""
    with explained(path):
        connection.text_factory = bytes  # the report may quote damaged text
        report = connection.execute(f"PRAGMA {'quick' if quick else 'integrity'}_check(1)").fetchone()
        connection.text_factory = str
    if report != (b"ok",):
        raise CorruptError(path)


def require_writable(path: Path) -> None:
    """Raise if the file or its folder is read-only.

    Call it before opening, or SQLite creates read-only log files that the operator must fix as well.
    """
    with explained(path):
        folder = next(parent for parent in path.absolute().parents if parent.exists())
        if not folder.is_dir():
            raise StorageError(f"cannot use {path}: {folder} is not a folder")
        if not all(os.access(each, os.W_OK) for each in (folder, path) if each.exists()):
            raise ReadOnlyError(path)


def try_writing(path: Path) -> None:
    """Raise if the file is locked or read-only. The trial write is rolled back."""
    with connected(path, writing=True) as connection:
        connection.executescript(f"BEGIN IMMEDIATE; PRAGMA application_id = {APPLICATION_ID}; ROLLBACK;")
