"""Making a prediction, from what is known at this moment."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date
from statistics import median

from core.rating.baseline import baseline
from core.rating.improvement import expected_ratio
from core.rating.observed import Observed, observe
from core.rating.prediction import first_attempt, next_attempt, within
from core.rating.puzzle import RatedPuzzle
from core.rules.results import DAILY_RESULTS
from core.rules.variants import Variant
from core.store.database import Sql
from core.store.ratings import facts, forecasts
from core.store.ratings.forecasts import Forecast

# Results read from a puzzle that is still open: they give its difficulty to about 0.01.
LIVE_SAMPLE = 500
# One more result hardly moves a busy puzzle's difficulty: for each 20, it serves one more prediction.
RESULTS_PER_REUSE = 20


@dataclass(slots=True)
class _Estimate:
    puzzle: RatedPuzzle
    difficulty: Observed  # final, or so far
    newcomer: float | None  # the baseline of a player who has none
    uses_left: int


class Forecaster:
    def __init__(self, sql: Sql) -> None:
        self._sql = sql
        self._estimates: dict[int, _Estimate] = {}

    async def forecast(
        self, player: int, puzzle_id: int, attempt: int, day: date | None
    ) -> tuple[date, Forecast]:
        """With the day that it is for: by default, the puzzle's."""
        sql = self._sql
        runs = await facts.runs_before(sql, player, puzzle_id, attempt) if attempt > 1 else []
        if not runs or day is None:
            estimate = await self._estimate(puzzle_id, without=player)
            day = day or estimate.puzzle.day
            return day, await _first_attempt(sql, player, estimate, day)
        days, times = zip(*runs, strict=True)
        own = await facts.own_repeats(sql, player, puzzle_id, attempt)
        ratio = expected_ratio(len(runs), (day - days[-1]).days, own, await forecasts.ratios(sql))
        return day, Forecast(next_attempt(times, ratio))

    def forget_estimates(self) -> None:
        """After a close, difficulties are final, and a past day's estimate would never be used up."""
        self._estimates.clear()

    async def _estimate(self, puzzle_id: int, without: int) -> _Estimate:
        if estimate := self._estimates.get(puzzle_id):
            estimate.uses_left -= 1
            if not estimate.uses_left:
                del self._estimates[puzzle_id]
            return estimate
        puzzle = await facts.puzzle(self._sql, puzzle_id)
        sample = await facts.first_results(self._sql, puzzle_id, without, LIVE_SAMPLE)
        newcomer = await _newcomer(self._sql, puzzle, [result for result, _ in sample])
        indices = [result / (usual or newcomer) for result, usual in sample] if newcomer else []
        final = await forecasts.final_difficulty(self._sql, puzzle_id)
        estimate = _Estimate(
            puzzle, final or observe(puzzle, indices), newcomer, len(sample) // RESULTS_PER_REUSE
        )
        if estimate.uses_left:
            self._estimates[puzzle_id] = estimate
        return estimate


async def _first_attempt(sql: Sql, player: int, estimate: _Estimate, day: date) -> Forecast:
    if estimate.newcomer is None:
        return Forecast(None)
    # A past course is met with today's form.
    as_met, difficulty = replace(estimate.puzzle, day=day), estimate.difficulty
    usual = baseline(as_met, await facts.played_before(sql, player, as_met), estimate.newcomer)
    prediction = first_attempt(usual, difficulty.difficulty, difficulty.p25, difficulty.p75)
    if as_met.variant in DAILY_RESULTS:
        prediction = within(prediction, *DAILY_RESULTS[as_met.variant])
    return Forecast(prediction, usual)


async def _newcomer(sql: Sql, puzzle: RatedPuzzle, first_runs: Sequence[int]) -> float | None:
    if puzzle.variant is not Variant.COURSE:
        return puzzle.typical
    return await forecasts.median_first_run(sql) or (median(first_runs) if first_runs else None)
