"""What the bot sends without being asked."""

from dataclasses import dataclass

from core.model.people import Community
from core.rules.variants import Variant


@dataclass(frozen=True, slots=True)
class Posted:
    community: Community
    room: str
    message_id: str
    results: int  # how many members have now finished


@dataclass(frozen=True, slots=True)
class Reminder:
    player_id: int
    user_id: str
    streaks: dict[Variant, int]  # those at stake
