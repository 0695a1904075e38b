"""A Wordle whose first letter is given, and starts every guess."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Self

from core.rules.letters import is_word
from core.rules.refusal import Reason, Refusal
from core.rules.variants import Variant
from core.rules.wordle import Grid, GridSetup


class FirstLetterGrid(Grid):
    @property
    def first(self) -> str:
        return self.answer[0]

    @property
    def reminder(self) -> str:
        """The letters in place are shown, and not enforced."""
        return self.pattern

    def play(self, word: str, is_valid: Callable[[str], bool]) -> Self | Refusal:
        if not self.over and is_word(word) and not word.startswith(self.first):
            return Refusal(Reason.WRONG_FIRST_LETTER, self.first)
        return super().play(word, is_valid)


@dataclass(frozen=True)
class FirstLetterSetup(GridSetup):
    variant = Variant.FIRST_LETTER

    def board(self, moves: tuple[str, ...]) -> Grid:
        return FirstLetterGrid(self.word, moves, self.hard, self.tries)
