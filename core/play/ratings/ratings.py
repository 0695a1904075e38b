"""Skill, Rating and predictions."""

import asyncio
from collections.abc import Iterable, Sequence
from datetime import date

from core.play.ratings.forecaster import Forecaster
from core.play.ratings.nightly import Tracker, close_through, standing_from_facts
from core.play.worker import Worker
from core.rating.discipline import Discipline
from core.rating.prediction import Prediction
from core.rating.standing import Explanation, Point, Standing
from core.rules.refusal import Refusal
from core.store.database import Database, Sql
from core.store.ratings import curves, forecasts, ledgers, published


def _untracked(days: Sequence[date], _description: str) -> Iterable[date]:
    return days


class Ratings:
    def __init__(self, db: Database, worker: Worker) -> None:
        self._db = db
        self._worker = worker
        self._closing = asyncio.Lock()
        self._forecaster = Forecaster(db.long_reader)

    async def close(self, day: date) -> None:
        """Rate every puzzle that has ended by `day` and is not rated yet. It can be stopped and run again."""
        async with self._closing:
            await close_through(self._db, day, _untracked)

    async def rebuild(self, progress: Tracker = _untracked) -> date | None:
        """Work out all ratings again from the results, up to the last closed day, and return that day.

        If it is stopped, the next `close` finishes the work.
        """
        async with self._closing:
            async with self._db.transaction() as tx:
                day = await published.last_closed_day(tx)
                await published.wipe(tx)
            if day:
                await close_through(self._db, day, progress)
        return day

    async def standing(self, player: int, discipline: Discipline) -> Standing | None:
        """The player's Rating, Skill and rank. None until a puzzle that they played has been rated."""
        return await published.standing(self._db.reader, player, discipline)

    async def history(self, player: int, discipline: Discipline) -> list[Point]:
        """The player's past Ratings, oldest first, ending on the current one."""
        if (standing := await self.standing(player, discipline)) is None:
            return []
        day = (await published.progress(self._db.reader, discipline)).rated_on
        points = await curves.of_player(self._db.reader, player, discipline)
        return [*(point for point in points if point.day < day), Point(day, standing.rating)]

    async def explain(self, player: int, discipline: Discipline) -> Explanation | Refusal | None:
        if await self.standing(player, discipline) is None:
            return None
        day = (await published.progress(self._db.reader, discipline)).rated_on

        async def read_and_explain() -> Explanation | None:
            async with self._db.snapshot() as sql:
                ledger, _ = await ledgers.load(sql, discipline, day, player)
            return ledger.explain(player, day)

        # The long read is the worker's too, or it would hold up the reads of every guess.
        return await self._worker.run(lambda: asyncio.run(read_and_explain()))

    async def predict_daily(self, player: int, puzzle_id: int) -> Prediction:
        """Predict a daily game's result. The first call stores it, so do not call it in a transaction."""
        prediction = await self._predict(player, puzzle_id, attempt=1, day=None)
        if prediction is None:
            raise ValueError("not a daily puzzle")
        return prediction

    async def predict_course(self, player: int, puzzle_id: int, attempt: int, day: date) -> Prediction | None:
        """Predict and store the time of a run made on `day`. None until someone has finished a course."""
        return await self._predict(player, puzzle_id, attempt, day)

    async def merge(self, tx: Sql, kept: int, absorbed: int) -> None:
        """Update both players' ratings, once the results of `absorbed` have moved to `kept`."""
        await forecasts.hand_over(tx, absorbed, kept)
        for discipline in Discipline:
            await curves.hand_over(tx, discipline, absorbed, kept)
        await self.forget(tx, absorbed)
        for discipline in Discipline:
            day = (await published.progress(tx, discipline)).rated_on
            if standing := await standing_from_facts(tx, discipline, kept, day):
                await published.replace(tx, discipline, standing)
        await published.note_link(tx, kept)

    async def forget(self, tx: Sql, player: int) -> None:
        """Drop all that was derived for a player who is becoming anonymous."""
        await forecasts.remove(tx, player)
        for discipline in Discipline:
            await published.remove(tx, discipline, player)
            await curves.remove(tx, discipline, player)

    async def _predict(
        self, player: int, puzzle_id: int, attempt: int, day: date | None
    ) -> Prediction | None:
        if kept := await forecasts.find(self._db.reader, puzzle_id, player, attempt):
            return kept.prediction
        day, made = await self._forecaster.forecast(player, puzzle_id, attempt, day)
        async with self._db.transaction(quick=True) as tx:
            # Two screens may have asked at once.
            if kept := await forecasts.find(tx, puzzle_id, player, attempt):
                return kept.prediction
            await forecasts.keep(tx, puzzle_id, player, attempt, day, made)
        return made.prediction
