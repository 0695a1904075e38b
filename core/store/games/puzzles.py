"""The words of each day and week. A stored puzzle never changes its word."""

import json
import sqlite3
from collections.abc import Sequence
from datetime import date

from core.model.puzzle import Puzzle
from core.rules import difficulty
from core.rules.variants import Variant
from core.store.database import Sql

_SELECT = "SELECT id, variant, day, number, word, score, feast, ghosts IS NOT NULL FROM puzzles"


async def on(sql: Sql, variant: Variant, day: date) -> Puzzle | None:
    row = await sql.one(f"{_SELECT} WHERE variant = :variant AND day = :day", variant=variant, day=day)
    return _puzzle(row) if row else None


async def numbered(sql: Sql, variant: Variant, number: int) -> Puzzle | None:
    query = f"{_SELECT} WHERE variant = :variant AND number = :number"
    row = await sql.one(query, variant=variant, number=number)
    return _puzzle(row) if row else None


async def load(sql: Sql, puzzle_id: int) -> Puzzle:
    (row,) = await sql.all(f"{_SELECT} WHERE id = :puzzle", puzzle=puzzle_id)
    return _puzzle(row)


async def history(sql: Sql, variant: Variant) -> list[Puzzle]:
    """Every puzzle of the variant, oldest first."""
    rows = await sql.all(f"{_SELECT} WHERE variant = :variant ORDER BY day", variant=variant)
    return [_puzzle(row) for row in rows]


async def words_since(sql: Sql, day: date) -> set[str]:
    """The words of every puzzle that is played on that day or later."""
    query = """SELECT word FROM puzzles WHERE variant IN (SELECT value FROM json_each(:variants))
               AND day >= iif(variant = 'course', date(:day, '-6 days'), :day)"""
    rows = await sql.all(query, variants=json.dumps(list(Variant)), day=day)
    return {word for (words,) in rows for word in words.split()}


async def add(
    tx: Sql, variant: Variant, day: date, words: Sequence[str], score: int = 0, feast: str | None = None
) -> None:
    query = """INSERT INTO puzzles (variant, day, number, size, word, score, score_version, feast)
               VALUES (:variant, :day, (SELECT count(*) + 1 FROM puzzles WHERE variant = :variant),
                       :size, :word, :score, :version, :feast)"""
    drawn = {"size": len(words[0]), "word": " ".join(words), "feast": feast}
    await tx.run(query, variant=variant, day=day, score=score, version=difficulty.VERSION, **drawn)


async def set_ghosts(tx: Sql, puzzle_id: int, results: Sequence[int], typical: float) -> None:
    query = "UPDATE puzzles SET ghosts = :ghosts, ghosts_typical = :typical WHERE id = :id"
    await tx.run(query, id=puzzle_id, ghosts=json.dumps(results, separators=(",", ":")), typical=typical)
    await tx.run("DELETE FROM outdated_ghosts WHERE puzzle_id = :id", id=puzzle_id)


async def ghosts(sql: Sql, puzzle_id: int) -> list[int]:
    return list(json.loads(await sql.value("SELECT ghosts FROM puzzles WHERE id = :id", id=puzzle_id)))


async def with_outdated_ghosts(sql: Sql, limit: int) -> list[Puzzle]:
    """The puzzles whose ghosts an earlier release played, latest first."""
    query = f"{_SELECT} WHERE id IN (SELECT puzzle_id FROM outdated_ghosts ORDER BY 1 DESC LIMIT :limit)"
    return [_puzzle(row) for row in await sql.all(query, limit=limit)]


def _puzzle(row: sqlite3.Row) -> Puzzle:
    puzzle_id, variant, day, number, word, score, feast, has_ghosts = row
    return Puzzle(
        puzzle_id, Variant(variant), date.fromisoformat(day), number, word, score, feast, bool(has_ghosts)
    )
