"""Asking a platform whether a player is still in a community that they want to read or post to."""

import asyncio
from contextlib import suppress

from cachetools import TTLCache

from bot.chat.sender import Senders
from core.model.people import Community
from core.play.people import roll_call
from core.play.world import World

_REMEMBERED_SECONDS = 60
# A reply waits for this. Past it, the player is taken to be there.
_PATIENCE_SECONDS = 1


class Presence:
    def __init__(self, world: World, senders: Senders) -> None:
        self._world = world
        self._senders = senders
        self._present: TTLCache[tuple[int, int], bool] = TTLCache(
            10_000, _REMEMBERED_SECONDS, world.clock.now
        )

    async def is_in(self, player_id: int, community: Community) -> bool | None:
        sender = self._senders.by_platform.get(community.platform)
        if sender is None or (player_id, community.id) in self._present:
            return None
        is_present, user_id = None, await roll_call.account_in(self._world, player_id, community)
        with suppress(TimeoutError):
            async with asyncio.timeout(_PATIENCE_SECONDS):
                is_present = await sender.has_member(community, user_id) if user_id else None
        if user_id and is_present is False:
            await roll_call.record(self._world, community, user_id, is_present)
        else:
            self._present[player_id, community.id] = True
        return is_present
