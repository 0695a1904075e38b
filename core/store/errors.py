"""SQLite's failures, in words that tell the operator what to do."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from core.errors import OperatorError


class StorageError(OperatorError):
    """The database cannot be used right now. Nothing that was committed is lost."""


class CorruptError(StorageError):
    def __init__(self, path: Path) -> None:
        super().__init__(
            f"the database {path} is corrupt or is not a database; "
            "`motamot restore FILE` puts a backup in its place"
        )


class ReadOnlyError(StorageError):
    def __init__(self, path: Path) -> None:
        super().__init__(f"the database {path} is read-only; make the file and its folder writable")


class DiskError(StorageError):
    def __init__(self, path: Path) -> None:
        super().__init__(f"the database {path} cannot be read or written: the disk is full or failing")


class LockedError(StorageError):
    def __init__(self, path: Path) -> None:
        super().__init__(
            f"the database {path} is locked by another program; close that program and try again"
        )


class OverloadedError(StorageError):
    def __init__(self, path: Path) -> None:
        super().__init__(f"the database {path} cannot keep up: too many writes wait, or its disk is too slow")


@contextmanager
def explained(path: Path) -> Iterator[None]:
    """Turn a failure of the file or the disk into a StorageError. A bug in a query is raised unchanged."""
    try:
        yield
    except sqlite3.Error as error:
        if failure := _failure(path, error):
            raise failure from error
        raise
    except OSError as error:
        raise StorageError(f"cannot use {error.filename or path}: {error.strerror}") from error


def _failure(path: Path, error: sqlite3.Error) -> StorageError | None:
    # The low byte is the primary code; errors raised by Python itself have none.
    match getattr(error, "sqlite_errorcode", 0) & 0xFF:
        case sqlite3.SQLITE_CORRUPT | sqlite3.SQLITE_NOTADB:
            return CorruptError(path)
        case sqlite3.SQLITE_READONLY | sqlite3.SQLITE_PERM:
            return ReadOnlyError(path)
        case sqlite3.SQLITE_IOERR:
            return DiskError(path)
        case sqlite3.SQLITE_BUSY | sqlite3.SQLITE_LOCKED:
            return LockedError(path)
        case sqlite3.SQLITE_FULL:
            cause = "cannot grow: the disk is full"
        case sqlite3.SQLITE_CANTOPEN:
            cause = "cannot be opened; check that it is a file, in a folder that can be written"
        case _:
            return None
    return StorageError(f"the database {path} {cause}")
