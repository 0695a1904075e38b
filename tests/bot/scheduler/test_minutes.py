"""The real scheduler, on a clock that runs and is set while it does."""

import asyncio
from datetime import timedelta

import pytest

from bot.scheduler import minutes
from testbed.harness import SharedClock
from testbed.launcher import scheduler_on
from tests.stages.base import MONDAY_NOON


@pytest.mark.parametrize(
    "jump", [timedelta(minutes=-10), timedelta(-400), timedelta(hours=1), timedelta(9999)]
)
async def test_calls_come_on_the_minute_before_and_after_a_jump(tmp_path, monkeypatch, jump):
    monkeypatch.setattr(minutes, "_WATCH_SECONDS", 0.01)
    clock, calls = SharedClock(tmp_path, MONDAY_NOON), asyncio.Queue()

    async def called_in(minute):
        while not minute <= await calls.get() < minute + timedelta(minutes=1):
            pass

    with scheduler_on(lambda: clock.now().timestamp()):
        async with minutes.every_minute(lambda: calls.put_nowait(clock.now())), asyncio.timeout(20):
            for minute in (MONDAY_NOON + timedelta(minutes=1), MONDAY_NOON + jump):
                clock.go_to(minute - timedelta(seconds=0.2))
                await called_in(minute)
            await asyncio.sleep(0.05)
            assert calls.empty()


async def test_the_scheduler_alone_calls_on_the_minute(tmp_path, monkeypatch):
    monkeypatch.setattr(minutes, "_WATCH_SECONDS", 3600)
    clock, calls = SharedClock(tmp_path, MONDAY_NOON + timedelta(seconds=59.5)), asyncio.Queue()

    with scheduler_on(lambda: clock.now().timestamp()):
        async with minutes.every_minute(lambda: calls.put_nowait(clock.now())), asyncio.timeout(20):
            assert (await calls.get()).minute == 1
