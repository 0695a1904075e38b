"""A grid between two guesses, and how many more an ordinary player needs from there."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cache, cached_property

import numpy as np

from core.rules.wordle import MAX_GUESSES, Grid, Row
from core.solver.wordle.entropy import highest, most_informative
from core.solver.wordle.groups import Floats
from core.solver.wordle.patterns import Indices, WordTable, encode

# The ordinary player, fitted to simulated games: docs/coach.md has the method.
_DISTRACTION = 0.2  # what a familiar word that fits but is no answer weighs, beside an answer
_CARE = 0.92  # the share of guesses that heed every clue
_LEFT_AFTER_MISS = 0.11
_STUBBORN_LENGTH = 4.5  # at which a miss would leave a fixed share of the words; longer words tell more

_GUESSES_PRICED = 24  # of each kind, when looking for the best or the usual


class Form(Enum):
    """Of a word that is never drawn because it is not the one in the dictionary."""

    PLURAL = auto()
    FEMININE = auto()
    CONJUGATED = auto()


class Pool:
    """The words of one length that a player may think of: the answers, then other familiar words."""

    def __init__(
        self,
        answers: Sequence[str],
        others: Collection[str] = (),
        form_of: Callable[[str], Form | None] = lambda word: None,
    ) -> None:
        self.form_of = form_of
        self.answers = tuple(dict.fromkeys(answers))
        self.table = WordTable(tuple(dict.fromkeys((*answers, *others))))
        # Kept, since the best opener takes the longest to find.
        self._start = cache(self._first_position)

    def positions(self, grid: Grid) -> list["PlayerPosition"]:
        """The one before each row, then the last. The grid's word must be one of the answers."""
        positions = [self._start(grid.first)]
        for row in grid.rows:
            positions.append(replace(positions[-1], hard=grid.hard).after(row))
        return positions

    def _first_position(self, first: str) -> "PlayerPosition":
        playable = self.table.starting_with(first) if first else np.arange(len(self.table.words))
        return PlayerPosition(self, playable, playable)


@dataclass(frozen=True, eq=False, repr=False)
class PlayerPosition:
    """Its figures depend on the rows alone, never on the word to find."""

    pool: Pool
    playable: Indices
    fitting: Indices
    rows: tuple[Row, ...] = ()
    hard: bool = False

    @cached_property
    def candidates(self) -> Indices:
        """The answers that fit."""
        return self.fitting[self.fitting < len(self.pool.answers)]

    @cached_property
    def words_left(self) -> tuple[str, ...]:
        return tuple(self.pool.answers[number] for number in self.candidates)

    def after(self, row: Row) -> "PlayerPosition":
        return replace(self, fitting=self.pool.table.fitting(self.fitting, [row]), rows=(*self.rows, row))

    def price(self, guess: str) -> float:
        """The guesses to finish, this one included, on average over the candidates."""
        return float(self._prices([guess])[0])

    def luck(self, row: Row) -> float:
        """The guesses that its colours saved, against the mean over all that they could have been."""
        if len(self.candidates) == 1:
            return 0
        seen, answers, to_do = self._groups([row.word])
        return float(answers @ to_do / answers.sum() - to_do[seen.searchsorted(encode(row.marks))])

    def most_left(self, guess: str) -> int:
        """The candidates that it leaves at worst."""
        return int(np.bincount(self.pool.table.patterns_of(guess, self.candidates)).max())

    @cached_property
    def usual_price(self) -> float:
        """That of trying one of the candidates."""
        return float(self._candidate_prices.mean())

    @cached_property
    def best_try(self) -> tuple[str, float]:
        """The best guess that may win, and its price."""
        return self._cheapest(self._tried, self._candidate_prices)

    @cached_property
    def best(self) -> tuple[str, float]:
        """The best guess that was allowed, looking one guess ahead, and its price."""
        if not len(self.tests):
            return self.best_try
        best_test = self._cheapest(self.tests, self._prices_of(self.tests))
        return min(self.best_try, best_test, key=lambda guess: round(guess[1], 9))

    @cached_property
    def tests(self) -> Indices:
        """The allowed guesses that best tell the candidates apart. None if only a win is worth trying."""
        if len(self.candidates) <= 2 or len(self.rows) + 1 >= MAX_GUESSES:
            return self.candidates[:0]
        table, allowed = self.pool.table, self.playable
        for row in self.rows if self.hard else ():
            allowed = table.hard_mode_allows(allowed, row.word, encode(row.marks))
        splits = most_informative(table, table.against(self.candidates), allowed, _GUESSES_PRICED)
        return splits.guesses[highest(splits.bits, _GUESSES_PRICED)]

    @property
    def _tried(self) -> Indices:
        return self.candidates[:: 1 + (len(self.candidates) - 1) // _GUESSES_PRICED]

    @cached_property
    def _candidate_prices(self) -> Floats:
        return self._prices_of(self._tried)

    def _cheapest(self, guesses: Indices, prices: Floats) -> tuple[str, float]:
        # Rounded, so that a tie goes to the same word on any processor.
        at = prices.round(9).argmin()
        return self.pool.table.words[guesses[at]], float(prices[at])

    def _prices_of(self, guesses: Indices) -> Floats:
        return self._prices([self.pool.table.words[guess] for guess in guesses])

    def _prices(self, guesses: Sequence[str]) -> Floats:
        seen, answers, to_do = self._groups(guesses)
        total = np.bincount(seen // (self.pool.table.win + 1), answers * to_do)
        return 1 + total.astype(np.float64) / len(self.candidates)

    def _groups(self, guesses: Sequence[str]) -> tuple[Indices, Floats, Floats]:
        """For each guess and pattern in turn: a key, the candidates, and the guesses left to do."""
        table = self.pool.table
        patterns = np.array([table.patterns_of(guess, self.fitting) for guess in guesses])
        keys = patterns + np.arange(len(patterns))[:, None] * (table.win + 1)
        seen, group, sizes = np.unique(keys, return_inverse=True, return_counts=True)
        of_candidates = group.reshape(keys.shape)[:, : len(self.candidates)]
        answers = np.bincount(of_candidates.ravel(), minlength=len(seen)).astype(np.float64)
        weight = np.maximum(1, answers + _DISTRACTION * (sizes - answers))
        to_do = guesses_needed(weight, MAX_GUESSES - len(self.rows) - 1, table.length)
        return seen, answers, to_do * (seen % (table.win + 1) != table.win)


def guesses_needed(words: Floats, tries: int, length: int) -> Floats:
    """For an ordinary player, who tries one of the words that fit. A loss counts as one more guess."""
    needed, still_looking = np.ones_like(words), np.ones_like(words)
    for _ in range(tries):
        still_looking *= 1 - _CARE / words
        needed += still_looking
        words = 1 + _LEFT_AFTER_MISS * (words - 1) ** min(1, _STUBBORN_LENGTH / length)
    return needed


def luck_of(pool: Pool, grid: Grid) -> float:
    """The guesses that luck saved. Added to the result, they give the result without luck."""
    return sum(position.luck(row) for position, row in zip(pool.positions(grid), grid.rows, strict=False))
