"""Consistent copies of a database, taken while it is in use. These functions block."""

import os
import re
import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import UTC, date, datetime
from glob import escape
from pathlib import Path

from core.model.clock import SLACK_SECONDS
from core.store import instance
from core.store.errors import StorageError, explained
from core.store.files.inspection import companions, connected, require_sound

DAILY_KEPT = 7
# How long to keep a copy made before a migration or a restore: it holds players erased since.
COPIES_KEPT_DAYS = 30
# A copy must leave this much of the disk free, so that the bot can still save moves.
_SPARE_BYTES = 5_000_000


def folder(database: Path) -> Path:
    return database.parent / "backups"


def copy(source: Path, target: Path) -> None:
    """Copy a database to `target`, which becomes a complete, checked copy or stays as it was."""
    with staged_copy(source, target) as staged:
        put_in_place(staged, target)


@contextmanager
def staged_copy(source: Path, target: Path) -> Iterator[Path]:
    """A copy beside `target`, readable only by its owner. It is removed unless the block moves it."""
    with connected(source) as reading, explained(target):
        # SQLite copies damaged pages without an error, so check first, in the same snapshot as the copy.
        reading.execute("BEGIN")
        require_sound(reading, source)
        (size,) = reading.execute(
            "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
        ).fetchone()
        staged = _reserve(target)
        try:
            require_room(target, size)
            with closing(sqlite3.connect(staged)) as writing:
                reading.backup(writing)
                writing.execute("PRAGMA journal_mode = DELETE")
            yield staged
        finally:
            for leftover in (staged, *companions(staged)):
                leftover.unlink(missing_ok=True)


def require_room(target: Path, size: int) -> None:
    if shutil.disk_usage(target.parent).free < size + _SPARE_BYTES:
        raise StorageError(f"the disk is full: {target.parent} has no room for a copy of the database")


def put_in_place(staged: Path, target: Path) -> None:
    staged.replace(target)
    flush(target.parent)


def flush(path: Path) -> None:
    """Force a file or folder to disk. Errors are ignored: Windows and some network disks refuse a folder."""
    with suppress(OSError):
        handle = os.open(path, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)


def daily(database: Path) -> list[Path]:
    """The automatic backups, oldest first."""
    return sorted(folder(database).glob(_daily_pattern(database)))


def is_ahead(path: Path, now: float) -> bool:
    """Whether that file comes from days after `now`. Its daily word would not change until then."""
    with connected(path) as connection:
        connection.row_factory = sqlite3.Row
        return (
            instance.reached_in(connection.execute(instance.REACHED_QUERY).fetchone()) - now > SLACK_SECONDS
        )


def expired(database: Path, day: date) -> list[Path]:
    """The copies made before a migration or a restore that are too old to keep on that day."""
    ours = re.compile(
        rf"{re.escape(database.stem)}-(schema|replaced)-\d+\.db(-wal|-shm|-journal|\..*\.partial.*)?"
    )
    return sorted(
        path
        for path in folder(database).glob("*")
        if ours.fullmatch(path.name)
        and (day - datetime.fromtimestamp(path.stat().st_mtime, UTC).date()).days >= COPIES_KEPT_DAYS
    )


def daily_path(database: Path, day: date) -> Path:
    return folder(database) / f"{database.stem}-{day}.db"


def take_daily(database: Path, day: date) -> Path | None:
    """Take the day's backup and return its path, or None if the day has one.

    Old backups are deleted only after the copy succeeds.
    """
    target = daily_path(database, day)
    with explained(target):
        if target.exists():
            return None
        for interrupted in folder(database).glob(f"{_daily_pattern(database)}.*.partial*"):
            interrupted.unlink()
        copy(database, target)
        # Backups dated in the future by a wrong clock are not counted, or they would push out good ones.
        for old in [each for each in daily(database) if each <= target][:-DAILY_KEPT]:
            old.unlink()
        for old in expired(database, day):
            old.unlink()
    return target


def _daily_pattern(database: Path) -> str:
    return f"{escape(database.stem)}-????-??-??.db"


def _reserve(target: Path) -> Path:
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        handle, name = tempfile.mkstemp(dir=target.parent, prefix=f"{target.name}.", suffix=".partial")
    except OSError as error:
        raise StorageError(f"cannot write in {target.parent}: {error.strerror}") from error
    os.close(handle)
    return Path(name)
