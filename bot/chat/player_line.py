"""Each player's requests run in the order they came; different players never wait for each other."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.chat.flood import BURST

LONGEST_LINE = BURST
LONGEST_WAIT_SECONDS = 10


class LineTooLongError(Exception):
    """Too many requests are ahead of this one, or they take too long."""


class PlayerLine:
    def __init__(self) -> None:
        self.storage_failures = 0
        self._turn = asyncio.Lock()
        self._length = 0

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        if self._length >= LONGEST_LINE:
            raise LineTooLongError
        self._length += 1
        try:
            async with asyncio.timeout(LONGEST_WAIT_SECONDS):
                await self._turn.acquire()
        except TimeoutError:
            raise LineTooLongError from None
        finally:
            self._length -= 1
        try:
            yield
        finally:
            self._turn.release()
