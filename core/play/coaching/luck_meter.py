"""Working out the daily words' results without luck, apart from any guess and from closing a day."""

import asyncio
from collections.abc import Sequence
from datetime import date, timedelta

from core.model.game import AnyGame
from core.play.coaching.pools import Pools
from core.play.worker import Worker
from core.rules.refusal import Refusal
from core.solver.coach.position import luck_of
from core.solver.coach.report import GRIDS_COUNTED
from core.store.database import Database
from core.store.games import games, without_luck

_BATCH = 40  # grids in one job: few, because hints wait for it to end


class LuckMeter:
    """Safe to kill and repeat. Whatever a busy worker refuses is left for the next call."""

    def __init__(self, db: Database, worker: Worker, pools: Pools) -> None:
        self._db, self._worker, self._pools = db, worker, pools
        self._one_batch_at_a_time = asyncio.Lock()
        self._since: date | None = None
        self._asked_for: set[int] = set()  # communities

    async def measure_latest(self, first_open_day: date) -> None:
        """Measures the grids finished since the last call, or at first those of the last month.

        The communities whose leaderboard was asked for come before them.
        """
        since, self._since = self._since or first_open_day - timedelta(GRIDS_COUNTED), first_open_day
        while self._asked_for:
            await self.measure_community(self._asked_for.pop(), first_open_day)
        await self._measure(await without_luck.missing_since(self._db.long_reader, since))

    async def ask_for(self, community_id: int, first_open_day: date) -> bool:
        """Whether its leaderboard lacks nothing. It measures one batch, and `measure_latest` the rest."""
        missing = await without_luck.missing_in(self._db.long_reader, community_id, first_open_day)
        await self._measure(missing[:_BATCH])
        if await without_luck.still_missing(self._db.reader, missing[: _BATCH + 1]):
            self._asked_for.add(community_id)
            return False
        return True

    async def measure_community(self, community_id: int, first_open_day: date) -> None:
        """Measures whatever its leaderboard still lacks, however old."""
        await self._measure(await without_luck.missing_in(self._db.long_reader, community_id, first_open_day))

    async def _measure(self, game_ids: Sequence[int]) -> None:
        for start in range(0, len(game_ids), _BATCH):
            async with self._one_batch_at_a_time:
                missing = await without_luck.still_missing(self._db.reader, game_ids[start : start + _BATCH])
                if not (
                    batch := [game for each in missing if (game := await games.load(self._db.reader, each))]
                ):
                    continue
                if isinstance(results := await self._worker.run(self._results, batch), Refusal):
                    return
                async with self._db.transaction() as tx:
                    await without_luck.save(tx, results)

    def _results(self, batch: Sequence[AnyGame]) -> dict[int, float]:
        return {game.id: game.result + luck_of(self._pools.drawn(game.answer), game.board) for game in batch}
