"""The Wordle solver on the bot's own word lists."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cache

import numpy as np

from core.lexicon.lexicon import Lexicon
from core.lexicon.openers import shipped_openers
from core.rules.wordle import Grid, Row
from core.solver.wordle.autoplay import play
from core.solver.wordle.groups import Floats
from core.solver.wordle.patterns import LENGTHS
from core.solver.wordle.ranking import Suggestion
from core.solver.wordle.solver import GuessAdvice, Remaining, Solver, WordLists
from core.solver.wordle.weighted import advise_weighted

# Uses per million words from which a form that is no answer, such as a plural, is still familiar.
FAMILIAR_FREQUENCY = 1.0
# The odds of a word as another game's answer: see `outside_odds`.
_HALF_ODDS_FREQUENCY = 2.0
_UNSEEN_ODDS = 0.005
_ANSWER_ODDS = 0.1


class WordleSolvers:
    """A solver for each length, built on first use. Calls block: make them from one worker thread.

    `first` is the letter that the answer and every guess start with, in games that give it.
    """

    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._solvers: dict[int, Solver] = {}
        # Each remembers its openers. They share the table of their length.
        self._adviser = cache(lambda length, first: self.solver(length).starting_with(first).for_people())
        self._odds = cache(lambda length: outside_odds(lexicon, self.solver(length).table.words))

    def advise(self, length: int, rows: Sequence[Row], hard: bool = False, *, first: str = "") -> GuessAdvice:
        return self._adviser(length, first).advise(rows, hard)

    def advise_elsewhere(
        self, length: int, rows: Sequence[Row], hard: bool = False, *, first: str = ""
    ) -> GuessAdvice:
        return advise_weighted(self._adviser(length, first), self._odds(length), rows, hard)

    def remaining(self, length: int, rows: Sequence[Row], *, first: str = "") -> Remaining:
        return self._adviser(length, first).remaining(rows)

    def letter_to_try(self, length: int, rows: Sequence[Row], *, first: str = "") -> str | None:
        return self._adviser(length, first).letter_to_try(rows)

    def own_game(self, grid: Grid) -> tuple[str, ...]:
        """What following the hints would have played. Nothing if the word is not one of our answers."""
        solver = self._adviser(len(grid.answer), grid.first)
        rows = play(solver, grid.answer, grid.hard) if grid.answer in solver.lists.answers else ()
        return tuple(row.word for row in rows)

    def spelling(self, word: str) -> str:
        """The word as a player reads it: in capitals, with its accents."""
        entry = self._lexicon.entry(word)
        return entry.spelling.upper() if entry else word

    def spelt(self, guess: Suggestion) -> Suggestion:
        return replace(guess, word=self.spelling(guess.word))

    def solver(self, length: int) -> Solver:
        """The solver for that length. It plays as well as it can, however rare its words."""
        if length not in LENGTHS:
            raise ValueError(f"the solver takes words of {LENGTHS[0]} to {LENGTHS[-1]} letters")
        if length not in self._solvers:
            lists = word_lists(self._lexicon, length)
            self._solvers[length] = Solver(lists, shipped_openers(lists))
        return self._solvers[length]


def word_lists(lexicon: Lexicon, length: int) -> WordLists:
    """The solver's lists for that length.

    Offensive words are set apart here, so nothing further on takes one for an ordinary guess.
    """
    frequencies, offensive = lexicon.frequencies(length), lexicon.offensive

    def commonest_first(words: Iterable[str]) -> tuple[str, ...]:
        return tuple(sorted(words, key=lambda word: -frequencies.get(word, 0)))

    answers, guesses = (
        commonest_first(word for word in words if word not in offensive)
        for words in (lexicon.answers(length), lexicon.valid(length))
    )
    common = (word for word in guesses if frequencies.get(word, 0) >= FAMILIAR_FREQUENCY)
    apart = commonest_first(word for word in lexicon.valid(length) if word in offensive)
    return WordLists(
        answers,
        guesses,
        frozenset((*answers, *common)),
        sombre=tuple(word for word in apart if word not in lexicon.withheld),
        withheld=tuple(word for word in apart if word in lexicon.withheld),
    )


def outside_odds(lexicon: Lexicon, words: Sequence[str]) -> Floats:
    """How likely another game is to use each word.

    Games draw evenly among well-known words, so frequency levels off. Our own answers are plain
    dictionary forms, which many games prefer.
    """
    frequencies, answers = lexicon.frequencies(len(words[0])), set(lexicon.answers(len(words[0])))
    uses = np.array([frequencies.get(word, 0) for word in words], np.float64)
    is_answer = np.array([word in answers for word in words])
    odds: Floats = _UNSEEN_ODDS + uses / (uses + _HALF_ODDS_FREQUENCY) + _ANSWER_ODDS * is_answer
    return odds
