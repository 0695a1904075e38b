"""What leaderboards and profiles are made of."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Line:
    rank: int  # shared by those who tie
    player_id: int
    name: str
    value: float
    detail: int


@dataclass(frozen=True, slots=True)
class Page:
    lines: tuple[Line, ...]
    own: Line | None  # the asker's line, when it is on another page
    total: int


@dataclass(frozen=True, slots=True)
class Summary:
    name: str
    xp: int
    streak: int
    games: int
    rating: float | None


@dataclass(frozen=True, slots=True)
class Tally:
    moves: int
    won: bool
    count: int
