"""Ghosts: simulated ordinary players, who stand in for a crowd when few people have played a word.

People do not filter a dictionary. They try vowels and common letters in an order of their own, and now and
then a word that fits comes to mind, the more readily as the pattern fills. They follow it until it fails.
"""

import math
from collections.abc import Sequence
from random import Random
from statistics import fmean

import numpy as np
from numpy.typing import NDArray

from core.rules.difficulty import LETTER_PERCENT
from core.rules.hangman import HANGMAN_FLAWLESS, LIVES
from core.rules.letters import ALPHABET

GHOSTS = 200

_VOWEL_APPEAL = 2.0  # people open with vowels more than their frequency warrants
_HABIT_SPREAD = 0.5  # how far one player's order of letters strays from the common one
_WIT = (0.6, 1.8)  # from the slowest ghost to the quickest at thinking of a word
_TYPICAL_WORDS = 600
_TYPICAL_GAMES = 3000


def ghost_results(word: str, pool: Sequence[str], seed: int) -> list[int]:
    """The results of 200 ghosts on `word`. They know it, and `pool`: the answers of its length."""
    known = sorted({*pool, word})
    return _results(known.index(word), known, _letter_places(known), GHOSTS, Random(seed))


def typical_result(pool: Sequence[str]) -> float:
    """The ghosts' mean result over the words of `pool`, estimated on an even sample of a large one."""
    known = sorted(set(pool))
    if not known:
        raise ValueError("the pool is empty")
    table, rng = _letter_places(known), Random(0)
    sample = range(0, len(known), math.ceil(len(known) / _TYPICAL_WORDS))
    games = _TYPICAL_GAMES // len(sample)
    return fmean(fmean(_results(secret, known, table, games, rng)) for secret in sample)


def _letter_places(words: list[str]) -> NDArray[np.uint32]:
    """A row for each letter and a column for each word; bit n is set if the letter stands at place n."""
    table = np.zeros((len(ALPHABET), len(words)), np.uint32)
    for place, letters in enumerate(zip(*words, strict=True)):
        table[[ALPHABET.index(letter) for letter in letters], np.arange(len(words))] |= 1 << place
    return table


def _results(secret: int, known: list[str], table: NDArray[np.uint32], games: int, rng: Random) -> list[int]:
    # For each word, the letters (as bits) that it places unlike the secret. Playing one rules it out.
    telling = (1 << np.arange(len(ALPHABET))) @ (table != table[:, [secret]])
    return [HANGMAN_FLAWLESS + _misses(known[secret], known, telling, rng) for _ in range(games)]


def _misses(word: str, known: list[str], telling: NDArray[np.int64], rng: Random) -> int:
    habit = sorted(ALPHABET, key=lambda letter: -_appeal(letter) * rng.lognormvariate(0, _HABIT_SPREAD))
    wit = rng.uniform(*_WIT)
    played = shown = misses = 0
    idea: int | None = None
    while shown < len(word) and misses < LIVES:
        if idea is not None and telling[idea] & played:
            idea = None
        if idea is None and rng.random() < wit * (shown / len(word)) ** 2:
            fitting = np.flatnonzero(telling & played == 0)
            idea = int(fitting[rng.randrange(len(fitting))])
        letter = next(letter for letter in habit if idea is None or letter in known[idea])
        habit.remove(letter)
        played |= 1 << ALPHABET.index(letter)
        shown += word.count(letter)
        misses += letter not in word
    return misses


def _appeal(letter: str) -> float:
    return LETTER_PERCENT[letter] * (_VOWEL_APPEAL if letter in "AEIO" else 1)
