import asyncio
import sqlite3
import subprocess
import threading
from contextlib import closing, suppress
from itertools import count
from random import Random
from types import SimpleNamespace
from unittest.mock import patch

import pytest

from core.store import database
from core.store.database import Database, Rider
from core.store.errors import DiskError, LockedError, OverloadedError, StorageError
from core.store.receipts import Receipt, dispensable
from tests.fakes.databases import query

SLOW = (
    "(WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 30000) SELECT max(i) FROM n)"
)


@pytest.fixture
async def db(tmp_path, monkeypatch):
    monkeypatch.setattr(database, "BUSY_SECONDS", 0.05)
    path = tmp_path / "a.db"
    query(path, "PRAGMA journal_mode = WAL")
    query(
        path, "CREATE TABLE t (n INTEGER PRIMARY KEY, filler, up REFERENCES t DEFERRABLE INITIALLY DEFERRED)"
    )
    async with Database.open(path, patience=0.05) as db:
        yield db


async def add(db, number, size=0):
    """Two rows, so that half a block would show. Odd numbers are quick, so that groups have both kinds."""
    async with db.transaction(quick=number % 2) as tx:
        await tx.run("INSERT INTO t (n) VALUES (:n)", n=-number)
        await tx.run("INSERT INTO t (n, filler) VALUES (:n, zeroblob(:size))", n=number, size=size)
    return number


def stored(db):
    """As another program sees it."""
    numbers = {number for (number,) in query(db.path, "SELECT n FROM t")}
    assert numbers == {-number for number in numbers}
    return {number for number in numbers if number > 0}


async def outcomes(*blocks):
    return await asyncio.gather(*blocks, return_exceptions=True)


@pytest.mark.parametrize("quick", [False, True])
async def test_concurrent_increments_all_count(db, quick):
    async def increment():
        async with db.transaction(quick) as tx:
            seen = await tx.value("SELECT filler FROM t")
            await tx.run("INSERT OR REPLACE INTO t (n, filler) VALUES (0, :count)", count=(seen or 0) + 1)

    await asyncio.gather(*(increment() for _ in range(100)))

    assert query(db.path, "SELECT filler FROM t") == [(100,)]


async def test_blocks_that_queue_share_a_commit_and_none_returns_before_it(db):
    async def add_then_look(number):
        await add(db, number)
        return stored(db)

    seen = await asyncio.gather(*map(add_then_look, range(1, 21)))

    assert seen == [set(range(1, 21))] * 20


async def test_commits_are_durable(db):
    async with db.transaction() as tx:
        assert await tx.value("PRAGMA synchronous") == 2


async def test_a_quick_block_stays_on_the_loop_but_for_the_lock_and_the_disk(db):
    on_the_loop = {}

    def note(statement):
        on_the_loop[statement] = threading.current_thread() is threading.main_thread()

    db._connection.direct.set_trace_callback(note)
    for number, quick in enumerate([True, False]):
        async with db.transaction(quick) as tx:
            await tx.run(f"SELECT {number}")

    assert {"BEGIN IMMEDIATE", "SELECT 1", "COMMIT"} <= set(on_the_loop)
    assert [statement for statement in on_the_loop if on_the_loop[statement]] == ["SELECT 0"]


@pytest.mark.parametrize("quick", [False, True])
async def test_a_failing_block_fails_alone(db, quick):
    async def change_ones_mind():
        async with db.transaction(quick) as tx:
            await tx.run("DELETE FROM t")
            raise KeyError

    results = await outcomes(add(db, 1), change_ones_mind(), add(db, 1), add(db, 2))

    assert list(map(type, results)) == [int, KeyError, sqlite3.IntegrityError, int]
    assert stored(db) == {1, 2}


@pytest.mark.parametrize("before", [[], [1]])
async def test_a_failing_block_that_nothing_follows_frees_the_file_for_other_programs(db, before):
    async def fail():
        async with db.transaction() as tx:
            await tx.run("INSERT INTO t (n) VALUES (7)")
            raise KeyError

    await outcomes(*(add(db, number) for number in before), fail())
    await asyncio.to_thread(query, db.path, "INSERT INTO t (n) VALUES (0)")

    assert stored(db) == set(before)


async def test_readers_see_only_what_is_committed_and_a_snapshot_stays_still(db):
    async with db.snapshot() as frozen:
        async with db.transaction() as tx:
            await tx.run("INSERT INTO t (n) VALUES (0)")
            assert await db.reader.all("SELECT * FROM t") == await frozen.all("SELECT * FROM t") == []

        assert len(await db.reader.all("SELECT * FROM t")) == 1
        assert await frozen.all("SELECT * FROM t") == []


@pytest.mark.parametrize("after", [2, 3])
async def test_a_block_cancelled_in_the_middle_of_a_statement_leaves_nothing(db, after):
    async def cancelled():
        async with db.transaction() as tx:
            asyncio.get_running_loop().call_soon(asyncio.current_task().cancel)
            await tx.run(f"INSERT INTO t (n) VALUES ({SLOW})")

    first, second, third = await outcomes(add(db, 1), cancelled(), add(db, after))

    assert (first, type(second), third) == (1, asyncio.CancelledError, after)
    assert stored(db) == {1, after}


async def test_cancelling_one_that_waits_for_the_commit_spares_the_others(db):
    first = asyncio.create_task(add(db, 1))

    async def cancel_the_first():
        async with db.transaction():
            first.cancel()

    await outcomes(first, cancel_the_first(), add(db, 2))

    assert 2 in stored(db)


@pytest.mark.parametrize("times", [1, 3])
async def test_cancellation_at_any_moment_loses_no_answered_block_and_halves_none(db, times):
    rng = Random(times)
    for first in range(1, 300, 5):
        tasks = [asyncio.create_task(add(db, number)) for number in range(first, first + 5)]
        victim = rng.choice(tasks[:2])
        await asyncio.sleep(rng.random() / 2000)
        for _ in range(times):
            victim.cancel()
            await asyncio.sleep(0)
        await outcomes(*tasks)

        assert {task.result() for task in tasks if not task.cancelled()} <= stored(db)


async def test_a_block_cancelled_again_while_it_is_undone_leaves_nothing(db):
    async def cancelled_twice():
        async with db.transaction() as tx:
            await tx.run("INSERT INTO t (n) VALUES (7)")
            asyncio.current_task().cancel()
            raise asyncio.CancelledError

    await outcomes(add(db, 1), cancelled_twice(), add(db, 2))

    assert stored(db) == {1, 2}


async def test_on_a_full_disk_just_the_blocks_that_returned_are_stored(db):
    async with db.transaction() as tx:
        await tx.run("PRAGMA max_page_count = 10")

    results = await outcomes(add(db, 1), add(db, 2, size=1_000_000), add(db, 3))

    assert "disk is full" in str(results[1])
    assert all(isinstance(result, int | StorageError) for result in results)
    assert stored(db) == {result for result in results if isinstance(result, int)}
    assert await add(db, 4) in stored(db)


@pytest.mark.parametrize("goes_on", [False, True])
async def test_a_full_disk_that_a_block_swallows_is_not_reported_as_saved(db, goes_on):
    async def swallow():
        async with db.transaction() as tx:
            await tx.run("PRAGMA max_page_count = 10")
            with suppress(StorageError):
                await tx.run("INSERT INTO t (n, filler) VALUES (0, zeroblob(1000000))")
            if goes_on:
                await tx.run_many("INSERT INTO t (n) VALUES (:n)", [{"n": 7}])

    results = await outcomes(add(db, 1), swallow(), add(db, 2))

    assert list(map(type, results)) == [DiskError, DiskError, int]
    assert stored(db) == {2}


async def test_a_commit_that_fails_fails_its_whole_group_and_no_later_one(db):
    async def dangle():
        async with db.transaction() as tx:
            await tx.run("INSERT INTO t (n, up) VALUES (0, 99)")

    results = await outcomes(add(db, 1), dangle())
    await add(db, 2)

    assert list(map(type, results)) == [sqlite3.IntegrityError] * 2
    assert stored(db) == {2}


async def test_a_locked_database_says_so_still_reads_and_recovers(db):
    with closing(sqlite3.connect(db.path, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        with pytest.raises(StorageError, match="locked by another program"):
            await add(db, 1)
        assert await db.reader.all("SELECT * FROM t") == []

    await add(db, 2)

    assert stored(db) == {2}


@pytest.mark.parametrize("together", [True, False])
async def test_on_a_locked_database_only_the_first_of_eight_waits(db, together):
    async def in_a_row():
        return [(await outcomes(add(db, number)))[0] for number in range(1, 9)]

    waits = []
    begin = db._writer.run

    async def note_the_wait(statement):
        if statement.startswith("BEGIN"):
            waits.append(await db._writer.value("PRAGMA busy_timeout"))
        await begin(statement)

    with patch.object(database, "time", SimpleNamespace(monotonic=lambda: len(waits) / 1000)) as clock:
        db._writer.run = note_the_wait
        with closing(sqlite3.connect(db.path, isolation_level=None)) as other:
            other.execute("BEGIN IMMEDIATE")
            results = await (outcomes(*(add(db, n) for n in range(1, 9))) if together else in_a_row())
        await add(db, 9)
        clock.monotonic = lambda: 60
        await add(db, 10)

    assert list(map(type, results)) == [LockedError] * 8
    assert waits == [50, *[0] * 8, 50]
    assert stored(db) == {9, 10}


async def test_past_the_bound_a_block_is_refused_at_once_and_the_others_are_saved(db, monkeypatch):
    monkeypatch.setattr(db._writing, "most_waiting", 3)

    async with db.transaction():
        tasks = [asyncio.create_task(add(db, number)) for number in range(1, 7)]
        refused = await outcomes(*tasks[3:])

    assert list(map(type, refused)) == [OverloadedError] * 3
    assert await outcomes(*tasks[:3], add(db, 7)) == [1, 2, 3, 7]
    assert stored(db) == {1, 2, 3, 7}


async def test_blocks_behind_one_that_hangs_expire_unsaved(db, monkeypatch):
    async with db.transaction() as tx:
        await tx.run("INSERT INTO t (n) VALUES (1), (-1)")
        with monkeypatch.context() as shorter:
            shorter.setattr(db._writing, "longest_wait_seconds", 0.01)
            results = await outcomes(add(db, 2), add(db, 3))
    await add(db, 4)

    assert list(map(type, results)) == [OverloadedError] * 2
    assert stored(db) == {1, 4}


async def test_a_receipt_tells_of_its_own_commits_only(db, caplog):
    async def request(*sizes):
        receipt = Receipt()
        with receipt.collecting(), dispensable():
            for size in sizes:
                await add(db, next(numbers), size)
        return receipt.has_saved

    numbers = count(1)
    async with db.transaction() as tx:
        await tx.run("PRAGMA max_page_count = 10")

    assert await asyncio.gather(request(), request(0)) == [False, True]
    assert [await request(1_000_000), await request(0, 1_000_000)] == [False, True]
    assert caplog.text.count("disk is full") == 2


NAME = "Bérénice Quatrevents"


async def write_then_erase(db):
    for statement in ("INSERT INTO t (n, filler) VALUES (0, :name)", "DELETE FROM t WHERE filler = :name"):
        async with db.transaction() as tx:
            await tx.run(statement, name=NAME)


def files_with_the_name(db):
    # By another process: closing a file here would drop SQLite's locks on it.
    found = subprocess.run(
        ["grep", "-rlF", NAME, db.path.parent], capture_output=True, text=True, check=False
    )
    return [line.rpartition("/")[2] for line in found.stdout.split()]


async def test_a_scrub_leaves_an_erased_name_in_no_file(db):
    await add(db, 1)
    await write_then_erase(db)
    assert files_with_the_name(db) == ["a.db-wal"]

    await db.scrub()

    assert files_with_the_name(db) == []
    assert stored(db) == {1}


async def test_scrubs_get_through_a_crowd_that_never_pauses(db):
    async def keep_adding():
        while not done:
            saved.add(await add(db, next(numbers)))

    numbers, saved, done = count(1), set(), False
    crowd = asyncio.gather(*(keep_adding() for _ in range(10)))
    await write_then_erase(db)

    await asyncio.gather(*(db.scrub() for _ in range(30)))

    assert files_with_the_name(db) == []
    done = True
    await crowd
    assert stored(db) == saved


async def test_a_scrub_spares_a_long_read_lets_writes_by_and_ends_after_it(db, monkeypatch):
    monkeypatch.setattr(database, "_SCRUB_RETRY_SECONDS", 0.01)
    async with db.transaction() as tx:
        await tx.run("INSERT INTO t (n, filler) VALUES (0, :name)", name=NAME)
    async with db.snapshot() as frozen:
        assert await frozen.value("SELECT filler FROM t") == NAME
        async with db.transaction() as tx:
            await tx.run("DELETE FROM t")

        await db.scrub()

        assert await add(db, 1) in stored(db)
        assert await frozen.value("SELECT filler FROM t") == NAME
        assert files_with_the_name(db)
    await asyncio.wait_for(db._scrubber, 20)

    assert files_with_the_name(db) == []


async def test_a_scrub_of_a_locked_database_does_not_fail_and_ends_later(db, monkeypatch):
    monkeypatch.setattr(database, "_SCRUB_RETRY_SECONDS", 0.01)
    await write_then_erase(db)
    with closing(sqlite3.connect(db.path, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        await db.scrub()
    await asyncio.wait_for(db._scrubber, 20)

    assert files_with_the_name(db) == []


async def test_a_rider_goes_with_its_own_tasks_changes_only(db):
    carried = []

    async def write(tx):
        carried.append(await tx.value("SELECT count(*) FROM t"))

    with db.carrying(Rider(write, lambda: carried.append("saved"))):
        async with db.transaction() as tx:
            await tx.run("SELECT 1")
        await add(db, 1)
        await asyncio.create_task(add(db, 2))
    await add(db, 3)

    assert carried == [2, "saved"]
