"""A real database whose results are written directly, as if the games had been played."""

from collections import namedtuple
from contextlib import asynccontextmanager
from datetime import date, timedelta
from random import Random

from core.play.ratings.ratings import Ratings
from core.play.worker import Worker
from core.rules.variants import DAILY_VARIANTS, Variant
from core.store.database import Database
from core.store.games import puzzles
from core.store.ratings import published
from tests.fakes import databases

ALICE, BOB, CAROL, DAVE = 1, 2, 3, 4
MONDAY = date(2027, 1, 4)
GHOSTS = (2, 3, 3, 3, 4, 4, 5, 5, 5, 6)
DERIVED = ("rating_progress", "verdicts", "ratings", "rating_history", "improvement_ratios")
Run = namedtuple("Run", "player attempt day result rated")


def day(number):
    return MONDAY + timedelta(days=number)


class World:
    def __init__(self, db):
        self.db = db
        self.ratings = Ratings(db, Worker())

    @classmethod
    @asynccontextmanager
    async def open(cls, path):
        databases.empty(path)
        async with Database.open(path) as db:
            async with db.transaction() as tx:
                await tx.run_many("INSERT INTO players (id) VALUES (:id)", [{"id": n} for n in range(1, 31)])
            yield cls(db)

    async def daily(self, number, results, variant=Variant.WORDLE):
        runs = [Run(player, 1, day(number), result, True) for player, result in results.items()]
        return await self._record(variant, day(number), runs)

    async def course(self, week, times, first_day=None):
        """Each player runs once a day. Runs that start after the week are unrated."""
        start = 7 * week if first_day is None else first_day
        runs = [
            Run(player, n + 1, day(start + n), time, start < 7 * week + 7)
            for player, own in times.items()
            for n, time in enumerate(own)
        ]
        return await self._record(Variant.COURSE, day(7 * week), runs)

    async def season(self, days, attendance=0.8):
        random = Random(1)
        for number in range(days):
            for variant in DAILY_VARIANTS:
                present = [p for p in range(1, 7) if random.random() < attendance]
                await self.daily(number, {p: random.randint(3, 7) for p in present}, variant)
            if number % 7 == 0:
                await self.course(number // 7, {p: random.sample(range(200, 500), 3) for p in range(1, 7)})

    async def close_each(self, numbers):
        for number in numbers:
            await self.ratings.close(day(number))

    async def link(self, kept, absorbed):
        async with self.db.transaction() as tx:
            query = "UPDATE OR IGNORE results SET player_id = :kept WHERE player_id = :absorbed"
            await tx.run(query, kept=kept, absorbed=absorbed)
            await tx.run("UPDATE players SET anonymous = 1 WHERE id = :absorbed", absorbed=absorbed)
            await self.ratings.merge(tx, kept, absorbed)

    async def forget(self, player):
        async with self.db.transaction() as tx:
            await tx.run("UPDATE players SET anonymous = 1 WHERE id = :player", player=player)
            await self.ratings.forget(tx, player)

    async def wipe(self):
        async with self.db.transaction() as tx:
            await published.wipe(tx)

    async def run(self, statement, **named):
        async with self.db.transaction() as tx:
            await tx.run(statement, **named)

    async def rows(self, query, **named):
        return [tuple(row) for row in await self.db.reader.all(query, **named)]

    async def derived(self):
        return {table: await self.rows(f"SELECT * FROM {table}") for table in DERIVED}

    async def traces_of(self, player):
        tables = ("ratings", "rating_history", "rating_drafts", "rating_links", "predictions")
        query = "SELECT 1 FROM {} WHERE player_id = :player"
        return [table for table in tables if await self.rows(query.format(table), player=player)]

    async def _record(self, variant, start, runs):
        async with self.db.transaction() as tx:
            if await puzzles.on(tx, variant, start) is None:
                await puzzles.add(tx, variant, start, ["PLAGE"])
            puzzle = await puzzles.on(tx, variant, start)
            if variant is not Variant.COURSE:
                shift = 2 if variant is Variant.HANGMAN else 0
                await puzzles.set_ghosts(tx, puzzle.id, [ghost + shift for ghost in GHOSTS], 4 + shift)
            await tx.run_many(
                """INSERT INTO results (puzzle_id, player_id, attempt, day, result, rated, won, ended_at)
                   VALUES (:puzzle, :player, :attempt, :day, :result, :rated, 1, 0)""",
                [run._asdict() | {"puzzle": puzzle.id} for run in runs],
            )
        return puzzle.id
