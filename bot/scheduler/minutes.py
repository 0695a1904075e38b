"""A call on every minute of a clock that may jump."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from datetime import UTC, datetime, timedelta

from apscheduler.job import Job
from apscheduler.schedulers.asyncio import AsyncIOScheduler
from apscheduler.triggers.base import BaseTrigger

_MINUTE = timedelta(minutes=1)
_WATCH_SECONDS = 1.0


class _NextMinute(BaseTrigger):  # type: ignore[misc]
    """A trigger for the next minute. After a jump ahead, cron's would list every minute skipped."""

    def get_next_fire_time(self, previous_fire_time: datetime | None, now: datetime) -> datetime:
        return now.replace(second=0, microsecond=0) + _MINUTE


@asynccontextmanager
async def every_minute(call: Callable[[], None]) -> AsyncIterator[None]:
    """Calls on every minute, and as soon as the clock has jumped."""

    async def on_the_loop() -> None:
        call()

    scheduler = AsyncIOScheduler(timezone=UTC)
    job = scheduler.add_job(on_the_loop, _NextMinute(), misfire_grace_time=None)
    scheduler.start()
    watch = asyncio.create_task(_follow_jumps(job))
    try:
        yield
    finally:
        watch.cancel()
        scheduler.shutdown(wait=False)


async def _follow_jumps(job: Job) -> None:
    """Wakes APScheduler when the clock jumps. Set back, it would wait for the old time of day."""
    while True:
        await asyncio.sleep(_WATCH_SECONDS)
        now = datetime.now(UTC)
        if not now <= job.next_run_time <= now + _MINUTE:
            job.modify(next_run_time=now)
