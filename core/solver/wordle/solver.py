"""The solver of one game: its answers and its valid guesses, all of one length."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from copy import copy
from dataclasses import dataclass
from hashlib import sha256

import numpy as np

from core.rules.wordle import MAX_GUESSES, Row
from core.solver.wordle.patterns import Indices, WordTable, encode
from core.solver.wordle.ranking import ABOUT_AS_GOOD, WORTH_A_RARE_WORD, GuessRanking, Suggestion
from core.solver.wordle.search import GridPosition, Search

# In units of work, not seconds, so that the same question always gets the same answer.
BUDGET = 20_000_000
# Someone waits for a hint, and the second half of the budget seldom changes it.
HINT_BUDGET = BUDGET // 2


@dataclass(frozen=True, slots=True)
class WordLists:
    answers: Sequence[str]  # likeliest first
    guesses: Sequence[str]  # commonest first; the answers are playable even if left out
    familiar: Collection[str] = frozenset()  # preferred among guesses that are about as good
    sombre: Sequence[str] = ()  # listed when they fit, but never advised just to test letters
    withheld: Sequence[str] = ()  # counted when they fit, but never named

    def fingerprint(self) -> str:
        """A hash of the lists that decide the openers."""
        lists = (self.answers, self.guesses, sorted(self.familiar))
        return sha256("\n".join(map(" ".join, lists)).encode()).hexdigest()[:16]


@dataclass(frozen=True, slots=True)
class Remaining:
    candidates: tuple[str, ...]  # likeliest first
    widened: bool  # no answer fits, so the candidates are all the valid words that do
    others: tuple[str, ...]  # valid words that fit but are not answers, commonest first
    withheld: int  # words that fit and are not named

    @property
    def count(self) -> int:
        return len(self.candidates)


@dataclass(frozen=True, slots=True)
class GuessAdvice(Remaining):
    best: tuple[Suggestion, ...]  # empty only if there is no candidate


class Solver:
    def __init__(self, lists: WordLists, openers: Mapping[bool, Sequence[Suggestion]] | None = None) -> None:
        """`openers` holds the best first guesses if they are known: in hard mode (True) or not."""
        self.lists, self.budget = lists, BUDGET
        # Each kind of word is a range of indices. Answers come first, so that they win ties.
        words: dict[str, None] = {}
        ends = []
        for kind in (lists.answers, lists.guesses, lists.sombre, lists.withheld):
            words |= dict.fromkeys(kind)
            ends.append(len(words))
        self._answers_end, self._guesses_end, self._named_end, _ = ends
        self.table = WordTable(tuple(words))
        self.is_familiar = np.fromiter(map(lists.familiar.__contains__, words), np.bool_, len(words))
        self._everyone = np.arange(len(words))
        self._openers = {hard: tuple(best) for hard, best in (openers or {}).items()}
        self._for_people = False

    def starting_with(self, first: str) -> "Solver":
        """The same solver, for a game in which the answer and every guess start with that letter."""
        if not first:
            return self
        solver = copy(self)
        solver._everyone, solver._openers = self.table.starting_with(first), {}
        return solver

    def for_people(self) -> "Solver":
        """The same solver, but quicker, and with a rare word only where it is clearly better."""
        solver = copy(self)
        solver._for_people, solver.budget, solver._openers = True, HINT_BUDGET, {}
        return solver

    def remaining(self, rows: Sequence[Row]) -> Remaining:
        named, withheld = self.fitting(rows)
        candidates, others = self._answers_first(named)
        widened = not len(candidates) or int(candidates[0]) >= self._answers_end
        return Remaining(self.words(candidates), widened, self.words(others) if rows else (), withheld)

    def advise(self, rows: Sequence[Row], hard: bool = False) -> GuessAdvice:
        left = self.remaining(rows)
        return GuessAdvice(left.candidates, left.widened, left.others, left.withheld, self.best(rows, hard))

    def best(self, rows: Sequence[Row], hard: bool = False) -> tuple[Suggestion, ...]:
        if not rows and hard in self._openers:
            return self._openers[hard]
        position = self.position(rows, hard)
        if len(position.candidates) <= 1:
            return tuple(Suggestion(word, 0.0, 1.0, True) for word in self.words(position.candidates))
        best = self.rank(Search(self.table, position, self.budget)).best
        if not rows:
            self._openers[hard] = best
        return best

    def letter_to_try(self, rows: Sequence[Row]) -> str | None:
        """The letter that the most candidates hold, among those that are neither tried nor given."""
        candidates = self.remaining(rows).candidates
        known = {letter for row in rows for letter in row.word}
        if candidates and len(self._everyone) < len(self.table.words):
            known.add(candidates[0][0])
        holders = Counter(letter for word in candidates for letter in set(word) - known)
        return max(sorted(holders), key=holders.__getitem__, default=None)

    def position(self, rows: Sequence[Row], hard: bool) -> GridPosition:
        candidates, _ = self._answers_first(self.fitting(rows)[0])
        guess_number = len(rows) + 1
        if len(candidates) <= 2 or guess_number == MAX_GUESSES:
            # There is nothing to gain from a guess that cannot win.
            return GridPosition(candidates, candidates, guess_number, hard)
        sombre = candidates[candidates >= self._guesses_end]
        return GridPosition(
            candidates, np.concatenate([self.advisable(rows, hard), sombre]), guess_number, hard
        )

    def rank(self, search: Search) -> GuessRanking:
        if not self._for_people:
            return GuessRanking(search, self.lists.familiar, tolerance=ABOUT_AS_GOOD)
        # Shortlisted apart, or the rare words, which are many more, would crowd the familiar ones out.
        allowed = search.position.allowed
        kinds = allowed[self.is_familiar[allowed]], allowed[~self.is_familiar[allowed]]
        return GuessRanking(search, self.lists.familiar, tolerance=WORTH_A_RARE_WORD, kinds=kinds)

    def fitting(self, rows: Sequence[Row]) -> tuple[Indices, int]:
        """The valid words that fit and may be named, and the number of those that may not."""
        if any(len(row.word) != self.table.length or len(row.marks) != self.table.length for row in rows):
            raise ValueError(f"every row must have {self.table.length} letters")
        named, withheld = _cut_at(self.table.fitting(self._everyone, rows), self._named_end)
        return named, len(withheld)

    def advisable(self, rows: Sequence[Row], hard: bool) -> Indices:
        """The guesses that may be advised whether they fit or not."""
        allowed, _ = _cut_at(self._everyone, self._guesses_end)
        for row in rows if hard else ():
            allowed = self.table.hard_mode_allows(allowed, row.word, encode(row.marks))
        return allowed

    def may_advise(self, word: str) -> bool:
        return word in self.table.words[: self._guesses_end]

    def words(self, indices: Indices) -> tuple[str, ...]:
        return tuple(map(self.table.words.__getitem__, indices.tolist()))

    def _answers_first(self, fitting: Indices) -> tuple[Indices, Indices]:
        """The candidates, and the other words that fit."""
        answers, others = _cut_at(fitting, self._answers_end)
        return (answers, others) if len(answers) else (others, answers)


def _cut_at(indices: Indices, end: int) -> tuple[Indices, Indices]:
    place = np.searchsorted(indices, end)
    return indices[:place], indices[place:]
