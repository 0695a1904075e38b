"""What leaderboards and profiles are made of."""

from dataclasses import dataclass

PODIUM = 3  # ranks


@dataclass(frozen=True, slots=True)
class Line:
    rank: int  # shared by those who tie
    player_id: int
    name: str
    value: float
    detail: int
    may_win: bool = True  # a medal or a title. Not for someone who has only lost

    @property
    def is_on_podium(self) -> bool:
        return self.rank <= PODIUM and self.may_win


@dataclass(frozen=True, slots=True, kw_only=True)
class Runner(Line):
    """A line of the month's race. Its value is a mean of guesses, and its detail the games that count."""

    is_qualified: bool  # enough games count already
    needs: int  # games still to play
    is_out: bool  # the month has too few days left for them


@dataclass(frozen=True, slots=True)
class Page:
    lines: tuple[Line, ...]
    own: Line | None  # the asker's line, when it is on another page
    total: int
    on_podium: int = 0  # on a first page, how many are third or better


@dataclass(frozen=True, slots=True)
class Summary:
    name: str
    xp: int
    streak: int
    games: int
    rating: float | None
    without_luck: float | None


@dataclass(frozen=True, slots=True)
class Tally:
    moves: int
    won: bool
    count: int


@dataclass(frozen=True, slots=True)
class Title:
    """Who won a month or a week."""

    period: str  # 2027-03 or 2027-W12
    names: tuple[str, ...]
    value: float  # a champion's mean in the race; a week's XP
