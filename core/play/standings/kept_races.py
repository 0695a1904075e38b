"""The races that were viewed last, kept in memory: ranking one reads all its members' games of the month."""

import asyncio
from collections.abc import Awaitable, Callable

from core.model.standings import Runner

_MOST_KEPT = 16  # communities


class KeptRaces:
    def __init__(self) -> None:
        self._kept: dict[int, tuple[object, list[Runner]]] = {}
        self._one_ranking_at_a_time = asyncio.Lock()

    async def get(
        self, community_id: int, version: object, rank: Callable[[], Awaitable[list[Runner]]]
    ) -> list[Runner]:
        """The community's race, ranked again only if its version has changed. A crowd shares one ranking."""
        if not self._holds(community_id, version):
            async with self._one_ranking_at_a_time:
                if not self._holds(community_id, version):
                    self._kept[community_id] = version, await rank()
        _, runners = self._kept[community_id] = self._kept.pop(community_id)
        if len(self._kept) > _MOST_KEPT:
            del self._kept[next(iter(self._kept))]
        return runners

    def _holds(self, community_id: int, version: object) -> bool:
        return community_id in self._kept and self._kept[community_id][0] == version
