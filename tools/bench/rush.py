"""The midnight rush on the real process, beside a bot that only echoes."""

import asyncio
import sys
import time
from collections.abc import Awaitable
from dataclasses import dataclass
from datetime import timedelta
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import typer

from testbed.harness import PATIENCE, SharedClock
from tools.load import history, usage
from tools.load.crowd import run_each, stop_cleanly
from tools.load.direct import START, direct_bot
from tools.load.guesses import PER_GAME, Guesses
from tools.load.table import Tables, spread
from tools.load.venues import DiscordVenue, Guesser, TelegramVenue, Venue

SHARE_OF_ECHO, TIMES_THE_ECHO, P99_MS, MEGABYTES = 0.2, 6.5, 250, 250
COMMUNITIES, DAYS = 20, 30
MIDNIGHT = START.replace(hour=23)  # in Paris


@dataclass(frozen=True, slots=True)
class Run:
    waits: list[float]
    per_second: float
    processor_ms: float
    far_end_ms: float
    megabytes: float


async def _measured(pid: int, load: Awaitable[list[float]]) -> Run:
    start, used, own = time.perf_counter(), usage.processor_seconds(pid), time.process_time()
    waits = await load
    seconds, used = time.perf_counter() - start, usage.processor_seconds(pid) - used
    own, count = time.process_time() - own, len(waits)
    return Run(waits, count / seconds, 1000 * used / count, 1000 * own / count, usage.peak_megabytes(pid))


async def _echo(venue: Venue, at_once: int) -> Run:
    async def play(guess: Guesser) -> list[float]:
        return [(await guess("BONJOUR"))[0] for _ in range(1 + PER_GAME)]

    async with venue.server as server:
        command = (sys.executable, "-m", "tools.load.echo", venue.platform, str(server.port), server.token)
        bot = await asyncio.create_subprocess_exec(*command, env={})
        try:
            await server.wait_for(venue.is_connected, PATIENCE)
            await run_each(venue.players[:at_once], at_once, play)
            return await _measured(bot.pid, run_each(venue.players, at_once, play))
        finally:
            bot.kill()
            await bot.wait()


async def _motamot(venue: Venue, folder: Path, clock: SharedClock, at_once: int) -> Run:
    async with venue.server as server:
        bot = venue.motamot(folder)
        async with direct_bot(bot.database) as eve:
            await history.seed(eve.world, venue.groups, DAYS)
            await eve.world.ratings.rebuild()
            await history.finish_today(eve.world, 2)
        guesses = Guesses(bot.database)
        answer = cache(guesses.latest_answer)

        async def play(guess: Guesser) -> list[float]:
            answers = [await guess(""), *[await guess(word) for word in guesses.game(answer())]]
            if not all(has_picture for _, has_picture in answers):
                raise RuntimeError("an answer had no picture: a refusal must not pass for a quick answer")
            return [wait for wait, _ in answers]

        async with bot:
            # It has been up for a while, so somebody has played.
            for word in guesses.game(guesses.latest_answer()):
                await venue.players[0](word)
            await server.wait_for(lambda: venue.announcements() == COMMUNITIES, PATIENCE)
            await _until_midnight(clock)
            run = await _measured(bot.pid, run_each(venue.players, at_once, play))
            await bot.logged(f"Closed {START.date()}")
            await server.wait_for(lambda: venue.announcements() == 2 * COMMUNITIES, PATIENCE)
            await stop_cleanly(bot, server)
    return run


async def _until_midnight(clock: SharedClock) -> None:
    clock.go_to(MIDNIGHT - timedelta(seconds=2))
    await asyncio.sleep(2)


def main(
    players: Annotated[int, typer.Option(min=COMMUNITIES)] = 1000,
    at_once: Annotated[int, typer.Option(min=1)] = 20,
    telegram: Annotated[bool, typer.Option("--telegram", help="With its rate limits off.")] = False,
) -> None:
    venue, size = TelegramVenue if telegram else DiscordVenue, players // COMMUNITIES
    with TemporaryDirectory() as folder:
        clock = SharedClock(Path(folder), MIDNIGHT - timedelta(minutes=5))
        ours = asyncio.run(_motamot(venue(clock, COMMUNITIES, size), Path(folder), clock, at_once))
        echo = asyncio.run(_echo(venue(clock, COMMUNITIES, size), at_once))
    share, times = ours.per_second / echo.per_second, ours.processor_ms / echo.processor_ms
    (median, p99, slowest), theirs, tables = spread(ours.waits), spread(echo.waits), Tables()
    tables.start(f"{len(ours.waits):,} requests, {at_once} at once", "Motamot", "Echo bot")
    tables.row("Answers a second", ours.per_second, echo.per_second)
    met = share >= SHARE_OF_ECHO
    tables.row("Share of the echo bot's", f"{share:.3f}", target=f"at least {SHARE_OF_ECHO}", met=met)
    tables.row("Processor time for an answer, ms", ours.processor_ms, echo.processor_ms)
    tables.row("Times the echo bot's", times, target=f"at most {TIMES_THE_ECHO}", met=times <= TIMES_THE_ECHO)
    tables.row("The far end's own, ms", ours.far_end_ms, echo.far_end_ms)
    tables.row("Median wait, ms", median, theirs[0])
    tables.row("p99, ms", p99, theirs[1], target=f"under {P99_MS}", met=p99 < P99_MS)
    tables.row("Slowest, ms", slowest, theirs[2])
    met = ours.megabytes < MEGABYTES
    tables.row("Peak memory, MB", ours.megabytes, echo.megabytes, target=f"under {MEGABYTES}", met=met)
    tables.finish()


if __name__ == "__main__":
    typer.run(main)
