"""The one thing that an announcement tells of yesterday's daily word. It holds no letter."""

from dataclasses import dataclass
from enum import StrEnum, auto


class Plot(StrEnum):
    """A kind of story, the rarest first."""

    LEAD = auto()  # the month's race has a new leader
    RECORD = auto()  # a regular's best result ever; the number is their guesses
    RUN = auto()  # the number is the days in a row on which they found the word
    FIRST_WIN = auto()
    TRAP = auto()  # the number is the players who were one letter short, at the same place
    RESCUE = auto()  # found at the last guess
    TWINS = auto()  # two grids with the very same colours
    ALL_FOUND = auto()  # the number is the players
    BEST = auto()  # the number is their guesses
    EARLIEST = auto()


@dataclass(frozen=True, slots=True)
class Story:
    plot: Plot
    names: tuple[str, ...] = ()  # of those whom it praises
    number: int = 0
