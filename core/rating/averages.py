"""Averages that favour recent results. A table has a row per player, and NaN where they did not play."""

from collections.abc import Iterable
from datetime import date

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
DAYS_PER_MONTH = 365.25 / 12


def ages_in_months(days: Iterable[date], today: date) -> Floats:
    return np.array([(today - day).days / DAYS_PER_MONTH for day in days])


def decay(months: Floats, plateau: float, tau: float) -> Floats:
    """The weight left at each age: 1 for `plateau` months, then divided by e every `tau` months."""
    return np.exp(-np.maximum(0, months - plateau) / tau)


def count(table: Floats) -> NDArray[np.intp]:
    counts: NDArray[np.intp] = np.count_nonzero(~np.isnan(table), axis=1)
    return counts


def weighted_mean(table: Floats, weights: Floats) -> Floats:
    """The weighted mean of each row. NaN for an empty row."""
    with np.errstate(invalid="ignore"):
        means: Floats = np.nansum(table * weights, axis=1) / (~np.isnan(table) * weights).sum(axis=1)
    return means


def weighted_median(table: Floats, weights: Floats) -> Floats:
    """Each row's median: the first sorted value at which half the weight is reached. NaN if it is empty."""
    if not table.size:
        return np.full(len(table), np.nan)
    order = np.argsort(table, axis=1)
    values = np.take_along_axis(table, order, axis=1)
    reached = np.cumsum(~np.isnan(values) * weights[order], axis=1)
    # The margin keeps float noise from deciding when the two halves weigh the same.
    middle = np.argmax(reached >= reached[:, -1:] * (0.5 - 1e-12), axis=1)
    medians: Floats = values[np.arange(len(values)), middle]
    return medians
