"""The XP that games award, and its totals by week and for all time."""

from collections.abc import Iterable
from datetime import date

from core.model.game import AnyGame
from core.rules.xp import level_of
from core.store.database import Sql

ALL_TIME = "all"
_AWARD = "FROM xp_awards WHERE player_id = :player AND day >= :day AND game_id = :game"


def week_of(day: date) -> str:
    return f"{day:%G-W%V}"


def month_of(day: date) -> str:
    return f"{day:%Y-%m}"


async def award(
    tx: Sql, game: AnyGame, player_id: int, amount: int, capped: bool = False, bonus: int = 0
) -> None:
    """Give the player XP for a game. `bonus` is the part of `amount` due to the word's tier."""
    query = f"""INSERT INTO xp_awards VALUES (:player, :day, :game, :xp, :capped, :bonus, :xp + coalesce(
                    (SELECT amount FROM xp_totals WHERE period = '{ALL_TIME}' AND player_id = :player), 0))"""
    await tx.run(query, player=player_id, day=game.day, game=game.id, xp=amount, capped=capped, bonus=bonus)
    await _add_to_totals(tx, player_id, [(game.day, amount, bonus)])


async def bonus_since(sql: Sql, player_id: int, day: date) -> int:
    query = "SELECT total(bonus) FROM xp_awards WHERE player_id = :player AND day >= :day"
    return int(await sql.value(query, player=player_id, day=day))


async def capped_xp(sql: Sql, player_id: int, day: date) -> int:
    query = "SELECT total(amount) FROM xp_awards WHERE player_id = :player AND day = :day AND capped"
    return int(await sql.value(query, player=player_id, day=day))


async def awarded(sql: Sql, game: AnyGame, player_id: int) -> int:
    return int(
        await sql.value(f"SELECT total(amount) {_AWARD}", player=player_id, day=game.day, game=game.id)
    )


async def level_reached(sql: Sql, game: AnyGame, player_id: int) -> int | None:
    """The level that this game's XP took the player to, if any."""
    row = await sql.one(f"SELECT amount, total_after {_AWARD}", player=player_id, day=game.day, game=game.id)
    if row is None or row["total_after"] is None:
        return None
    level = level_of(row["total_after"])
    return level if level > level_of(row["total_after"] - row["amount"]) else None


async def total_xp(sql: Sql, player_id: int) -> int:
    query = "SELECT total(amount) FROM xp_totals WHERE period = :period AND player_id = :player"
    return int(await sql.value(query, period=ALL_TIME, player=player_id))


async def recount_xp(tx: Sql, player_id: int, at_least: int) -> None:
    query = "SELECT day, amount, bonus FROM xp_awards WHERE player_id = :player ORDER BY day"
    rows = await tx.all(query, player=player_id)
    awards = [(date.fromisoformat(day), amount, bonus) for day, amount, bonus in rows]
    await tx.run("DELETE FROM xp_totals WHERE player_id = :player", player=player_id)
    await _add_to_totals(tx, player_id, awards)
    query = """INSERT INTO xp_totals (period, player_id, amount) VALUES (:period, :player, :at_least)
               ON CONFLICT DO UPDATE SET amount = max(amount, :at_least)"""
    await tx.run(query, period=ALL_TIME, player=player_id, at_least=at_least)


async def _add_to_totals(tx: Sql, player_id: int, awards: Iterable[tuple[date, int, int]]) -> None:
    """Add (day, amount, bonus) awards to the totals. Give the oldest first: a total keeps the last bonus."""
    await tx.run_many(
        """INSERT INTO xp_totals VALUES (:period, :player, :amount, :bonus, :day)
           ON CONFLICT DO UPDATE SET amount = amount + :amount,
               bonus = iif(:bonus, :bonus, bonus), bonus_day = iif(:bonus, :day, bonus_day)""",
        [
            {"period": period, "player": player_id, "amount": amount, "bonus": bonus, "day": day}
            for day, amount, bonus in awards
            for period in (ALL_TIME, week_of(day))
        ],
    )
