"""The Rating: the weighted mean of a player's latest entries, mostly first attempts."""

from dataclasses import dataclass

import numpy as np

from core.rating.averages import Floats, decay
from core.rating.departures import DEPARTURES, Departures

PLATEAU, TAU, EXPIRY = 3, 30, 24  # months
FIRST_SHARE = 0.75
SCALE = 1000


@dataclass(frozen=True, slots=True)
class Portfolios:
    """The portfolios of several players, one for each row of the table that they were built from."""

    decays: Floats  # by puzzle
    values: Floats  # percentile × weight × decay; NaN when unplayed, expired or out of the window
    masses: Floats  # what each entry counts for in the divisor; 0 where the value is NaN
    total: Floats  # of the values
    score: Floats


def build(percentiles: Floats, weights: Floats, months: Floats, rules: Departures = DEPARTURES) -> Portfolios:
    """Build each player's portfolio.

    `percentiles` has a column per puzzle, oldest first; `weights` and `months` describe those puzzles.
    """
    decays = decay(months, PLATEAU, TAU)
    live = ~np.isnan(percentiles) & (months < EXPIRY)
    recent = live & (np.cumsum(live[:, ::-1], axis=1)[:, ::-1] <= rules.window)
    values = np.where(recent, percentiles * weights * decays, np.nan)

    # An entry's mass in the divisor carries its weight, or choosing hard puzzles would earn points. It also
    # carries the decay that the entry had at the player's latest game: a Rating then fades when its player
    # stops, but not because they play seldom and so have older entries.
    idle = np.where(recent, months, EXPIRY).min(axis=1, keepdims=True, initial=EXPIRY)
    masses = np.where(recent, weights * decay(months - idle, PLATEAU, TAU), 0)

    total = np.nansum(values, axis=1)
    score = (total + rules.prior_entries * rules.prior_value) / (masses.sum(axis=1) + rules.prior_entries)
    return Portfolios(decays, values, masses, total, score)


def rating(first_score: float, best_score: float) -> float:
    return SCALE * (FIRST_SHARE * first_score + (1 - FIRST_SHARE) * best_score)
