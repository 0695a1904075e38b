"""Time and memory to close a day after a year of play, and how long guesses take meanwhile.

Run it with `python -m tools.bench.ratings [PLAYERS...]`; rating the year first takes several minutes.
Exit status 1 means that a target is missed.
"""

import asyncio
import json
import resource
import time
from collections.abc import Callable, Coroutine, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import AbstractAsyncContextManager
from datetime import UTC, date, datetime, timedelta
from itertools import count
from multiprocessing import get_context
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from typing import Annotated, Any

import numpy as np
import typer

from core.lexicon.lexicon import Lexicon
from core.model.game import Game
from core.model.people import Account, Platform
from core.model.puzzle import Puzzle
from core.play.games import daily, moves
from core.play.games.shown import Shown
from core.play.people import visitors
from core.play.puzzles import closing
from core.play.world import World, open_world
from core.rules.course import RANKED_RUNS
from core.rules.variants import DAILY_VARIANTS, Variant
from core.store import instance
from core.store.database import Sql
from core.store.files.lock import BotLock
from core.store.games import puzzles
from core.variants.table import DAILY_RESULTS

# A Monday: the day to close also ends a course, which makes it the heaviest of the week.
TODAY = date(2027, 1, 4)
GUESSES_PER_SECOND = 20
GUESSES_PER_PLAYER = 3
MOST_SECONDS, MOST_MEGABYTES, SLOWEST_GUESS = 30, 500, 0.25


async def fill(world: World, players: int, days: int = 365, seed: int = 0) -> None:
    """Give a new database `days` days of results, up to yesterday and not yet closed.

    Player n has the terminal account `str(n)`, from 1 up, and plays each game on 30% to 95% of days.
    """
    rng, today = np.random.default_rng(seed), world.clock.today()
    for day in (today - timedelta(days), today):
        await world.schedule.puzzle(Variant.WORDLE, day)
    ids, attendance = np.arange(1, players + 1), rng.uniform(0.3, 0.95, players)
    slowness = np.exp(rng.normal(0, 0.06, players))
    async with world.db.transaction() as tx:
        cache_size = await tx.value("PRAGMA cache_size")
        await tx.run("PRAGMA cache_size = -500000")
        rows = ({"id": player, "today": today} for player in ids.tolist())
        await tx.run_many("INSERT INTO players (id, played_on) VALUES (:id, :today)", rows)
        await tx.run("INSERT INTO accounts SELECT 'terminal', id, id, 'Joueur ' || id, '', NULL FROM players")
        for variant in (*DAILY_VARIANTS, Variant.COURSE):
            for puzzle in await puzzles.history(tx, variant):
                present = rng.random(players) < attendance
                await _add_results(tx, puzzle, today, ids[present], slowness[present], rng)
        await tx.run(f"PRAGMA cache_size = {cache_size}")


async def _add_results(
    tx: Sql, puzzle: Puzzle, today: date, ids: Any, slowness: Any, rng: np.random.Generator
) -> None:
    lowest, loss = DAILY_RESULTS.get(puzzle.variant, (50, 2000))
    typical = (lowest + loss) / 2 if puzzle.variant in DAILY_VARIANTS else 400
    centre = typical * rng.lognormal(0, 0.1)

    def draw(factors: Any) -> Any:
        results = centre * factors * rng.lognormal(0, 0.25, len(factors))
        return results.round().clip(lowest, loss).astype(int)

    if puzzle.variant in DAILY_VARIANTS and puzzle.day < today:
        await puzzles.set_ghosts(tx, puzzle.id, draw(np.ones(200)).tolist(), typical)
    runs = rng.geometric(0.6, len(ids)) if puzzle.variant is Variant.COURSE else np.ones(len(ids))
    for run in range(min(RANKED_RUNS, (today - puzzle.day).days)):
        day, running = puzzle.day + timedelta(run), runs > run
        results = draw(slowness[running] * 0.95**run)
        # Player and result travel as one number, which SQLite unpacks far faster than Python binds rows.
        packed = json.dumps(((ids[running] << 16) + results).tolist())
        query = """INSERT INTO results (puzzle_id, player_id, attempt, day, result, won, ended_at)
                   SELECT :puzzle, value >> 16, :attempt, :day, value & 65535, (value & 65535) < :loss,
                          strftime('%s', :day) FROM json_each(:packed)"""
        await tx.run(query, puzzle=puzzle.id, attempt=run + 1, day=day, loss=loss, packed=packed)


def _opened(path: Path) -> AbstractAsyncContextManager[World]:
    noon = datetime(TODAY.year, TODAY.month, TODAY.day, 12, tzinfo=UTC).timestamp()
    return open_world(BotLock(path), Lexicon(), now=lambda: noon, rng=Random(0))


async def _prepare(path: Path, players: int) -> dict[str, float]:
    async with _opened(path) as world:
        await fill(world, players)
        async with world.db.transaction() as tx:
            await instance.mark_closed(tx, TODAY - timedelta(2))
    async with _opened(path) as world:
        start = time.perf_counter()
        await world.ratings.rebuild()
        seconds = time.perf_counter() - start
        return {"Results": await world.db.reader.value("SELECT count(*) FROM results"), "Rebuild, s": seconds}


async def _close(path: Path, _players: int) -> dict[str, float]:
    async with _opened(path) as world:
        newcomers = count(1)
        await _play(world, next(newcomers), [])  # loads the words and plays today's ghosts
        idle = await _guesses_during(asyncio.sleep(3), world, newcomers)
        start = time.perf_counter()
        busy = await _guesses_during(closing.catch_up(world), world, newcomers)
        seconds = time.perf_counter() - start
        await world.ratings.close(TODAY)
        start = time.perf_counter()
        for day in range(1, 29):
            await world.ratings.close(TODAY + timedelta(day))
        empty_seconds = time.perf_counter() - start
    return {
        "Close, s": seconds,
        "Closing 28 empty days, s": empty_seconds,
        "Peak memory of the process, MB": resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024,
        "Guesses during the close": len(busy),
        "Median guess before the close, ms": 1000 * median(idle),
        "Slowest guess before the close, ms": 1000 * max(idle),
        "Median guess during the close, ms": 1000 * median(busy),
        "Slowest guess during the close, ms": 1000 * max(busy),
    }


async def _guesses_during(
    work: Coroutine[Any, Any, None], world: World, players: Iterator[int]
) -> list[float]:
    """Players arrive on a timetable, so a stalled loop shows as their waiting time."""
    waits: list[float] = []
    interval, due = GUESSES_PER_PLAYER / GUESSES_PER_SECOND, time.perf_counter()
    async with asyncio.TaskGroup() as group:
        running = group.create_task(work)
        while not running.done():
            group.create_task(_play(world, next(players), waits, due))
            due += interval
            await asyncio.wait([running], timeout=max(0, due - time.perf_counter()))
    return waits


async def _play(world: World, player: int, waits: list[float], due: float = 0) -> None:
    """Each guess is timed up to its screen's data. The first also opens the board."""
    visitor = await visitors.identify(
        world, Account(Platform.TERMINAL, str(player), f"Joueur {player}"), None
    )
    opened = await daily.open_today(world, visitor, Variant.WORDLE)
    assert isinstance(opened, Shown)
    game = opened.game
    wrong = [word for word in world.lexicon.answers(len(game.answer)) if word != game.answer]
    for word in [*wrong[: GUESSES_PER_PLAYER - 1], game.answer]:
        played = await moves.play(world, visitor, game.id, word)
        assert isinstance(played, Game)
        await daily.report(world, visitor, played, is_over=bool(played.outcome))
        waits.append(time.perf_counter() - due)
        due = time.perf_counter()


def _run(
    step: Callable[[Path, int], Coroutine[Any, Any, dict[str, float]]], path: Path, players: int
) -> dict[str, float]:
    return asyncio.run(step(path, players))


def main(players: Annotated[list[int] | None, typer.Argument(min=1)] = None) -> None:
    columns = []
    for size in players or (1000, 10_000):
        figures: dict[str, float] = {"Players": size}
        with TemporaryDirectory() as folder:
            for step in (_prepare, _close):
                # A process each, so that the peak memory is the close's own.
                with ProcessPoolExecutor(1, get_context("spawn")) as process:
                    figures |= process.submit(_run, step, Path(folder, "bench.db"), size).result()
        columns.append(figures)
    for name in figures:
        print(f"| {name} |", *(f"{round(column[name], 1):,} |" for column in columns))
    raise typer.Exit(
        figures["Close, s"] > MOST_SECONDS
        or figures["Peak memory of the process, MB"] > MOST_MEGABYTES
        or figures["Slowest guess during the close, ms"] > 1000 * SLOWEST_GUESS
    )


if __name__ == "__main__":
    typer.run(main)
