"""`motamot backup` and `motamot restore`"""

import os
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from core.store.files import backups
from tests.fakes.databases import (
    FIXTURES,
    UNUSABLE,
    corrupt,
    dump,
    files_in,
    foreign,
    newer,
    not_sqlite,
    query,
)


@pytest.fixture
def saved(run, history):
    assert run("backup", "saved.db") == (0, "Backed up to saved.db.\n", "")
    return Path("saved.db").resolve()


def test_a_backup_is_taken_beside_a_bot_and_replaces_an_earlier_one(run, history, saved, running_bot):
    with running_bot(), closing(sqlite3.connect(history, isolation_level=None)) as bot:
        bot.executescript("DELETE FROM shares; BEGIN IMMEDIATE; DELETE FROM moves")
        assert run("backup", saved).status == 0

    assert dump(saved) == dump(history)


@pytest.mark.parametrize(
    ("target", "cause"),
    [
        ("data/motamot.db", "live database"),
        ("data/motamot.db-wal", "live database"),
        ("link.db", "live database"),
        ("other-bot.db", "not a Motamot backup"),
        ("notes.txt", "not a Motamot backup"),
        ("notes.txt/copy.db", "cannot write in"),
        ("data", "is a folder"),
        ("saves/", "is a folder"),
    ],
)
def test_a_backup_overwrites_nothing_else(refusal, history, tmp_path, target, cause):
    Path("notes.txt").write_text("mine")
    Path("link.db").symlink_to(history)
    shutil.copyfile(history, "other-bot.db")
    before = files_in(tmp_path)

    assert cause in refusal("backup", target)
    assert files_in(tmp_path) == before


def test_a_missing_database_is_neither_created_nor_backed_up(refusal, tmp_path):
    assert "check MOTAMOT_DB" in refusal("backup", "saved.db")
    assert files_in(tmp_path) == {}


def test_a_corrupt_database_does_not_replace_a_good_backup(refusal, history, saved):
    before = saved.read_bytes()
    corrupt(history)

    assert "corrupt" in refusal("backup", saved)
    assert saved.read_bytes() == before


@pytest.mark.parametrize("accident", [corrupt, not_sqlite, newer])
def test_a_restore_brings_everything_back_and_keeps_what_it_replaces(run, ask, history, saved, accident):
    accident(history)
    replaced, backup = history.read_bytes(), saved.read_bytes()

    status, out, _ = run("restore", saved)

    (kept,) = backups.folder(history).iterdir()
    assert (status, str(kept) in out) == (0, True)
    assert (kept.read_bytes(), saved.read_bytes(), dump(history)) == (replaced, backup, dump(saved))
    assert {"word": "ZARBU", "tries": 1, "reports": 0} in ask("unknown")


def test_the_log_of_a_killed_bot_is_kept_and_not_applied_to_the_backup(run, history, saved):
    with closing(sqlite3.connect(history, isolation_level=None)) as bot:
        bot.execute("DELETE FROM shares")
        left_behind = files_in(history.parent)
    for path, content in left_behind.items():
        path.write_bytes(content)

    run("restore", saved)

    assert dump(history) == dump(saved)
    assert query(backups.folder(history) / "motamot-replaced-1.db", "SELECT * FROM shares") == []


def test_a_restore_on_a_new_machine_needs_no_database(run, history, saved):
    shutil.rmtree(history.parent)

    assert run("restore", saved).status == 0
    assert dump(history) == dump(saved)


@pytest.mark.skipif(os.geteuid() != 0, reason="only root can give a file away")
def test_a_restore_by_root_leaves_the_files_to_the_bots_user(run, history, saved):
    os.chown(history, 10001, 10001)

    run("restore", saved)

    assert {path.stat().st_uid for path in history.parent.rglob("*")} == {10001}


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        *UNUSABLE,
        (Path.unlink, "no file"),
        (lambda path: path.write_bytes(b""), "is empty"),
        (lambda path: query(path, "DROP TABLE shares"), "lacks shares"),
        (lambda path: query(path, "UPDATE instance SET closed_through = '2286-11-20'"), "ahead of the clock"),
    ],
)
def test_a_bad_backup_is_not_restored(refusal, saved, tmp_path, spoil, cause):
    spoil(saved)
    before = files_in(tmp_path)

    assert cause in refusal("restore", saved)
    assert files_in(tmp_path) == before


def test_a_restore_refuses_a_database_that_is_in_use_or_not_ours(refusal, history, saved, running_bot):
    query(history, "DELETE FROM shares")
    before = files_in(history.parent)

    assert "is the live database" in refusal("restore", history)
    with running_bot():
        assert "already running" in refusal("restore", saved)
    with closing(sqlite3.connect(history)) as chat:
        chat.execute("SELECT * FROM instance").fetchall()
        assert "locked by another program" in refusal("restore", saved)
    assert files_in(history.parent) == before

    foreign(history)
    assert "not a Motamot database" in refusal("restore", saved)
    assert query(history, "SELECT * FROM recipes") == []


def sent(path):
    return query(path, "SELECT * FROM announcements"), query(path, "SELECT id, reminded_on FROM players")


@pytest.mark.parametrize("accident", [lambda _: None, corrupt])
def test_what_was_sent_since_the_backup_stays_sent(run, history, saved, accident):
    query(history, "UPDATE announcements SET day = '2026-04-03', message_id = 'new'")
    query(history, "UPDATE players SET reminded_on = '2026-04-03' WHERE NOT anonymous")
    before = sent(history)
    accident(history)

    assert "will not be sent again" in run("restore", saved).out
    assert sent(history) == before != sent(saved)


def test_it_stays_sent_in_the_backup_of_an_older_schema(run, history):
    query(history, "UPDATE announcements SET day = '2026-04-03'")

    assert "will not be sent again" in run("restore", FIXTURES / "schema-2.db").out
    assert set(query(history, "SELECT day FROM announcements")) == {("2026-04-03",)}


@pytest.mark.parametrize(
    "accident",
    [
        Path.unlink,
        not_sqlite,
        lambda path: query(path, "UPDATE instance SET seed = x'00'"),
        lambda path: query(path, "UPDATE announcements SET day = '2286-11-20', claimed_at = 1e10"),
    ],
)
def test_where_that_cannot_be_known_restore_says_so(run, history, saved, accident):
    accident(history)

    status, out, _ = run("restore", saved)

    assert (status, "may send them again" in out) == (0, True)
    assert dump(history) == dump(saved)
