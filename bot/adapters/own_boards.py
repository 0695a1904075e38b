"""Keeping a player's game in one message of their private chat, which follows them down it."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from bot.chat.outbox import LatestOnly
from core.model.people import Platform
from core.play.world import World
from core.store import receipts
from core.store.messages import own_boards


@dataclass(frozen=True, slots=True)
class Pressed:
    """The message whose button asked for the board to take its place."""

    message_id: str
    is_last: Callable[[], bool]  # nothing has been written below it
    edit: Callable[[], Awaitable[bool]]  # puts the board there. False if it cannot


class OwnBoards:
    def __init__(self, world: World, platform: Platform, edit_pause: float = 0) -> None:
        self._db = world.db
        self._platform = platform
        self._edit_pause = edit_pause
        self._latest = LatestOnly()

    async def game_in(self, user_id: str, message_id: str) -> int | None:
        """The game whose board that message is. No other screen should replace it."""
        return await own_boards.game_in(self._db.reader, self._platform, user_id, message_id)

    async def show(
        self,
        user_id: str,
        game_id: int,
        send: Callable[[], Awaitable[str | None]],
        remove: Callable[[str], Awaitable[object]],
        pressed: Pressed | None = None,
    ) -> None:
        """Shows the board, then removes the one before. Of those that pile up, only the latest is shown."""
        async with self._latest.slot(game_id, self._edit_pause if pressed else 0) as is_latest:
            if not is_latest:
                return
            if pressed and await self.game_in(user_id, pressed.message_id) not in (None, game_id):
                pressed = None
            previous = await own_boards.message_of(self._db.reader, self._platform, game_id)
            if pressed and (pressed.is_last() or previous is None) and await pressed.edit():
                shown = pressed.message_id
            elif sent := await send():
                shown = sent
            else:
                return
            if shown != previous:
                await self._remember(user_id, game_id, shown)
        for stale in {previous, pressed.message_id if pressed else None}:
            if stale and stale != shown:
                await remove(stale)

    async def _remember(self, user_id: str, game_id: int, message_id: str) -> None:
        with receipts.dispensable():
            async with self._db.transaction(quick=True) as tx:
                await own_boards.save(tx, self._platform, user_id, game_id, message_id)
