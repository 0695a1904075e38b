"""The coach's cost after a year of play: `python -m tools.bench.coach_speed [PLAYERS]`.

Times are processor times. Exit status 1 means that a target is missed.
"""

import asyncio
from collections.abc import Awaitable
from datetime import UTC, datetime, timedelta
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import process_time
from typing import Annotated

import typer

from bot.features.review import report
from core.lexicon.lexicon import Lexicon
from core.play.coaching.reports import Coaching, coaching
from core.play.people import visitors
from core.play.puzzles import closing
from core.play.standings.rankings import By, Ranking, leaderboard
from core.play.world import World, open_world
from core.rules.variants import Variant
from core.rules.wordle import Grid
from core.store import instance
from core.store.files.lock import BotLock
from core.store.games import puzzles
from tools.bench.ratings import TODAY
from tools.load import history
from tools.load.table import Tables, percentile
from tools.simulate.players import Person, play

REPORTS, SLOWEST_REPORT_MS = 100, 300
DAYS_REPLAYED, WAYS_TO_PLAY = 120, 25


async def _replay(world: World) -> None:
    """Gives the latest games the moves of simulated players, as if stored before the coach existed."""
    player, random = Person(world.lexicon, ideas=2, slips=0.15), Random(0)
    theirs = "SELECT id FROM games WHERE puzzle_id = :puzzle AND player_id % :ways = :way"
    async with world.db.transaction() as tx:
        for puzzle in (await puzzles.history(tx, Variant.WORDLE))[-DAYS_REPLAYED:]:
            for way in range(WAYS_TO_PLAY):
                named = {"puzzle": puzzle.id, "ways": WAYS_TO_PLAY, "way": way}
                await tx.run(f"DELETE FROM moves WHERE game_id IN ({theirs})", **named)
                for number, guess in enumerate(play(player, Grid(puzzle.word), random).guesses, 1):
                    query = f"""INSERT INTO moves SELECT id, :number, player_id, :guess, opened_at
                                FROM games WHERE id IN ({theirs})"""
                    await tx.run(query, **named, number=number, guess=guess)
        await tx.run("UPDATE games SET without_luck = NULL")
        await tx.run("DELETE FROM rating_progress")
        await instance.mark_closed(tx, TODAY - timedelta(2))


async def _seconds(work: Awaitable[object]) -> float:
    start = process_time()
    await work
    return process_time() - start


async def _measure(path: Path, players: int, tables: Tables) -> None:
    noon, group = datetime(TODAY.year, TODAY.month, TODAY.day, 12, tzinfo=UTC), history.one_server(players)
    async with open_world(BotLock(path), Lexicon(), now=noon.timestamp, rng=Random(0)) as world:
        await history.seed(world, [group], 365)
        await _replay(world)
    async with open_world(BotLock(path), Lexicon(), now=noon.timestamp, rng=Random(0)) as world:
        await world.ratings.rebuild()
        askers = [await visitors.identify(world, each, group.address) for each in group.members[:REPORTS]]
        times = []
        for visitor in askers:
            start, coached = process_time(), await coaching(world, visitor)
            assert isinstance(coached, Coaching)
            report.screen(coached, world.wordle_solvers.spelling)
            times.append(1000 * (process_time() - start))
        slow = percentile(times, 0.95)
        tables.start(f"{players:,} players", "Measured")
        tables.row("The first report, which loads the words, ms", times[0])
        tables.row("A report, median, ms", median(times))
        tables.row("A report, p95, ms", slow, target=f"{SLOWEST_REPORT_MS}", met=slow < SLOWEST_REPORT_MS)
        tables.row("Closing the day, s", await _seconds(closing.catch_up(world)))
        community = askers[0].community
        assert community is not None

        def view() -> Awaitable[object]:
            return leaderboard(world, community, Ranking(By.WITHOUT_LUCK), 1, askers[0].id)

        tables.row("The first leaderboard after the upgrade, ms", 1000 * await _seconds(view()))
        backlog = await _seconds(world.luck_meter.measure_latest(TODAY))
        tables.row("Measuring the rest, at the next tick, s", backlog)
        tables.row("A later leaderboard, ms", 1000 * await _seconds(view()))
        async with world.db.transaction() as tx:
            query = "UPDATE games SET without_luck = NULL WHERE day = :day AND without_luck RETURNING id"
            grids = len(await tx.all(query, day=TODAY - timedelta(1)))
        seconds = await _seconds(world.luck_meter.measure_community(community.id, TODAY))
        tables.row(f"Measuring a day's {grids:,} grids, s", seconds)


def main(players: Annotated[int, typer.Argument(min=REPORTS)] = 1000) -> None:
    tables = Tables()
    with TemporaryDirectory() as folder:
        asyncio.run(_measure(Path(folder, "bench.db"), players, tables))
    tables.finish()


if __name__ == "__main__":
    typer.run(main)
