"""Staying under Telegram's rate limits, and trying again when that cannot send a message twice."""

import asyncio
import os
from collections.abc import Callable, Coroutine
from contextlib import nullcontext
from dataclasses import dataclass
from datetime import timedelta
from typing import Any, cast

from aiolimiter import AsyncLimiter
from cachetools import LRUCache
from telegram.error import BadRequest, NetworkError, RetryAfter
from telegram.ext import BaseRateLimiter
from tenacity import RetryCallState, retry, retry_if_exception

from bot.adapters.telegram.connection.transport import may_have_arrived

# The library's switch for giving durations as timedeltas. Plain numbers are deprecated.
os.environ["PTB_TIMEDELTA"] = "true"

Callback = Callable[..., Coroutine[Any, Any, Any]]

_TRIES = 3
# In a rush, requests bunch up on the way and some get a short 429. Those are tried for this long in all.
_RUSH_SECONDS = 10
_LONGEST_WAIT_SECONDS = 45
_GROUPS_REMEMBERED = 2048


@dataclass(frozen=True, slots=True)
class Pace:
    """The adapter's rates and delays.

    Telegram allows 30 messages a second, and 20 a minute in a group, edits included.
    A burst comes on top of the steady rate: 2 and 28 make the 30, and 5 and 15 make a group's 20.
    """

    per_second: float = 28
    group_burst: int = 5
    group_seconds: float = 4.05  # between two messages, once the burst is spent
    private_seconds: float = 1  # between two edits of one message
    retry_seconds: float = 1
    welcome_seconds: float = 3  # to learn whether a new group is an old one that was upgraded
    notice_seconds: float = 20  # after which a group's notice lapses
    screen_seconds: float = 120  # after which any other reply does
    handoff_seconds: float = 60  # for which an invitation to the private chat stays in a group


class Throttle(BaseRateLimiter[None]):
    def __init__(self, pace: Pace) -> None:
        self.pace = pace
        self._overall = AsyncLimiter(2, 2 / pace.per_second)
        self._first_tries = asyncio.Lock()
        self._groups: LRUCache[int, AsyncLimiter] = LRUCache(_GROUPS_REMEMBERED)

    async def initialize(self) -> None:
        """Does nothing, but the library requires it."""

    async def shutdown(self) -> None:
        """Does nothing, but the library requires it."""

    async def until_spare(self, group_id: int) -> None:
        """Waits until a message could go to that group and leave room for a board right after it."""
        while not self._of_group(group_id).has_capacity(2):  # noqa: ASYNC110
            await asyncio.sleep(self.pace.group_seconds / 4)

    async def process_request(
        self,
        callback: Callback,
        args: Any,
        kwargs: dict[str, Any],
        endpoint: str,
        data: dict[str, Any],
        rate_limit_args: None,
    ) -> Any:
        is_first = True

        async def within_rate() -> Any:
            nonlocal is_first
            # Deleting a spoiler or answering a press is not a message, and must not queue behind one.
            if endpoint.startswith(("send", "edit")):
                await self._wait_for_rate(data["chat_id"], is_first)
            is_first = False
            return await callback(*args, **kwargs)

        # Each request waits out its own 429, so that one group's pauses no other chat.
        retrying = retry(
            retry=retry_if_exception(lambda error: _may_try_again(endpoint, error)),
            wait=lambda state: seconds_asked(failure_of(state)) or self.pace.retry_seconds,
            stop=_has_tried_enough,
            reraise=True,
        )
        return await retrying(within_rate)()

    async def _wait_for_rate(self, chat_id: int, is_first_try: bool) -> None:
        """Waits for the rate limits. Another try has queued once already, and passes the first tries."""
        if chat_id < 0:
            await self._of_group(chat_id).acquire()
        async with self._first_tries if is_first_try else nullcontext():
            await self._overall.acquire()

    def _of_group(self, group_id: int) -> AsyncLimiter:
        burst = self.pace.group_burst
        return self._groups.setdefault(group_id, AsyncLimiter(burst, burst * self.pace.group_seconds))


def _has_tried_enough(state: RetryCallState) -> bool:
    is_rush = isinstance(failure_of(state), RetryAfter) and state.idle_for < _RUSH_SECONDS
    return state.attempt_number >= _TRIES and not is_rush


def _may_try_again(endpoint: str, error: BaseException) -> bool:
    if isinstance(error, NetworkError) and not isinstance(error, BadRequest):
        return not (endpoint.startswith("send") and may_have_arrived(error))
    return isinstance(error, RetryAfter) and seconds_asked(error) <= _LONGEST_WAIT_SECONDS


def failure_of(state: RetryCallState) -> BaseException | None:
    return state.outcome.exception() if state.outcome else None


def seconds_asked(error: BaseException | None) -> float:
    """The wait that a 429 asks for, and 0 for any other error."""
    return cast("timedelta", error.retry_after).total_seconds() if isinstance(error, RetryAfter) else 0
