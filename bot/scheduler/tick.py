"""The tick: once a minute, compare the local date with what the database says is done.

A job at local midnight would skip a day when the clocks change, and another after each outage.
"""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Awaitable, Iterable, Iterator
from contextlib import asynccontextmanager
from datetime import date

from bot.chat.sender import Senders
from bot.scheduler.chores import CHORES, logged
from bot.scheduler.outreach import Outreach
from core.model.people import Platform
from core.play.puzzles import closing
from core.play.world import World, clock_trouble
from core.rules.variants import DAILY_VARIANTS
from core.store import instance
from core.store.files import backups

log = logging.getLogger(__name__)

_GRACE_SECONDS = 3
# Longer than a platform's rate limit or a reconnection usually lasts.
OUT_OF_REACH_SECONDS = 180


class Ticker:
    def __init__(self, world: World, serving: bool = True, platforms: Iterable[Platform] = ()) -> None:
        """Only a bot that is `serving` does the housekeeping, and misses `platforms` when they are away."""
        # A platform that has just connected may be owed today's announcement.
        self.senders = Senders(on_connect=self._start_tick)
        self._world = world
        self._serving = serving
        self._outreach = {platform: Outreach(world, platform) for platform in Platform}
        self._closing = asyncio.Lock()
        self._housekeeping = asyncio.Lock()
        self._is_running = False
        self._ticks: set[asyncio.Task[None]] = set()
        self._connected_at = dict.fromkeys(platforms, time.monotonic())  # when each was last seen so
        self._trouble: str | None = None
        self._noted_minute: float | None = None

    async def tick(self) -> None:
        await logged(self._note_time())
        async with self._closing:
            today = self._world.clock.today()
            await logged(closing.catch_up(self._world))
        # Even if closing failed: ratings can wait for the next tick, but players are waiting for their word.
        chores: list[Awaitable[None]] = [
            self._outreach[platform].run(sender) for platform, sender in self.senders.by_platform.items()
        ]
        chores += [chore(self._world, self.senders.by_platform) for chore in CHORES]
        if self._serving:
            chores += [self._keep_house(today), self._measure_luck()]
        await asyncio.gather(*map(logged, chores))

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """Ticks now, then on every minute."""
        # Imported here: a piped chat has no use for it.
        from bot.scheduler.minutes import every_minute

        self._is_running = True
        self._start_tick()
        try:
            async with every_minute(self._start_tick):
                yield
        finally:
            self._is_running = False
            await self._finish()

    def _start_tick(self) -> None:
        """Starts a tick in its own task: a long one neither holds up the next nor is cut off."""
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

    async def _note_time(self) -> None:
        """Stores the time, for `motamot health` and for a next start whose clock may be behind."""
        clock = self._world.clock
        latest = clock.latest()
        if not self._serving and latest // 60 == self._noted_minute:
            return  # a piped chat ticks at every line
        async with self._world.db.transaction() as tx:
            await instance.mark_reached(tx, latest)
            if self._serving:
                await instance.mark_tick(tx, clock.now(), self._look_for_trouble())
        self._noted_minute = latest // 60

    def _look_for_trouble(self) -> str | None:
        trouble = "; ".join(filter(None, [clock_trouble(self._world.clock), *self._out_of_reach()])) or None
        if trouble and trouble != self._trouble:
            log.error("%s", trouble)
        self._trouble = trouble
        return trouble

    def _out_of_reach(self) -> Iterator[str]:
        now = time.monotonic()
        for platform in self._connected_at:
            if sender := self.senders.by_platform.get(platform):
                self._connected_at[platform] = now
                if sender.stuck_for() > OUT_OF_REACH_SECONDS:
                    yield f"{platform.capitalize()} is connected, but cannot be written to"
            elif now - self._connected_at[platform] > OUT_OF_REACH_SECONDS:
                yield f"{platform.capitalize()} is not connected"

    async def _measure_luck(self) -> None:
        await self._world.luck_meter.measure_latest(await self._world.open_days.first())

    async def _keep_house(self, today: date) -> None:
        async with self._housekeeping:
            # So that the day's first player does not wait for the ghosts.
            for variant in DAILY_VARIANTS:
                await self._world.schedule.play_ghosts(await self._world.schedule.puzzle(variant, today))
            if path := await asyncio.to_thread(backups.take_daily, self._world.db.path, today):
                log.info("Backed up to %s", path)
            while await closing.has_outdated_ghosts(self._world):
                async with self._closing:
                    await closing.catch_up(self._world)
