"""The midnight rush on the real process, beside a bot that only echoes. It starts on the next full minute."""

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

from testbed.discord import DiscordServer
from testbed.harness import PATIENCE, BotProcess, SharedClock
from tools.load import history, usage
from tools.load.crowd import Member, in_turn, populate, stop_cleanly
from tools.load.direct import START, direct_bot
from tools.load.guesses import PER_GAME, Guesses
from tools.load.table import Tables, spread

SHARE_OF_ECHO, P99_MS, MEGABYTES = 0.1, 500, 250
SERVERS, DAYS = 20, 30
MIDNIGHT = START.replace(hour=23)  # in Paris


@dataclass(frozen=True, slots=True)
class Run:
    waits: list[float]
    per_second: float
    processor_ms: float
    megabytes: float


async def _measured(pid: int, load: Awaitable[list[float]]) -> Run:
    start, used = time.perf_counter(), usage.processor_seconds(pid)
    waits = await load
    seconds, used = time.perf_counter() - start, usage.processor_seconds(pid) - used
    return Run(waits, len(waits) / seconds, 1000 * used / len(waits), usage.peak_megabytes(pid))


async def _echo(players: int, at_once: int) -> Run:
    async def play(member: Member) -> list[float]:
        return [(await member.slash("echo", mot="BONJOUR")).latency for _ in range(1 + PER_GAME)]

    async with DiscordServer() as discord:
        members, _ = populate(discord, SERVERS, players // SERVERS)
        command = (sys.executable, "-m", "tools.load.echo", str(discord.port), discord.token)
        bot = await asyncio.create_subprocess_exec(*command, env={})
        try:
            await discord.wait_for(lambda: discord.gateway.connected, PATIENCE)
            await in_turn(members[:at_once], at_once, play)
            return await _measured(bot.pid, in_turn(members, at_once, play))
        finally:
            bot.kill()
            await bot.wait()


async def _motamot(folder: Path, players: int, at_once: int) -> Run:
    clock = SharedClock(folder, MIDNIGHT - timedelta(minutes=5))
    async with DiscordServer(now=clock.now, keep_files=False) as discord:
        members, groups = populate(discord, SERVERS, players // SERVERS)
        bot = BotProcess(folder, discord, clock=clock)
        async with direct_bot(bot.database) as eve:
            await history.seed(eve.world, groups, DAYS)
            await eve.world.ratings.rebuild()
            await history.finish_today(eve.world, 2)
        guesses = Guesses(bot.database)
        answer = cache(guesses.latest_answer)

        async def play(member: Member) -> list[float]:
            board = await member.picture("wordle")
            return [board.latency, *await member.guess(guesses.game(answer()))]

        async with bot:
            # It has been up for a while, so somebody has played.
            await members[0].guess(guesses.game(guesses.latest_answer()))
            await discord.wait_for(lambda: discord.calls["send"] == SERVERS, PATIENCE)
            clock.go_to(MIDNIGHT - timedelta(seconds=2))
            await asyncio.sleep(2)
            run = await _measured(bot.pid, in_turn(members, at_once, play))
            await bot.logged(f"Closed {START.date()}")
            await discord.wait_for(lambda: discord.calls["send"] == 2 * SERVERS, PATIENCE)
            await stop_cleanly(bot, discord)
    return run


def main(
    players: Annotated[int, typer.Option(min=SERVERS)] = 1000,
    at_once: Annotated[int, typer.Option(min=1)] = 20,
) -> None:
    with TemporaryDirectory() as folder:
        ours = asyncio.run(_motamot(Path(folder), players, at_once))
    echo = asyncio.run(_echo(players, at_once))
    share, tables = ours.per_second / echo.per_second, Tables()
    (median, p99, slowest), theirs = spread(ours.waits), spread(echo.waits)
    tables.start(f"{len(ours.waits):,} requests, {at_once} at once", "Motamot", "Echo bot")
    tables.row("Answers a second", ours.per_second, echo.per_second)
    tables.row(
        "Share of the echo bot's", share, target=f"at least {SHARE_OF_ECHO}", met=share >= SHARE_OF_ECHO
    )
    tables.row("Processor time for an answer, ms", ours.processor_ms, echo.processor_ms)
    tables.row("Median wait, ms", median, theirs[0])
    tables.row("p99, ms", p99, theirs[1], target=f"under {P99_MS}", met=p99 < P99_MS)
    tables.row("Slowest, ms", slowest, theirs[2])
    met = ours.megabytes < MEGABYTES
    tables.row("Peak memory, MB", ours.megabytes, echo.megabytes, target=f"under {MEGABYTES}", met=met)
    tables.finish()


if __name__ == "__main__":
    typer.run(main)
