"""The solver that knows the words: it keeps those that fit, and plays the letter most likely to be there."""

from collections.abc import Container, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import overload

import numpy as np
from numpy.typing import NDArray

from core.rules.hangman import BLANK
from core.rules.letters import ALPHABET
from core.solver.hangman.position import Position

_UNSEEN_ODDS = 0.002
_ANSWER_ODDS = 2
_HALF = len(ALPHABET) // 2


@dataclass(frozen=True, slots=True)
class LetterAdvice:
    words: Sequence[str]  # those that fit, commonest first; none when the letter model had to answer
    letter: str
    chance: float  # that the word holds it

    @property
    def from_letter_model(self) -> bool:
        return not self.words


def secret_odds(frequency: float, is_answer: bool) -> float:
    """A word's weight as a secret. Frequency levels off: MAISON is hardly likelier than CASTOR."""
    return _UNSEEN_ODDS + frequency / (frequency + 1) + _ANSWER_ODDS * is_answer


class Dictionary:
    """Words of one length in the order to list them, each with the odds that it is chosen as a secret.

    `unlisted` words weigh on the choice of a letter, since a game played elsewhere may hide one. But they are
    never shown, and never spelled out: the letter advised is always in a word that is shown.
    """

    def __init__(self, odds: Mapping[str, float], unlisted: Container[str] = ()) -> None:
        self._words = np.array(list(odds), np.bytes_)
        self._odds = np.fromiter(odds.values(), np.float64)
        self._listed = np.fromiter((word not in unlisted for word in odds), np.bool_)
        self._by_place = self._words.view(np.uint8).reshape(len(odds), self._words.itemsize).T.copy()
        self._letter_sets = np.bitwise_or.reduce(1 << (self._by_place.astype(np.int32) - ord("A")))
        self._bits = (np.arange(1 << _HALF)[:, None] >> np.arange(_HALF) & 1).astype(np.float32)

    def advise(self, position: Position) -> LetterAdvice | None:
        """The best letter and the words that fit. None when no word that may be listed fits."""
        if not position.is_open:
            raise ValueError("there is no letter left to guess")
        if not len(self._words):
            return None
        fitting = self._fitting(position)
        listed = fitting[self._listed[fitting]]
        if not len(listed):
            return None
        chances = self._chances(fitting)
        in_listed = int(np.bitwise_or.reduce(self._letter_sets[listed]))
        useful = (letter for letter in position.untried if in_listed & _letter_set(letter))
        best = max(useful, key=chances.__getitem__)
        return LetterAdvice(_Words(self._words, listed), best, chances[best])

    def _fitting(self, position: Position) -> NDArray[np.intp]:
        fits = self._letter_sets & _letter_set(position.missed) == 0
        for letters, known in zip(self._by_place, position.pattern, strict=True):
            if known != BLANK:
                fits &= letters == ord(known)
        fitting = np.flatnonzero(fits)
        # A letter that was found cannot also hide in a blank.
        blanks = [place for place, known in enumerate(position.pattern) if known == BLANK]
        for letter in set(position.pattern) - {BLANK}:
            fitting = fitting[(self._by_place.take(fitting, axis=1)[blanks] != ord(letter)).all(axis=0)]
        for word in position.wrong_words:
            fitting = fitting[self._words[fitting] != word.encode()]
        return fitting

    def _chances(self, fitting: NDArray[np.intp]) -> dict[str, float]:
        sets, odds = self._letter_sets[fitting], self._odds[fitting]
        # Summing by each half of the alphabet takes two passes over the words, where letters would take 26.
        halves = (np.bincount(half, odds, 1 << _HALF) for half in (sets & (1 << _HALF) - 1, sets >> _HALF))
        sums = np.concatenate([half.astype(np.float32) @ self._bits for half in halves])
        # Rounded, so that letters that are equally likely stay so whatever the order of the additions.
        return dict(zip(ALPHABET, (sums / odds.sum()).round(4).tolist(), strict=True))


class _Words(Sequence[str]):
    """A list of words decoded on demand: an empty pattern fits up to 70,000, of which a caller shows ten."""

    def __init__(self, words: NDArray[np.bytes_], chosen: NDArray[np.intp]) -> None:
        self._words, self._chosen = words, chosen

    def __len__(self) -> int:
        return len(self._chosen)

    def __iter__(self) -> Iterator[str]:
        return iter(self[:])

    @overload
    def __getitem__(self, index: int) -> str: ...
    @overload
    def __getitem__(self, index: slice) -> tuple[str, ...]: ...
    def __getitem__(self, index: int | slice) -> str | tuple[str, ...]:
        if isinstance(index, slice):
            return tuple(self._words[self._chosen[index]].astype(str).tolist())
        return str(self._words[self._chosen[index]], "ascii")


def _letter_set(letters: str) -> int:
    return sum(1 << ALPHABET.index(letter) for letter in set(letters))
