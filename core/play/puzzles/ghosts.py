"""Ghosts on the bot's own word lists."""

from functools import cache

from core.lexicon.lexicon import Lexicon
from core.lexicon.typical import shipped_result
from core.rules.variants import Variant
from core.rules.wordle import Grid
from core.solver.hangman import ghosts as hangman_ghosts
from core.solver.wordle import ghosts as wordle_ghosts
from core.variants.table import DECLARATIONS, GRIDS


class Ghosts:
    """Simulated players of the daily variants. Calls block: make them from a worker thread."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._vocabulary = cache(self._read_vocabulary)

    def results(self, variant: Variant, word: str, seed: int) -> list[int]:
        if variant not in GRIDS:
            return hangman_ghosts.ghost_results(word, self._lexicon.answers(len(word)), seed)
        known = self._vocabulary(len(word))
        given = _gives_first_letter(variant, word)
        return wordle_ghosts.ghost_results(word, known, seed, frequencies=known, first_letter_given=given)

    def typical_result(self, variant: Variant, size: int) -> float:
        """The ghosts' mean result on words of that size: the shipped figure, or else worked out now."""
        return shipped_result(variant, size) or self.mean_result(variant, size)

    def mean_result(self, variant: Variant, size: int) -> float:
        """Work out the ghosts' mean result on every answer of that size, which takes a second or so."""
        answers = self._lexicon.answers(size)
        if variant not in GRIDS:
            return hangman_ghosts.typical_result(answers)
        known = self._vocabulary(size)
        secrets = list(filter(DECLARATIONS[variant].may_be_daily, answers))
        given = _gives_first_letter(variant, secrets[0])
        return wordle_ghosts.typical_result(secrets, known, frequencies=known, first_letter_given=given)

    def _read_vocabulary(self, size: int) -> dict[str, float]:
        """The words that Wordle ghosts know, each with its frequency."""
        frequencies = self._lexicon.frequencies(size)
        known = wordle_ghosts.known_words(self._lexicon.answers(size), frequencies)
        return {word: frequencies.get(word, 0) for word in known - self._lexicon.offensive}


def _gives_first_letter(variant: Variant, word: str) -> bool:
    board = DECLARATIONS[variant].setup(word).board(())
    return isinstance(board, Grid) and bool(board.first)
