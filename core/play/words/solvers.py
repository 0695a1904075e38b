"""The Wordle solver on the bot's own word lists."""

from collections.abc import Sequence
from dataclasses import replace

from core.lexicon.lexicon import Lexicon
from core.lexicon.openers import shipped_openers
from core.rules.wordle import Row
from core.solver.wordle.analysis import Analysis, analyse
from core.solver.wordle.patterns import LENGTHS
from core.solver.wordle.solver import GuessAdvice, Remaining, Solver, WordLists

# Uses per million words from which a form that is no answer, such as a plural, is still familiar.
_FAMILIAR_FREQUENCY = 1.0


class WordleSolvers:
    """A solver for each length, built on first use. Calls block: make them from one worker thread."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._solvers: dict[int, Solver] = {}

    def advise(self, length: int, rows: Sequence[Row], hard: bool = False) -> GuessAdvice:
        return self.solver(length).advise(rows, hard)

    def remaining(self, length: int, rows: Sequence[Row]) -> Remaining:
        return self.solver(length).remaining(rows)

    def letter_to_try(self, length: int, rows: Sequence[Row]) -> str | None:
        return self.solver(length).letter_to_try(rows)

    def analyse(self, guesses: Sequence[str], answer: str, hard: bool = False) -> Analysis:
        solver = self.solver(len(answer))
        if answer not in solver.lists.answers:
            # It has left the lists since it was drawn. One more word hardly changes the openers.
            lists = replace(solver.lists, answers=(*solver.lists.answers, answer))
            solver = Solver(lists, {hard: solver.best((), hard)})
        return analyse(solver, guesses, answer, hard)

    def solver(self, length: int) -> Solver:
        if length not in LENGTHS:
            raise ValueError(f"the solver takes words of {LENGTHS[0]} to {LENGTHS[-1]} letters")
        if length not in self._solvers:
            lists = word_lists(self._lexicon, length)
            self._solvers[length] = Solver(lists, shipped_openers(lists))
        return self._solvers[length]


def word_lists(lexicon: Lexicon, length: int) -> WordLists:
    """Offensive words are left out here, so nothing further on can suggest or list one."""
    frequencies, offensive = lexicon.frequencies(length), lexicon.offensive

    def commonest_first(words: Sequence[str]) -> tuple[str, ...]:
        decent = (word for word in words if word not in offensive)
        return tuple(sorted(decent, key=lambda word: -frequencies.get(word, 0)))

    answers, guesses = commonest_first(lexicon.answers(length)), commonest_first(lexicon.valid(length))
    common = (word for word in guesses if frequencies.get(word, 0) >= _FAMILIAR_FREQUENCY)
    return WordLists(answers, guesses, frozenset((*answers, *common)))
