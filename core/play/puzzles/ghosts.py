"""Ghosts on the bot's own word lists."""

from functools import cache

from core.lexicon.lexicon import Lexicon
from core.play.words.solvers import word_lists
from core.rules.variants import Variant
from core.solver.hangman import ghosts as hangman_ghosts
from core.solver.wordle import ghosts as wordle_ghosts


class Ghosts:
    """For the two daily games. Calls block: make them from a worker thread."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._familiar = cache(lambda size: word_lists(lexicon, size).familiar)
        self.typical_result = cache(self._measure_typical_result)

    def results(self, variant: Variant, word: str, seed: int) -> list[int]:
        if variant is Variant.HANGMAN:
            return hangman_ghosts.ghost_results(word, self._lexicon.answers(len(word)), seed)
        # Nobody knows which words can be drawn, so a guess goes as readily to a plural or a conjugated form.
        return wordle_ghosts.ghost_results(word, self._familiar(len(word)), seed)

    def _measure_typical_result(self, variant: Variant, size: int) -> float:
        answers = self._lexicon.answers(size)
        if variant is Variant.HANGMAN:
            return hangman_ghosts.typical_result(answers)
        return wordle_ghosts.typical_result(answers, self._familiar(size))
