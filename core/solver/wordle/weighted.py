"""Advice on a game whose answers are not known: any valid word may be the one, but some are likelier."""

from collections.abc import Sequence

import numpy as np

from core.rules.wordle import MAX_GUESSES, Row
from core.solver.wordle.cost import LOSS_IN_GUESSES
from core.solver.wordle.entropy import ceilings, highest
from core.solver.wordle.groups import Floats
from core.solver.wordle.patterns import Codes, Indices, WordTable
from core.solver.wordle.ranking import SHOWN, WORTH_A_RARE_WORD, Suggestion
from core.solver.wordle.solver import GuessAdvice, Solver

# The work of one question: this many patterns, against this many of the likeliest candidates at most.
_PATTERNS = 600_000
_WEIGHED = 1500
_BLOCK = 30_000  # patterns at once, since each needs about 100 bytes on the way
_CANDIDATES_TRIED = 60
# With m bits missing, a group costs about k·m² guesses more than if its likeliest word told all apart.
_DRAG = {4: 0.05, 5: 0.03, 6: 0.018, 7: 0.012, 8: 0.008, 9: 0.005, 10: 0.003}
# A guess that costs this much more than the best is not worth showing.
_FAR_BEHIND = 0.3


def advise_weighted(solver: Solver, odds: Floats, rows: Sequence[Row], hard: bool) -> GuessAdvice:
    """Advise on a grid where any word that fits may be the answer. `odds` weighs the solver's words."""
    fitting, withheld = solver.fitting(rows)
    if not len(fitting):
        return GuessAdvice((), widened=False, others=(), withheld=withheld, best=())
    fitting = fitting[np.argsort(-odds[fitting], kind="stable")]
    weighed, guess_number = fitting[:_WEIGHED], len(rows) + 1
    values = solver.table.against(weighed)
    guesses = weighed[:_CANDIDATES_TRIED]
    if len(fitting) > 2 and guess_number != MAX_GUESSES:
        probes = _promising(solver, values, odds[weighed], solver.advisable(rows, hard))
        guesses = np.concatenate([guesses, probes[~np.isin(probes, guesses)]])
    chances = odds[weighed] / odds[weighed].sum()
    blocks = np.array_split(guesses, 1 + len(guesses) * len(weighed) // _BLOCK)
    bits, expected, risk = np.hstack(
        [
            _outlook(solver.table, solver.table.patterns(values, block), chances, guess_number)
            for block in blocks
        ]
    )
    costs = expected + LOSS_IN_GUESSES * risk + WORTH_A_RARE_WORD * ~solver.is_familiar[guesses]
    # Rounded, so that a tie goes to the likelier or commoner word on any processor.
    order = np.argsort(costs.round(9), kind="stable")[:SHOWN]
    best = [
        Suggestion(
            solver.table.words[guesses[at]],
            float(bits[at]),
            float(expected[at]),
            guesses[at] in fitting,
            float(risk[at]),
        )
        for at in order[costs[order] <= costs[order[0]] + _FAR_BEHIND]
    ]
    # A rare word that is not the best has a familiar one before it: it would only puzzle the player.
    shown = best[0], *(guess for guess in best[1:] if guess.word in solver.lists.familiar)
    return GuessAdvice(solver.words(fitting), widened=False, others=(), withheld=withheld, best=shown)


def _promising(solver: Solver, values: Codes, odds: Floats, allowed: Indices) -> Indices:
    """As many guesses as the work allows: those whose letters best tell the likely candidates apart."""
    likely = np.searchsorted(np.cumsum(odds), 0.95 * odds.sum()) + 2
    ceiling = ceilings(solver.table, values[:, :likely], allowed)
    count, familiar = _PATTERNS // max(len(odds), 100), solver.is_familiar[allowed]
    kinds = (familiar, count), (~familiar, count // 8)
    return np.concatenate([allowed[kind][highest(ceiling[kind], size)] for kind, size in kinds])


def _outlook(
    table: WordTable, patterns: Codes, chances: Floats, guess_number: int
) -> tuple[Floats, Floats, Floats]:
    """For each row of patterns: its entropy, the guesses to finish, and the risk of losing."""
    guesses, count = patterns.shape
    # One number holds a pattern and its candidate, so a sort makes the groups, each with its likeliest first.
    keys = np.sort(patterns.astype(np.uint32) << 16 | np.arange(count, dtype=np.uint32)).ravel()
    pattern, candidate = keys >> 16, keys & 0xFFFF
    opens_group = np.ones(len(pattern), np.bool_)
    opens_group[1:] = pattern[1:] != pattern[:-1]
    opens_group[::count] = True
    starts = np.flatnonzero(opens_group)
    share = np.add.reduceat(chances[candidate], starts)
    likeliest = chances[candidate[starts]]
    missing = np.log2(share) - np.add.reduceat((chances * np.log2(chances))[candidate], starts) / share
    goes_on = pattern[starts] != table.win

    def by_guess(of_group: Floats) -> Floats:
        return np.bincount(starts // count, of_group, guesses).astype(np.float64)

    # The likeliest word of a group takes one more guess, and the others at least two.
    later = goes_on * (2 * share - likeliest + share * _DRAG[table.length] * missing**2)
    lost = {MAX_GUESSES - 1: share - likeliest, MAX_GUESSES: goes_on * share}.get(guess_number, 0 * share)
    return np.abs(by_guess(share * np.log2(share))), 1 + by_guess(later), by_guess(lost)
