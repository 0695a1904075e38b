"""Edits of one message, sent one at a time. Of those that pile up meanwhile, only the latest goes out."""

import asyncio
from collections.abc import Awaitable, Callable, Hashable
from functools import partial

from cachetools import LRUCache

from bot.chat.screen import Screen

_GAMES_REMEMBERED = 256


class Merger:
    def __init__(self) -> None:
        self._waiting: dict[Hashable, Callable[[], Awaitable[None]] | None] = {}
        self._paused_until: dict[Hashable, float] = {}
        self._latest: LRUCache[int, Screen] = LRUCache(_GAMES_REMEMBERED)

    async def submit(
        self, message: Hashable, screen: Screen, edit: Callable[[Screen], Awaitable[None]], pause: float = 0
    ) -> None:
        """The first caller stays to send every edit, and gets any error; the others return at once.

        One player's screens are taken in the order of the calls. Those of a shared game can overtake
        each other, so their versions decide.
        """
        if self.newer_than(screen):
            return
        if screen.live:
            self._latest[screen.live.game_id] = screen
        is_busy = message in self._waiting
        self._waiting[message] = partial(edit, screen)
        if not is_busy:
            await self._send_all(message, pause)

    def newer_than(self, screen: Screen) -> Screen | None:
        """A later state of the same shared game."""
        latest = self._latest.get(screen.live.game_id) if screen.live else None
        return latest if latest and latest.version > screen.version else None

    async def _send_all(self, message: Hashable, pause: float) -> None:
        loop, failure = asyncio.get_running_loop(), None
        try:
            while self._waiting[message]:
                await asyncio.sleep(self._paused_until.get(message, 0) - loop.time())
                edit, self._waiting[message] = self._waiting[message], None
                assert edit
                try:
                    await edit()
                except Exception as error:  # noqa: BLE001
                    failure = failure or error
                self._paused_until[message] = loop.time() + pause
                loop.call_later(pause, self._paused_until.pop, message, None)
        finally:
            del self._waiting[message]
        if failure:
            raise failure
