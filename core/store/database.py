"""The open database: durable transactions on one connection, reads on others.

Each connection has a thread, for whatever may take long. A quick statement, which reads or writes a few
rows by their key, runs on the event loop: the trip to the thread would cost several times the statement.
"""

import asyncio
import sqlite3
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Iterator, Mapping
from contextlib import asynccontextmanager, contextmanager, suppress
from datetime import date
from pathlib import Path
from typing import Any, NamedTuple

import aiosqlite

from core.bounded_lock import BoundedLock
from core.store import receipts
from core.store.errors import DiskError, LockedError, OverloadedError, StorageError, explained

BUSY_SECONDS = 2.0  # the wait for another program's lock
QUEUE_SECONDS = 10.0  # the wait behind this program's other writes
LONGEST_WRITE_QUEUE = 5000
_SCRUB_WAIT_SECONDS = 0.02  # for the reads under way; writes wait meanwhile
_SCRUB_RETRY_SECONDS = 1.0
# temp_store: savepoints save their pages in a temporary file, unless it is kept in memory.
_WRITER_PRAGMAS = ("synchronous = FULL", "foreign_keys = ON", "secure_delete = ON", "temp_store = MEMORY")

sqlite3.register_adapter(date, date.isoformat)


class _Connection(NamedTuple):
    """One connection to SQLite, and two ways to reach it."""

    direct: sqlite3.Connection
    threaded: aiosqlite.Connection


class Sql:
    """Statements on one connection. Parameters go by name (`:day`); dates become ISO text."""

    def __init__(self, connection: _Connection, path: Path, quick: bool = False) -> None:
        self._connection = connection
        self._path = path
        self._quick = quick

    async def all(self, query: str, /, **named: object) -> list[sqlite3.Row]:
        try:
            if self._quick:
                return self._connection.direct.execute(query, named).fetchall()
            return list(await self._connection.threaded.execute_fetchall(query, named))
        except sqlite3.Error:
            with explained(self._path):
                raise

    async def one(self, query: str, /, **named: object) -> sqlite3.Row | None:
        rows = await self.all(query, **named)
        return rows[0] if rows else None

    async def value(self, query: str, /, **named: object) -> Any:
        """The first column of the first row, or None."""
        row = await self.one(query, **named)
        return row and row[0]

    async def run(self, statement: str, /, **named: object) -> None:
        await self.all(statement, **named)

    async def run_many(self, statement: str, rows: Iterable[Mapping[str, object]]) -> None:
        with explained(self._path):
            if self._quick:
                self._connection.direct.executemany(statement, rows)
            else:
                await self._connection.threaded.executemany(statement, rows)


class _Transaction(Sql):
    """Statements in an open transaction.

    They are refused once SQLite has rolled back on a full disk: each would be committed on its own.
    """

    async def all(self, query: str, /, **named: object) -> list[sqlite3.Row]:
        self.require_open()
        return await super().all(query, **named)

    async def run_many(self, statement: str, rows: Iterable[Mapping[str, object]]) -> None:
        self.require_open()
        await super().run_many(statement, rows)

    def require_open(self) -> None:
        if not self._connection.direct.in_transaction:
            raise DiskError(self._path)


class Rider(NamedTuple):
    """Rows to be saved with a change, or not at all."""

    write: Callable[[Sql], Awaitable[None]]
    on_saved: Callable[[], None]


class Database:
    def __init__(
        self, path: Path, writer: _Connection, reader: Sql, long_reader: Sql, patience: float
    ) -> None:
        self.path = path
        self.reader = reader  # for quick reads. It sees what is committed, and never waits for a writer
        self.long_reader = long_reader  # for slow reads, which would hold up every guess on `reader`
        self._connection = writer
        self._writer = Sql(writer, path)
        self._transaction = _Transaction(writer, path)
        self._quick_transaction = _Transaction(writer, path, quick=True)
        # Coroutines on one connection share its transaction, so they take turns.
        self._writing = BoundedLock(LONGEST_WRITE_QUEUE, QUEUE_SECONDS)
        self._commit: asyncio.Task[None] | None = None
        # The statement that undoes the block under way. If the block fails, the next task to take the turn
        # runs it, because a task that is being cancelled cannot be relied on to clean up.
        self._undo: str | None = None
        self._riders: dict[asyncio.Task[Any] | None, Rider] = {}
        self._patience = patience
        self._busy_seconds = BUSY_SECONDS
        self._seems_locked_until = 0.0
        self._log_holds_erased = False
        self._empty_log_after_commit = False
        self._scrubber: asyncio.Task[None] | None = None

    @classmethod
    @asynccontextmanager
    async def open(cls, path: Path, patience: float = BUSY_SECONDS) -> AsyncIterator["Database"]:
        """Open a file that `core.store.files.schema.prepare` has brought up to date.

        A write waits `patience` seconds for another program's lock.
        """
        async with (
            _connect(path) as writer,
            _reading(path, quick=True) as reader,
            _reading(path) as long_reader,
        ):
            database = cls(path, writer, reader, long_reader, patience)
            for pragma in _WRITER_PRAGMAS:
                await database._writer.run(f"PRAGMA {pragma}")
            try:
                yield database
            finally:
                if database._scrubber:
                    database._scrubber.cancel()
                    await asyncio.wait([database._scrubber])
                if database._commit:
                    await asyncio.wait([database._commit])

    @asynccontextmanager
    async def transaction(self, quick: bool = False) -> AsyncIterator[Sql]:
        """Run the block as one transaction, which is on disk when the block is left. Not re-entrant.

        Waiting for the disk is the slow part, so the blocks that queue up together share one commit. Each can
        still fail alone. One that would wait too long is refused, with a StorageError. With `quick`, the
        statements run on the event loop, which is left only to wait for the lock and the disk.
        """
        if not await self._writing.try_acquire():
            raise OverloadedError(self.path)
        try:
            await self._undo_failed_block()
            commit = await self._join_group()
            tx, before = (
                self._quick_transaction if quick else self._transaction,
                self._connection.direct.total_changes,
            )
            yield tx
            has_changed = self._connection.direct.total_changes > before
            if rider := self._riders.get(asyncio.current_task()) if has_changed else None:
                await rider.write(tx)
            self._transaction.require_open()
            self._undo = None
        finally:
            self._writing.release()
        await asyncio.shield(commit)
        receipts.note_saved()
        if rider:
            rider.on_saved()

    @contextmanager
    def carrying(self, rider: Rider) -> Iterator[None]:
        """Save the rider with each transaction of this task that changes something, but not its subtasks'."""
        task = asyncio.current_task()
        self._riders[task] = rider
        try:
            yield
        finally:
            del self._riders[task]

    async def scrub(self) -> None:
        """Empty the `-wal` file, where deleted rows linger. Call it after the transaction that erased them.

        It never fails. If a long read or another program is in the way, it returns and keeps trying.
        """
        self._log_holds_erased = True
        await self._try_scrub()
        if self._log_holds_erased and (self._scrubber is None or self._scrubber.done()):
            self._scrubber = asyncio.create_task(self._keep_scrubbing())

    @asynccontextmanager
    async def snapshot(self) -> AsyncIterator[Sql]:
        """A frozen view on a connection of its own, for long reads."""
        async with _reading(self.path) as sql:
            await sql.run("BEGIN")
            yield sql

    async def _join_group(self) -> asyncio.Task[None]:
        if self._commit and self._connection.direct.in_transaction:
            # No RELEASE is needed: ROLLBACK TO finds the latest savepoint, and COMMIT ends them all.
            await self._quick_transaction.run("SAVEPOINT block")
            self._undo = "ROLLBACK TO block"
        else:
            # Once one block has waited in vain for a lock, those behind it try without waiting.
            await self._wait_for_locks(0 if time.monotonic() < self._seems_locked_until else self._patience)
            # The commit takes its turn after the blocks that are already waiting, so it covers them too.
            self._commit = asyncio.create_task(self._commit_group())
            self._commit.add_done_callback(_mark_seen)
            self._undo = "ROLLBACK"  # set first: BEGIN still runs if this task is cancelled during it
            try:
                await self._writer.run("BEGIN IMMEDIATE")
            except LockedError:
                self._seems_locked_until = time.monotonic() + BUSY_SECONDS
                raise
        return self._commit

    async def _wait_for_locks(self, seconds: float) -> None:
        if seconds != self._busy_seconds:
            self._busy_seconds = seconds
            await self._writer.run(f"PRAGMA busy_timeout = {round(seconds * 1000)}")

    async def _undo_failed_block(self) -> None:
        """Roll back the last block if it failed. Safe to run again after a cancellation."""
        if self._undo:
            try:
                await self._connection.threaded.execute_fetchall(self._undo)
            except sqlite3.Error:
                with explained(self.path):  # the block cannot be undone alone: undo its group
                    await self._connection.threaded.rollback()
            self._undo = None

    async def _commit_group(self) -> None:
        async with self._writing:
            await self._undo_failed_block()
            if self._commit is not asyncio.current_task():
                raise DiskError(self.path)  # this group was rolled back, and another has begun
            try:
                await self._transaction.run("COMMIT")
            except BaseException:
                self._undo = "ROLLBACK"
                await self._undo_failed_block()
                raise
            if self._empty_log_after_commit:
                await self._empty_log()

    async def _keep_scrubbing(self) -> None:
        while self._log_holds_erased:
            await asyncio.sleep(_SCRUB_RETRY_SECONDS)
            await self._try_scrub()

    async def _try_scrub(self) -> None:
        # In a crowd, the end of a commit is the only moment when no transaction is open.
        with suppress(StorageError):
            async with self.transaction():
                self._empty_log_after_commit = True

    async def _empty_log(self) -> None:
        self._empty_log_after_commit = False
        with suppress(StorageError):  # the commit is on disk, and must not be reported as failed
            await self._wait_for_locks(_SCRUB_WAIT_SECONDS)
            if not await self._writer.value("PRAGMA wal_checkpoint(TRUNCATE)"):  # 1 if it was blocked
                self._log_holds_erased = False


def _mark_seen(commit: asyncio.Task[None]) -> None:
    """Keep asyncio from logging the error of a commit that no block is waiting for any more."""
    if not commit.cancelled():
        commit.exception()


@asynccontextmanager
async def _reading(path: Path, quick: bool = False) -> AsyncIterator[Sql]:
    async with _connect(path) as connection:
        sql = Sql(connection, path, quick)
        await sql.run("PRAGMA query_only = ON")
        yield sql


@asynccontextmanager
async def _connect(path: Path) -> AsyncIterator[_Connection]:
    with explained(path):
        direct = sqlite3.connect(path, isolation_level=None, timeout=BUSY_SECONDS, check_same_thread=False)
    direct.row_factory = sqlite3.Row
    async with aiosqlite.Connection(lambda: direct, iter_chunk_size=64) as threaded:
        yield _Connection(direct, threaded)
