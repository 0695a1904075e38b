"""How a player does against their own past.

The Rating cannot show it: it moves away from its starting 500 even when the player does not change.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from enum import Enum, auto
from statistics import fmean, variance
from typing import NamedTuple

GAMES = 120  # the latest that count
_FEWEST_AVERAGED, _PART_AVERAGED = 7, 4  # a point is the mean of a quarter of the games, and at least seven
_STANDARD_ERRORS = 2.5  # luck alone goes so far for about one player in a hundred


class Margin(NamedTuple):
    day: date
    guesses: float  # fewer than some yardstick, so higher is better


class Trend(Enum):
    RISING = auto()
    STEADY = auto()
    FALLING = auto()


@dataclass(frozen=True, slots=True)
class Progression:
    since: date
    curve: Sequence[Margin]  # over the player's own mean, on two days or more
    trend: Trend


def progression_of(games: Sequence[Margin]) -> Progression | None:
    """From each game's margin over the ghosts on its word, oldest first. None if there are too few."""
    margins = [game.guesses for game in games]
    averaged = max(_FEWEST_AVERAGED, len(games) // _PART_AVERAGED)
    by_day = {
        games[end - 1].day: fmean(margins[end - averaged : end]) - fmean(margins)
        for end in range(averaged, len(games) + 1)
    }
    if len(by_day) < 2:
        return None
    return Progression(games[0].day, [Margin(*point) for point in by_day.items()], _trend(margins))


def _trend(margins: Sequence[float]) -> Trend:
    """Steady, unless the later half of the games differs from the earlier by more than luck explains."""
    half = len(margins) // 2
    change = fmean(margins[-half:]) - fmean(margins[:half])
    if abs(change) <= _STANDARD_ERRORS * math.sqrt(2 * variance(margins) / half):
        return Trend.STEADY
    return Trend.RISING if change > 0 else Trend.FALLING
