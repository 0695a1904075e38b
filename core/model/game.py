"""A game as it is kept: what is played, on what terms, and its moves. The rules replay it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date
from enum import StrEnum, auto
from typing import Any, Generic, TypeVar

from core.model.people import Room
from core.rules.course import CourseSetup, Run
from core.rules.variants import B_co, Board, Setup, Variant, WordSetup

S_co = TypeVar("S_co", bound=Setup, covariant=True)


class Mode(StrEnum):
    """On what terms a game is played. `core/play/games/modes` has a file for each."""

    DAILY = auto()
    WEEKLY = auto()
    FREE = auto()
    SHARED = auto()
    ARCHIVE = auto()
    CHALLENGE = auto()
    TRAINING = auto()


class Outcome(StrEnum):
    WON = auto()
    LOST = auto()
    ABANDONED = auto()


@dataclass(frozen=True, slots=True)
class Move:
    player_id: int
    text: str = field(repr=False)
    at: float


@dataclass(frozen=True, slots=True)
class Hints:
    taken: int
    after_move: int


@dataclass(frozen=True)
class Game(Generic[S_co]):
    setup: S_co
    mode: Mode
    player_id: int  # in a shared game, who started it
    day: date  # the player's, when it started
    opened_at: float
    id: int = 0
    puzzle_id: int | None = None
    attempt: int = 1
    puzzle_day: date | None = None
    deadline: float | None = None  # of its challenge, or of a rated game that has been started
    is_extended: bool = False  # its deadline has had the half-hour for late players
    room: Room | None = None  # of a shared game
    message_id: str | None = None  # the one message that shows it there
    outcome: Outcome | None = None
    moves: tuple[Move, ...] = ()
    hints: Mapping[int, Hints] = field(default_factory=dict)  # by player

    @property
    def variant(self) -> Variant:
        return self.setup.variant

    @property
    def movers(self) -> list[int]:
        return [move.player_id for move in self.moves]

    @property
    def moved_at(self) -> float:
        return self.moves[-1].at if self.moves else self.opened_at

    @property
    def answer(self: "WordGame") -> str:
        return self.setup.word

    @property
    def board(self: "Game[WordSetup[B_co]]") -> B_co:
        return self.setup.board(tuple(move.text for move in self.moves))

    @property
    def result(self: "WordGame") -> int:
        """The game's result, as rankings count it. Lower is better."""
        return self.setup.result(self.board, self.hints_taken(self.player_id))

    @property
    def run(self: "Game[CourseSetup]") -> Run:
        return Run.replay(self.setup.words, self.opened_at, ((move.text, move.at) for move in self.moves))

    def hints_taken(self, player_id: int) -> int:
        return self.hints[player_id].taken if player_id in self.hints else 0


AnyGame = Game[Any]
WordGame = Game[WordSetup[Board]]
