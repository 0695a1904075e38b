"""The tick: once a minute, compare the local date with what the database says is done.

A job at local midnight would skip a day when the clocks change, and another after each outage.
"""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable
from contextlib import asynccontextmanager
from datetime import UTC, date

from bot.chat.sender import Senders
from bot.scheduler.chores import CHORES, logged
from bot.scheduler.outreach import Outreach
from core.model.people import Platform
from core.play.puzzles import closing
from core.play.world import World
from core.rules.variants import DAILY_VARIANTS
from core.store import instance
from core.store.files import backups

log = logging.getLogger(__name__)

_GRACE_SECONDS = 3


class Ticker:
    def __init__(self, world: World, serving: bool = True) -> None:
        """Only a bot that is `serving` does the housekeeping; a terminal chat does not."""
        # A platform that has just connected may be owed today's announcement.
        self.senders = Senders(on_connect=self._start_tick)
        self._world = world
        self._serving = serving
        self._outreach = {platform: Outreach(world, platform) for platform in Platform}
        self._closing = asyncio.Lock()
        self._housekeeping = asyncio.Lock()
        self._is_running = False
        self._ticks: set[asyncio.Task[None]] = set()

    async def tick(self) -> None:
        if self._serving:
            await logged(self._show_life())
        async with self._closing:
            today = self._world.clock.today()
            await logged(closing.catch_up(self._world))
        # Even if closing failed: ratings can wait for the next tick, but players are waiting for their word.
        chores: list[Awaitable[None]] = [
            self._outreach[platform].run(sender) for platform, sender in self.senders.by_platform.items()
        ]
        chores += [chore(self._world, self.senders.by_platform) for chore in CHORES]
        if self._serving:
            chores.append(self._keep_house(today))
        await asyncio.gather(*map(logged, chores))

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """Ticks now, then on every minute."""
        # Imported here: a piped chat has no use for it.
        from apscheduler.schedulers.asyncio import AsyncIOScheduler

        async def on_the_minute() -> None:
            self._start_tick()

        scheduler = AsyncIOScheduler(timezone=UTC)
        scheduler.add_job(
            on_the_minute, "cron", minute="*", timezone=UTC, misfire_grace_time=None, coalesce=True
        )
        scheduler.start()
        self._is_running = True
        self._start_tick()
        try:
            yield
        finally:
            self._is_running = False
            scheduler.shutdown(wait=False)
            await self._finish()

    def _start_tick(self) -> None:
        """In a task of its own, so that a long tick neither holds up the next nor is cut off at shutdown."""
        if self._is_running:
            task = asyncio.create_task(self.tick())
            self._ticks.add(task)
            task.add_done_callback(self._ticks.discard)

    async def _finish(self) -> None:
        for outreach in self._outreach.values():
            outreach.stop()
        if self._ticks:
            _, unfinished = await asyncio.wait(self._ticks, timeout=_GRACE_SECONDS)
            for task in unfinished:
                task.cancel()
            await asyncio.gather(*unfinished, return_exceptions=True)

    async def _show_life(self) -> None:
        async with self._world.db.transaction() as tx:
            await instance.mark_tick(tx, self._world.clock.now())

    async def _keep_house(self, today: date) -> None:
        async with self._housekeeping:
            # So that the day's first player does not wait for the ghosts.
            for variant in DAILY_VARIANTS:
                await self._world.schedule.play_ghosts(await self._world.schedule.puzzle(variant, today))
            if path := await asyncio.to_thread(backups.take_daily, self._world.db.path, today):
                log.info("Backed up to %s", path)
