"""A shared game shows in one message at a time, on any platform."""

from collections.abc import Awaitable, Callable

from bot.adapters.merger import Merger
from bot.chat.screen import Screen
from core.play.games import free_play
from core.play.world import World


class SharedBoards:
    def __init__(self, world: World) -> None:
        self.edits = Merger()
        self._world = world

    async def posted(
        self,
        screen: Screen,
        message_id: str,
        delete: Callable[[str], Awaitable[object]],
        edit: Callable[[Screen], Awaitable[None]],
    ) -> None:
        """If that new message shows a shared game, it takes the place of the one before."""
        if screen.live and (
            previous := await free_play.move_board(self._world, screen.live.game_id, message_id)
        ):
            await delete(previous)
        # Moves made while this message was on its way were shown on the one just deleted.
        if newer := self.edits.newer_than(screen):
            await edit(newer)
