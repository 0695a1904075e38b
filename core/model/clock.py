"""The time, and the day it is in one time zone."""

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import date, datetime, timedelta
from zoneinfo import ZoneInfo

# A clock that is this far behind only makes one day longer. Beyond it, the operator must step in.
SLACK_SECONDS = 2 * 86400


@dataclass(slots=True)
class Reached:
    """The latest instant from which a date was read. A clock shares it with those of other zones."""

    instant: float = 0


@dataclass(frozen=True, slots=True)
class Clock:
    now: Callable[[], float]  # Unix seconds. It may be set back; dates and hours then stand still
    zone: ZoneInfo
    # A closed day has had its word announced. Moving the zone west must not reopen it.
    first_open_day: date = date.min
    reached: Reached = field(default_factory=Reached, compare=False)

    def in_zone(self, zone: str | None, not_before: date = date.min) -> "Clock":
        """The same instant for a player or a community. Without a zone, it stays this clock's."""
        first_open_day = max(self.first_open_day, not_before)
        return Clock(self.now, ZoneInfo(zone) if zone else self.zone, first_open_day, self.reached)

    def latest(self) -> float:
        """Now, unless the clock has been set back. It never decreases, so no ended day begins again."""
        self.reached.instant = max(self.reached.instant, self.now())
        return self.reached.instant

    def seconds_behind(self) -> float:
        return max(0, self.reached.instant - self.now())

    def today(self) -> date:
        return self._date_at(self.latest())

    def day_of(self, instant: float) -> date:
        """For when a request was sent. While the clock is behind, that is today whatever it reads."""
        return self._date_at(max(instant, self.latest()) if self.seconds_behind() else instant)

    def hour(self) -> int:
        return datetime.fromtimestamp(self.latest(), self.zone).hour

    def start_of(self, day: date) -> float:
        """Where the clocks skip midnight, this is the instant they jump."""
        return datetime(day.year, day.month, day.day, tzinfo=self.zone).timestamp()

    def seconds_to_tomorrow(self) -> float:
        return self.start_of(self.today() + timedelta(1)) - self.now()

    def _date_at(self, instant: float) -> date:
        return max(self.first_open_day, datetime.fromtimestamp(instant, self.zone).date())


def monday_of(day: date) -> date:
    return day - timedelta(day.weekday())
