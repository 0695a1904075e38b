"""Consecutive days won."""

from dataclasses import dataclass
from datetime import date


@dataclass(frozen=True, slots=True)
class Streak:
    length: int = 0
    best: int = 0
    last_day: date = date.min

    def on(self, today: date) -> int:
        """The length that day. A streak last extended yesterday still counts, as today can be won."""
        return self.length if (today - self.last_day).days <= 1 else 0

    def after(self, day: date, won: bool) -> "Streak":
        # An abandoned game may be settled after a later one was played; the streak was already reset for it.
        if day <= self.last_day:
            return self
        length = self.on(day) + 1 if won else 0
        return Streak(length, max(self.best, length), day)
