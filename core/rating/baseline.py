"""The result that a player usually gets on a puzzle of this variant and size."""

from collections.abc import Sequence

import numpy as np

from core.rating.averages import Floats, ages_in_months, count, decay, weighted_mean, weighted_median
from core.rating.puzzle import PastResult, RatedPuzzle
from core.rating.sheet import Integers, Sheet, in_groups, tabulate
from core.rules.variants import Variant

PLATEAU, TAU = 3, 13.5
DAILY_FROM, COURSE_FROM = 5, 3  # results


def baselines(puzzle: RatedPuzzle, players: Integers, sheets: Sequence[Sheet], newcomer: float) -> Floats:
    """Each player's usual result, from the sheets before `puzzle`. One with too few gets `newcomer`."""
    earlier = [
        each for each in sheets if each.puzzle.variant is puzzle.variant and each.puzzle.day < puzzle.day
    ]
    past = [sheet.puzzle for sheet in earlier]
    own = [_from_table(puzzle, past, tabulate(earlier, group)) for group in in_groups(players)]
    return np.nan_to_num(np.concatenate(own), nan=newcomer)


def baseline(puzzle: RatedPuzzle, played: Sequence[PastResult], newcomer: float) -> float:
    """One player's usual result, from their first results on earlier puzzles of the same variant."""
    table = np.array([[each.result for each in played]], dtype=float)
    return float(np.nan_to_num(_from_table(puzzle, played, table)[0], nan=newcomer))


def median_first_run(sheets: Sequence[Sheet]) -> float:
    """A newcomer's baseline on a course, or 0 if nobody has run one."""
    runs = [sheet.first for sheet in sheets if sheet.puzzle.variant is Variant.COURSE]
    return float(np.median(np.concatenate(runs))) if runs else 0


def _from_table(puzzle: RatedPuzzle, past: Sequence[RatedPuzzle | PastResult], table: Floats) -> Floats:
    weights = decay(ages_in_months((each.day for each in past), puzzle.day), PLATEAU, TAU)
    if puzzle.variant is Variant.COURSE:
        return np.where(count(table) >= COURSE_FROM, weighted_median(table, weights), np.nan)
    # A mean, because the median number of guesses is the same for nearly everyone.
    same_size = np.array([each.size == puzzle.size for each in past], dtype=bool)
    at_size = weighted_mean(table[:, same_size], weights[same_size])
    scaled = weighted_mean(table / np.array([each.typical for each in past]), weights) * puzzle.typical
    enough = [count(table[:, same_size]) >= DAILY_FROM, count(table) >= DAILY_FROM]
    return np.select(enough, [at_size, scaled], np.nan)
