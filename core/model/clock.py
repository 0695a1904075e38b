"""The time, and the day it is in one time zone."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta
from zoneinfo import ZoneInfo


@dataclass(frozen=True, slots=True)
class Clock:
    now: Callable[[], float]  # Unix seconds
    zone: ZoneInfo
    # A closed day has had its word announced. Moving the zone west must not reopen it.
    first_open_day: date = date.min

    def in_zone(self, zone: str | None, not_before: date = date.min) -> "Clock":
        """The same instant for a player or a community. Without a zone, it stays this clock's."""
        first_open_day = max(self.first_open_day, not_before)
        return replace(self, zone=ZoneInfo(zone) if zone else self.zone, first_open_day=first_open_day)

    def today(self) -> date:
        return self.day_of(self.now())

    def day_of(self, instant: float) -> date:
        return max(self.first_open_day, datetime.fromtimestamp(instant, self.zone).date())

    def hour(self) -> int:
        return datetime.fromtimestamp(self.now(), self.zone).hour

    def start_of(self, day: date) -> float:
        """Where the clocks skip midnight, this is the instant they jump."""
        return datetime(day.year, day.month, day.day, tzinfo=self.zone).timestamp()

    def seconds_to_tomorrow(self) -> float:
        return self.start_of(self.today() + timedelta(1)) - self.now()


def monday_of(day: date) -> date:
    return day - timedelta(day.weekday())
