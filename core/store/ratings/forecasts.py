"""What predictions are made from, and the ones that players have been given."""

from dataclasses import dataclass
from datetime import date

from core.rating.improvement import GlobalRatios
from core.rating.observed import Observed
from core.rating.prediction import Prediction
from core.rules.rounding import round_half_up
from core.store.database import Sql


@dataclass(frozen=True, slots=True)
class Forecast:
    prediction: Prediction | None
    baseline: float | None = None


async def find(sql: Sql, puzzle_id: int, player: int, attempt: int) -> Forecast | None:
    row = await sql.one(
        """SELECT value, low, high, baseline FROM predictions
           WHERE puzzle_id = ? AND player_id = ? AND attempt = ?""",
        *(puzzle_id, player, attempt),
    )
    if row is None:
        return None
    exact, low, high, baseline = row
    return Forecast(exact and Prediction(round_half_up(exact), low, high, exact), baseline)


async def keep(tx: Sql, puzzle_id: int, player: int, attempt: int, day: date, forecast: Forecast) -> None:
    made = forecast.prediction
    await tx.run(
        """INSERT INTO predictions
           SELECT ?1, id, ?3, ?4, ?5, ?6, ?7, ?8 FROM players WHERE id = ?2 AND NOT anonymous""",
        *(puzzle_id, player, attempt, day, forecast.baseline),
        *((made.exact, made.low, made.high) if made else (None, None, None)),
    )


async def drop_before(tx: Sql, day: date) -> None:
    await tx.run("DELETE FROM predictions WHERE day < ?", day)


async def hand_over(tx: Sql, giver: int, taker: int) -> None:
    await tx.run("UPDATE OR IGNORE predictions SET player_id = ? WHERE player_id = ?", taker, giver)


async def remove(tx: Sql, player: int) -> None:
    await tx.run("DELETE FROM predictions WHERE player_id = ?", player)


async def final_difficulty(sql: Sql, puzzle_id: int) -> Observed | None:
    row = await sql.one("SELECT difficulty, samples, p25, p75 FROM verdicts WHERE puzzle_id = ?", puzzle_id)
    return Observed(*row) if row else None


async def median_first_run(sql: Sql) -> float | None:
    """Over every course that has been rated."""
    seconds: float | None = await sql.value(
        """SELECT newcomer FROM puzzles JOIN verdicts ON puzzle_id = id
           WHERE variant = 'course' ORDER BY day DESC LIMIT 1"""
    )
    return seconds


async def ratios(sql: Sql) -> GlobalRatios:
    rows = await sql.all("SELECT step, gap, ratio FROM improvement_ratios")
    return {(step, gap): ratio for step, gap, ratio in rows}


async def set_ratios(tx: Sql, new: GlobalRatios) -> None:
    await tx.run("DELETE FROM improvement_ratios")
    await tx.run_many("INSERT INTO improvement_ratios VALUES (?, ?, ?)", [(*key, new[key]) for key in new])
