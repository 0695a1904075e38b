"""Days won in a row, and the jokers that stand in for missed ones."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import date, timedelta
from functools import reduce
from itertools import takewhile

WINS_PER_JOKER = 7
MOST_JOKERS = 2
MILESTONES = (7, 30, 100, 365)


@dataclass(frozen=True, slots=True)
class Streak:
    """A streak as it stood after its last game. Jokers are spent when it is read on a later day."""

    length: int = 0
    best: int = 0
    last_day: date = date.min
    jokers: int = 0
    excused: int = 0  # days since then that a change of zone cut short, or whose game ran past midnight
    spent: int = 0  # jokers that carried it to its last game
    earned: bool = False  # whether its last game brought a joker
    excused_through: date = date.min  # the last of the excused days

    def missed(self, today: date) -> int:
        excused_before = self.excused - self._excused_from(today)
        return max(0, (today - self.last_day).days - 1 - excused_before) if self.length else 0

    def on(self, today: date) -> int:
        """The streak's length on that day, or 0 if it is broken. Today is not missed until it is over."""
        return self.length if self.missed(today) <= self.jokers else 0

    def jokers_on(self, today: date) -> int:
        return max(0, self.jokers - self.missed(today))

    def after(self, day: date, won: bool) -> "Streak":
        if day <= self.last_day:
            return self
        kept, jokers = self.on(day), self.jokers_on(day)
        length = kept + 1 if won else 0
        earned = won and length % WINS_PER_JOKER == 0 and jokers < MOST_JOKERS
        spent = self.missed(day) if kept else 0
        excused = self._excused_from(day + timedelta(1))
        through = self.excused_through if excused else date.min
        return Streak(length, max(self.best, length), day, jokers + earned, excused, spent, earned, through)

    def _excused_from(self, day: date) -> int:
        return min(self.excused, max(0, (self.excused_through - day).days + 1))


def merged(streaks: Iterable[Streak], days: Sequence[tuple[date, bool]], today: date) -> Streak:
    """The streak of linked accounts, from each one's and from all their days, oldest first, won or not.

    Replaying the days is not enough, since it knows nothing of the ones that were excused.
    """
    wins_since_loss = sum(1 for _ in takewhile(lambda played: played[1], reversed(days)))
    replayed, *carried = (
        reduce(lambda so_far, played: so_far.after(*played), days, each) for each in (Streak(), *streaks)
    )
    possible = (each for each in carried if each.length <= wins_since_loss)
    longest = max((*possible, replayed), key=lambda each: (each.on(today), each.jokers_on(today)))
    return replace(longest, best=max(longest.best, replayed.best))
