"""Which guesses are worth exploring, judged on the groups that they leave."""

from dataclasses import dataclass
from math import log2

import numpy as np

from core.solver.wordle.cost import GUESS, NO_PLAN, least_for_guess
from core.solver.wordle.entropy import Splits, highest
from core.solver.wordle.groups import Floats
from core.solver.wordle.patterns import Indices, WordTable

# With m bits still missing after a guess, a word costs about k·m² guesses more than the bound says.
# k, by word length, is fitted on plans for the French lists from good and bad openers.
_DRAG = {4: 0.024, 5: 0.0155, 6: 0.0092, 7: 0.0058, 8: 0.003, 9: 0.0015, 10: 0.0005}


@dataclass(slots=True, eq=False)
class Contender:
    word: str
    index: int  # in the table
    bits: float
    may_win: bool
    bound: int  # no plan that starts with this guess costs less
    estimate: int
    cost: int = NO_PLAN  # of the best plan found so far


def shortlist(
    table: WordTable, splits: Splits, candidates: Indices, guess_number: int, count: int
) -> list[Contender]:
    """The `count` most promising guesses, best first. Among equals, the earliest in the table."""
    may_win = np.isin(splits.guesses, candidates, kind="table")
    bounds = least_for_guess(len(candidates), guess_number, splits.groups, may_win.astype(np.intp))
    estimates = bounds + _beyond_bound(table, len(candidates), splits.bits)
    # A guess that cannot win and leaves a single group is only wasted.
    useful = np.flatnonzero(may_win | (splits.groups > 1))
    best = useful[highest(-estimates[useful], count)]
    best = best[np.argsort(estimates[best], kind="stable")]
    columns = (splits.guesses, splits.bits, may_win, bounds, estimates)
    rows = zip(*(column[best].tolist() for column in columns), strict=True)
    return [Contender(table.words[row[0]], *row) for row in rows]


def _beyond_bound(table: WordTable, size: int, bits: Floats) -> Indices:
    return np.rint(size * _DRAG[table.length] * (log2(size) - bits) ** 2 * GUESS).astype(np.intp)
