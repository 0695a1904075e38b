"""Groups equal patterns, row by row.

Both ways give the number of groups and their *crowding*: Σ s log₂ s over their sizes s.
"""

from math import log2

import numpy as np
from numpy.typing import NDArray

from core.solver.wordle.patterns import Codes, Indices

Floats = NDArray[np.float64]

# Up to this many candidates, comparing each with each is quicker than sorting them.
FEW = 48


def spread(patterns: Codes) -> tuple[Indices, Floats]:
    """For each row of patterns, how many different ones it holds, and their entropy."""
    count = patterns.shape[1]
    groups, crowding = _by_comparing(patterns) if count <= FEW else _by_sorting(patterns)
    # Rounding must not take the entropy of a single group below zero.
    return groups, np.maximum(log2(count) - crowding / count, 0)


def _by_comparing(patterns: Codes) -> tuple[Indices, Floats]:
    columns = np.ascontiguousarray(patterns.T)
    sizes = np.zeros(columns.shape, np.uint8)
    groups = np.zeros(len(patterns), np.uint8)
    for column, size in zip(columns, sizes, strict=True):
        sizes += (columns == column).view(np.uint8)
        # A word that matches no earlier word starts a new group.
        groups += (size == 1).view(np.uint8)
    return groups.astype(np.intp), np.log2(sizes.prod(axis=0, dtype=np.float64))


def _by_sorting(patterns: Codes) -> tuple[Indices, Floats]:
    rows, count = patterns.shape
    # NumPy sorts 32-bit numbers with vector instructions, and narrower ones without.
    flat = np.sort(patterns.astype(np.uint32)).ravel()
    opens_group = np.ones(len(flat) + 1, np.bool_)
    np.not_equal(flat[1:], flat[:-1], out=opens_group[1:-1])
    opens_group[::count] = True
    starts = np.flatnonzero(opens_group)
    first_of_row = np.searchsorted(starts, np.arange(rows + 1) * count)
    sizes = np.arange(count + 1)
    crowding = (sizes * np.log2(np.maximum(sizes, 1))).take(np.diff(starts), mode="clip")
    return np.diff(first_of_row), np.add.reduceat(crowding, first_of_row[:-1])
