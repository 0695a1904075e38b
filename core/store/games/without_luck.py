"""The results without luck of daily words. They follow from the moves, and are kept for the leaderboard."""

import json
from collections.abc import Mapping, Sequence
from datetime import date

from core.rules.variants import Variant
from core.solver.coach.report import FEWEST_GRIDS, GRIDS_COUNTED
from core.store.database import Sql

# Other grids take fewer guesses, so playing them would move a mean that ranks members.
_IS_DAILY_WORD = f"g.mode = 'daily' AND g.outcome IS NOT NULL AND g.variant = '{Variant.WORDLE}'"
_HAS_MOVES = "EXISTS (SELECT 1 FROM moves WHERE game_id = g.id)"
# Of the player `p`. Only days before `:today` count: a grid's luck tells something of its word.
_LATEST = f"""FROM games g INDEXED BY finished_daily_games
              WHERE g.player_id = p.id AND g.day < :today AND {_IS_DAILY_WORD} AND {{condition}}
              ORDER BY g.day DESC LIMIT {GRIDS_COUNTED}"""
_COUNTED = f"(SELECT without_luck {_LATEST.format(condition='without_luck IS NOT NULL')})"
# A table with no row, or with the mean as `value` and the number of grids as `key`: one read gives both.
MEAN = f"""json_each((
    SELECT iif(count(*) < {FEWEST_GRIDS}, '[]', json_object('' || count(*), round(avg(without_luck), 2)))
    FROM {_COUNTED}))"""


async def missing_since(sql: Sql, day: date) -> list[int]:
    """The ids of the finished grids of that day and later ones that lack theirs."""
    query = f"""SELECT json_group_array(g.id) FROM puzzles z CROSS JOIN games g ON g.puzzle_id = z.id
                WHERE z.day >= :day AND {_IS_DAILY_WORD} AND without_luck IS NULL AND {_HAS_MOVES}"""
    return list(json.loads(await sql.value(query, day=day)))


async def missing_in(sql: Sql, community_id: int, first_open_day: date) -> list[int]:
    """The ids of the grids that lack theirs, among those that a community's leaderboard counts."""
    latest = _LATEST.format(condition=f"(without_luck IS NOT NULL OR {_HAS_MOVES})")
    query = f"""SELECT json_group_array(value) FROM members m CROSS JOIN players p ON p.id = m.player_id
                CROSS JOIN json_each((
                    SELECT json_group_array(id) FROM (SELECT g.id, without_luck {latest})
                    WHERE without_luck IS NULL))
                WHERE m.community_id = :community AND m.counts"""
    return list(json.loads(await sql.value(query, community=community_id, today=first_open_day)))


async def still_missing(sql: Sql, game_ids: Sequence[int]) -> list[int]:
    query = "SELECT id FROM games WHERE id IN (SELECT value FROM json_each(:ids)) AND without_luck IS NULL"
    return [game_id for (game_id,) in await sql.all(query, ids=json.dumps(game_ids))]


async def save(tx: Sql, by_game: Mapping[int, float]) -> None:
    rows = [{"game": game_id, "result": result} for game_id, result in by_game.items()]
    await tx.run_many("UPDATE games SET without_luck = :result WHERE id = :game", rows)
