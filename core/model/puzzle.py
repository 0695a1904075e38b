"""The word of a day, or the words of a week."""

from dataclasses import dataclass, field
from datetime import date

from core.rules.variants import Variant


@dataclass(frozen=True, slots=True)
class Puzzle:
    id: int
    variant: Variant
    day: date
    number: int
    word: str = field(repr=False)
    score: int = field(repr=False)
    feast: str | None = field(repr=False)
    has_ghosts: bool
