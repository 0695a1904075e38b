"""When and where the bot starts a community's rounds."""

from dataclasses import dataclass
from enum import StrEnum, auto

from core.model.game import AnyGame
from core.model.people import Room

NOBODY = 0  # the id of the player who stands for a round's starter


class Pause(StrEnum):
    """Why the bot has suspended a room's rounds."""

    IGNORED = auto()
    CANNOT_POST = auto()


@dataclass(frozen=True, slots=True)
class Timetable:
    room: Room
    hours: tuple[int, ...] = ()  # in the community's zone, sorted
    has_sound: bool = False
    pause: Pause | None = None
    ignored: int = 0  # how many rounds in a row got no move, before the latest
    # The latest round. Its slot is a local date and hour, which sorts as time does.
    slot: str = ""
    game_id: int | None = None
    claimed_at: int | None = None  # none after a send that surely failed


def is_round(game: AnyGame) -> bool:
    """Whether the bot started it, on a timetable."""
    return game.player_id == NOBODY
