"""The operator's backup and restore. Neither destroys a live database. These functions block."""

import os
import shutil
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from core.store.errors import CorruptError, StorageError, explained
from core.store.files import backups, schema, sent
from core.store.files.inspection import companions, connected, is_live, require_writable, version_of
from core.store.files.lock import BotLock


@dataclass(frozen=True, slots=True)
class Restored:
    aside: Path | None  # where the replaced database was put, if there was one
    knows_what_was_sent: bool


def back_up(database: Path, target: Path) -> None:
    """Copy the database to `target`. An earlier backup there is replaced; any other file is refused."""
    if not version_of(database, len(schema.migrations())):
        raise StorageError(f"there is no database at {database}; check MOTAMOT_DB")
    with explained(target):
        if _is_part_of(database.resolve(), target):
            raise StorageError(f"{target} belongs to the live database; choose another name")
        if not _may_replace(target.resolve()):
            raise StorageError(f"{target} exists and is not a Motamot backup; choose another name")
    backups.copy(database, target.resolve())


def restore(lock: BotLock, source: Path, now: float) -> Restored:
    """Replace the database with a backup, and set the old one aside. An error changes nothing."""
    database = lock.database
    with explained(source):
        if not source.exists():
            raise StorageError(f"there is no file {source}")
        if _is_part_of(database, source):
            raise StorageError(
                f"{source} is the live database; name a backup, from {backups.folder(database)}"
            )
    try:
        if not schema.verify(source):
            raise StorageError(f"{source} is empty, so it is not a Motamot backup")
    except CorruptError:
        raise StorageError(f"{source} is corrupt or is not a database; try another backup") from None
    if backups.is_ahead(source, now):
        raise StorageError(
            f"{source} is days ahead of the clock; correct the clock or, if it is right, "
            "restore the backup that `motamot doctor` names"
        )
    require_writable(database)
    with suppress(CorruptError):
        version_of(database)  # refuses another program's file; a newer schema passes, to allow a downgrade
    with (
        lock.required("to restore a backup"),
        backups.staged_copy(source, database) as staged,
        _set_aside(database) as aside,
    ):
        if aside:
            _require_unused(database)
        knows_what_was_sent = _is_on_time(database, now) and sent.carry_over(database, staged)
        for stale in companions(database):
            stale.unlink(missing_ok=True)
        _hand_over([staged, lock.path, backups.folder(database), *filter(None, [aside])], database)
        backups.put_in_place(staged, database)
    return Restored(aside, knows_what_was_sent)


def _is_on_time(database: Path, now: float) -> bool:
    """Whether the database is readable and not days ahead of the clock.

    One that is ahead remembers only the announcements of those future days.
    """
    with suppress(StorageError, sqlite3.Error):
        return not backups.is_ahead(database, now)
    return False


def _hand_over(paths: Iterable[Path], database: Path) -> None:
    """Give the files to the database's owner: after `sudo motamot restore`, the bot could not open them."""
    owner = (database if database.exists() else database.parent).stat()
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        for path in paths:
            with suppress(OSError):
                os.chown(path, owner.st_uid, owner.st_gid, follow_symlinks=False)


def _is_part_of(database: Path, path: Path) -> bool:
    if path.resolve() in (database, BotLock(database).path, *companions(database)):
        return True
    return path.exists() and database.exists() and path.samefile(database)


def _may_replace(target: Path) -> bool:
    if any(companion.exists() for companion in companions(target)):
        return False
    if not target.exists() or (target.is_file() and not target.stat().st_size):
        return True
    try:
        return bool(version_of(target)) and not is_live(target)
    except StorageError:
        return False


@contextmanager
def _set_aside(database: Path) -> Iterator[Path | None]:
    """Copy the database and its log as bytes: it may be too damaged to open. Undone if the block fails."""
    if not database.exists():
        yield None
        return
    names = (backups.folder(database) / f"{database.stem}-replaced-{number}.db" for number in count(1))
    aside = next(name for name in names if not any(each.exists() for each in (name, *companions(name))))
    pairs = list(zip((database, *companions(database)), (aside, *companions(aside)), strict=True))
    aside.parent.mkdir(exist_ok=True)
    try:
        for original, kept in pairs:
            if original.exists():
                kept.touch(mode=0o600)
                shutil.copyfile(original, kept)
                backups.flush(kept)
        backups.flush(aside.parent)
        yield aside
    except (StorageError, OSError):
        for _, kept in pairs:
            kept.unlink(missing_ok=True)
        raise


def _require_unused(database: Path) -> None:
    """Refuse while a terminal chat is open: it takes no bot lock, and would write to the replaced file."""
    with suppress(CorruptError), connected(database, writing=True) as connection:
        connection.executescript(
            "PRAGMA busy_timeout = 500; PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; ROLLBACK;"
        )
