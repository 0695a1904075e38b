"""French spelling as a Markov chain: the chance of each letter, given the few that come before it.

Chances come from counts of letter runs, smoothed in the manner of Kneser and Ney: each count gives up a
little to what a shorter context predicts, so that no spelling is impossible.
"""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from core.rules.letters import ALPHABET

EDGE = "@"  # before and after a word; it precedes A in ASCII
SYMBOLS = EDGE + ALPHABET
ORDINARY_WORD = 10  # what one word adds to the count of each of its runs; common words add more

_BASE = len(SYMBOLS)
_DISCOUNT = 0.5  # times the square root of the count
# Counts are raised to this power for shorter contexts, so that following many different letters
# weighs more than following one letter often.
_DAMPING = 0.3

_Codes = NDArray[np.int64]  # runs of symbols, read as numbers in base 27
_Counts = NDArray[np.float64]


@dataclass(frozen=True, slots=True, eq=False)
class LetterModel:
    """The chance of each next letter, and the state that it leads to.

    Both tables are indexed [state, symbol]. A state is the longest context that the counts know.
    """

    chance: NDArray[np.float32]
    next_state: NDArray[np.int32]
    start: int

    @classmethod
    def from_counts(cls, counts: Mapping[str, int]) -> "LetterModel":
        """Build a model from counts of letter runs of one length, padded with `EDGE`: `@@@MA`, `ISON@`."""
        levels = _levels(counts)
        first_states = np.cumsum([0, *(len(contexts) for contexts, _ in levels)])
        chances = [np.full((1, _BASE), 1 / _BASE, np.float32)]
        moves = [np.zeros((1, _BASE), np.int32)]
        shorter = np.zeros(1, np.int64)
        for size, (contexts, table) in enumerate(levels):
            parents = np.searchsorted(shorter, contexts % _BASE ** max(size - 1, 0))
            chances.append(_smooth(table, chances[-1][parents]))
            moves.append(moves[-1][parents])
            if size + 1 < len(levels):
                longer = levels[size + 1][0]
                rows = np.searchsorted(contexts, longer // _BASE)
                moves[-1][rows, longer % _BASE] = first_states[size + 1] + np.arange(len(longer))
            shorter = contexts
        # The context made of edges alone has the code 0, so it opens the last level.
        return cls(np.concatenate(chances[1:]), np.concatenate(moves[1:]), int(first_states[-2]))


def _levels(counts: Mapping[str, int]) -> list[tuple[_Codes, _Counts]]:
    """For each size of context from none up: the contexts seen, and the counts of what follows each."""
    runs = np.frombuffer("".join(counts).encode("ascii"), np.uint8).reshape(len(counts), -1) - ord(EDGE)
    codes = runs @ _BASE ** np.arange(runs.shape[1])[::-1]
    weights = np.fromiter(counts.values(), np.float64) / ORDINARY_WORD
    levels = []
    for size in reversed(range(runs.shape[1])):
        contexts, rows = np.unique(codes // _BASE, return_inverse=True)
        table = np.zeros((len(contexts), _BASE))
        np.add.at(table, (rows, codes % _BASE), weights)
        levels.append((contexts, table))
        rows, symbols = np.nonzero(table)
        codes = (contexts[rows] * _BASE + symbols) % _BASE**size
        weights = table[rows, symbols]
        # A run that opens a word has only the edge before it: there is no variety to count.
        opens_word = (size > 1) & (codes < _BASE ** max(size - 1, 0))
        weights = np.where(opens_word, weights, weights**_DAMPING)
    return levels[::-1]


def _smooth(table: _Counts, shorter_context: NDArray[np.float32]) -> NDArray[np.float32]:
    given_up = np.minimum(table, _DISCOUNT * np.sqrt(table))
    smoothed: _Counts = table - given_up + given_up.sum(axis=1, keepdims=True) * shorter_context
    return np.asarray(smoothed / table.sum(axis=1, keepdims=True), np.float32)
