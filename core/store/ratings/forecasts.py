"""The predictions that players were given, and the figures that new ones are made from."""

from dataclasses import asdict, dataclass
from datetime import date

from core.rating.improvement import GlobalRatios
from core.rating.observed import Observed
from core.rating.prediction import Prediction, rounded
from core.store.database import Sql


@dataclass(frozen=True, slots=True)
class Forecast:
    prediction: Prediction | None
    baseline: float | None = None


async def find(sql: Sql, puzzle_id: int, player: int, attempt: int) -> Forecast | None:
    query = """SELECT value, low, high, baseline FROM predictions
               WHERE puzzle_id = :puzzle AND player_id = :player AND attempt = :attempt"""
    row = await sql.one(query, puzzle=puzzle_id, player=player, attempt=attempt)
    if row is None:
        return None
    exact, low, high, baseline = row
    return Forecast(exact and rounded(exact, low, high), baseline)


async def keep(tx: Sql, puzzle_id: int, player: int, attempt: int, day: date, forecast: Forecast) -> None:
    query = """INSERT INTO predictions SELECT :puzzle, id, :attempt, :day, :baseline, :exact, :low, :high
               FROM players WHERE id = :player AND NOT anonymous"""
    made = asdict(forecast.prediction) if forecast.prediction else dict.fromkeys(("exact", "low", "high"))
    made["baseline"] = forecast.baseline
    await tx.run(query, puzzle=puzzle_id, player=player, attempt=attempt, day=day, **made)


async def drop_before(tx: Sql, day: date) -> None:
    await tx.run("DELETE FROM predictions WHERE day < :day", day=day)


async def hand_over(tx: Sql, giver: int, taker: int) -> None:
    query = "UPDATE OR IGNORE predictions SET player_id = :taker WHERE player_id = :giver"
    await tx.run(query, giver=giver, taker=taker)


async def remove(tx: Sql, player: int) -> None:
    await tx.run("DELETE FROM predictions WHERE player_id = :player", player=player)


async def final_difficulty(sql: Sql, puzzle_id: int) -> Observed | None:
    query = "SELECT difficulty, samples, p25, p75 FROM verdicts WHERE puzzle_id = :puzzle"
    row = await sql.one(query, puzzle=puzzle_id)
    return Observed(*row) if row else None


async def median_first_run(sql: Sql) -> float | None:
    """The median first run over all rated courses, in seconds. The latest course's verdict holds it."""
    seconds: float | None = await sql.value(
        """SELECT newcomer FROM puzzles JOIN verdicts ON puzzle_id = id
           WHERE variant = 'course' ORDER BY day DESC LIMIT 1"""
    )
    return seconds or None


async def ratios(sql: Sql) -> GlobalRatios:
    rows = await sql.all("SELECT step, gap, ratio FROM improvement_ratios")
    return {(step, gap): ratio for step, gap, ratio in rows}


async def set_ratios(tx: Sql, new: GlobalRatios) -> None:
    await tx.run("DELETE FROM improvement_ratios")
    rows = [{"step": step, "gap": gap, "ratio": ratio} for (step, gap), ratio in new.items()]
    await tx.run_many("INSERT INTO improvement_ratios VALUES (:step, :gap, :ratio)", rows)
