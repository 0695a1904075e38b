"""XP and streaks."""

from collections.abc import Iterable
from datetime import date

from core.model.game import Game
from core.rules.streak import Streak
from core.rules.variants import Variant
from core.store.database import Sql

ALL_TIME = "all"


def week_of(day: date) -> str:
    return f"{day:%G-W%V}"


def month_of(day: date) -> str:
    return f"{day:%Y-%m}"


async def award(
    tx: Sql, game: Game, player_id: int, amount: int, capped: bool = False, bonus: int = 0
) -> None:
    """`bonus` is the part of `amount` that comes from the word's tier."""
    row = (player_id, game.day, game.id, amount, capped, bonus)
    await tx.run("INSERT INTO xp_awards VALUES (?, ?, ?, ?, ?, ?)", *row)
    await _add_to_totals(tx, player_id, [(game.day, amount, bonus)])


async def bonus_on(sql: Sql, player_id: int, day: date) -> int:
    query = "SELECT total(bonus) FROM xp_awards WHERE player_id = ? AND day = ?"
    return int(await sql.value(query, player_id, day))


async def capped_xp(sql: Sql, player_id: int, day: date) -> int:
    query = "SELECT total(amount) FROM xp_awards WHERE player_id = ? AND day = ? AND capped"
    return int(await sql.value(query, player_id, day))


async def awarded(sql: Sql, game: Game, player_id: int) -> int:
    query = "SELECT total(amount) FROM xp_awards WHERE player_id = ? AND day >= ? AND game_id = ?"
    return int(await sql.value(query, player_id, game.day, game.id))


async def total_xp(sql: Sql, player_id: int) -> int:
    query = "SELECT total(amount) FROM xp_totals WHERE period = ? AND player_id = ?"
    return int(await sql.value(query, ALL_TIME, player_id))


async def recount_xp(tx: Sql, player_id: int, at_least: int) -> None:
    query = "SELECT day, amount, bonus FROM xp_awards WHERE player_id = ? ORDER BY day"
    awards = [
        (date.fromisoformat(day), amount, bonus) for day, amount, bonus in await tx.all(query, player_id)
    ]
    await tx.run("DELETE FROM xp_totals WHERE player_id = ?", player_id)
    await _add_to_totals(tx, player_id, awards)
    await tx.run(
        """INSERT INTO xp_totals (period, player_id, amount) VALUES (?1, ?2, ?3)
           ON CONFLICT DO UPDATE SET amount = max(amount, ?3)""",
        *(ALL_TIME, player_id, at_least),
    )


async def streak(sql: Sql, player_id: int, variant: Variant) -> Streak:
    row = await sql.one(
        "SELECT length, best, last_day FROM streaks WHERE player_id = ? AND variant = ?", player_id, variant
    )
    return Streak(row[0], row[1], date.fromisoformat(row[2])) if row else Streak()


async def save_streak(tx: Sql, player_id: int, variant: Variant, streak: Streak) -> None:
    await tx.run(
        "INSERT OR REPLACE INTO streaks VALUES (?, ?, ?, ?, ?)",
        *(player_id, variant, streak.length, streak.best, streak.last_day),
    )


async def _add_to_totals(tx: Sql, player_id: int, awards: Iterable[tuple[date, int, int]]) -> None:
    """Each award is a day, an amount and its bonus. Oldest first."""
    await tx.run_many(
        """INSERT INTO xp_totals VALUES (?1, ?2, ?3, ?4, ?5) ON CONFLICT DO UPDATE SET
           amount = amount + ?3, bonus = iif(?4, ?4, bonus), bonus_day = iif(?4, ?5, bonus_day)""",
        [
            (period, player_id, amount, bonus, day)
            for day, amount, bonus in awards
            for period in (ALL_TIME, week_of(day), month_of(day))
        ],
    )
