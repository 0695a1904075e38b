"""doddle's entropy solver, as the benchmark drives it.

`python -m tools.bench.wordle_peer ANSWERS GUESSES` prints its first guess on those lists, and its peak
memory in MB.
"""

import sys
from collections.abc import Collection, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from doddle.histogram import HistogramBuilder
from doddle.scoring import Scorer, _score_word_jit
from doddle.solver import EntropySolver
from doddle.words import Word, WordSeries
from numba import njit


class Doddle:
    def __init__(self, answers: Sequence[str], guesses: Sequence[str]) -> None:
        # doddle 1.6.0 uses a name that NumPy 2 has dropped.
        vars(np).setdefault("bool8", np.bool_)
        self._scorer = Scorer(len(answers[0]))
        self._guesses = WordSeries({*answers, *guesses})
        self.answers = WordSeries(answers)
        self._histograms = HistogramBuilder(self._scorer, self._guesses, self.answers)
        self._solver = EntropySolver(self._histograms)

    def warm_up(self) -> None:
        """Fills its matrix with its own scorer, in a compiled loop: its own loop takes minutes."""
        matrix = self._histograms.score_matrix
        guesses, answers = (
            np.array([word.vector for word in series]) for series in (self._guesses, self.answers)
        )
        njit(_score_all)(guesses, answers, self._scorer._powers, matrix._storage)
        matrix.is_calculated[:] = matrix.is_fully_initialized = True

    def among_answers(self, words: Collection[str]) -> Any:
        return self.answers[np.array([str(word) in words for word in self.answers])]

    def best_guess(self, candidates: Any) -> str:
        return str(self._solver.get_best_guess(self._guesses, candidates).word)

    def highest_entropy(self, candidates: Any) -> float:
        """Without the bonus that doddle gives to a guess that may win."""
        guesses = self._solver.all_guesses(self._guesses, candidates)
        return float(max(guess.entropy - guess.is_potential_soln / len(candidates) for guess in guesses))

    def games(self, candidates: Any, guess: str | None = None) -> list[int]:
        """The guesses that it takes for each candidate."""
        word = Word(guess or self.best_guess(candidates))
        taken = []
        for score, group in self._histograms.get_solns_by_score(candidates, word).items():
            later = [0] if self._scorer.is_perfect_score(score) else self.games(group)
            taken += [1 + count for count in later]
        return taken


def _score_all(guesses: Any, answers: Any, powers: Any, scores: Any) -> None:
    for row in range(len(guesses)):
        for column in range(len(answers)):
            scores[row, column] = _score_word_jit(answers[column], guesses[row], powers)


if __name__ == "__main__":
    peer = Doddle(*(Path(name).read_text(encoding="utf-8").split() for name in sys.argv[1:]))
    guess = peer.best_guess(peer.answers)
    # Not getrusage: its peak starts from that of the parent process.
    peak = Path("/proc/self/status").read_text(encoding="utf-8").split("VmHWM:")[1].split()[0]
    print(guess, round(int(peak) * 1024 / 1e6))
