"""All that a grid's rows tell of its word, for a board that cannot show them all."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass

from core.rules.hangman import BLANK
from core.rules.wordle import Grid, Mark, best_marks


@dataclass(frozen=True, slots=True, repr=False)
class Knowledge:
    pattern: str  # the letters in place, such as `P_A__`
    to_place: str  # those found and not yet placed, sorted
    not_here: tuple[str, ...]  # for each empty place, the word's letters that it was found not to hold
    no_more: str  # the letters that were played more often than the word has them
    keys: Mapping[str, Mark]

    def count(self, letter: str) -> int:
        return (self.pattern + self.to_place).count(letter)


def knowledge_of(grid: Grid) -> Knowledge:
    found, placed = grid.uncovered
    no_more = {
        letter
        for row in grid.rows
        for letter, seen in zip(row.word, row.marks, strict=True)
        if seen is Mark.ABSENT and letter in found
    }
    to_place = Counter(found) - Counter(placed)
    may_be_anywhere = set(found) - no_more | set(to_place)
    not_here = (
        "".join(sorted({guess[place] for guess in grid.guesses} & may_be_anywhere)) * (shown == BLANK)
        for place, shown in enumerate(grid.pattern)
    )
    return Knowledge(
        grid.pattern,
        "".join(sorted(to_place.elements())),
        tuple(not_here),
        "".join(sorted(no_more)),
        best_marks(grid.rows),
    )
