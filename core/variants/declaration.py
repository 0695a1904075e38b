"""All that the core must know of a variant with one secret word."""

from collections.abc import Callable
from dataclasses import dataclass

from core.rating.discipline import Discipline
from core.rules.hangman import HangmanSetup
from core.rules.wordle import GridSetup


@dataclass(frozen=True, slots=True, kw_only=True)
class Declaration:
    setup: type[GridSetup] | type[HangmanSetup]  # its rules, which make it a grid or a hangman
    discipline: Discipline  # the Rating that its daily game counts in
    lengths: range  # of the words drawn for a challenge or a free grid
    may_draw: Callable[[str], bool]  # which answers of those lengths
    daily_lengths: range
    may_be_daily: Callable[[str], bool]


def any_answer(word: str) -> bool:
    return True
