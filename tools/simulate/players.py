"""Simulated players who play a grid move by move, some with a bad habit planted in them.

They share nothing with the coach but the rules: they choose their words their own way.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from random import Random

import numpy as np
from numpy.typing import NDArray

from core.lexicon.card import Exclusion
from core.lexicon.lexicon import Lexicon
from core.play.words.solvers import WordleSolvers
from core.rules.marks import Mark
from core.rules.wordle import Grid, Row
from core.solver.coach.faults import Habit
from core.solver.wordle.patterns import Codes, Indices, WordTable

_KNOWN_FROM = 1.0  # uses per million words
_POOR_OPENERS = 0.1  # the share of words, by how common their letters are


class Vocabulary:
    """The common words of one length."""

    def __init__(self, lexicon: Lexicon, length: int) -> None:
        uses, answers = lexicon.frequencies(length), lexicon.answers(length)
        common = {word for word in uses if uses[word] >= _KNOWN_FROM} - lexicon.offensive
        self.words = sorted({*answers, *common})
        self._table, self.everyone = WordTable(self.words), np.arange(len(self.words))
        self._values = self._table.against(self.everyone)
        self.letters = np.array([list(word) for word in self.words])
        self.appeal = np.array([max(uses.get(word, 0), 0.1) ** 0.3 for word in self.words])
        self.is_answer: NDArray[np.bool_] = np.isin(self.words, answers)
        exclusions = (lexicon.card(word).exclusion for word in self.words)
        self.is_inflected: NDArray[np.bool_] = np.array(
            [exclusion is Exclusion.INFLECTED for exclusion in exclusions]
        )
        holders = Counter(letter for word in self.words for letter in set(word))
        self.commonness = np.array([sum(holders[letter] for letter in set(word)) for word in self.words])
        self.number = {word: number for number, word in enumerate(self.words)}
        self._patterns = lru_cache(2000)(self._patterns_of)

    def playable(self, grid: Grid) -> Indices:
        return np.flatnonzero(self.letters[:, 0] == grid.first) if grid.first else self.everyone

    def fitting(self, grid: Grid) -> Indices:
        words = self.playable(grid)
        for guess in grid.guesses:
            patterns = self._patterns(guess)
            words = words[patterns[words] == patterns[self.number[grid.answer]]]
        return words

    def crowding(self, guess: int, among: Indices) -> int:
        """The words that it would leave, summed over every case."""
        return int((np.unique(self._patterns(self.words[guess])[among], return_counts=True)[1] ** 2).sum())

    def forgetting(self, grid: Grid, forgotten: Mark) -> Indices:
        """The words that go against the clues of one colour, and heed the others."""
        heeds = {seen: np.ones(len(self.words), np.bool_) for seen in Mark}
        for row in grid.rows:
            for place, (letter, seen) in enumerate(zip(row.word, row.marks, strict=True)):
                is_there, holds = self.letters[:, place] == letter, (self.letters == letter).any(axis=1)
                if seen is Mark.PLACED:
                    heeds[seen] &= is_there
                elif seen is Mark.ELSEWHERE:
                    heeds[seen] &= holds & ~is_there
                elif letter not in grid.answer:
                    heeds[seen] &= ~holds
        wanted = np.logical_and.reduce([heed != (seen is forgotten) for seen, heed in heeds.items()])
        words = self.playable(grid)
        return self.unplayed(grid, words[wanted[words]])

    def unplayed(self, grid: Grid, words: Indices) -> Indices:
        return words[~np.isin(words, [self.number.get(guess, -1) for guess in grid.guesses])]

    def draw(self, words: Indices, random: Random) -> int:
        odds = self.appeal[words].cumsum()
        return int(words[odds.searchsorted(random.random() * odds[-1])])

    def _patterns_of(self, guess: str) -> Codes:
        if guess not in self.number:
            return self._table.patterns_of(guess, self.everyone)
        patterns: Codes = self._table.patterns(self._values, np.array([self.number[guess]]))[0]
        return patterns


vocabulary = cache(Vocabulary)
Chooser = Callable[[Grid, Random], str]


def play(choose: Chooser, grid: Grid, random: Random) -> Grid:
    while not grid.over:
        grid = replace(grid, guesses=(*grid.guesses, choose(grid, random)))
    return grid


@dataclass(frozen=True)
class Person:
    """Thinks of a few words that fit, and plays the one that would leave the fewest."""

    lexicon: Lexicon
    ideas: float = 1  # how many words they think of, on average
    flair: float = 0  # the chance that they think only of words that can be drawn
    slips: float = 0  # the chance that they forget the clues of one colour

    def __call__(self, grid: Grid, random: Random) -> str:
        known = vocabulary(self.lexicon, len(grid.answer))
        if grid.guesses and random.random() < self.slips:
            careless = known.forgetting(grid, random.choice(list(Mark)))
            if len(careless):
                return known.words[known.draw(careless, random)]
        fitting = known.fitting(grid)
        if random.random() < self.flair:
            fitting = fitting[known.is_answer[fitting]]
        ideas = [known.draw(fitting, random) for _ in range(int(self.ideas + random.random()))]
        if not grid.guesses:
            return known.words[max(ideas, key=known.commonness.__getitem__)]
        return known.words[min(ideas, key=lambda idea: known.crowding(idea, fitting))]


@dataclass(frozen=True)
class Hasty:
    """Plays the first word that comes to mind, and at times reads only the last row."""

    lexicon: Lexicon
    haste: float  # the chance of that

    def __call__(self, grid: Grid, random: Random) -> str:
        known = vocabulary(self.lexicon, len(grid.answer))
        read = replace(grid, guesses=grid.guesses[-1:]) if random.random() < self.haste else grid
        return known.words[known.draw(known.unplayed(grid, known.fitting(read)), random)]


@dataclass(frozen=True)
class Uneven:
    """Plays a share of their guesses as one player would, and the rest as another."""

    inspired: Chooser
    otherwise: Chooser
    share: float

    def __call__(self, grid: Grid, random: Random) -> str:
        return (self.inspired if random.random() < self.share else self.otherwise)(grid, random)


class Flawless:
    """Plays the solver's advice: that of the hints, or its very best with `rare_words`."""

    def __init__(self, solvers: WordleSolvers, rare_words: bool = False) -> None:
        self._solvers, self._rare_words = solvers, rare_words
        self._best = cache(self._ask)

    def __call__(self, grid: Grid, random: Random) -> str:
        return self._best(len(grid.answer), grid.first, grid.rows, grid.hard)

    def _ask(self, length: int, first: str, rows: Sequence[Row], hard: bool) -> str:
        if self._rare_words:
            return self._solvers.solver(length).starting_with(first).best(rows, hard)[0].word
        return self._solvers.advise(length, rows, hard, first=first).best[0].word


_FORGOTTEN = {Habit.ABSENT: Mark.ABSENT, Habit.PLACED: Mark.PLACED, Habit.ELSEWHERE: Mark.ELSEWHERE}


@dataclass(frozen=True)
class Planted:
    """Plays like `otherwise`, but gives in to a habit on a share of its occasions."""

    lexicon: Lexicon
    otherwise: Chooser
    habit: Habit
    share: float

    def __call__(self, grid: Grid, random: Random) -> str:
        known = vocabulary(self.lexicon, len(grid.answer))
        if random.random() < self.share and len(words := self._temptations(known, grid)):
            return known.words[known.draw(words, random)]
        return self.otherwise(grid, random)

    def _temptations(self, known: Vocabulary, grid: Grid) -> Indices:
        fitting = known.fitting(grid)
        if (self.habit is Habit.OPENER) == bool(grid.guesses):
            return fitting[:0]
        match self.habit:
            case Habit.OPENER:
                poorest = fitting[np.argsort(known.commonness[fitting], kind="stable")]
                return poorest[: 1 + int(_POOR_OPENERS * len(poorest))]
            case Habit.INFLECTED:
                return fitting[known.is_inflected[fitting]]
            case Habit.TRAP:
                # They never spend a guess on a test: they try the possible words one by one.
                return fitting[known.is_answer[fitting]]
            case _:
                return known.forgetting(grid, _FORGOTTEN[self.habit])
