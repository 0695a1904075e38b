"""What the ratings need to know of a puzzle. Its word is left out, so they cannot leak it."""

from dataclasses import dataclass
from datetime import date, timedelta
from typing import NamedTuple

from core.rules.variants import Variant


@dataclass(frozen=True, slots=True)
class RatedPuzzle:
    id: int
    variant: Variant
    number: int
    day: date  # the Monday, for a course
    size: int
    ghosts: tuple[int, ...] = ()  # their results on this word; a course has none
    typical: float = 1  # their mean on words of this size

    @property
    def last_day(self) -> date:
        """The puzzle's last day. It is rated when that day closes, and its entries age from then."""
        return self.day + timedelta(days=6 if self.variant is Variant.COURSE else 0)


class PastResult(NamedTuple):
    """A player's first result, with what a baseline needs to know of its puzzle."""

    day: date
    size: int
    typical: float
    result: int
