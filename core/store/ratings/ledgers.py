"""Results in bulk, and the verdicts on their puzzles."""

import asyncio
import json
import sqlite3
from dataclasses import asdict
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
from core.store.ratings.facts import LAST_DAY, abandoned_clause, puzzle_columns, puzzle_from, variants_clause


async def load(
    sql: Sql, discipline: Discipline, through: date, player: int | None = None
) -> tuple[Ledger, list[Sheet]]:
    """The puzzles ended by `through`: a ledger of those rated, and the sheets of those still to rate."""
    whose = "" if player is None else "AND player_id = :player"
    # Ghosts are only needed to reach a verdict, so those of rated puzzles are not read.
    puzzle = puzzle_columns(ghosts="iif(difficulty IS NULL, p.ghosts, NULL)")
    abandoned = f"""SELECT json_group_array(player_id) FROM results run
                    WHERE puzzle_id = p.id AND attempt = 1 AND {abandoned_clause("run")} {whose}"""
    # Each column comes as one string: millions of Python objects would cost far more time and memory.
    query = f"""SELECT {puzzle}, group_concat(player_id) AS players, group_concat(attempt) AS attempts,
                    group_concat(result) AS results, ({abandoned}) AS abandoned,
                    difficulty, samples, p25, p75, newcomer, first_scale, best_scale
                FROM puzzles p
                LEFT JOIN verdicts ON verdicts.puzzle_id = p.id
                CROSS JOIN results r ON r.puzzle_id = p.id {whose}
                WHERE {variants_clause(discipline)} AND {LAST_DAY} <= :through AND rated AND attempt <= :runs
                GROUP BY p.variant, p.day"""
    rows = await sql.all(query, player=player, through=through, runs=RANKED_RUNS)
    return await asyncio.to_thread(_unpack, discipline, rows)


async def save_verdict(tx: Sql, puzzle_id: int, verdict: Verdict) -> None:
    query = "INSERT INTO verdicts VALUES (:id, :difficulty, :samples, :p25, :p75, :newcomer, :first, :best)"
    first, best = (scale.astype("<f8").tobytes() for scale in (verdict.first_scale, verdict.best_scale))
    observed = asdict(verdict.observed)
    await tx.run(query, id=puzzle_id, newcomer=verdict.newcomer, first=first, best=best, **observed)


def _unpack(discipline: Discipline, rows: list[sqlite3.Row]) -> tuple[Ledger, list[Sheet]]:
    ledger, unrated = Ledger(discipline), []
    puzzles = [(puzzle_from(row[:7]), row) for row in rows]
    for puzzle, row in sorted(puzzles, key=lambda pair: (pair[0].last_day, pair[0].variant)):
        runs = (np.fromstring(row[name], np.int32, sep=",") for name in ("players", "attempts", "results"))
        sheet = Sheet.of_runs(puzzle, *runs, abandoned=json.loads(row["abandoned"]))
        if row["difficulty"] is None:
            unrated.append(sheet)
        else:
            observed = Observed(row["difficulty"], row["samples"], row["p25"], row["p75"])
            scales = _scale(row["first_scale"]), _scale(row["best_scale"])
            ledger.sheets.append(sheet)
            ledger.verdicts.append(Verdict(observed, row["newcomer"], *scales))
    return ledger, unrated


def _scale(blob: bytes) -> Floats:
    return np.frombuffer(blob, "<f8").reshape(2, -1)
