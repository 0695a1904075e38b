"""The game to show after a request, and what the player must be told about how it came to be that one."""

from dataclasses import dataclass, field
from enum import Enum, auto

from core.model.game import WordGame
from core.rules.refusal import Refusal


class Event(Enum):
    MOVE_PLAYED = auto()
    MIDNIGHT_PASSED = auto()
    MOVE_AFTER_MIDNIGHT = auto()  # the move was meant for yesterday's word, and was not played
    ALREADY_FINISHED = auto()
    OTHER_GAME_RUNNING = auto()
    IDLE_GAME_REPLACED = auto()


@dataclass(frozen=True, slots=True)
class Shown:
    game: WordGame
    event: Event | Refusal | None = None  # a refusal is that of a new game's first move
    previous: WordGame | None = None  # the game that this one takes the place of
    unplayed: str = field(default="", repr=False)  # a move that midnight overtook


@dataclass(frozen=True, slots=True)
class Refused:
    """A move that left this game as it was."""

    game: WordGame
    refusal: Refusal
    attempt: str = field(repr=False)


Response = Shown | Refused | Refusal
