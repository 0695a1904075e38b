"""Telegram's updates that are being answered."""

import json
from collections.abc import Iterable
from dataclasses import asdict, dataclass, field

from core.store.database import Sql


@dataclass(frozen=True, slots=True)
class StoredUpdate:
    id: int
    received_at: float
    counted: bool
    body: str | None = field(repr=False)


async def load(sql: Sql) -> list[StoredUpdate]:
    rows = await sql.all("SELECT id, received_at, counted, body FROM updates ORDER BY id")
    return [StoredUpdate(row["id"], row["received_at"], bool(row["counted"]), row["body"]) for row in rows]


async def save(tx: Sql, updates: Iterable[StoredUpdate]) -> None:
    query = """INSERT INTO updates (id, received_at, counted, body)
               VALUES (:id, :received_at, :counted, :body)
               ON CONFLICT DO UPDATE SET counted = max(counted, :counted)"""
    await tx.run_many(query, [asdict(update) for update in updates])


async def tidy(tx: Sql, unanswered: Iterable[int], unconfirmed: Iterable[int]) -> None:
    """Delete the answered updates, keeping only the ids of those that Telegram could send again."""
    ids = {"unanswered": json.dumps(list(unanswered)), "unconfirmed": json.dumps(list(unconfirmed))}
    await tx.run("DELETE FROM updates WHERE id NOT IN (SELECT value FROM json_each(:unanswered))", **ids)
    # SQLite 3.37 refuses a REAL column's default from the second row on, so the time is given.
    query = """INSERT INTO updates (id, received_at) SELECT value, 0 FROM json_each(:unconfirmed)
               EXCEPT SELECT value, 0 FROM json_each(:unanswered)"""
    await tx.run(query, **ids)
