"""What a challenge may be, and why a request about one is turned down."""

from dataclasses import dataclass, field
from enum import Enum, auto

HOUR, DAY = 3600, 86400

MOST_WORDS = 20
WORD_LENGTHS = range(4, 13)
USUAL_SECONDS, LONGEST_SECONDS = DAY, 14 * DAY
MOST_OPEN = 10  # for one author
# Draws avoid the day's words, so drawing a whole pool would find them by elimination.
MOST_A_DAY = 20
MOST_ENTRANTS = 500
DAYS_KEPT = 90  # after it closes
DRAFT_SECONDS = HOUR
WRONG_CODES_AN_HOUR = 10


class Obstacle(Enum):
    WORD_COUNT = auto()
    DURATION = auto()
    DRAWN_LENGTH = auto()
    NOT_LETTERS = auto()  # with the word
    WORD_LENGTH = auto()  # with the word
    NEVER_SUGGESTED = auto()  # with the word
    TOO_MANY_OPEN = auto()
    ENOUGH_FOR_TODAY = auto()
    DRAFT_GONE = auto()
    CANNOT_REPLAY = auto()
    UNKNOWN_CODE = auto()
    TOO_MANY_WRONG_CODES = auto()
    FULL = auto()
    MAY_NOT_CLOSE = auto()
    STILL_OPEN = auto()
    AUTHOR_ONLY = auto()


@dataclass(frozen=True, slots=True)
class Declined:
    obstacle: Obstacle
    word: str = field(default="", repr=False)
