"""`motamot run`: both platforms and the scheduler, on one event loop."""

import asyncio
import ctypes
import logging
import signal
import sys
import time
from collections.abc import Mapping
from contextlib import suppress

import typer
from tenacity import AsyncRetrying, RetryCallState, retry_if_not_exception_type, wait_exponential

from bot.adapters.failures import PlatformDownError, TokenRejectedError
from bot.adapters.waiting import first_of
from bot.chat.router import Router
from bot.cli.logs import start_logging
from bot.cli.opening import opened
from bot.cli.services import Service, services
from bot.cli.settings import Settings, load_settings
from bot.features.catalogue import CATALOGUE, load_features
from bot.scheduler.tick import Ticker
from core.model.people import Platform
from core.store.files.lock import BotLock

log = logging.getLogger(__name__)
app = typer.Typer()

# Discord resets a token after 1,000 connections in a day; at this pace there are under 300.
_FIRST_RETRY_SECONDS, _LAST_RETRY_SECONDS = 2, 300
_GOODBYE_SECONDS = 8
# How long a busy solver thread may keep the GIL. At Python's 5 ms, each query of a guess would wait as long.
_SWITCH_SECONDS = 0.0005
_M_MMAP_THRESHOLD, _M_ARENA_MAX = -3, -8  # from glibc's malloc.h


@app.command()
def run() -> None:
    """Serve each platform that has a token. With none, play in this terminal."""
    settings = load_settings()
    platforms = services(settings)
    if not platforms:
        print(
            "No token, so the bot plays here. To serve Discord or Telegram, "
            "set DISCORD_TOKEN or TELEGRAM_TOKEN in the environment or in a .env file.",
            file=sys.stderr,
        )
        from bot.cli.serving import chat  # here, so that a server does not hold the terminal's libraries

        chat.play(settings)
        return
    start_logging(logging.INFO, [service.token for service in platforms.values()])
    sys.setswitchinterval(_SWITCH_SECONDS)
    _keep_the_heap_small()
    load_features()
    lock = BotLock(settings.motamot_db)
    with lock.required("before starting another"):
        asyncio.run(_serve(settings, lock, platforms))


def _keep_the_heap_small() -> None:
    """Makes all threads share one heap.

    glibc gives each thread a heap, and each would end up as large as the largest job that it ever ran.
    """
    with suppress(OSError, AttributeError):  # another C library
        mallopt = ctypes.CDLL("libc.so.6").mallopt
        mallopt(_M_ARENA_MAX, 1)
        mallopt(_M_MMAP_THRESHOLD, 2**19)  # a larger block goes back to the system as soon as it is freed


async def _serve(settings: Settings, lock: BotLock, platforms: Mapping[Platform, Service]) -> None:
    loop, interrupted, stopping = asyncio.get_running_loop(), asyncio.Event(), asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: loop.call_soon_threadsafe(interrupted.set))
    async with opened(settings, lock) as world:
        await world.db.scrub()  # the last run may have been killed between an erasure and its scrub
        ticker = Ticker(world, platforms=platforms)
        router = Router(world, ticker.senders, CATALOGUE)
        serving = {asyncio.create_task(_keep_serving(each, router, stopping)) for each in platforms.values()}
        try:
            async with ticker.running():
                await _until_interrupted(serving, interrupted)
        finally:
            # The platforms stop after the scheduler, so that its last posts can still be sent.
            stopping.set()
            _, stuck = await asyncio.wait(serving, timeout=_GOODBYE_SECONDS)
            for task in stuck:
                task.cancel()
            await asyncio.gather(*stuck, return_exceptions=True)
    log.info("Stopped")


async def _until_interrupted(serving: set[asyncio.Task[None]], interrupted: asyncio.Event) -> None:
    """Waits for a signal while the platforms are served.

    A platform that rejects its token leaves the other playing. When none is left, that is an error.
    """
    signalled = asyncio.create_task(interrupted.wait())
    left = serving.copy()
    while not interrupted.is_set():
        await asyncio.wait([signalled, *left], return_when=asyncio.FIRST_COMPLETED)
        for task in [task for task in left if task.done()]:
            left.remove(task)
            if not left:
                task.result()
            log.error("%s", task.exception())


async def _keep_serving(service: Service, router: Router, stopping: asyncio.Event) -> None:
    async for attempt in AsyncRetrying(
        retry=retry_if_not_exception_type((TokenRejectedError, asyncio.CancelledError)),
        wait=wait_exponential(_FIRST_RETRY_SECONDS, _LAST_RETRY_SECONDS),
        sleep=lambda seconds: first_of(asyncio.sleep(seconds), stopping.wait()),
        before_sleep=_log_outage,
    ):
        if stopping.is_set():
            return
        started = time.monotonic()
        with attempt:
            await service.serve(router, stopping)
        if time.monotonic() - started > _LAST_RETRY_SECONDS:
            attempt.retry_state.attempt_number = 1  # a new outage starts again from the shortest wait


def _log_outage(state: RetryCallState) -> None:
    if isinstance(error := state.outcome.exception() if state.outcome else None, PlatformDownError):
        log.warning("%s; trying again soon", error)
    else:
        log.error("A platform stopped unexpectedly; trying again soon", exc_info=error)
