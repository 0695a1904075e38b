"""Rating one puzzle: its observed difficulty, and the percentile of each result. Both are then final."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from core.rating.averages import Floats
from core.rating.baseline import baselines, median_first_run
from core.rating.departures import DEPARTURES, Departures
from core.rating.observed import Observed, observe
from core.rating.puzzle import RatedPuzzle
from core.rating.sheet import Integers, Sheet
from core.rating.skill import percentile
from core.rules.variants import Variant


@dataclass(frozen=True, slots=True)
class Verdict:
    observed: Observed
    newcomer: float  # the baseline of those who had none of their own; 0 until a course has been finished
    # Each scale has two rows: the results that occurred, ascending, and their percentiles.
    first_scale: Floats
    best_scale: Floats


def judge(sheet: Sheet, earlier: Sequence[Sheet], departures: Departures = DEPARTURES) -> Verdict:
    puzzle = sheet.puzzle
    own, past = sheet.without_abandoned(), list(filter(None, map(Sheet.without_abandoned, earlier)))
    newcomer = puzzle.typical
    if puzzle.variant is Variant.COURSE:
        newcomer = median_first_run([*past, own] if own else past)
    indices = (own.first / baselines(puzzle, own.players, past, newcomer)).tolist() if own else []
    return Verdict(
        observe(puzzle, indices, departures),
        newcomer,
        _scale(puzzle, sheet.first, departures),
        _scale(puzzle, sheet.best, departures),
    )


def ghost_share(ghosts: Sequence[int], result: int) -> float:
    """The share of ghosts who did worse, ties counting half."""
    worse = sum(ghost > result for ghost in ghosts)
    return percentile(worse, ghosts.count(result), len(ghosts) + 1)


def _scale(puzzle: RatedPuzzle, results: Integers, departures: Departures) -> Floats:
    distinct, counts = np.unique(results, return_counts=True)
    worse = len(results) - np.cumsum(counts)
    percentiles = [
        percentile(
            behind, level - 1, len(results), ghost_share(puzzle.ghosts, result), departures.ghost_players
        )
        for result, level, behind in zip(distinct.tolist(), counts.tolist(), worse.tolist(), strict=True)
    ]
    return np.array([distinct, percentiles])
