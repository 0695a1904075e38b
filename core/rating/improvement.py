"""How much faster the next run of a course is expected to be."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from statistics import median
from typing import NamedTuple

DEFAULT_RATIO = 0.9
LOWEST_RATIO, HIGHEST_RATIO = 0.1, 5
PERSONAL_FROM, GLOBAL_FROM = 3, 5  # samples
LAST_STEP = 4
GAPS = (1, 3, 10, 30)  # the first day of each band
ANY_GAP = 0

GlobalRatios = Mapping[tuple[int, int], float]  # by step and band of gaps


class Repeat(NamedTuple):
    runs: int  # made before this one
    gap: int  # days since the last of them
    ratio: float  # this time over that one


def global_ratios(repeats: Iterable[Repeat]) -> GlobalRatios:
    samples = defaultdict(list)
    for repeat in filter(_plausible, repeats):
        samples[_step(repeat.runs), _band(repeat.gap)].append(repeat.ratio)
        samples[_step(repeat.runs), ANY_GAP].append(repeat.ratio)
    return {key: median(ratios) for key, ratios in samples.items() if len(ratios) >= GLOBAL_FROM}


def expected_ratio(runs: int, gap: int, own: Sequence[Repeat], everyone: GlobalRatios) -> float:
    """The expected ratio of a run's time to the last one's, after `runs` runs and `gap` days.

    `own` are this player's repeats, on any course.
    """
    step = _step(runs)
    at_gap, at_any = everyone.get((step, _band(gap))), everyone.get((step, ANY_GAP))
    personal = [repeat.ratio for repeat in own if _plausible(repeat) and _step(repeat.runs) == step]
    if len(personal) < PERSONAL_FROM:
        return at_gap or DEFAULT_RATIO
    return median(personal) * (at_gap / at_any if at_gap and at_any else 1)


def _plausible(repeat: Repeat) -> bool:
    return LOWEST_RATIO <= repeat.ratio <= HIGHEST_RATIO


def _step(runs: int) -> int:
    return min(runs, LAST_STEP)


def _band(gap: int) -> int:
    return GAPS[bisect_right(GAPS, max(1, gap)) - 1]
