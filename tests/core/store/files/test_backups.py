import logging
import os
import shutil
import sqlite3
from contextlib import closing
from datetime import UTC, date, datetime, timedelta
from types import SimpleNamespace

import pytest

from bot.scheduler.tick import Ticker
from core.play.world import open_world
from core.store.errors import StorageError
from core.store.files import backups, schema
from core.store.files.lock import BotLock
from tests.fakes import databases
from tests.fakes.databases import corrupt, dump, files_in, played, query

DAYS = [date(2027, 1, 1) + timedelta(number) for number in range(7 + 2)]  # a week, and two days more
MADE_AT = datetime(2027, 1, 1, 12, tzinfo=UTC).timestamp()


@pytest.fixture
def path(tmp_path):
    return played(tmp_path / "mot[a]mot.db")


def test_a_copy_holds_what_is_committed_to_the_log_and_stands_alone(path, tmp_path):
    target = tmp_path / "out" / "copy.db"
    with closing(sqlite3.connect(path, isolation_level=None)) as bot:
        bot.executescript("DELETE FROM shares; BEGIN; DELETE FROM moves")
        backups.copy(path, target)

    assert list(target.parent.iterdir()) == [target]
    assert target.stat().st_mode & 0o077 == 0
    assert dump(target) == dump(path)
    assert query(target, "SELECT * FROM shares") == [] != query(target, "SELECT * FROM moves")


def test_a_week_of_daily_backups_is_kept_and_other_files_are_left(path):
    others = ["mot[a]mot-mine.db", "other-2020-01-01.db", "mot[a]mot-2099-01-01.db"]
    backups.folder(path).mkdir()
    for name in [*others, "mot[a]mot-2026-12-31.db.x1.partial"]:
        (backups.folder(path) / name).touch()

    taken = [backups.take_daily(path, day).name for day in DAYS]

    assert {each.name for each in backups.folder(path).iterdir()} == {*others, *taken[2:]}
    assert backups.take_daily(path, DAYS[-1]) is None


def test_the_copies_of_an_upgrade_or_a_restore_go_after_a_month_once_there_is_a_sound_backup(path):
    ours = ["schema-2.db", "schema-2.db.x1.partial", "replaced-1.db", "replaced-1.db-wal"]
    others = ["other-schema-2.db", "mot[a]mot-schema-mine.db", "mot[a]mot-schema-2-kept.db"]
    backups.folder(path).mkdir()
    for name in [*others, *(f"mot[a]mot-{each}" for each in ours)]:
        (backups.folder(path) / name).touch()
        os.utime(backups.folder(path) / name, (MADE_AT, MADE_AT))

    def left():
        return {each.name for each in {*backups.folder(path).iterdir()} - {*backups.daily(path)}}

    backups.take_daily(path, date(2027, 1, 30))
    corrupt(path)
    with pytest.raises(StorageError):
        backups.take_daily(path, date(2027, 2, 1))
    assert len(left()) == len(ours + others)

    path.unlink()
    databases.empty(path)
    backups.take_daily(path, date(2027, 2, 1))
    assert left() == {*others}


def test_a_corrupt_database_rotates_no_good_backup_away(path):
    for day in DAYS[:-2]:
        backups.take_daily(path, day)
    corrupt(path)
    before = files_in(path.parent)

    with pytest.raises(StorageError, match=r"mot\.db is corrupt"):
        backups.take_daily(path, DAYS[-1])

    assert files_in(path.parent) == before


def test_a_backup_never_takes_the_last_of_the_disk(path, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=path.stat().st_size + 1))
    before = files_in(path.parent)

    with pytest.raises(StorageError, match="disk is full"):
        backups.take_daily(path, DAYS[0])

    assert files_in(path.parent) == before


async def test_the_tick_backs_up_once_a_day_and_outlives_a_failure(tmp_path, lexicon, caplog):
    path, time = tmp_path / "motamot.db", SimpleNamespace(now=1_800_000_000)
    async with open_world(BotLock(path), lexicon, lengths=(4,) * 7, now=lambda: time.now) as world:
        await Ticker(world, serving=False).tick()
        backups.folder(path).write_text("a file where the folder should be")
        await Ticker(world).tick()
        backups.folder(path).unlink()
        for seconds in (60, 60, 86400):
            time.now += seconds
            await Ticker(world).tick()

    (error,) = [record for record in caplog.records if record.levelno >= logging.ERROR]
    assert "cannot write in" in error.getMessage()
    assert [each.name for each in backups.daily(path)] == ["motamot-2027-01-15.db", "motamot-2027-01-16.db"]
    assert all(map(schema.verify, backups.daily(path)))
