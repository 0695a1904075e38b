"""Requests to Discord: each ends in time, and one that fails tells whether it may have been carried out.

discord.py waits and retries without a word, so its traffic is watched through aiohttp's tracing.
"""

import asyncio
import time
from collections.abc import Awaitable, Callable
from contextvars import ContextVar
from dataclasses import dataclass
from types import MappingProxyType
from typing import TypeVar

import aiohttp
import discord
from aiolimiter import AsyncLimiter

from bot.adapters.discord.progress import Progress
from bot.chat.sender import MaybeSentError, NotSentError
from core.model.people import Failure

T = TypeVar("T")

REQUEST_ERRORS = (discord.HTTPException, aiohttp.ClientError, OSError)
# Discord allows 50. discord.py only waits once it has been refused, and refusals count against the address.
REQUESTS_PER_SECOND = 48
MOST_WAITING = 500
_BAD_REQUEST, _UNAVAILABLE = 400, 503
_NOT_A_TEXT_CHANNEL, _THREAD_ARCHIVED, _THREAD_LOCKED = 50008, 50083, 160005
_FAILURES = MappingProxyType({403: Failure.FORBIDDEN, 404: Failure.GONE})


class RefusedError(NotSentError):
    """A refusal by Discord itself, which gives a code. One without a code comes from a proxy."""

    def __init__(self, error: discord.HTTPException) -> None:
        is_closed = error.code in (_NOT_A_TEXT_CHANNEL, _THREAD_ARCHIVED, _THREAD_LOCKED)
        super().__init__(str(error), Failure.FORBIDDEN if is_closed else _FAILURES.get(error.status))
        self.code = error.code
        self.is_about_content = error.status == _BAD_REQUEST and not is_closed


class _GlobalLimitError(aiohttp.ClientError):
    pass


@dataclass(slots=True)
class _Tries:
    may_repeat: bool
    not_refused: int = 0


_tries: ContextVar[_Tries] = ContextVar("tries")


async def attempt(request: Callable[[], Awaitable[T]], seconds: float, *, may_repeat: bool = True) -> T:
    """Makes a request in time. Raises `NotSentError` only if no try can have gone through."""
    tries = _Tries(may_repeat)
    outer = _tries.set(tries)
    try:
        async with asyncio.timeout(seconds):
            return await request()
    except REQUEST_ERRORS as error:
        cause = str(error) or type(error).__name__
        if tries.not_refused:
            raise MaybeSentError(cause) from error
        if isinstance(error, discord.HTTPException) and error.code:
            raise RefusedError(error) from error
        raise NotSentError(cause) from error
    finally:
        _tries.reset(outer)


class Wire:
    """The bot's own requests, which its rate limit counts. Replies need only `attempt`."""

    def __init__(self) -> None:
        self.trace = aiohttp.TraceConfig()
        self.trace.on_request_headers_sent.append(self._on_sent)
        self.trace.on_request_end.append(self._on_answer)
        self._limit = AsyncLimiter(2, 2 / REQUESTS_PER_SECOND)
        self._paused_until = 0.0
        # Apart, because replies go through during a global rate limit.
        self.posts, self.replies = Progress(RefusedError), Progress(RefusedError)

    def paused_for(self) -> float:
        return max(0, self._paused_until - time.monotonic())

    async def send(self, request: Callable[[], Awaitable[T]], seconds: float) -> T:
        if self.posts.waiting >= MOST_WAITING:
            raise NotSentError("too many requests are waiting")
        deadline = time.monotonic() + seconds
        with self.posts.sending():
            return await attempt(lambda: self._paced(request, deadline), seconds)

    async def _paced(self, request: Callable[[], Awaitable[T]], deadline: float) -> T:
        while self._paused_until < deadline:
            await asyncio.sleep(self.paused_for())
            await self._limit.acquire()
            if not self.paused_for():
                try:
                    return await request()
                except _GlobalLimitError:
                    continue
        raise _GlobalLimitError(f"rate limited for {self.paused_for():.0f} s more")

    async def _on_sent(self, *_: object) -> None:
        if tries := _tries.get(None):
            tries.not_refused += 1

    async def _on_answer(self, _: object, __: object, ended: aiohttp.TraceRequestEndParams) -> None:
        response, tries = ended.response, _tries.get(None)
        if tries and (400 <= response.status < 500 or response.status == _UNAVAILABLE):
            tries.not_refused -= 1
        elif tries and response.status >= 500 and not tries.may_repeat:
            response.close()
            raise aiohttp.ClientError(f"{response.status} {response.reason}")
        if response.status == 429 and response.content_type == "application/json":
            limit = await response.json()
            # discord.py would hold back every request while it sleeps, and for ever if a timeout woke it.
            if limit.get("global"):
                self._paused_until = max(self._paused_until, time.monotonic() + limit["retry_after"])
                self.posts.put_off(self._paused_until)
                raise _GlobalLimitError(f"rate limited for {limit['retry_after']:.0f} s")
