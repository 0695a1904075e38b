"""Past ratings. A rated day has a point for everyone who has played since the Monday before."""

from datetime import date, timedelta

from core.rating.discipline import Discipline
from core.rating.standing import Point
from core.store.database import Sql

# Hops from day to day in the primary key, which finds a player's points without an index of their own.
_DAYS = """(
    WITH RECURSIVE days (day) AS (
        SELECT min(day) FROM rating_history WHERE discipline = ?1
        UNION ALL
        SELECT (SELECT min(day) FROM rating_history WHERE discipline = ?1 AND day > days.day)
        FROM days WHERE day IS NOT NULL
    )
    SELECT day FROM days WHERE day IS NOT NULL
)"""
_OF_PLAYER = f"discipline = ?1 AND day IN {_DAYS} AND player_id = ?2"


async def add_day(tx: Sql, discipline: Discipline, day: date) -> None:
    await tx.run(
        """INSERT INTO rating_history (discipline, day, player_id, rating)
           SELECT discipline, ?, player_id, rating FROM ratings WHERE discipline = ? AND last_played >= ?""",
        *(day, discipline, day - timedelta(days=day.weekday())),
    )


async def days(sql: Sql, discipline: Discipline) -> list[date]:
    return [
        date.fromisoformat(day) for (day,) in await sql.all(f"SELECT * FROM {_DAYS} ORDER BY day", discipline)
    ]


async def drop_day(tx: Sql, discipline: Discipline, day: date) -> None:
    await tx.run("DELETE FROM rating_history WHERE discipline = ? AND day = ?", discipline, day)


async def of_player(sql: Sql, player: int, discipline: Discipline) -> list[Point]:
    rows = await sql.all(
        f"SELECT day, rating FROM rating_history WHERE {_OF_PLAYER} ORDER BY day", discipline, player
    )
    return [Point(date.fromisoformat(day), rating) for day, rating in rows]


async def hand_over(tx: Sql, discipline: Discipline, giver: int, taker: int) -> None:
    """Only for the days on which the taker has no point."""
    await tx.run(
        f"UPDATE OR IGNORE rating_history SET player_id = ?3 WHERE {_OF_PLAYER}", discipline, giver, taker
    )


async def remove(tx: Sql, discipline: Discipline, player: int) -> None:
    await tx.run(f"DELETE FROM rating_history WHERE {_OF_PLAYER}", discipline, player)
