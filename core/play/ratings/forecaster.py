"""Making a prediction, from what is known at this moment."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from statistics import median

from cachetools import LRUCache

from core.rating.baseline import baseline
from core.rating.improvement import expected_ratio
from core.rating.observed import Observed, observe
from core.rating.prediction import first_attempt, next_attempt, within
from core.rating.puzzle import RatedPuzzle
from core.rules.variants import Variant
from core.store.database import Sql
from core.store.ratings import facts, forecasts
from core.store.ratings.forecasts import Forecast
from core.variants.table import DAILY_RESULTS

# The most results read from a puzzle that is still open: enough for its difficulty to about 0.025.
LIVE_SAMPLE = 100


class Forecaster:
    def __init__(self, sql: Sql) -> None:
        self._sql = sql
        # The difficulty of each daily puzzle whose sample is full: reading it again would tell nothing new.
        self._settled: LRUCache[int, Observed] = LRUCache(16)
        self._baselines: LRUCache[tuple[int, int], float] = LRUCache(10 * LIVE_SAMPLE)  # by puzzle and player

    async def forecast(
        self, player: int, puzzle_id: int, attempt: int, day: date | None
    ) -> tuple[date, Forecast]:
        """The day that the forecast is for, which is the puzzle's unless given, and the forecast."""
        sql = self._sql
        runs = await facts.runs_before(sql, player, puzzle_id, attempt) if attempt > 1 else []
        if not runs or day is None:
            puzzle = await facts.puzzle(sql, puzzle_id)
            day = day or puzzle.day
            # Dated from the run, so that the baseline for a past course is the player's current one.
            return day, await self._first_attempt(player, replace(puzzle, day=day))
        days, times = zip(*runs, strict=True)
        own = await facts.own_repeats(sql, player, puzzle_id, attempt)
        ratio = expected_ratio(len(runs), (day - days[-1]).days, own, await forecasts.ratios(sql))
        return day, Forecast(next_attempt(times, ratio))

    async def _first_attempt(self, player: int, puzzle: RatedPuzzle) -> Forecast:
        sql, settled = self._sql, self._settled.get(puzzle.id)
        others = {} if settled else await facts.first_results(sql, puzzle.id, player, LIVE_SAMPLE)
        newcomer = await _newcomer(sql, puzzle, list(others.values()))
        if newcomer is None:
            return Forecast(None)
        indices = [result / await self._baseline(other, puzzle, newcomer) for other, result in others.items()]
        live = settled or observe(puzzle, indices)
        if len(others) == LIVE_SAMPLE and puzzle.variant in DAILY_RESULTS:
            self._settled[puzzle.id] = live
        observed = await forecasts.final_difficulty(sql, puzzle.id) or live
        usual = baseline(puzzle, await facts.played_before(sql, player, puzzle), newcomer)
        prediction = first_attempt(usual, observed.difficulty, observed.p25, observed.p75)
        if puzzle.variant in DAILY_RESULTS:
            prediction = within(prediction, *DAILY_RESULTS[puzzle.variant])
        return Forecast(prediction, usual)

    async def _baseline(self, player: int, puzzle: RatedPuzzle, newcomer: float) -> float:
        if (known := self._baselines.get((puzzle.id, player))) is None:
            known = baseline(puzzle, await facts.played_before(self._sql, player, puzzle), newcomer)
            self._baselines[puzzle.id, player] = known
        return known


async def _newcomer(sql: Sql, puzzle: RatedPuzzle, first_runs: Sequence[int]) -> float | None:
    """The baseline of a player who has none of their own."""
    if puzzle.variant is not Variant.COURSE:
        return puzzle.typical
    return await forecasts.median_first_run(sql) or (median(first_runs) if first_runs else None)
