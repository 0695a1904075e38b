"""The real process's memory over weeks of play, with new players every day."""

import asyncio
from datetime import timedelta
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Annotated

import typer

from core.rules.variants import Variant
from testbed.discord import DiscordServer
from testbed.harness import PATIENCE, BotProcess, SharedClock
from tools.load import usage
from tools.load.crowd import Member, populate, run_each, stop_cleanly
from tools.load.direct import START
from tools.load.guesses import Guesses
from tools.load.table import Tables

GROWTH, MEGABYTES = 1.03, 150
SERVERS, AT_ONCE = 5, 10
# One player in so many also asks for a hint, an analysis and a chart.
CURIOUS = 15


async def _visit(guesses: Guesses, numbered: tuple[int, Member]) -> list[float]:
    number, member = numbered
    answers = [await member.picture("wordle")]
    for played, word in enumerate(guesses.game(guesses.latest_answer())):
        form = await member.press(answers[0], "move")
        answers += [form, await member.discord.submit(form, word).within(PATIENCE)]
        if played == 0 and number % CURIOUS == 0:
            answers += [await member.slash("solveur") for _ in range(2)]
    letter = guesses.latest_answer(Variant.HANGMAN)[0]
    answers.append(await member.picture("pendu", niveau="jour", essai=letter))
    answers.append(await member.slash("classement"))
    if number % CURIOUS == 0:
        answers += [await member.picture("analyse"), await member.slash("profil")]
    return [answer.latency for answer in answers]


async def _measure(folder: Path, weeks: int, players: int, tables: Tables) -> None:
    clock = SharedClock(folder, START)
    async with DiscordServer(now=clock.now, keep_files=False) as discord:
        # Half of each day's players come every day, and the others are new.
        half = players // 2
        members, _ = populate(discord, SERVERS, (7 * weeks + 1) * half // SERVERS + 1)
        async with BotProcess(folder, discord, clock=clock) as bot:
            guesses, requests, weekly = Guesses(bot.database), 0, []
            tables.start("Week", "Requests so far", "Memory, MB", "Open files")
            for week in range(weeks):
                sizes = []
                for day in range(7 * week, 7 * week + 7):
                    clock.go_to(START + timedelta(day))
                    today = members[:half] + members[(day + 1) * half :][:half]
                    requests += len(await run_each(enumerate(today), AT_ONCE, partial(_visit, guesses)))
                    sizes.append(usage.megabytes(bot.pid))
                weekly.append(median(sizes))
                tables.row(str(week + 1), requests, weekly[-1], usage.open_files(bot.pid))
            growth, peak = weekly[-1] / weekly[weeks // 2 - 1], usage.peak_megabytes(bot.pid)
            name = f"Week {weeks} over week {weeks // 2}"
            tables.row(name, "", growth, target=f"under {GROWTH}", met=growth < GROWTH)
            met = weekly[-1] <= MEGABYTES
            tables.row(f"After {weeks} weeks", "", weekly[-1], target=f"at most {MEGABYTES}", met=met)
            tables.row("Peak", "", peak)
            await stop_cleanly(bot, discord)


def main(
    weeks: Annotated[int, typer.Option(min=2)] = 16,
    players: Annotated[int, typer.Option(min=2, help="A day.")] = 20,
) -> None:
    tables = Tables()
    with TemporaryDirectory() as folder:
        asyncio.run(_measure(Path(folder), weeks, players, tables))
    tables.finish()


if __name__ == "__main__":
    typer.run(main)
