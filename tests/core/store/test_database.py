import asyncio
import sqlite3
from contextlib import closing, suppress
from random import Random

import pytest

from core.store import database
from core.store.database import Database
from core.store.errors import DiskError, StorageError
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
    async with Database.open(path) as db:
        yield db


async def add(db, number, size=0):
    """Two rows, so that half a block would show."""
    async with db.transaction() as tx:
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


async def test_concurrent_increments_all_count(db):
    async def increment():
        async with db.transaction() as tx:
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


async def test_a_failing_block_fails_alone(db):
    async def change_ones_mind():
        async with db.transaction() as tx:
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


async def test_a_block_cancelled_in_the_middle_of_a_statement_leaves_nothing(db):
    async def cancelled():
        async with db.transaction() as tx:
            asyncio.get_running_loop().call_soon(asyncio.current_task().cancel)
            await tx.run(f"INSERT INTO t (n) VALUES ({SLOW})")

    first, second, third = await outcomes(add(db, 1), cancelled(), add(db, 2))

    assert (first, type(second), third) == (1, asyncio.CancelledError, 2)
    assert stored(db) == {1, 2}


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
