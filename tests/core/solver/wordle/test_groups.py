from collections import Counter
from math import log2

import numpy as np
import pytest

from core.solver.wordle.groups import spread


# On each side of the switch from comparing to sorting, and the most candidates that a list may hold.
@pytest.mark.parametrize(("count", "length"), [(48, 5), (49, 5), (1300, 10), (100_000, 10)])
def test_every_way_of_grouping_follows_the_definition(count, length):
    random, most = np.random.default_rng(0), 3**length - 1
    apart, lopsided = np.arange(count) % most, random.geometric(0.2, count)
    patterns = np.array([apart, lopsided, [most] * count], np.min_scalar_type(most))

    groups, bits = spread(patterns)

    sizes = [Counter(row).values() for row in patterns.tolist()]
    assert groups.tolist() == list(map(len, sizes))
    assert bits.tolist() == pytest.approx(
        [-sum(size / count * log2(size / count) for size in row) for row in sizes], abs=1e-7
    )
