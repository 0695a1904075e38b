"""Who plays, and where. The architecture page has the glossary."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from datetime import date
from enum import StrEnum, auto
from typing import NamedTuple

from core.model.clock import Clock


class Platform(StrEnum):
    DISCORD = "discord"
    TELEGRAM = "telegram"
    TERMINAL = "terminal"


@dataclass(frozen=True, slots=True)
class Account:
    platform: Platform
    user_id: str
    name: str
    handle: str = ""


class Zone(NamedTuple):
    name: str | None = None  # none for the instance's
    not_before: date = date.min  # the date when it was last changed, which must not go back


@dataclass(frozen=True, slots=True)
class Player:
    id: int
    account: Account  # the one in use, as last seen
    accessible: bool
    hard_mode: bool
    reminder: Platform | None
    played_on: date | None
    current_game_id: int | None
    private_game_id: int | None
    zone: Zone  # their own, or else their home's
    has_own_zone: bool
    home_id: int | None  # the first community that they played in; until they play, the last one visited
    reminder_hour: int
    shows_words: bool  # they have agreed to show their guesses to other players


class Failure(StrEnum):
    """Why a room or a player can no longer be written to."""

    GONE = auto()
    FORBIDDEN = auto()


@dataclass(frozen=True, slots=True)
class Community:
    id: int
    platform: Platform
    external_id: str
    name: str
    announce_room: str | None
    announce_hour: int
    announce_failure: Failure | None
    zone: Zone = field(default_factory=Zone)
    announce_sound: bool = False
    announce_role: str | None = None
    champion_role: str | None = None
    honoured_through: date | None = None


@dataclass(frozen=True, slots=True)
class Member:
    community: Community
    player_id: int
    name: str
    room: str
    has_left: bool  # the rankings, by choice
    removed: bool  # from the rankings, by an admin
    departed: bool  # from the community itself
    counts: bool  # none of these


@dataclass(frozen=True, slots=True)
class Room:
    community_id: int
    name: str  # a channel's or a topic's id; empty for a community's only room


@dataclass(frozen=True, slots=True)
class Address:
    """A room of a community, as its platform names them."""

    platform: Platform
    external_id: str
    name: str
    room: str = ""


@dataclass(frozen=True, slots=True)
class Visitor:
    """A player at the moment of a request: where they are, and what day it is for them."""

    player: Player
    community: Community | None  # none in a private chat
    room: Room | None
    clock: Clock  # in the player's time zone
    first_open_day: date  # older words are nobody's secret
    sent_at: float  # by the platform's clock, which may be a little behind
    is_overheard: bool = False  # the whole room would read any reply
    # Asks the platform whether they are still in a community.
    is_in: Callable[[Community], Awaitable[bool]] | None = None

    @property
    def id(self) -> int:
        return self.player.id

    @property
    def today(self) -> date:
        return self.clock.today()
