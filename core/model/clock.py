"""The time, and the day it is in one time zone."""

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import date, datetime, timedelta
from functools import cache
from zoneinfo import ZoneInfo

# How far behind the clock may be: that only makes one day longer. Beyond it, the operator must act.
SLACK_SECONDS = 2 * 86400


# Time zones by name. ZoneInfo itself keeps only eight, and reads the others from the disk again.
_zone_named = cache(ZoneInfo)


@dataclass(slots=True)
class Reached:
    """How far time has gone. A clock shares it with those of other zones, and it never goes back."""

    instant: float = 0  # the latest from which a date was read
    day: date = date.min  # the earliest date in any zone in use


@dataclass(frozen=True, slots=True)
class Clock:
    now: Callable[[], float]  # Unix seconds. It may be set back; dates and hours then stand still
    zone: ZoneInfo
    not_before: date = date.min  # the date stays on this day until the zone's calendar catches up
    reached: Reached = field(default_factory=Reached, compare=False)

    def in_zone(self, zone: str | None, not_before: date = date.min) -> "Clock":
        """This clock in a player's or a community's time zone. Without a zone, it keeps its own."""
        return Clock(self.now, _zone_named(zone) if zone else self.zone, not_before, self.reached)

    def latest(self) -> float:
        """Now, unless the clock has been set back. It never decreases, so no ended day begins again."""
        self.reached.instant = max(self.reached.instant, self.now())
        return self.reached.instant

    def seconds_behind(self) -> float:
        return max(0, self.reached.instant - self.now())

    def today(self) -> date:
        return max(self.not_before, self.reached.day, datetime.fromtimestamp(self.latest(), self.zone).date())

    def day_of(self, instant: float) -> date:
        """The day on which a request was sent. While the date stands still, that is today."""
        if self.seconds_behind() or self.is_ahead():
            return self.today()
        return datetime.fromtimestamp(instant, self.zone).date()

    def hour(self) -> int:
        """The hour of today. It is -1 while the date is ahead of the zone's, since today has not begun."""
        there = datetime.fromtimestamp(self.latest(), self.zone)
        return -1 if there.date() < max(self.not_before, self.reached.day) else there.hour

    def is_ahead(self) -> bool:
        """Whether the date is later than the zone's own, as after a move to the west."""
        return self.hour() < 0

    def start_of(self, day: date) -> float:
        """The instant that a day begins. Where the clocks skip midnight, it is the instant they jump."""
        return datetime(day.year, day.month, day.day, tzinfo=self.zone).timestamp()

    def seconds_to_tomorrow(self) -> float:
        return self.start_of(self.today() + timedelta(1)) - self.now()


def monday_of(day: date) -> date:
    return day - timedelta(day.weekday())
