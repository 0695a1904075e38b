"""Colour patterns in bulk, without a guess × answer matrix.

A pattern is a number in base 3, with one digit a square. The digits under one letter of the guess
depend only on where that letter stands in the guess and in the answer, repeats included. So a
pattern is a sum of *terms*, one for each distinct letter of the guess, and a whole lexicon has only
some hundreds of different terms: (letter, its places).
"""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from core.rules.letters import ALPHABET
from core.rules.wordle import Mark, Row

# Ten squares make 3¹⁰ patterns, the most that 16 bits hold.
LENGTHS = range(4, 11)

Indices = NDArray[np.intp]
Codes = NDArray[np.unsignedinteger[Any]]


def encode(marks: Sequence[Mark]) -> int:
    return sum(int(seen) * 3**place for place, seen in enumerate(marks))


def decode(pattern: int, length: int) -> tuple[Mark, ...]:
    return tuple(Mark(pattern // 3**place % 3) for place in range(length))


class WordTable:
    """Words of one length, known by their index, ready to be marked against each other."""

    def __init__(self, words: Sequence[str]) -> None:
        self.words = tuple(words)
        self.length = len(self.words[0])
        self.win = encode([Mark.PLACED] * self.length)
        self._letters = _letters(self.words)
        self._places = _places(self._letters)

        everyone = np.arange(len(self.words))
        keys = np.zeros(self._letters.shape, np.intp)
        for place, letter in enumerate(self._letters):
            places = self._places[letter, everyone]
            # A repeated letter has its term at its first place. Key 0 is the term that adds nothing.
            repeated = places & ((1 << place) - 1) != 0
            keys[place] = np.where(repeated, 0, letter.astype(np.intp) << self.length | places)
        used = np.bincount(keys.ravel()) > 0
        self.terms = (np.cumsum(used) - 1).astype(np.uint16)[keys]  # place × word
        self._term_letters, term_places = np.divmod(np.flatnonzero(used), 1 << self.length)
        shapes, shape_of_term = np.unique(term_places, return_inverse=True)
        self._term_values = _term_values(shapes, self.length)[shape_of_term]

    def against(self, answers: Indices) -> Codes:
        """The value of each term against each of these words: term × answer."""
        places = self._places[:, answers]
        values = np.empty((len(self._term_letters), len(answers)), self._term_values.dtype)
        for letter in range(len(ALPHABET)):
            terms = self._term_letters == letter
            values[terms] = self._term_values[terms].take(places[letter], axis=1)
        return values

    def patterns(self, values: Codes, guesses: Indices) -> Codes:
        """Sums the result of `against` into patterns: guess × answer."""
        first, *others = self.terms.take(guesses, axis=1)
        patterns: Codes = values.take(first, axis=0)
        for terms in others:
            patterns += values.take(terms, axis=0)
        return patterns

    def patterns_of(self, guess: str, answers: Indices) -> Codes:
        """The patterns of one guess, which need not be in the table."""
        places: Counter[int] = Counter()
        for place, letter in enumerate(map(ALPHABET.index, guess)):
            places[letter] += 1 << place
        patterns = np.zeros(len(answers), self._term_values.dtype)
        for letter, shape in places.items():
            patterns += _values_of_shape(shape, self.length).take(self._places[letter].take(answers))
        return patterns

    def fitting(self, words: Indices, rows: Sequence[Row]) -> Indices:
        """The words that could be the answer."""
        for row in rows:
            words = words[self.patterns_of(row.word, words) == encode(row.marks)]
        return words

    def starting_with(self, letter: str) -> Indices:
        return np.flatnonzero(self._letters[0] == ALPHABET.index(letter))

    def hard_mode_allows(self, words: Indices, guess: str, pattern: int) -> Indices:
        """The words that may still be played after this row."""
        revealed: Counter[int] = Counter()
        for place, letter in enumerate(map(ALPHABET.index, guess)):
            pattern, seen = divmod(pattern, 3)
            if seen == Mark.PLACED:
                words = words[self._letters[place].take(words) == letter]
            if seen != Mark.ABSENT:
                revealed[letter] += 1
        for letter, count in revealed.items():
            words = words[np.bitwise_count(self._places[letter].take(words)) >= count]
        return words


def _letters(words: Sequence[str]) -> NDArray[np.uint8]:
    """The words' letters as numbers, with A as 0: place × word."""
    text = np.frombuffer("".join(words).encode("ascii"), np.uint8)
    return np.ascontiguousarray(text.reshape(len(words), -1).T) - np.uint8(ord("A"))


def _places(letters: NDArray[np.uint8]) -> NDArray[np.uint16]:
    """Where each letter stands in each word, one bit a place: letter × word."""
    everyone = np.arange(letters.shape[1])
    places = np.zeros((len(ALPHABET), len(everyone)), np.uint16)
    for place, letter in enumerate(letters):
        places[letter, everyone] |= 1 << place
    return places


@cache
def _values_of_shape(in_guess: int, length: int) -> Codes:
    values: Codes = _term_values(np.array([in_guess]), length)[0]
    return values


def _term_values(in_guess: NDArray[np.integer[Any]], length: int) -> Codes:
    """What one letter adds to a pattern: its places in the guess × every set of places in the answer."""
    guess = in_guess.astype(np.int32)[:, None]
    answer = np.arange(1 << length, dtype=np.int32)
    placed, unplaced = guess & answer, guess & ~answer
    spare = np.bitwise_count(answer & ~guess).astype(np.int32)
    values = np.zeros_like(placed)
    for place in range(length):
        elsewhere = (unplaced >> place & 1) * (spare > 0)
        spare -= elsewhere
        values += (2 * (placed >> place & 1) + elsewhere) * 3**place
    return values.astype(np.min_scalar_type(3**length))
