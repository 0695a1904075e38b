"""The past days that a player has yet to play."""

from datetime import date

from core.rules.variants import Variant
from core.store.database import Sql


async def numbers(sql: Sql, player_id: int, variant: Variant, before: date, most: int) -> list[int]:
    """The numbers of the past puzzles that the player missed, latest first.

    A day that was only opened, or whose archived game is still running, is among them.
    """
    query = """SELECT number FROM puzzles p WHERE variant = :variant AND day < :before AND NOT EXISTS (
                   SELECT 1 FROM games g WHERE puzzle_id = p.id AND player_id = :player
                   AND iif(mode = 'archive', outcome IS NOT NULL,
                           EXISTS (SELECT 1 FROM moves WHERE game_id = g.id)))
               ORDER BY day DESC LIMIT :most"""
    rows = await sql.all(query, player=player_id, variant=variant, before=before, most=most)
    return [number for (number,) in rows]
