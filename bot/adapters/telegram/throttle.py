"""Staying under Telegram's rate limits, and trying again when that cannot send a message twice."""

from collections.abc import Callable, Coroutine
from dataclasses import dataclass
from typing import Any

import httpx
from telegram.error import BadRequest, NetworkError, RetryAfter, TelegramError
from telegram.ext import AIORateLimiter
from tenacity import RetryCallState, retry, retry_if_exception, stop_after_attempt

Callback = Callable[..., Coroutine[Any, Any, Any]]

_TRIES = 3
_LONGEST_WAIT_SECONDS = 45


@dataclass(frozen=True, slots=True)
class Pace:
    """Telegram allows 30 messages a second, and 20 a minute in a group, edits included.

    A burst comes on top of the steady rate: 2 and 28 make the 30, and 5 and 15 make a group's 20.
    """

    per_second: float = 28
    group_burst: int = 5
    group_seconds: float = 4.05  # between two messages, once the burst is spent
    private_seconds: float = 1  # between two edits of one message
    retry_seconds: float = 1


class Throttle(AIORateLimiter):
    def __init__(self, pace: Pace) -> None:
        super().__init__(2, 2 / pace.per_second, pace.group_burst, pace.group_burst * pace.group_seconds)
        self._pace = pace

    async def process_request(
        self,
        callback: Callback,
        args: Any,
        kwargs: dict[str, Any],
        endpoint: str,
        data: dict[str, Any],
        rate_limit_args: int | None,
    ) -> Any:
        # Retried here rather than by the parent class, where one group's 429 pauses every chat.
        retrying = retry(
            retry=retry_if_exception(lambda error: _may_try_again(endpoint, error)),
            wait=lambda state: seconds_asked(failure_of(state)) or self._pace.retry_seconds,
            stop=stop_after_attempt(_TRIES),
            reraise=True,
        )

        async def persisting(*args: Any, **kwargs: Any) -> Any:
            try:
                return await retrying(callback)(*args, **kwargs)
            except RetryAfter as error:
                # As another type, which the parent class does not log with a traceback.
                raise TelegramError(error.message) from None

        if endpoint.startswith(("send", "edit")):
            return await super().process_request(persisting, args, kwargs, endpoint, data, rate_limit_args)
        # Deleting a spoiler or answering a press is not a message, and must not queue behind one.
        return await persisting(*args, **kwargs)


def _may_try_again(endpoint: str, error: BaseException) -> bool:
    if isinstance(error, NetworkError) and not isinstance(error, BadRequest):
        return not (endpoint.startswith("send") and may_have_arrived(error))
    return isinstance(error, RetryAfter) and seconds_asked(error) <= _LONGEST_WAIT_SECONDS


def failure_of(state: RetryCallState) -> BaseException | None:
    return state.outcome.exception() if state.outcome else None


def seconds_asked(error: BaseException | None) -> float:
    """The wait that a 429 asks for, and 0 for any other error."""
    # The public attribute warns that its type is about to change; this one is already a timedelta.
    return error._retry_after.total_seconds() if isinstance(error, RetryAfter) else 0


def may_have_arrived(error: NetworkError) -> bool:
    """The request left, and no answer came, to the bot or to Telegram's own gateway."""
    if isinstance(error.__cause__, httpx.HTTPError):
        return not isinstance(error.__cause__, httpx.ConnectError | httpx.ConnectTimeout | httpx.PoolTimeout)
    return error.message.lower().startswith("gateway timeout")
