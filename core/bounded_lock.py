"""A lock whose queue is bounded, in length and in time."""

import asyncio


class BoundedLock(asyncio.Lock):
    def __init__(self, most_waiting: int, longest_wait_seconds: float) -> None:
        super().__init__()
        self.most_waiting = most_waiting
        self.longest_wait_seconds = longest_wait_seconds
        self._waiting = 0

    async def try_acquire(self) -> bool:
        """Waits for the lock, and gives up past either bound. Plain `acquire` is subject to neither."""
        if self._waiting >= self.most_waiting:
            return False
        self._waiting += 1
        try:
            async with asyncio.timeout(self.longest_wait_seconds):
                return await self.acquire()
        except TimeoutError:
            return False
        finally:
            self._waiting -= 1
