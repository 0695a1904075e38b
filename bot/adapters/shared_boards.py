"""Editing messages in order, and keeping a shared game in one message at a time, on any platform."""

from collections.abc import Awaitable, Callable, Hashable

from cachetools import LRUCache

from bot.chat.outbox import LatestOnly
from bot.chat.screen import Screen
from core.play.games import free_play
from core.play.world import World

_GAMES_REMEMBERED = 256


class SharedBoards:
    def __init__(self, world: World) -> None:
        self._world = world
        self._edits = LatestOnly()
        self._latest: LRUCache[int, Screen] = LRUCache(_GAMES_REMEMBERED)

    async def edit(
        self, message: Hashable, screen: Screen, edit: Callable[[Screen], Awaitable[None]], pause: float = 0
    ) -> None:
        """Puts the screen in that message, unless a later one comes while it waits.

        One player's screens are taken in the order of the calls. Those of a shared game can overtake
        each other, so their versions decide.
        """
        if self._newer_than(screen):
            return
        if screen.live:
            self._latest[screen.live.game_id] = screen
        async with self._edits.slot(message, pause) as is_latest:
            if is_latest:
                await edit(screen)

    async def stop_editing(self, message: Hashable) -> None:
        """Drops the edits that wait for that message, and waits for the one under way."""
        async with self._edits.slot(message):
            pass

    async def posted(
        self,
        screen: Screen,
        message_id: str,
        delete: Callable[[str], Awaitable[object]],
        edit: Callable[[Screen], Awaitable[None]],
    ) -> None:
        """Notes a new message. If it shows a shared game, it takes the place of the one before."""
        if screen.live and (
            previous := await free_play.move_board(self._world, screen.live.game_id, message_id)
        ):
            await delete(previous)
        # Moves made while this message was on its way were shown on the one just deleted.
        if newer := self._newer_than(screen):
            await edit(newer)

    def _newer_than(self, screen: Screen) -> Screen | None:
        """A later state of the same shared game."""
        latest = self._latest.get(screen.live.game_id) if screen.live else None
        return latest if latest and latest.version > screen.version else None
