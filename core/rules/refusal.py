"""Why a move or a request was not played. A refusal never costs anything."""

from dataclasses import dataclass, field
from enum import Enum, auto


class Reason(Enum):
    GAME_OVER = auto()
    NOT_LETTERS = auto()
    WRONG_LENGTH = auto()  # number: the length expected
    UNKNOWN_WORD = auto()
    ALREADY_TRIED = auto()
    DOES_NOT_FIT = auto()  # subject: a word that the hangman's letters rule out
    HARD_MODE_PLACE = auto()  # subject: the letter; number: its place, from 1
    HARD_MODE_LETTER = auto()  # subject: the letter; number: how many of it are known
    PLACE_OUT_OF_RANGE = auto()  # number: the place
    PLACE_TAKEN = auto()  # subject: the letter that stands there; number: the place
    PLACES_NEEDED = auto()  # subject: the letter, whose places the answer did not give
    OTHER_LETTER = auto()  # subject: a letter that was not asked for; number: its place
    UNREADABLE_ANSWER = auto()
    NOTHING_TO_UNDO = auto()
    DAY_OVER = auto()
    NO_SUCH_GAME = auto()
    NOT_YOUR_GAME = auto()
    STALE_BUTTON = auto()
    OTHERS_FIRST = auto()  # subject: the move; number: the seconds to wait if nobody else plays
    WITHHELD_WORD = auto()
    REMOVED = auto()
    MAY_NOT_STOP = auto()  # number: idle minutes after which anyone may
    RATED_GAME_RUNNING = auto()  # subject: its variant, which the chat replaces with its command
    ENOUGH_FOR_TODAY = auto()  # number: free games a day
    NO_HINT = auto()  # subject: the variant
    HINT_TOO_EARLY = auto()
    SOLVER_BUSY = auto()
    NO_SUCH_COURSE = auto()  # number: the latest course
    ONE_RUN_A_DAY = auto()
    PUZZLE_SPENT = auto()
    TOO_MANY_CODES = auto()
    UNKNOWN_CODE = auto()
    SAME_PLATFORM = auto()
    WORD_STILL_TO_FIND = auto()  # number: its day's
    NOT_PAST_YET = auto()  # number: the latest day in the archives
    WRONG_FIRST_LETTER = auto()  # subject: the right one
    CHALLENGE_WORD_COUNT = auto()
    CHALLENGE_DURATION = auto()
    DRAWN_WORD_LENGTH = auto()
    TOO_MANY_OPEN_CHALLENGES = auto()
    ENOUGH_CHALLENGES_TODAY = auto()
    CHALLENGE_DRAFT_GONE = auto()
    CANNOT_BECOME_CHALLENGE = auto()
    NO_SUCH_CHALLENGE = auto()
    TOO_MANY_WRONG_CHALLENGE_CODES = auto()
    CHALLENGE_FULL = auto()
    MAY_NOT_CLOSE_CHALLENGE = auto()
    CHALLENGE_STILL_OPEN = auto()
    NOT_YOUR_CHALLENGE = auto()


@dataclass(frozen=True, slots=True)
class Refusal:
    reason: Reason
    subject: str = field(default="", repr=False)  # it may be a secret word
    number: int = 0
