"""Slows down one player without touching the others."""

from collections.abc import Hashable
from dataclasses import dataclass
from enum import Enum, auto

BURST = 30
PER_SECOND = 1


class Admission(Enum):
    ALLOWED = auto()
    REFUSED = auto()
    REFUSED_AGAIN = auto()


@dataclass(slots=True)
class _Debt:
    paid_at: float
    warned_at: float = 0


class FloodGuard:
    """A token bucket for each player: a request adds a debt of seconds, which time pays off."""

    def __init__(self) -> None:
        self._debts: dict[Hashable, _Debt] = {}
        self._swept_at = 0.0

    def admit(self, who: Hashable, cost: int, now: float) -> Admission:
        self._sweep(now)
        debt = self._debts.setdefault(who, _Debt(now))
        paid_at = max(debt.paid_at, now) + cost / PER_SECOND
        if paid_at - now <= BURST / PER_SECOND:
            debt.paid_at = paid_at
            return Admission.ALLOWED
        if now - debt.warned_at < BURST / PER_SECOND:
            return Admission.REFUSED_AGAIN
        debt.warned_at = now
        return Admission.REFUSED

    def _sweep(self, now: float) -> None:
        if abs(now - self._swept_at) >= 60:
            self._swept_at = now
            # The upper bound drops the debts of a clock that has since been set back.
            self._debts = {who: debt for who, debt in self._debts.items() if 0 < debt.paid_at - now <= BURST}
