"""The champions who have erased their data, and whose id is kept only to take their role back."""

import sqlite3

from core.store.database import Sql


async def find(sql: Sql) -> list[sqlite3.Row]:
    """The role holders with no account left: community id, role, user id and `erased_at`."""
    query = """SELECT community_id, role, user_id, erased_at
               FROM role_holders h JOIN communities c ON c.id = community_id WHERE NOT EXISTS
                   (SELECT 1 FROM accounts a WHERE a.platform = c.platform AND a.user_id = h.user_id)"""
    return await sql.all(query)


async def mark(tx: Sql, user_id: str, now: float) -> None:
    await tx.run("UPDATE role_holders SET erased_at = :now WHERE user_id = :user", user=user_id, now=now)
