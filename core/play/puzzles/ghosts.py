"""Ghosts on the bot's own word lists."""

from functools import cache

from core.lexicon.lexicon import Lexicon
from core.rules import first_letter
from core.rules.variants import Variant
from core.solver.hangman import ghosts as hangman_ghosts
from core.solver.wordle import ghosts as wordle_ghosts


class Ghosts:
    """For the daily variants. Calls block: make them from a worker thread."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._vocabulary = cache(self._read_vocabulary)

    def results(self, variant: Variant, word: str, seed: int) -> list[int]:
        if variant is Variant.HANGMAN:
            return hangman_ghosts.ghost_results(word, self._lexicon.answers(len(word)), seed)
        known = self._vocabulary(len(word))
        given = variant is Variant.FIRST_LETTER
        return wordle_ghosts.ghost_results(word, known, seed, frequencies=known, first_letter_given=given)

    def mean_result(self, variant: Variant, size: int) -> float:
        """It takes a second or so, which is why the bot reads it from the lexicon's data."""
        answers = self._lexicon.answers(size)
        if variant is Variant.HANGMAN:
            return hangman_ghosts.typical_result(answers)
        known = self._vocabulary(size)
        given = variant is Variant.FIRST_LETTER
        secrets = first_letter.drawable(answers) if given else answers
        return wordle_ghosts.typical_result(secrets, known, frequencies=known, first_letter_given=given)

    def _read_vocabulary(self, size: int) -> dict[str, float]:
        """The words that Wordle ghosts know, each with its frequency."""
        frequencies = self._lexicon.frequencies(size)
        known = wordle_ghosts.known_words(self._lexicon.answers(size), frequencies)
        return {word: frequencies.get(word, 0) for word in known - self._lexicon.offensive}
