"""How hard a grid's word is to find: the guesses that it takes, by ghosts and by the people who played it."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum, auto
from statistics import fmean

from core.rules.wordle import WORDLE_LOSS

# The ghosts miss people's mean by about 0.28 guess, as the mean of twelve people would.
GHOSTS_COUNT_AS = 12
GRADE_CUTS = (3.2, 3.8, 4.4)  # guesses


class Grade(IntEnum):
    EASY = auto()
    MIDDLING = auto()
    HARD = auto()
    VERY_HARD = auto()


@dataclass(frozen=True, slots=True)
class Effort:
    guesses: float  # on average, a loss being 7

    @property
    def grade(self) -> Grade:
        # Rounded as it is shown, so that one figure never has two grades.
        return Grade(1 + bisect_right(GRADE_CUTS, round(self.guesses, 1)))


def effort_of(ghosts: Sequence[int], people: Sequence[int]) -> Effort:
    """From their results. The ghosts' part fades as people play."""
    total = GHOSTS_COUNT_AS * fmean(ghosts) + sum(min(result, WORDLE_LOSS) for result in people)
    return Effort(total / (GHOSTS_COUNT_AS + len(people)))
