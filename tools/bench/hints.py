"""What a hint costs, and how long guesses wait on the real process while ten players ask for hints."""

import asyncio
from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import process_time
from typing import Annotated

import typer

from core.lexicon.lexicon import Lexicon
from core.play.games.hints import HintStep
from core.play.words.solvers import WordleSolvers
from testbed.discord import DiscordServer
from testbed.harness import BotProcess, SharedClock
from tools.bench.wordle import DAILY_LENGTHS, played_grids
from tools.load import history
from tools.load.crowd import Member, meanwhile, populate, run_each, stop_cleanly
from tools.load.direct import START, direct_bot
from tools.load.guesses import Guesses, stored
from tools.load.table import Tables, percentile, spread

SLOWEST_MS, HINT_MS = 100, 200
AT_ONCE, GUESSES_PER_SECOND, DAYS = 10, 20, 30


def _moves(members: Sequence[Member], guesses: Guesses, answer: str) -> Iterator[tuple[Member, str]]:
    """Whole games, several at a time, so that each player has a second between two guesses."""
    for start in range(0, len(members), GUESSES_PER_SECOND):
        table = members[start : start + GUESSES_PER_SECOND]
        for words in zip(*(guesses.game(answer) for _ in table), strict=True):
            yield from zip(table, words, strict=True)


async def _measure(folder: Path, count: int, tables: Tables) -> None:
    clock = SharedClock(folder, START)
    async with DiscordServer(now=clock.now, keep_files=False) as discord:
        members, groups = populate(discord, 1, 3 * count)
        askers, guessers = members[:count], members[count:]
        bot = BotProcess(folder, discord, clock=clock)
        async with direct_bot(bot.database) as earlier:
            await history.seed(earlier.world, groups, DAYS)
        guesses, hints = Guesses(bot.database), list[float]()
        answer = guesses.latest_answer()

        async def begin(member: Member) -> list[float]:
            return await member.guess(guesses.game(answer)[:1])

        async def open_board(member: Member) -> list[float]:
            return [(await member.picture("wordle")).latency]

        async def guess(move: tuple[Member, str]) -> list[float]:
            return await move[0].guess([move[1]])

        async def ask(member: Member) -> list[float]:
            await member.slash("solveur")  # the price
            return [(await member.slash("solveur")).latency for _ in HintStep]

        async def all_ask() -> None:
            hints.extend(await run_each(askers, AT_ONCE, ask))

        async with bot:
            await bot.logged("Backed up")
            await run_each(askers, AT_ONCE, begin)
            await run_each(guessers, AT_ONCE, open_board)
            moves = _moves(guessers, guesses, answer)
            idle = await meanwhile(asyncio.sleep(5), moves, GUESSES_PER_SECOND, guess)
            busy = await meanwhile(all_ask(), moves, GUESSES_PER_SECOND, guess)
            if (
                stored(bot.database, "SELECT count(*) FROM hints WHERE taken = ?", HintStep.BEST_GUESS)
                != count
            ):
                raise RuntimeError("some hints were refused")
            await stop_cleanly(bot, discord)
    tables.start("Wait, ms", "Requests", "Median", "p99", "Slowest")
    tables.row("A guess, solver idle", len(idle), *spread(idle))
    met = 1000 * max(busy) < SLOWEST_MS
    tables.row(
        "A guess, solver busy", len(busy), *spread(busy), target=f"slowest under {SLOWEST_MS}", met=met
    )
    tables.row(f"A hint, among {AT_ONCE} at once", len(hints), *spread(hints))


def _after_one_row(tables: Tables) -> None:
    """The slowest hints, since they have the most candidates. The full search is that of `motamot solve`."""
    solvers = WordleSolvers(Lexicon())
    tables.start("After one row, processor ms", "Grids", "Hint, p95", "Hint, slowest", "Full search, p95")
    for length in DAILY_LENGTHS:
        hints, searches = [], []
        for grid in played_grids(solvers, length, Random(length)):
            start = process_time()
            solvers.advise(length, grid.rows[:1], grid.hard)
            middle = process_time()
            solvers.solver(length).advise(grid.rows[:1], grid.hard)
            hints.append(1000 * (middle - start))
            searches.append(1000 * (process_time() - middle))
        p95 = percentile(hints, 0.95)
        figures = len(hints), p95, max(hints), percentile(searches, 0.95)
        tables.row(f"{length} letters", *figures, target=f"p95 under {HINT_MS}", met=p95 < HINT_MS)


def main(askers: Annotated[int, typer.Option(min=50)] = 200) -> None:
    tables = Tables()
    _after_one_row(tables)
    with TemporaryDirectory() as folder:
        asyncio.run(_measure(Path(folder), askers, tables))
    tables.finish()


if __name__ == "__main__":
    typer.run(main)
