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
    row = await sql.one(f"{_SELECT} WHERE variant = ? AND day = ?", variant, day)
    return _puzzle(row) if row else None


async def numbered(sql: Sql, variant: Variant, number: int) -> Puzzle | None:
    row = await sql.one(f"{_SELECT} WHERE variant = ? AND number = ?", variant, number)
    return _puzzle(row) if row else None


async def load(sql: Sql, puzzle_id: int) -> Puzzle:
    (row,) = await sql.all(f"{_SELECT} WHERE id = ?", puzzle_id)
    return _puzzle(row)


async def history(sql: Sql, variant: Variant) -> list[Puzzle]:
    """Oldest first."""
    return [_puzzle(row) for row in await sql.all(f"{_SELECT} WHERE variant = ? ORDER BY day", variant)]


async def add(
    tx: Sql, variant: Variant, day: date, words: Sequence[str], score: int = 0, feast: str | None = None
) -> None:
    await tx.run(
        """INSERT INTO puzzles (variant, day, number, size, word, score, score_version, feast)
           VALUES (?1, ?2, (SELECT count(*) + 1 FROM puzzles WHERE variant = ?1), ?3, ?4, ?5, ?6, ?7)""",
        *(variant, day, len(words[0]), " ".join(words), score, difficulty.VERSION, feast),
    )


async def set_ghosts(tx: Sql, puzzle_id: int, results: Sequence[int], typical: float) -> None:
    await tx.run(
        "UPDATE puzzles SET ghosts = ?, ghosts_typical = ? WHERE id = ? AND ghosts IS NULL",
        *(json.dumps(results, separators=(",", ":")), typical, puzzle_id),
    )


def _puzzle(row: sqlite3.Row) -> Puzzle:
    puzzle_id, variant, day, number, word, score, feast, has_ghosts = row
    return Puzzle(
        puzzle_id, Variant(variant), date.fromisoformat(day), number, word, score, feast, bool(has_ghosts)
    )
