"""The results of daily games and courses."""

from datetime import date

from core.model.game import Game
from core.model.standings import Tally
from core.rules.variants import Variant
from core.store.database import Sql


async def record(tx: Sql, game: Game, result: int, won: bool, rated: bool = True) -> None:
    await tx.run(
        """INSERT INTO results (puzzle_id, player_id, attempt, day, result, won, hints, rated, ended_at)
           VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)""",
        *(game.puzzle_id, game.player_id, game.attempt, game.day),
        *(result, won, game.hints_taken(game.player_id), rated, game.moved_at),
    )


async def exist(sql: Sql, puzzle_id: int) -> bool:
    return await sql.one("SELECT 1 FROM results WHERE puzzle_id = ? LIMIT 1", puzzle_id) is not None


async def attempts(sql: Sql, puzzle_id: int, player_id: int) -> list[int]:
    rows = await sql.all(
        "SELECT result FROM results WHERE puzzle_id = ? AND player_id = ? ORDER BY attempt",
        puzzle_id,
        player_id,
    )
    return [row[0] for row in rows]


async def tallies(sql: Sql, player_id: int, variant: Variant) -> list[Tally]:
    rows = await sql.all(
        """SELECT (SELECT count(*) FROM moves WHERE game_id = g.id), won, count(*)
           FROM games g CROSS JOIN results USING (puzzle_id, player_id, attempt)
           WHERE player_id = ? AND variant = ? GROUP BY 1, 2""",
        *(player_id, variant),
    )
    return [Tally(moves, bool(won), count) for moves, won, count in rows]


async def days_played(sql: Sql, player_id: int, variant: Variant) -> list[tuple[date, bool]]:
    """Each with whether it was won, oldest first."""
    rows = await sql.all(
        """SELECT results.day, won FROM results CROSS JOIN puzzles ON id = puzzle_id
           WHERE player_id = ? AND variant = ? ORDER BY results.day""",
        *(player_id, variant),
    )
    return [(date.fromisoformat(day), bool(won)) for day, won in rows]


async def spread(sql: Sql, puzzle_id: int, community_id: int | None) -> dict[int, int]:
    """How many players got each result, in a community or in all of them."""
    if community_id is None:
        rows = await sql.all("SELECT result, count(*) FROM results WHERE puzzle_id = ? GROUP BY 1", puzzle_id)
    else:
        rows = await sql.all(
            """SELECT result, count(*) FROM members CROSS JOIN results USING (player_id)
               WHERE puzzle_id = ? AND community_id = ? AND NOT removed GROUP BY 1""",
            *(puzzle_id, community_id),
        )
    return {row[0]: row[1] for row in rows}
