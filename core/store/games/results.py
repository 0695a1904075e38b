"""The results of daily games and courses."""

import json
from datetime import date

from core.model.game import AnyGame
from core.model.standings import Tally
from core.rating.progression import Margin
from core.rules.variants import Variant
from core.store.database import Sql
from core.variants.table import GRIDS


async def record(tx: Sql, game: AnyGame, result: int, won: bool, rated: bool = True) -> None:
    query = """INSERT INTO results (puzzle_id, player_id, attempt, day, result, won, hints, rated, ended_at)
               VALUES (:puzzle, :player, :attempt, :day, :result, :won, :hints, :rated, :ended_at)"""
    key = {"puzzle": game.puzzle_id, "player": game.player_id, "attempt": game.attempt}
    played = {"day": game.day, "hints": game.hints_taken(game.player_id), "ended_at": game.moved_at}
    await tx.run(query, **key, **played, result=result, won=won, rated=rated)


async def exist(sql: Sql, puzzle_id: int) -> bool:
    return await sql.one("SELECT 1 FROM results WHERE puzzle_id = :id LIMIT 1", id=puzzle_id) is not None


async def attempts(sql: Sql, puzzle_id: int, player_id: int) -> list[int]:
    query = "SELECT result FROM results WHERE puzzle_id = :puzzle AND player_id = :player ORDER BY attempt"
    return [result for (result,) in await sql.all(query, puzzle=puzzle_id, player=player_id)]


async def tallies(sql: Sql, player_id: int, variant: Variant) -> list[Tally]:
    query = """SELECT (SELECT count(*) FROM moves WHERE game_id = g.id), won, count(*)
               FROM games g CROSS JOIN results USING (puzzle_id, player_id, attempt)
               WHERE player_id = :player AND variant = :variant GROUP BY 1, 2"""
    rows = await sql.all(query, player=player_id, variant=variant)
    return [Tally(moves, bool(won), count) for moves, won, count in rows]


async def days_played(sql: Sql, player_id: int, variant: Variant) -> list[tuple[date, bool]]:
    """Each day that the player played, with whether they won, oldest first."""
    query = """SELECT results.day, won FROM results CROSS JOIN puzzles ON id = puzzle_id
               WHERE player_id = :player AND variant = :variant ORDER BY results.day"""
    rows = await sql.all(query, player=player_id, variant=variant)
    return [(date.fromisoformat(day), bool(won)) for day, won in rows]


async def days_to_count(sql: Sql, player_id: int, variant: Variant, after: date) -> list[tuple[date, bool]]:
    """The days played after `after` that a streak can count now, each with whether it was won.

    A streak counts days in order, so those after a game under way are left for later.
    """
    query = """SELECT r.day, won FROM results r CROSS JOIN puzzles p ON p.id = puzzle_id
               WHERE player_id = :player AND variant = :variant AND r.day > :after AND NOT EXISTS (
                   SELECT 1 FROM games g INDEXED BY rated_games_running
                   WHERE g.player_id = :player AND outcome IS NULL AND mode IN ('daily', 'weekly')
                   AND g.variant = :variant AND g.day < r.day
                   AND EXISTS (SELECT 1 FROM moves WHERE game_id = g.id))
               ORDER BY r.day"""
    rows = await sql.all(query, player=player_id, variant=variant, after=after)
    return [(date.fromisoformat(day), bool(won)) for day, won in rows]


async def spread(sql: Sql, puzzle_id: int, community_id: int | None) -> dict[int, int]:
    """How many players got each result, in a community or in all of them."""
    if community_id is None:
        query = "SELECT result, count(*) AS players FROM results WHERE puzzle_id = :puzzle GROUP BY 1"
    else:
        query = """SELECT result, count(*) AS players FROM members CROSS JOIN results USING (player_id)
                   WHERE puzzle_id = :puzzle AND community_id = :community AND counts GROUP BY 1"""
    rows = await sql.all(query, puzzle=puzzle_id, community=community_id)
    return {row["result"]: row["players"] for row in rows}


async def played_out(sql: Sql, puzzle_id: int, limit: int) -> list[int]:
    """Some results of a daily puzzle. A game that was left unfinished says nothing of its word."""
    query = """SELECT result FROM results r WHERE puzzle_id = :puzzle AND (won OR EXISTS (
                   SELECT 1 FROM games g WHERE outcome = 'lost'
                   AND (g.puzzle_id, g.player_id, g.attempt) = (r.puzzle_id, r.player_id, r.attempt)))
               LIMIT :limit"""
    return [result for (result,) in await sql.all(query, puzzle=puzzle_id, limit=limit)]


async def margins(sql: Sql, player_id: int, before: date, limit: int) -> list[Margin]:
    """The player's latest daily grids, oldest first, each against the ghosts' mean on its word."""
    query = """SELECT day, (SELECT avg(value) FROM json_each(ghosts)) - result FROM (
                   SELECT r.day, puzzle_id, ghosts, result
                   FROM results r CROSS JOIN puzzles p ON p.id = puzzle_id
                   WHERE player_id = :player AND r.day < :before AND ghosts IS NOT NULL
                   AND variant IN (SELECT value FROM json_each(:grids))
                   ORDER BY r.day DESC, puzzle_id DESC LIMIT :limit)
               ORDER BY day, puzzle_id"""
    rows = await sql.all(query, player=player_id, before=before, grids=json.dumps(GRIDS), limit=limit)
    return [Margin(date.fromisoformat(day), guesses) for day, guesses in rows]


async def variants_played(sql: Sql, player_id: int, day: date) -> set[Variant]:
    query = """SELECT variant FROM results r CROSS JOIN puzzles p ON p.id = r.puzzle_id
               WHERE player_id = :player AND r.day = :day"""
    return {Variant(variant) for (variant,) in await sql.all(query, player=player_id, day=day)}
