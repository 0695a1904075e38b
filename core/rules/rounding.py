"""The one rounding rule of every published formula."""

import math


def round_half_up(value: float) -> int:
    """Python's `round` sends halves to the even side. Rounding to 9 places first makes 34.4999… a half."""
    return math.floor(round(value, 9) + 0.5)
