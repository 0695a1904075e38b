"""Words that players tried and the lexicon refused, counted without who tried them."""

from datetime import date

from core.store.database import Sql

KEPT = 5000


async def count(tx: Sql, word: str, day: date) -> None:
    await tx.run(
        "INSERT INTO unknown_words VALUES (?1, 1, ?2) ON CONFLICT DO UPDATE SET tries = tries + 1, "
        "tried_on = ?2",
        *(word, day),
    )


async def most_tried(sql: Sql) -> list[tuple[str, int]]:
    rows = await sql.all("SELECT word, tries FROM unknown_words ORDER BY tries DESC, word")
    return [(word, tries) for word, tries in rows]


async def prune(tx: Sql) -> None:
    await tx.run(
        """DELETE FROM unknown_words WHERE word IN
           (SELECT word FROM unknown_words ORDER BY tries DESC, tried_on DESC LIMIT -1 OFFSET ?)""",
        KEPT,
    )
