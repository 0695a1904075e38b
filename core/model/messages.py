"""What the bot sends without being asked."""

from dataclasses import dataclass
from datetime import date
from enum import IntEnum
from typing import NamedTuple

from core.model.people import Community
from core.rules.streak import Streak
from core.rules.variants import Variant


class Stage(IntEnum):
    """How much of yesterday an announcement can tell."""

    STILL_PLAYED = 0  # in another time zone, or by someone who was playing at midnight
    OVER = 1
    RATED = 2


class Freshness(NamedTuple):
    """The state that an announcement shows. The announcement is edited when this changes."""

    results: int
    stage: int


@dataclass(frozen=True, slots=True)
class Posted:
    community: Community
    room: str
    message_id: str
    day: date
    shown: Freshness  # when it was last written
    results: int  # how many it would show now


@dataclass(frozen=True, slots=True)
class Reminder:
    player_id: int
    user_id: str
    day: date
    streaks: dict[Variant, Streak]  # those not yet played that day
