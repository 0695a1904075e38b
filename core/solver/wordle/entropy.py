"""How well guesses split the candidates: H = −Σ p log₂ p over colour patterns."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from core.solver.wordle.groups import FEW, Floats, spread
from core.solver.wordle.patterns import Codes, Indices, WordTable

# Patterns handled at once: they stay in the processor's cache, and no call keeps the GIL for long.
_BLOCK = 1 << 17
_ROUNDING = 1e-6


@dataclass(frozen=True, slots=True)
class Splits:
    """Guesses in the table's order, with the number of groups that each makes and its entropy."""

    guesses: Indices
    groups: Indices
    bits: Floats


def measure(table: WordTable, values: Codes, guesses: Indices) -> Splits:
    """The group count and entropy of each guess. `values` comes from `table.against(candidates)`."""
    groups, bits = np.empty(len(guesses), np.intp), np.empty(len(guesses))
    for block in _blocks(len(guesses), values.shape[1]):
        groups[block], bits[block] = spread(table.patterns(values, guesses[block]))
    return Splits(guesses, groups, bits)


def most_informative(table: WordTable, values: Codes, guesses: Indices, keep: int) -> Splits:
    """Measure only the promising guesses, among which are sure to be the `keep` of highest entropy."""
    if values.shape[1] <= FEW or len(guesses) <= keep:
        return measure(table, values, guesses)
    ceiling = ceilings(table, values, guesses)
    sample = measure(table, values, guesses[highest(ceiling, 4 * keep + 64)])
    to_beat = np.sort(sample.bits)[-keep]
    return measure(table, values, guesses[ceiling >= to_beat - _ROUNDING])


def ceilings(table: WordTable, values: Codes, guesses: Indices) -> Floats:
    """A cheap upper bound on each guess's entropy: the sum of the entropies of its letters."""
    bits = np.concatenate([spread(values[block])[1] for block in _blocks(*values.shape)])
    terms = table.terms if len(guesses) == len(table.words) else table.terms.take(guesses, axis=1)
    total = np.zeros(len(guesses))
    for of_place in terms:
        total += bits.take(of_place)
    return total


def highest(scores: NDArray[Any], count: int) -> Indices:
    """The indices of the highest scores, ascending. Scores equal but for rounding go to the earliest."""
    if count >= len(scores):
        return np.arange(len(scores))
    least = np.partition(scores, -count)[-count]
    chosen = scores > least + _ROUNDING
    tied = np.flatnonzero(~chosen & (scores >= least - _ROUNDING))
    chosen[tied[: count - np.count_nonzero(chosen)]] = True
    return np.flatnonzero(chosen)


def _blocks(rows: int, width: int) -> list[slice]:
    step = max(1, _BLOCK // width)
    return [slice(start, start + step) for start in range(0, rows, step)]
