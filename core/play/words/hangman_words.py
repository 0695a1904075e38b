"""Everything that hangman asks of the word lists: a word to deal, advice, the hardest words."""

from collections.abc import Callable, Collection, Sequence
from functools import cache, cached_property
from random import Random

from core.lexicon.letter_model import load_letter_model
from core.lexicon.lexicon import Lexicon
from core.rules import hangman_levels
from core.rules.hangman_levels import Deal, Level, Record
from core.rules.hardest import HardWord, hardest
from core.solver.hangman.blind import BlindGuess, guess_blind
from core.solver.hangman.dictionary import Dictionary, LetterAdvice, secret_odds
from core.solver.hangman.letter_model import LetterModel
from core.solver.hangman.position import Position


class HangmanWords:
    """Hangman's dealing and solvers, on the bot's word lists.

    Each table is built on first use, which can take some tenths of a second, and then kept.
    """

    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._dictionary = cache(self._build_dictionary)
        self._hardest = cache(self._rank_hardest)

    def advise(self, position: Position) -> LetterAdvice:
        """The best next letter, from the words that fit or, when there is none, from the letter model."""
        return self._dictionary(len(position.pattern)).advise(position) or self.advise_blind(position)

    def advise_blind(self, position: Position) -> LetterAdvice:
        guess = self.guess_blind(position)
        return LetterAdvice((), guess.letter, guess.chance)

    def guess_blind(self, position: Position) -> BlindGuess:
        return guess_blind(self._letter_model, position)

    def hardest(self, length: int, with_wk: bool = False, top: int = 10) -> list[HardWord]:
        return self._hardest(length, with_wk)[:top]

    def deal(
        self, level: Level, record: Record, used: Sequence[str], avoid: Collection[str], rng: Random
    ) -> Deal:
        ladder = self._facile_ladder if level is Level.FACILE else self._ladder
        return hangman_levels.deal(ladder, level, record, used, avoid, rng)

    @cached_property
    def _letter_model(self) -> LetterModel:
        return load_letter_model()

    @cached_property
    def _ladder(self) -> list[str]:
        return self._ladder_of(hangman_levels.LENGTHS, self._lexicon.answers)

    @cached_property
    def _facile_ladder(self) -> list[str]:
        return self._ladder_of(hangman_levels.FACILE_LENGTHS, self._lexicon.learned_early)

    def _ladder_of(self, lengths: range, words: Callable[[int], Sequence[str]]) -> list[str]:
        pool: dict[str, float] = {}
        for length in lengths:
            frequencies = self._lexicon.frequencies(length)
            pool |= {word: frequencies.get(word, 0) for word in words(length)}
        return hangman_levels.ladder_of(pool)

    def _build_dictionary(self, length: int) -> Dictionary:
        lexicon = self._lexicon
        frequencies, answers = lexicon.frequencies(length), set(lexicon.answers(length))
        commonest = sorted(lexicon.valid(length), key=lambda word: -frequencies.get(word, -1))
        odds = {word: secret_odds(frequencies.get(word, 0), word in answers) for word in commonest}
        return Dictionary(odds, unlisted=lexicon.offensive)

    def _rank_hardest(self, length: int, with_wk: bool) -> list[HardWord]:
        dropped = self._lexicon.first_names | self._lexicon.offensive
        return hardest(self._lexicon.frequencies(length), dropped, with_wk)
