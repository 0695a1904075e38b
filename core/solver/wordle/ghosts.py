"""Ghosts: simulated ordinary players, who try a word that fits what they have seen.

Like people, they think first of frequent words, of common letters and of words with no repeated letter.
"""

from bisect import bisect_left
from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from random import Random
from statistics import fmean

import numpy as np
from numpy.typing import NDArray

from core.rules.wordle import MAX_GUESSES, WORDLE_LOSS
from core.solver.wordle.patterns import WordTable

GHOSTS = 200
# Enough to know the mean within about 0.015 guess.
_TYPICAL_GAMES = 5000

# Frequencies are in uses per million words.
_KNOWN_FROM = 1.0
_LOWEST_FREQUENCY = 0.1  # so that an answer which the corpus lacks can still come to mind

# Fitted to people's results in English: docs/ratings.md has the method.
_FREQUENCY_WEIGHT = 0.28
_COMMON_LETTERS_WEIGHT = 0.65
_REPEAT_WEIGHT = -1.2


def known_words(answers: Iterable[str], frequencies: Mapping[str, float]) -> frozenset[str]:
    """The ghosts' vocabulary. People do not know the list of answers, so it has other common words too."""
    return frozenset((*answers, *(word for word in frequencies if frequencies[word] >= _KNOWN_FROM)))


def ghost_results(
    word: str,
    vocabulary: Iterable[str],
    seed: int,
    *,
    frequencies: Mapping[str, float] | None = None,
    first_letter_given: bool = False,
) -> list[int]:
    """The guesses that each ghost took, 7 for a loss. They know `word`, even if `vocabulary` lacks it.

    Without `frequencies`, all words are equally frequent. With `first_letter_given`, every guess starts
    with the first letter of `word`.
    """
    words = sorted({word, *(known for known in vocabulary if len(known) == len(word))})
    return _play(words, [words.index(word)] * GHOSTS, Random(seed), frequencies or {}, first_letter_given)


def typical_result(
    answers: Collection[str],
    vocabulary: Iterable[str],
    *,
    frequencies: Mapping[str, float] | None = None,
    first_letter_given: bool = False,
) -> float:
    """Their mean over `answers`, each played equally often. To them, those are words like any other."""
    words = sorted({*answers, *vocabulary})
    if not answers or len(set(map(len, words))) != 1:
        raise ValueError("give at least one answer, and words that are all of one length")
    secrets = sorted({bisect_left(words, answer) for answer in answers})
    secrets *= max(1, round(_TYPICAL_GAMES / len(secrets)))
    return fmean(_play(words, secrets, Random(0), frequencies or {}, first_letter_given))


def _play(
    words: Sequence[str],
    answers: Iterable[int],
    random: Random,
    frequencies: Mapping[str, float],
    first_letter_given: bool,
) -> list[int]:
    table = WordTable(words)
    everyone = np.arange(len(words))
    values = table.against(everyone)
    appeal = _appeal(words, frequencies)
    initials = np.array([ord(word[0]) for word in words])

    def game(answer: int) -> int:
        fitting = everyone[initials == initials[answer]] if first_letter_given else everyone
        for turn in range(1, MAX_GUESSES + 1):
            odds = appeal.take(fitting).cumsum()
            # Of Random's methods, only random() is promised to give the same draws in every Python.
            guess = fitting[odds.searchsorted(random.random() * odds[-1])]
            if guess == answer:
                return turn
            patterns = values.take(table.terms[:, guess], axis=0).sum(axis=0, dtype=values.dtype)
            fitting = fitting[patterns.take(fitting) == patterns[answer]]
        return WORDLE_LOSS

    return [game(answer) for answer in answers]


def _appeal(words: Sequence[str], frequencies: Mapping[str, float]) -> NDArray[np.float64]:
    """Among the words that fit, a ghost picks each in proportion to this."""
    frequency = np.array([max(frequencies.get(word, 0), _LOWEST_FREQUENCY) for word in words])
    repeats = np.array([len(word) - len(set(word)) for word in words])
    words_with = Counter(letter for word in words for letter in set(word))
    common = np.array([fmean(words_with[letter] for letter in set(word)) for word in words])
    # In standard deviations, so that one weight suits every language and length.
    common = (common - common.mean()) / (common.std() or 1)
    appeal: NDArray[np.float64] = np.exp(
        _FREQUENCY_WEIGHT * np.log(frequency) + _COMMON_LETTERS_WEIGHT * common + _REPEAT_WEIGHT * repeats
    )
    return appeal
