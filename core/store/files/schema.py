"""Applies the numbered files of `migrations/` that a database has not seen yet."""

import sqlite3
from collections.abc import Sequence
from contextlib import closing
from importlib.resources import files
from pathlib import Path

from core.store.errors import StorageError, explained
from core.store.files import backups
from core.store.files.inspection import (
    APPLICATION_ID,
    connected,
    is_live,
    require_sound,
    require_writable,
    version_of,
)
from core.store.files.lock import PATIENCE_SECONDS, BotLock

# A starting bot always checks its file for damage. Other commands skip a larger file, to start quickly.
_CHECKED_UP_TO_BYTES = 20_000_000


def migrations() -> list[str]:
    """The migration scripts, in order. The one at index n goes from version n to version n + 1."""
    scripts = (file for file in files("migrations").iterdir() if file.name.endswith(".sql"))
    return [file.read_text(encoding="utf-8") for file in sorted(scripts, key=lambda file: file.name)]


def prepare(lock: BotLock, scripts: Sequence[str] | None = None) -> None:
    """Create or upgrade the database, after backing up whatever it holds."""
    path = lock.database
    scripts = migrations() if scripts is None else scripts
    require_writable(path)
    if version_of(path, len(scripts)) and (lock.is_held or path.stat().st_size <= _CHECKED_UP_TO_BYTES):
        with connected(path) as connection:
            require_sound(connection, path, quick=True)
    if _is_ready(path, scripts):
        return
    with lock.if_free(PATIENCE_SECONDS) as held:
        # Another process may have upgraded the file while this one waited for the lock.
        if _is_ready(path, scripts):
            return
        if not held:
            raise lock.taken("to upgrade the database")
        _upgrade(path, scripts)


def verify(path: Path) -> int:
    """Check that the database is undamaged and complete. Returns its version, 0 if missing or empty."""
    scripts = migrations()
    version = version_of(path, len(scripts))
    if not version:
        return 0
    with connected(path) as connection, closing(sqlite3.connect(":memory:")) as model:
        require_sound(connection, path)
        model.executescript("\n;".join(scripts[:version]))
        if missing := _parts(model) - _parts(connection):
            raise StorageError(f"the database {path} has been altered: it lacks {min(missing)}")
    return version


def _is_ready(path: Path, scripts: Sequence[str]) -> bool:
    return version_of(path, len(scripts)) == len(scripts) and is_live(path)


def _upgrade(path: Path, scripts: Sequence[str]) -> None:
    version = version_of(path, len(scripts))
    if 0 < version < len(scripts):
        backups.copy(path, backups.folder(path) / f"{path.stem}-schema-{version}.db")
    if not version:
        with explained(path):
            # The file holds the calendar's seed, so only its owner may read it.
            path.touch(mode=0o600)
    with connected(path, writing=True) as connection:
        connection.execute("PRAGMA journal_mode = WAL")
        connection.execute("PRAGMA synchronous = FULL")
        for number, script in enumerate(scripts[version:], version + 1):
            try:
                with explained(path):
                    # One transaction, so the version never disagrees with the tables.
                    connection.executescript(
                        f"BEGIN IMMEDIATE; {script}\n; PRAGMA application_id = {APPLICATION_ID};"
                        f" PRAGMA user_version = {number}; COMMIT;"
                    )
            except sqlite3.Error as error:
                raise StorageError(
                    f"the database {path} cannot be upgraded ({error}); it stays at schema {number - 1}"
                ) from error


def _parts(connection: sqlite3.Connection) -> set[str]:
    """Every table, index and column, by name."""
    rows = connection.execute(
        """SELECT s.name || coalesce('.' || c.name, '')
           FROM sqlite_schema s LEFT JOIN pragma_table_info(s.name) c"""
    )
    return {name for (name,) in rows}
