"""Asking a platform whether a player is still in a community that they want to read or post to."""

import asyncio

from cachetools import TTLCache

from bot.chat.sender import Senders
from core.model.people import Community, Visitor
from core.play.people import roll_call
from core.play.world import World

_MOST_REMEMBERED = 10_000
_ANSWER_SECONDS = 60
# Long enough to follow a group's button to the private chat, play there and share the grid.
_VISIT_SECONDS = 3600
# A reply waits for this. Past it, the player is taken to be there.
_PATIENCE_SECONDS = 1

_Key = tuple[int, int]  # a player's id and a community's


class Presence:
    def __init__(self, world: World, senders: Senders) -> None:
        self._world = world
        self._senders = senders
        self._answered: TTLCache[_Key, None] = TTLCache(_MOST_REMEMBERED, _ANSWER_SECONDS, world.clock.now)
        self._visited: TTLCache[_Key, None] = TTLCache(_MOST_REMEMBERED, _VISIT_SECONDS, world.clock.now)

    def note_visit(self, visitor: Visitor) -> None:
        if visitor.community:
            self._visited[visitor.id, visitor.community.id] = None

    async def is_in(self, player_id: int, community: Community) -> bool:
        """Whether the platform vouches for the player.

        It cannot where the bot is absent. If it will not say, a visit within the hour stands for its yes.
        """
        sender, key = self._senders.by_platform.get(community.platform), (player_id, community.id)
        if sender is None or not sender.is_member_of(community):
            return False
        if key in self._answered:
            return True
        if (user_id := await roll_call.account_in(self._world, player_id, community)) is None:
            return False
        try:
            async with asyncio.timeout(_PATIENCE_SECONDS):
                is_present = await sender.has_member(community, user_id)
        except TimeoutError:
            is_present = True
        if is_present is False:
            await roll_call.record(self._world, community, user_id, is_present)
            return False
        if is_present or key in self._visited:
            self._answered[key] = None
            return True
        return False
