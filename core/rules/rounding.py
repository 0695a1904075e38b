"""The one rounding rule of every published formula."""

import math


def round_half_up(value: float) -> int:
    """Round halves up, which Python's `round` does not. Float error is dropped first: 34.4999… is a half."""
    return math.floor(round(value, 9) + 0.5)
