"""The solver of one game: its answers and its valid guesses, all of one length."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from hashlib import sha256

import numpy as np

from core.rules.wordle import MAX_GUESSES, Row
from core.solver.wordle.patterns import Indices, WordTable, encode
from core.solver.wordle.ranking import Ranking, Suggestion
from core.solver.wordle.search import GridPosition, Search

# In units of work, not seconds, so that the same question always gets the same answer.
BUDGET = 20_000_000


@dataclass(frozen=True, slots=True)
class WordLists:
    answers: Sequence[str]  # likeliest first
    guesses: Sequence[str]  # commonest first; the answers are playable even if left out
    familiar: Collection[str] = frozenset()  # preferred among guesses that are about as good

    def fingerprint(self) -> str:
        lists = (self.answers, self.guesses, sorted(self.familiar))
        return sha256("\n".join(map(" ".join, lists)).encode()).hexdigest()[:16]


@dataclass(frozen=True, slots=True)
class Remaining:
    candidates: tuple[str, ...]  # likeliest first
    widened: bool  # no answer fits, so the candidates are all the valid words that do
    others: tuple[str, ...]  # valid words that fit but are not answers, commonest first

    @property
    def count(self) -> int:
        return len(self.candidates)


@dataclass(frozen=True, slots=True)
class GuessAdvice(Remaining):
    best: tuple[Suggestion, ...]  # empty only if no word fits


class Solver:
    def __init__(self, lists: WordLists, openers: Mapping[bool, Sequence[Suggestion]] | None = None) -> None:
        """`openers` holds the best first guesses if they are known: in hard mode (True) or not."""
        self.lists = lists
        # Answers come first, so that they win ties and that their indices are a range.
        self.table = WordTable(tuple(dict.fromkeys((*lists.answers, *lists.guesses))))
        self._everyone = np.arange(len(self.table.words))
        self._answer_count = len(set(lists.answers))
        self._openers = {hard: tuple(best) for hard, best in (openers or {}).items()}

    def remaining(self, rows: Sequence[Row]) -> Remaining:
        candidates, others = self._fitting(rows)
        widened = not len(candidates) or int(candidates[0]) >= self._answer_count
        return Remaining(self._words(candidates), widened, self._words(others) if rows else ())

    def advise(self, rows: Sequence[Row], hard: bool = False) -> GuessAdvice:
        left = self.remaining(rows)
        return GuessAdvice(left.candidates, left.widened, left.others, self.best(rows, hard))

    def best(self, rows: Sequence[Row], hard: bool = False) -> tuple[Suggestion, ...]:
        if not rows and hard in self._openers:
            return self._openers[hard]
        position = self.position(rows, hard)
        if len(position.candidates) <= 1:
            return tuple(Suggestion(word, 0.0, 1.0, True) for word in self._words(position.candidates))
        best = self.rank(Search(self.table, position, BUDGET)).best
        if not rows:
            self._openers[hard] = best
        return best

    def letter_to_try(self, rows: Sequence[Row]) -> str | None:
        """The untried letter that the most candidates hold."""
        tried = {letter for row in rows for letter in row.word}
        holders = Counter(letter for word in self.remaining(rows).candidates for letter in set(word) - tried)
        return max(sorted(holders), key=holders.__getitem__, default=None)

    def position(self, rows: Sequence[Row], hard: bool) -> GridPosition:
        candidates, _ = self._fitting(rows)
        turn, allowed = len(rows) + 1, self._everyone
        if len(candidates) <= 2 or turn == MAX_GUESSES:
            # There is nothing to gain from a guess that cannot win.
            allowed = candidates
        elif hard:
            for row in rows:
                allowed = self.table.hard_mode_allows(allowed, row.word, encode(row.marks))
        return GridPosition(candidates, allowed, turn, hard)

    def rank(self, search: Search) -> Ranking:
        return Ranking(search, self.lists.familiar)

    def _fitting(self, rows: Sequence[Row]) -> tuple[Indices, Indices]:
        """The candidates, and the other valid words that fit."""
        if any(len(row.word) != self.table.length or len(row.marks) != self.table.length for row in rows):
            raise ValueError(f"every row must have {self.table.length} letters")
        fitting = self.table.fitting(self._everyone, rows)
        answers, others = np.split(fitting, [np.searchsorted(fitting, self._answer_count)])
        return (answers, others) if len(answers) else (others, answers)

    def _words(self, indices: Indices) -> tuple[str, ...]:
        return tuple(map(self.table.words.__getitem__, indices.tolist()))
