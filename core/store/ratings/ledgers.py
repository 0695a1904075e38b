"""Results in bulk, and the verdicts on their puzzles."""

import asyncio
import sqlite3
from datetime import date

import numpy as np

from core.rating.averages import Floats
from core.rating.discipline import Discipline
from core.rating.ledger import Ledger
from core.rating.observed import Observed
from core.rating.sheet import Sheet
from core.rating.verdict import Verdict
from core.rules.course import RANKED_RUNS
from core.store.database import Sql
from core.store.ratings.facts import LAST_DAY, puzzle_columns, puzzle_from, variants_clause


async def load(
    sql: Sql, discipline: Discipline, through: date, player: int | None = None
) -> tuple[Ledger, list[Sheet]]:
    """Of the puzzles ended by `through`, those rated and those still to rate; for one player, if given."""
    whose = "" if player is None else f"AND player_id = {player:d}"
    puzzle = puzzle_columns(ghosts="iif(difficulty IS NULL, p.ghosts, NULL)")  # a verdict is done with them
    # One text a column: a Python object for each of millions of results would cost far more time and memory.
    rows = await sql.all(
        f"""SELECT {puzzle},
                   group_concat(player_id), group_concat(attempt), group_concat(result),
                   difficulty, samples, p25, p75, newcomer, first_scale, best_scale
            FROM puzzles p
            LEFT JOIN verdicts ON verdicts.puzzle_id = p.id
            CROSS JOIN results r ON r.puzzle_id = p.id {whose}
            WHERE {variants_clause(discipline)} AND {LAST_DAY} <= ? AND rated AND attempt <= ?
            GROUP BY p.variant, p.day""",
        *(through, RANKED_RUNS),
    )
    return await asyncio.to_thread(_unpack, discipline, rows)


async def save_verdict(tx: Sql, puzzle_id: int, verdict: Verdict) -> None:
    observed = verdict.observed
    await tx.run(
        "INSERT INTO verdicts VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        *(puzzle_id, observed.difficulty, observed.samples, observed.p25, observed.p75, verdict.newcomer),
        *(scale.astype("<f8").tobytes() for scale in (verdict.first_scale, verdict.best_scale)),
    )


def _unpack(discipline: Discipline, rows: list[sqlite3.Row]) -> tuple[Ledger, list[Sheet]]:
    ledger, unrated = Ledger(discipline), []
    puzzles = [(puzzle_from(row[:7]), row) for row in rows]
    for puzzle, row in sorted(puzzles, key=lambda pair: (pair[0].last_day, pair[0].variant)):
        sheet = Sheet.of_runs(puzzle, *(np.fromstring(text, np.int32, sep=",") for text in row[7:10]))
        if row["difficulty"] is None:
            unrated.append(sheet)
        else:
            scales = _scale(row["first_scale"]), _scale(row["best_scale"])
            ledger.sheets.append(sheet)
            ledger.verdicts.append(Verdict(Observed(*row[10:14]), row["newcomer"], *scales))
    return ledger, unrated


def _scale(blob: bytes) -> Floats:
    return np.frombuffer(blob, "<f8").reshape(2, -1)
