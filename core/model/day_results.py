"""A community's results on a daily game. They hold no letter, so anyone may see them."""

from dataclasses import dataclass

from core.rules.marks import Letterless
from core.rules.variants import Variant


@dataclass(frozen=True, slots=True)
class Finisher:
    name: str
    hints: int  # in a game that was won
    marks: Letterless


@dataclass(frozen=True, slots=True)
class Tie:
    """The players who have the same result."""

    result: int
    count: int
    finishers: tuple[Finisher, ...]  # in the order they finished. A very large community has only some


@dataclass(frozen=True, slots=True)
class DayResults:
    variant: Variant
    ties: tuple[Tie, ...]  # best first

    @property
    def count(self) -> int:
        return sum(tie.count for tie in self.ties)
