"""The result to expect from a player, and its range."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from statistics import fmean

from core.rules.rounding import round_half_up

DEFAULT_SPREAD = 0.15
LOWEST_SHARE, HIGHEST_SHARE = 0.3, 3

ALPHA, BETA, PHI = 0.5, 0.4, 0.8
TREND_ALONE_AFTER = 5  # repeats
FLOOR_SHARE = 0.7
ERROR_MARGIN, LEAST_MARGIN = 1.5, 0.25


@dataclass(frozen=True, slots=True)
class Prediction:
    value: int
    low: int
    high: int
    # `value` before rounding, because guesses and misses are shown with a decimal.
    exact: float = field(default=0, compare=False, repr=False)


def first_attempt(
    baseline: float, difficulty: float, p25: float | None = None, p75: float | None = None
) -> Prediction:
    """Predict a first attempt from a baseline, the puzzle's difficulty and the quartiles of its indices.

    >>> first_attempt(3300, 1.15)
    Prediction(value=3795, low=3226, high=4364)
    >>> first_attempt(2000, 1.1, p25=0.95, p75=1.30)
    Prediction(value=2200, low=1900, high=2600)
    """
    if baseline <= 0 or difficulty <= 0:
        raise ValueError("`baseline` and `difficulty` must be above 0")
    value = baseline * difficulty
    low = value * (1 - DEFAULT_SPREAD) if p25 is None else baseline * p25
    high = value * (1 + DEFAULT_SPREAD) if p75 is None else baseline * p75
    # A mean can fall outside the quartiles, so the range is stretched to include it.
    low = min(value, max(low, value * LOWEST_SHARE))
    high = max(value, min(high, value * HIGHEST_SHARE))
    return rounded(value, low, high)


def next_attempt(times: Sequence[float], ratio: float) -> Prediction:
    """Predict the next run from the earlier ones, oldest first, and the improvement ratio to expect.

    >>> next_attempt([2200, 1900, 1700], ratio=0.9)
    Prediction(value=1537, low=1190, high=1921)
    """
    if not times or min(times) <= 0 or ratio <= 0:
        raise ValueError("give at least one time; times and `ratio` must be above 0")
    forecast, error = damped_trend(times)
    trust = min(1, (len(times) - 1) / TREND_ALONE_AFTER)
    blend = trust * round_half_up(forecast) + (1 - trust) * times[-1] * ratio
    floor = FLOOR_SHARE * min(times)
    value = round_half_up(max(blend, floor))
    margin = max(ERROR_MARGIN * error, LEAST_MARGIN * value)
    return rounded(value, max(value - margin, floor), value + margin)


def damped_trend(times: Sequence[float]) -> tuple[float, float]:
    """Holt's forecast of the next time, and the mean error of its earlier forecasts."""
    if len(times) == 1:
        return times[0], 0
    level, trend = times[0], times[1] - times[0]
    errors = []
    for time in times[1:]:
        forecast = level + PHI * trend
        errors.append(abs(time - forecast))
        new_level = ALPHA * time + (1 - ALPHA) * forecast
        trend = BETA * (new_level - level) + (1 - BETA) * PHI * trend
        level = new_level
    return level + PHI * trend, fmean(errors)


def within(prediction: Prediction, lowest: int, highest: int) -> Prediction:
    """The same prediction, limited to the results that the variant can give."""
    numbers = (prediction.exact, prediction.low, prediction.high)
    return rounded(*(min(highest, max(lowest, number)) for number in numbers))


def rounded(value: float, low: float, high: float) -> Prediction:
    """A prediction in whole numbers. If rounding moves an end past the exact value, that value follows."""
    low, high = round_half_up(low), round_half_up(high)
    exact = min(high, max(low, value))
    return Prediction(round_half_up(exact), low, high, exact)
