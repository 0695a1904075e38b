"""Where a player stands in one discipline, and the numbers behind it."""

from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from core.rating.departures import LISTED_FROM, PROVISIONAL_UNTIL
from core.rating.observed import Observed
from core.rating.ranks import Rank
from core.rules.variants import Variant


@dataclass(frozen=True, slots=True)
class Standing:
    player: int
    rating: float
    skill: float | None
    rank: Rank | None
    games: int
    last_played: date  # the last day of their latest rated puzzle

    @property
    def listed(self) -> bool:
        return self.games >= LISTED_FROM

    @property
    def provisional(self) -> bool:
        return self.games < PROVISIONAL_UNTIL


class Point(NamedTuple):
    day: date
    rating: float


@dataclass(frozen=True, slots=True)
class PortfolioEntry:
    variant: Variant
    number: int
    day: date
    result: int  # of a repeated run, with its handicap
    percentile: float
    observed: Observed
    decay: float
    value: float  # percentile × weight × decay
    mass: float  # its part of the divisor, close to weight × decay

    @property
    def weight(self) -> float:
        return self.observed.weight


@dataclass(frozen=True, slots=True)
class Portfolio:
    """The entries that make up one score of a player's Rating.

    `score` is (`total` + `prior_total`) / (`mass` + `prior_mass`).
    """

    entries: tuple[PortfolioEntry, ...]  # newest first
    total: float
    mass: float
    prior_total: float
    prior_mass: float
    score: float


@dataclass(frozen=True, slots=True)
class Explanation:
    day: date  # ages are counted at this day
    first: Portfolio
    best: Portfolio
    rating: float
