"""A game as it is kept: whose it is, where it is played, and its moves. The rules replay it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date
from enum import StrEnum, auto

from core.model.people import Room
from core.rules.course import Run
from core.rules.hangman import LIVES, Hangman
from core.rules.variants import DAILY_VARIANTS, Variant
from core.rules.wordle import Grid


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


@dataclass(frozen=True, slots=True)
class Game:
    variant: Variant
    player_id: int
    day: date
    answer: str = field(repr=False)
    opened_at: float
    id: int = 0
    puzzle_id: int | None = None
    attempt: int = 1
    room: Room | None = None  # set when the game is shared
    message_id: str | None = None
    hard: bool = False
    given: str = field(default="", repr=False)
    lives: int = LIVES
    level: str | None = None
    toughness: float | None = None
    outcome: Outcome | None = None
    moves: tuple[Move, ...] = ()
    hints: Mapping[int, Hints] = field(default_factory=dict)  # by player

    @property
    def is_daily(self) -> bool:
        return self.puzzle_id is not None and self.variant in DAILY_VARIANTS

    @property
    def movers(self) -> list[int]:
        return [move.player_id for move in self.moves]

    @property
    def moved_at(self) -> float:
        return self.moves[-1].at if self.moves else self.opened_at

    @property
    def grid(self) -> Grid:
        return Grid(self.answer, tuple(move.text for move in self.moves), self.hard)

    @property
    def hangman(self) -> Hangman:
        return Hangman(self.answer, tuple(move.text for move in self.moves), self.given, self.lives)

    @property
    def board(self) -> Grid | Hangman:
        return self.grid if self.variant is Variant.WORDLE else self.hangman

    @property
    def run(self) -> Run:
        return Run.replay(self.answer.split(), self.opened_at, ((move.text, move.at) for move in self.moves))

    @property
    def ran_out_of_time(self) -> bool:
        """For a game on a puzzle that is no longer running: the clock ended it, not a move."""
        if self.variant is Variant.COURSE:
            return self.run.legs[-1].abandoned
        return self.is_daily and self.outcome in (None, Outcome.ABANDONED)

    def hints_taken(self, player_id: int) -> int:
        return self.hints[player_id].taken if player_id in self.hints else 0

    def is_running(self, today: date) -> bool:
        """A daily game ends at midnight, even if its day has not been closed yet."""
        return self.outcome is None and not (self.is_daily and self.day != today)
