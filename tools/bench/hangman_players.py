"""Simulated hangman players of several styles and strengths, to calibrate the levels against."""

from dataclasses import dataclass
from enum import StrEnum
from random import Random

from core.lexicon.lexicon import Lexicon
from core.rules.difficulty import LETTER_PERCENT
from core.rules.hangman import BLANK, FREQUENCY_ORDER
from core.rules.hangman_levels import LENGTHS
from core.solver.hangman.dictionary import Dictionary
from core.solver.hangman.position import Position

_RECOGNISED_FROM = 0.6  # the share of a word that must show before it comes to mind unasked
_GUESSED_FROM = 0.3


class Style(StrEnum):
    ORDER = "order"  # plays letters by frequency, until it recognises the word
    GUESSER = "guesser"  # thinks of any word that fits, and plays one of its letters or all of it
    DEDUCER = "deducer"  # plays the letter that most of the words that fit hold


@dataclass(frozen=True)
class Profile:
    style: Style
    vocabulary: float  # the share of the answers that it knows, commonest first
    slips: float  # the share of moves on which it plays a letter on a whim

    def __str__(self) -> str:
        return f"{self.style}, knows {self.vocabulary:.0%}, slips {self.slips:.0%}"


class Player:
    def __init__(self, profile: Profile, lexicon: Lexicon, rng: Random) -> None:
        self._profile, self._rng = profile, rng
        self._known = {length: _vocabulary(lexicon, length, profile.vocabulary) for length in LENGTHS}

    def choose(self, position: Position) -> str:
        rng, untried = self._rng, position.untried
        if rng.random() < self._profile.slips:
            return rng.choices(untried, [LETTER_PERCENT[letter] ** 0.5 for letter in untried])[0]
        return self._from_memory(position) or min(untried, key=FREQUENCY_ORDER.index)

    def _from_memory(self, position: Position) -> str | None:
        style, length = self._profile.style, len(position.pattern)
        shown = 1 - position.pattern.count(BLANK) / length
        if shown < {Style.ORDER: _RECOGNISED_FROM, Style.GUESSER: _GUESSED_FROM, Style.DEDUCER: 0}[style]:
            return None
        if (advice := self._known[length].advise(position)) is None:
            return None
        if style is not Style.GUESSER:
            return advice.letter
        word = self._rng.choice(advice.words)
        if shown >= _RECOGNISED_FROM:
            return word
        return self._rng.choice([letter for letter in position.untried if letter in word])


def _vocabulary(lexicon: Lexicon, length: int, share: float) -> Dictionary:
    frequencies = lexicon.frequencies(length)
    commonest = sorted(lexicon.answers(length), key=lambda word: -frequencies.get(word, 0))
    return Dictionary(dict.fromkeys(commonest[: round(share * len(commonest))], 1))
