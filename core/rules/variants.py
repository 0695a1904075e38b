"""What can be played, and what every variant must be able to answer. Each has a file of its own."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import ClassVar, Generic, NamedTuple, Self, TypeVar

from core.rules.marks import Letterless
from core.rules.refusal import Refusal


class Variant(StrEnum):
    """A kind of game. The values are stored, exported and carried by buttons."""

    WORDLE = "wordle"
    FIRST_LETTER = "initiale"
    HANGMAN = "hangman"
    COURSE = "course"
    REVERSE_HANGMAN = "duel"


# The variants with one secret word, in the order in which screens list them. Each has a game every day.
DAILY_VARIANTS: tuple[Variant, ...] = tuple(
    each for each in Variant if each not in (Variant.COURSE, Variant.REVERSE_HANGMAN)
)


class Uncovered(NamedTuple):
    """The word's letters that are known, each as many times as it is known to be there."""

    found: str
    placed: str


class Board(ABC):
    """One secret word, and what has been played against it."""

    answer: str

    @property
    @abstractmethod
    def won(self) -> bool: ...

    @property
    @abstractmethod
    def tries_left(self) -> int: ...

    @property
    @abstractmethod
    def misses(self) -> tuple[str, ...]:
        """The moves that count against the player."""

    @property
    @abstractmethod
    def letterless(self) -> Letterless:
        """Rows of squares that give nothing of the word away."""

    @property
    @abstractmethod
    def uncovered(self) -> Uncovered: ...

    @property
    def over(self) -> bool:
        return self.won or self.tries_left == 0

    def as_move(self, attempt: str) -> str:
        """A folded attempt, as it is played and stored."""
        return attempt

    @abstractmethod
    def play(self, attempt: str, is_valid: Callable[[str], bool]) -> Self | Refusal: ...

    @abstractmethod
    def finds(self, movers: Sequence[int]) -> Counter[int]:
        """How much each player found, given who made each move."""


class Setup:
    """All that is fixed when a game starts. Each is a dataclass, stored as JSON under its field names."""

    variant: ClassVar[Variant]


B_co = TypeVar("B_co", bound=Board, covariant=True)


@dataclass(frozen=True)
class WordSetup(Setup, ABC, Generic[B_co]):
    results: ClassVar[tuple[int, int]]  # what it counts for in the ratings, from a flawless game to a loss
    word: str = field(repr=False)
    clue: str = field(default="", repr=False, kw_only=True)  # shown from the start, to a learner

    @abstractmethod
    def board(self, moves: tuple[str, ...]) -> B_co: ...

    def result(self, board: Board, hints: int) -> int:
        """The result that rankings count: lower is better.

        A hint is a miss, and an unfinished game a loss.
        """
        flawless, loss = self.results
        return min(loss, flawless + len(board.misses) + hints) if board.won else loss
