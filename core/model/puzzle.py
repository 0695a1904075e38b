"""The word of a day, or the words of a week."""

from dataclasses import dataclass, field
from datetime import date

from core.rules.difficulty import Tier, tier_of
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

    @property
    def tier(self) -> Tier | None:
        """The word's tier, for the daily word only: a tier supposes that nothing of the word is known."""
        return tier_of(self.score) if self.variant is Variant.WORDLE else None
