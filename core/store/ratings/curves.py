"""Past ratings. Each rated day stores the rating of everyone who has played that week."""

from datetime import date, timedelta

from core.rating.discipline import Discipline
from core.rating.standing import Point
from core.store.database import Sql

# The stored days. The primary key is (discipline, day, player), so listing the days lets SQLite look up
# one player's points with no index on the player.
_DAYS = """(
    WITH RECURSIVE days (day) AS (
        SELECT min(day) FROM rating_history WHERE discipline = :discipline
        UNION ALL
        SELECT (SELECT min(day) FROM rating_history WHERE discipline = :discipline AND day > days.day)
        FROM days WHERE day IS NOT NULL
    )
    SELECT day FROM days WHERE day IS NOT NULL
)"""
_OF_PLAYER = f"discipline = :discipline AND day IN {_DAYS} AND player_id = :player"


async def add_day(tx: Sql, discipline: Discipline, day: date) -> None:
    query = """INSERT INTO rating_history (discipline, day, player_id, rating)
               SELECT discipline, :day, player_id, rating FROM ratings
               WHERE discipline = :discipline AND last_played >= :monday"""
    await tx.run(query, discipline=discipline, day=day, monday=day - timedelta(days=day.weekday()))


async def days(sql: Sql, discipline: Discipline) -> list[date]:
    rows = await sql.all(f"SELECT * FROM {_DAYS} ORDER BY day", discipline=discipline)
    return [date.fromisoformat(day) for (day,) in rows]


async def drop_day(tx: Sql, discipline: Discipline, day: date) -> None:
    query = "DELETE FROM rating_history WHERE discipline = :discipline AND day = :day"
    await tx.run(query, discipline=discipline, day=day)


async def of_player(sql: Sql, player: int, discipline: Discipline) -> list[Point]:
    query = f"SELECT day, rating FROM rating_history WHERE {_OF_PLAYER} ORDER BY day"
    rows = await sql.all(query, discipline=discipline, player=player)
    return [Point(date.fromisoformat(day), rating) for day, rating in rows]


async def hand_over(tx: Sql, discipline: Discipline, giver: int, taker: int) -> None:
    """Give one player's past ratings to another, who keeps their own on a day when both have one."""
    query = f"UPDATE OR IGNORE rating_history SET player_id = :taker WHERE {_OF_PLAYER}"
    await tx.run(query, discipline=discipline, player=giver, taker=taker)


async def remove(tx: Sql, discipline: Discipline, player: int) -> None:
    await tx.run(f"DELETE FROM rating_history WHERE {_OF_PLAYER}", discipline=discipline, player=player)
