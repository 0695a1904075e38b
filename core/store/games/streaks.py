"""Each player's streak in each daily variant."""

import sqlite3
from dataclasses import asdict
from datetime import date

from core.rules.streak import Streak
from core.rules.variants import Variant
from core.store.database import Sql

# `Streak.on(today) > 0`, for a row of this table.
IS_ALIVE = "length > 0 AND julianday({today}) - julianday(last_day) - 1 <= jokers + excused"
ONE_STREAK = "player_id = :id AND variant = :variant"
COLUMNS = "length, best, last_day, jokers, excused, spent, earned, excused_through"


async def load(sql: Sql, player_id: int, variant: Variant) -> Streak:
    query = f"SELECT {COLUMNS} FROM streaks WHERE player_id = :player AND variant = :variant"
    row = await sql.one(query, player=player_id, variant=variant)
    return from_row(row) if row else Streak()


async def save(tx: Sql, player_id: int, variant: Variant, streak: Streak) -> None:
    query = f"""INSERT OR REPLACE INTO streaks (player_id, variant, {COLUMNS})
                VALUES (:player, :variant, :length, :best, :last_day, :jokers, :excused, :spent, :earned,
                        :excused_through)"""
    await tx.run(query, player=player_id, variant=variant, **asdict(streak))


async def excuse(tx: Sql, which: str, first: date, last: date, **named: object) -> None:
    """Keep the days from `first` to `last` from counting as missed, in the streaks that `which` selects."""
    query = f"""UPDATE streaks SET excused_through = :last, excused = excused + CAST(julianday(:last)
                    - julianday(max(date(:first, '-1 day'), last_day, excused_through)) AS INTEGER)
                WHERE {which} AND max(last_day, excused_through) < :last
                AND {IS_ALIVE.format(today=":first")}"""
    await tx.run(query, first=first, last=last, **named)


def from_row(row: sqlite3.Row) -> Streak:
    numbers = {name: row[name] for name in ("length", "best", "jokers", "excused", "spent")}
    last_day, through = date.fromisoformat(row["last_day"]), date.fromisoformat(row["excused_through"])
    return Streak(last_day=last_day, earned=bool(row["earned"]), excused_through=through, **numbers)
