"""SQLite 3.37 refuses a whole number in a REAL column whenever it checks a row's types twice."""

from core.store import updates
from core.store.database import Database
from core.store.files import schema
from core.store.files.lock import BotLock
from tests.fakes.databases import query


def test_no_table_with_a_real_column_has_its_types_checked_twice(tmp_path):
    path = tmp_path / "motamot.db"
    schema.prepare(BotLock(path))
    tables = "SELECT s.name FROM sqlite_schema s, pragma_table_xinfo(s.name) c WHERE s.type = 'table' AND"

    with_reals = set(query(path, f"{tables} c.type = 'REAL'"))
    with_generated = set(query(path, f"{tables} c.hidden"))
    with_early_trigger = set(
        query(path, "SELECT tbl_name FROM sqlite_schema WHERE type = 'trigger' AND sql NOT LIKE '% AFTER %'")
    )

    assert with_reals
    assert with_reals & (with_generated | with_early_trigger) == set()


async def test_several_answered_updates_are_recorded_at_once(tmp_path):
    path = tmp_path / "motamot.db"
    schema.prepare(BotLock(path))

    async with Database.open(path) as db, db.transaction() as tx:
        await updates.tidy(tx, unanswered=[2], unconfirmed=[1, 2, 3, 4])

    assert query(path, "SELECT id, body FROM updates") == [(1, None), (3, None), (4, None)]
