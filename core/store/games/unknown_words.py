"""Words that players tried and the lexicon refused, with a count. Who tried them is not stored."""

from datetime import date

from core.store.database import Sql

KEPT = 5000


async def count(tx: Sql, word: str, day: date) -> None:
    query = """INSERT INTO unknown_words VALUES (:word, 1, :day)
               ON CONFLICT DO UPDATE SET tries = tries + 1, tried_on = :day"""
    await tx.run(query, word=word, day=day)


async def most_tried(sql: Sql) -> list[tuple[str, int]]:
    rows = await sql.all("SELECT word, tries FROM unknown_words ORDER BY tries DESC, word")
    return [(word, tries) for word, tries in rows]


async def prune(tx: Sql) -> None:
    query = """DELETE FROM unknown_words WHERE word IN
               (SELECT word FROM unknown_words ORDER BY tries DESC, tried_on DESC LIMIT -1 OFFSET :kept)"""
    await tx.run(query, kept=KEPT)
