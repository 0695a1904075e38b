"""Ghosts: simulated ordinary players, who look for a word that fits what they have seen.

Like people, they think first of frequent words, of common letters and of words with no repeated letter.
When no word that fits comes to mind, they play another for its clues.
"""

import math
from bisect import bisect_left
from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from random import Random
from statistics import fmean

import numpy as np
from numpy.typing import NDArray

from core.rules.wordle import MAX_GUESSES, WORDLE_LOSS
from core.solver.wordle.patterns import Indices, WordTable

GHOSTS = 200
# Enough to know the mean within about 0.015 guess.
_TYPICAL_GAMES = 5000

# Frequencies are in uses per million words.
_KNOWN_FROM = 1.0
_LOWEST_FREQUENCY = 0.1  # so that an answer which the corpus lacks can still come to mind

# Fitted to people's results: docs/ratings.md has the method.
_FREQUENCY_WEIGHT = 0.31
_COMMON_LETTERS_WEIGHT = 0.78
_REPEAT_WEIGHT = -1.3
_OPENER_CARE = 4.5  # how many times more its letters count in an opening word that was prepared
_SLOWEST_WIT, _QUICKEST_WIT = 0.63, 2.25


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
    """The ghosts' mean result over `answers`, each played equally often.

    To them, those are words like any other.
    """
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
    familiarity, letters = _familiarity(words, frequencies), _worth_of_letters(words)
    appeal = np.exp(familiarity + letters)
    # Nobody has an opening word ready for each first letter: they play the first that comes to mind.
    as_opener = np.exp(familiarity if first_letter_given else familiarity + _OPENER_CARE * letters)

    # Of Random's methods, only random() is promised to give the same draws in every Python.
    def draw(among: Indices, odds: NDArray[np.float64]) -> int:
        reached = odds.take(among).cumsum()
        return int(among[reached.searchsorted(random.random() * reached[-1])])

    def game(answer: int) -> int:
        word = words[answer]
        wit = _SLOWEST_WIT * (_QUICKEST_WIT / _SLOWEST_WIT) ** random.random()
        fitting = unplayed = table.starting_with(word[0]) if first_letter_given else everyone
        open_places = set(range(len(word)))
        guess = draw(unplayed, as_opener)
        for rows in range(1, MAX_GUESSES + 1):
            if guess == answer:
                return rows
            patterns = values.take(table.terms[:, guess], axis=0).sum(axis=0, dtype=values.dtype)
            fitting = fitting[patterns.take(fitting) == patterns[answer]]
            unplayed = unplayed[unplayed != guess]
            open_places = {place for place in open_places if words[guess][place] != word[place]}
            has_idea = random.random() < wit * _recall(len(fitting), rows, len(open_places))
            guess = draw(fitting if has_idea else unplayed, appeal)
        return WORDLE_LOSS

    return [game(answer) for answer in answers]


def _recall(fitting: int, rows: int, open_places: int) -> float:
    """The chance of thinking of a word that fits, where 1 or more is a certainty.

    It is what keeps a long word from being easy: one row leaves few words that fit, and many places open.
    """
    return fitting * rows / (2 * math.sqrt(open_places)) if open_places else math.inf


def _familiarity(words: Sequence[str], frequencies: Mapping[str, float]) -> NDArray[np.float64]:
    """What each word's frequency adds to the logarithm of its odds of being played."""
    frequency = np.array([max(frequencies.get(word, 0), _LOWEST_FREQUENCY) for word in words])
    familiarity: NDArray[np.float64] = _FREQUENCY_WEIGHT * np.log(frequency)
    return familiarity


def _worth_of_letters(words: Sequence[str]) -> NDArray[np.float64]:
    """What each word's letters add to the logarithm of its odds of being played."""
    repeats = np.array([len(word) - len(set(word)) for word in words])
    words_with = Counter(letter for word in words for letter in set(word))
    common = np.array([fmean(words_with[letter] for letter in set(word)) for word in words])
    # In standard deviations, so that one weight suits every language and length.
    common = (common - common.mean()) / (common.std() or 1)
    worth: NDArray[np.float64] = _COMMON_LETTERS_WEIGHT * common + _REPEAT_WEIGHT * repeats
    return worth
