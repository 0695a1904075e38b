"""How hard a puzzle turned out to be, from its indices. An index is a result over its player's baseline."""

from bisect import bisect_right
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from statistics import fmean, median, quantiles

from core.rating.departures import DEPARTURES, Departures
from core.rating.puzzle import RatedPuzzle
from core.rating.skill import difficulty_weight
from core.rules.variants import Variant

LARGEST_INDEX = 5
COURSE_DIFFICULTY_FROM = 5  # indices
QUARTILES_FROM = 20  # indices
LABEL_CUTS = (0.75, 0.90, 1.10, 1.25, 1.45)


class Label(StrEnum):
    TRES_FACILE = "Très facile"
    FACILE = "Facile"
    MOYEN = "Moyen"
    EXIGEANT = "Exigeant"
    DIFFICILE = "Difficile"
    TRES_DIFFICILE = "Très difficile"


@dataclass(frozen=True, slots=True)
class Observed:
    difficulty: float
    samples: int  # the ghosts' included
    p25: float | None = None
    p75: float | None = None

    @property
    def label(self) -> Label:
        return tuple(Label)[bisect_right(LABEL_CUTS, self.difficulty)]

    @property
    def weight(self) -> float:
        return difficulty_weight(self.difficulty, self.samples)


def observe(puzzle: RatedPuzzle, indices: Iterable[float], departures: Departures = DEPARTURES) -> Observed:
    players = [index for index in indices if index <= LARGEST_INDEX]
    ghosts = [result / puzzle.typical for result in puzzle.ghosts]
    samples = players + ([fmean(ghosts)] * departures.ghost_samples if ghosts else [])
    if puzzle.variant is Variant.COURSE:
        difficulty = median(samples) if len(samples) >= COURSE_DIFFICULTY_FROM else 1
    else:
        difficulty = fmean(samples) if samples else 1
    spread = players if len(players) >= QUARTILES_FROM else ghosts
    if len(spread) < 2:
        return Observed(difficulty, len(samples))
    p25, _, p75 = quantiles(spread, method="inclusive")
    return Observed(difficulty, len(samples), p25, p75)
