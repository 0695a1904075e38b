from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest

from core.errors import OperatorError
from core.store.errors import StorageError
from core.store.files import backups, lock, schema
from core.store.files.inspection import version_of
from core.store.files.lock import BotLock
from tests.fakes.databases import UNUSABLE, corrupt, dump, files_in, played, query

LATEST = len(schema.migrations())
EXTRA = "ALTER TABLE players ADD COLUMN motto TEXT NOT NULL DEFAULT 'olé'; -- ends in a comment"


@pytest.fixture
def path(tmp_path):
    return tmp_path / "motamot.db"


def test_a_new_database_is_private_complete_and_logs_ahead(tmp_path):
    path = tmp_path / "new folder #1?" / "é%20.db"

    schema.prepare(BotLock(path))

    assert schema.verify(path) == LATEST
    assert query(path, "PRAGMA journal_mode") == [("wal",)]
    assert path.stat().st_mode & 0o077 == 0
    assert not backups.folder(path).exists()


def test_an_extra_migration_runs_once_after_a_backup(path):
    before = dump(played(path))

    for _ in range(2):
        schema.prepare(BotLock(path), [*schema.migrations(), EXTRA])

    assert query(path, "SELECT DISTINCT motto FROM players") == [("olé",)]
    assert version_of(path) == LATEST + 1
    (backup,) = backups.folder(path).iterdir()
    assert (backup.name, dump(backup)) == (f"motamot-schema-{LATEST}.db", before)


def test_a_migration_that_fails_halfway_leaves_nothing(path):
    before = dump(played(path))

    with pytest.raises(StorageError, match=f"no such table.* stays at schema {LATEST}"):
        schema.prepare(BotLock(path), [*schema.migrations(), "DELETE FROM moves; DROP TABLE nothing_such"])

    assert (dump(path), version_of(path)) == (before, LATEST)


def test_there_is_no_migration_without_its_backup(path):
    backups.folder(played(path)).write_text("a file where the folder should be")

    with pytest.raises(StorageError, match="cannot write in"):
        schema.prepare(BotLock(path), [*schema.migrations(), EXTRA])

    assert version_of(path) == LATEST


def test_beside_a_bot_a_database_opens_but_is_not_upgraded(path, monkeypatch):
    monkeypatch.setattr(schema, "PATIENCE_SECONDS", 0)

    with BotLock(played(path)).required("to serve"):
        schema.prepare(BotLock(path))
        with pytest.raises(OperatorError, match="stop it to upgrade"):
            schema.prepare(BotLock(path), [*schema.migrations(), EXTRA])

    assert version_of(path) == LATEST


def test_a_command_that_waited_while_a_bot_created_the_database_goes_on(path):
    bot = BotLock(path)

    class Late(BotLock):
        def if_free(self, patience=0):
            schema.prepare(bot)
            return super().if_free()

    with bot.required("to serve"):
        schema.prepare(Late(path))

    assert version_of(path) == LATEST


def test_several_may_create_it_at_once(path, monkeypatch):
    monkeypatch.setattr(lock, "PATIENCE_SECONDS", 30)
    monkeypatch.setattr(schema, "PATIENCE_SECONDS", 30)
    start = Barrier(4)

    def create(_):
        start.wait()
        schema.prepare(BotLock(path))

    with ThreadPoolExecutor(4) as threads:
        list(threads.map(create, range(4)))

    assert schema.verify(path) == LATEST


@pytest.mark.parametrize(("spoil", "cause"), UNUSABLE)
def test_an_unusable_file_is_refused_untouched(path, spoil, cause):
    spoil(played(path))
    before = files_in(path.parent)

    with pytest.raises(StorageError, match=cause):
        schema.prepare(BotLock(path))

    assert files_in(path.parent) == before


def test_a_large_file_is_checked_by_a_starting_bot_alone(path, monkeypatch):
    monkeypatch.setattr(schema, "_CHECKED_UP_TO_BYTES", 0)
    corrupt(played(path))
    bot = BotLock(path)

    schema.prepare(bot)
    with bot.required("to serve"), pytest.raises(StorageError, match="corrupt"):
        schema.prepare(bot)


def test_a_backup_copied_into_place_by_hand_gets_its_log_back(path):
    backups.copy(played(path.with_name("old.db")), path)

    schema.prepare(BotLock(path))

    assert query(path, "PRAGMA journal_mode") == [("wal",)]


@pytest.mark.parametrize(
    "change", ["DROP TABLE shares", "DROP INDEX members_by_player", "ALTER TABLE games DROP COLUMN setup"]
)
def test_an_altered_schema_is_found_out(path, change):
    query(played(path), "CREATE INDEX an_operators_own ON games (day)")
    assert schema.verify(path) == LATEST
    query(path, change)

    with pytest.raises(StorageError, match=f"lacks .*{change.split()[-1]}"):
        schema.verify(path)
