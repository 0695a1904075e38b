"""A guess at ten times the players and ten times the days, and the leaderboards of the larger instance."""

import asyncio
import time
from collections.abc import Sequence
from pathlib import Path
from statistics import fmean, median
from tempfile import TemporaryDirectory
from typing import Annotated

import typer

from bot.adapters.discord.render import render
from bot.features.rankings.views import VIEWS
from core.model.people import Account
from core.play.standings.rankings import PAGE_SIZE
from tools.load import history
from tools.load.direct import DirectBot, direct_bot
from tools.load.guesses import PER_GAME, Guesses
from tools.load.table import Tables

SAME_WITHIN, PAGE_MS = 1.1, 50
GAMES, PAGE_VIEWS = 300, 15


async def _measure(folder: Path, players: int, days: int, tables: Tables) -> None:
    async with direct_bot(folder / "small.db") as small, direct_bot(folder / "large.db") as large:
        servers = {small: history.one_server(players // 10), large: history.one_server(players)}
        for bot, length in ((small, days // 10), (large, days)):
            await history.seed(bot.world, [servers[bot]], length)
            # Everyone else has played today: the worst moment for a prediction and for a leaderboard.
            await history.finish_today(bot.world, GAMES + 1)
        tables.start("", "Small", "Large", "Ratio")
        _compare(tables, "Players", [len(server.members) for server in servers.values()])
        _compare(tables, "Days", [days // 10, days])
        for table in ("results", "moves"):
            counts = [await bot.world.db.reader.value(f"SELECT count(*) FROM {table}") for bot in servers]
            _compare(tables, table.capitalize(), counts)
        _compare(tables, "Database, MB", [bot.world.db.path.stat().st_size / 1e6 for bot in servers])
        await _guesses(servers, tables)
        await _leaderboards(large, servers[large], tables)
        await _guesses_beside_leaderboards(large, servers[large], tables)


async def _guesses(servers: dict[DirectBot, history.Group], tables: Tables) -> None:
    """The two instances take turns, so that the machine's moods weigh on both alike."""
    guesses = {bot: Guesses(bot.world.db.path) for bot in servers}
    waits: dict[DirectBot, list[float]] = {bot: [] for bot in servers}
    work = dict.fromkeys(servers, 0.0)
    for number in range(GAMES):
        for bot, server in servers.items():
            words, start = guesses[bot].game(guesses[bot].latest_answer()), time.process_time()
            game = await bot.play(server.members[number], server.address, words)
            if number:  # the first game loads the words
                waits[bot] += game
                work[bot] += time.process_time() - start
    for name, figures in (
        ("Median guess, ms", [median(each) for each in waits.values()]),
        ("Mean guess, ms", [fmean(each) for each in waits.values()]),
        ("Processor time for a game, ms", [each / (GAMES - 1) for each in work.values()]),
    ):
        _compare(tables, name, [1000 * each for each in figures], SAME_WITHIN)
    _compare(tables, "Median first guess, ms", [1000 * median(each[::PER_GAME]) for each in waits.values()])


def _compare(tables: Tables, name: str, figures: Sequence[float], most: float | None = None) -> None:
    small, large = figures
    target = f"ratio under {most}" if most else ""
    tables.row(name, small, large, large / small, target=target, met=not most or large / small < most)


async def _leaderboards(bot: DirectBot, server: history.Group, tables: Tables) -> None:
    askers, last = iter(reversed(server.members)), (len(server.members) - GAMES) // PAGE_SIZE
    tables.start("Leaderboard, median ms", "First page, with its podium", "Middle page", "Last page")
    for view in (each.name for each in VIEWS.values() if each.ranking):  # the honours have no pages
        medians = []
        for page in (1, last // 2, last):
            waits = []
            for _ in range(PAGE_VIEWS):
                start = time.perf_counter()
                screen = await bot.screen(next(askers), server.address, f"page:1:{view}:{page}")
                shown = await render(screen, may_attach=True)
                waits.append(time.perf_counter() - start)
                # The history ends early in a month, when the race has no podium yet.
                is_full = "essai" in repr(screen) if view == "mois" else bool(shown.files) == (page == 1)
                if not is_full:
                    raise RuntimeError(f"page {page} of {view} is empty")
            medians.append(1000 * median(waits))
        tables.row(f"`{view}`", *medians, target=f"under {PAGE_MS}", met=max(medians) < PAGE_MS)


async def _guesses_beside_leaderboards(bot: DirectBot, server: history.Group, tables: Tables) -> None:
    async def browse() -> None:
        for member in server.members:
            await bot.screen(member, server.address, "page:1:rating:2")

    guesses, browsing, waits = Guesses(bot.world.db.path), asyncio.create_task(browse()), []
    for number in range(GAMES // 10):
        newcomer = Account(server.address.platform, f"new {number}", "Nouveau")
        waits += await bot.play(newcomer, server.address, guesses.game(guesses.latest_answer()))
    if not browsing.cancel():
        raise RuntimeError("the pages stopped before the guesses") from browsing.exception()
    tables.row("A guess, while pages are turned without a pause", 1000 * median(waits))


def main(
    players: Annotated[int, typer.Option(min=10 * GAMES)] = 10_000,
    days: Annotated[int, typer.Option(min=30)] = 360,
) -> None:
    tables = Tables()
    with TemporaryDirectory() as folder:
        asyncio.run(_measure(Path(folder), players, days, tables))
    tables.finish()


if __name__ == "__main__":
    typer.run(main)
