"""Which days are still open. A day is closed once nobody can play it, and only then is its word public."""

from datetime import date

from core.model.clock import Clock
from core.store import instance
from core.store.database import Database
from core.store.games import games
from core.store.people import zones
from core.store.people.zones import LocalTimes

# Every zone's hours begin on a quarter of UTC's.
_QUARTER_SECONDS = 900


class OpenDays:
    """Tells which days are open. It reads the zones in use each quarter-hour, not at each request."""

    def __init__(self, db: Database, clock: Clock) -> None:
        self._db = db
        self._clock = clock
        self._quarter: float | None = None
        self._local_times = LocalTimes("{}")
        self._first_unrated = date.min

    async def local_times(self) -> LocalTimes:
        clock = self._clock
        if (quarter := clock.latest() // _QUARTER_SECONDS) != self._quarter:
            clocks = {name: clock.in_zone(name) for name in ("", *await zones.in_use(self._db.reader))}
            clock.reached.day = min(map(Clock.today, clocks.values()))
            self._quarter, self._local_times = quarter, zones.local_times(clocks)
        return self._local_times

    def forget_zones(self) -> None:
        self._quarter = None

    async def earliest_date(self) -> date:
        """The date in the zone that is furthest behind. No earlier day's game can be started."""
        await self.local_times()
        return self._clock.reached.day

    async def first(self) -> date:
        """The first day that is open: it goes on in some zone, or one of its games can still be finished."""
        earliest, reader = await self.earliest_date(), self._db.reader
        if self._first_unrated < earliest:
            self._first_unrated = await instance.first_unrated_day(reader) or earliest
        if self._first_unrated >= earliest:
            return earliest
        return await games.first_day_under_way(reader, earliest, self._clock.latest())
