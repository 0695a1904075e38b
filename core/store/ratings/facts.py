"""Small reads of what forecasts are made from: puzzles, first results and repeated runs.

Abandoned runs of a course are left out: their time is mostly a penalty, and says nothing of the next one.
"""

import json
from collections.abc import Sequence
from datetime import date
from statistics import fmean
from typing import Any

from core.rating.discipline import Discipline
from core.rating.improvement import Repeat
from core.rating.puzzle import PastResult, RatedPuzzle
from core.rules.course import LEFT
from core.rules.variants import Variant
from core.store.database import Sql
from core.variants.table import DAILY_RESULTS, VARIANTS_OF

LAST_DAY = "iif(p.variant = 'course', date(p.day, '+6 days'), p.day)"
# Enough for steady medians. The cap keeps the cost from growing with the number of players.
LATEST_REPEATS = 20_000


def abandoned_clause(run: str) -> str:
    """Whether the result named `run`, on puzzle `p`, is a run of a course with an abandoned word.

    Only its moves tell an abandoned word from a lost one. A deleted player has none, so either counts.
    """
    return f"""(p.variant = 'course' AND NOT {run}.won AND NOT EXISTS (
        SELECT 1 FROM games g
        WHERE (g.puzzle_id, g.player_id, g.attempt) = ({run}.puzzle_id, {run}.player_id, {run}.attempt)
        AND NOT EXISTS (SELECT 1 FROM moves WHERE game_id = g.id AND text = '{LEFT}')))"""


_REPEATS = f"""
    SELECT earlier.attempt, CAST(julianday(run.day) - julianday(earlier.day) AS INTEGER),
           1.0 * run.result / earlier.result
    FROM puzzles p
    CROSS JOIN results run ON run.puzzle_id = p.id AND run.attempt > 1
    CROSS JOIN results earlier ON (earlier.puzzle_id, earlier.player_id, earlier.attempt)
                                  = (run.puzzle_id, run.player_id, run.attempt - 1)
    WHERE p.variant = 'course' AND NOT {abandoned_clause("run")} AND NOT {abandoned_clause("earlier")}"""


def variants_clause(discipline: Discipline) -> str:
    return f"p.variant IN ({', '.join(repr(variant.value) for variant in VARIANTS_OF[discipline])})"


def puzzle_columns(ghosts: str = "p.ghosts") -> str:
    return f"p.id, p.variant, p.number, p.day, p.size, {ghosts}, p.ghosts_typical"


def puzzle_from(row: Sequence[Any]) -> RatedPuzzle:
    puzzle_id, variant, number, day, size, ghosts, typical = row
    typical = typical or _middle_result(variant)
    ghosts = tuple(json.loads(ghosts)) if ghosts else ()
    return RatedPuzzle(puzzle_id, Variant(variant), number, date.fromisoformat(day), size, ghosts, typical)


async def puzzle(sql: Sql, puzzle_id: int) -> RatedPuzzle:
    (row,) = await sql.all(f"SELECT {puzzle_columns()} FROM puzzles p WHERE id = :puzzle", puzzle=puzzle_id)
    return puzzle_from(row)


async def any_played(sql: Sql, discipline: Discipline, after: date, through: date) -> bool:
    """Whether a puzzle with rated results ends in that period."""
    query = f"""SELECT 1 FROM puzzles p WHERE {variants_clause(discipline)}
                AND {LAST_DAY} > :after AND {LAST_DAY} <= :through
                AND EXISTS (SELECT 1 FROM results WHERE puzzle_id = p.id AND rated) LIMIT 1"""
    return await sql.one(query, after=after, through=through) is not None


async def first_results(sql: Sql, puzzle_id: int, without: int | None, limit: int) -> dict[int, int]:
    """The results of first attempts, by player."""
    query = f"""SELECT json_array(player_id, result) AS row
                FROM puzzles p CROSS JOIN results r ON r.puzzle_id = p.id
                WHERE p.id = :puzzle AND attempt = 1 AND rated AND player_id IS NOT :without
                AND NOT {abandoned_clause("r")} LIMIT :limit"""
    rows = await _packed(sql, query, puzzle=puzzle_id, without=without, limit=limit)
    return dict(rows)


async def played_before(sql: Sql, player: int, puzzle: RatedPuzzle) -> list[PastResult]:
    """The player's first attempts at earlier puzzles of the same variant."""
    # For courses only, so that a year of daily results can be read from the index alone.
    finished = f"AND NOT {abandoned_clause('r')}" if puzzle.variant is Variant.COURSE else ""
    query = f"""SELECT json_array(p.day, size, ghosts_typical, result) AS row
                FROM results r CROSS JOIN puzzles p ON p.id = puzzle_id
                WHERE player_id = :player AND attempt = 1 AND rated
                AND variant = :variant AND p.day < :day AND p.id != :puzzle {finished}"""
    rows = await _packed(sql, query, player=player, variant=puzzle.variant, day=puzzle.day, puzzle=puzzle.id)
    return [
        PastResult(date.fromisoformat(day), size, typical or _middle_result(puzzle.variant), result)
        for day, size, typical, result in rows
    ]


async def runs_before(sql: Sql, player: int, puzzle_id: int, attempt: int) -> list[tuple[date, int]]:
    query = f"""SELECT r.day, result FROM puzzles p CROSS JOIN results r ON r.puzzle_id = p.id
                WHERE p.id = :puzzle AND player_id = :player AND attempt < :attempt
                AND NOT {abandoned_clause("r")} ORDER BY attempt"""
    rows = await sql.all(query, puzzle=puzzle_id, player=player, attempt=attempt)
    return [(date.fromisoformat(day), result) for day, result in rows]


async def own_repeats(sql: Sql, player: int, puzzle_id: int, attempt: int) -> list[Repeat]:
    """The player's repeated runs of every course. On this course, only those before `attempt`."""
    query = f"{_REPEATS} AND run.player_id = :player AND NOT (p.id = :puzzle AND run.attempt >= :attempt)"
    return [Repeat(*row) for row in await sql.all(query, player=player, puzzle=puzzle_id, attempt=attempt)]


async def latest_repeats(sql: Sql, through: date) -> list[Repeat]:
    query = f"{_REPEATS} AND run.day <= :through ORDER BY run.ended_at DESC, 1, 2, 3 LIMIT :limit"
    return [Repeat(*row) for row in await sql.all(query, through=through, limit=LATEST_REPEATS)]


def _middle_result(variant: Variant) -> float:
    """Used as the typical result of a puzzle that has no ghosts, so that its day can still close."""
    return fmean(DAILY_RESULTS.get(variant, [1]))


async def _packed(sql: Sql, query: str, **named: object) -> Any:
    """Fetch all rows as one JSON value. Row by row, each would wait for the GIL while a day is closing."""
    return json.loads(await sql.value(f"SELECT json_group_array(json(row)) FROM ({query})", **named))
