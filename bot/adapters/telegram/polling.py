"""Fetching updates. The library's own loop dies unnoticed when the token is revoked."""

import asyncio
import logging
from contextlib import suppress

from telegram import Bot, Update
from telegram.error import Conflict, InvalidToken, TelegramError
from tenacity import AsyncRetrying, RetryCallState, retry_if_exception, wait_exponential

from bot.adapters.telegram.throttle import Pace, failure_of, seconds_asked

log = logging.getLogger(__name__)

# Edited messages are left out: an edited command would be played a second time.
_WANTED = (Update.MESSAGE, Update.CALLBACK_QUERY, Update.MY_CHAT_MEMBER)
_LONG_POLL_SECONDS = 30
_LAST_RETRY_SECONDS = 30
_CONFIRM_SECONDS = 2


class Poller:
    def __init__(self, bot: Bot, queue: asyncio.Queue[object], pace: Pace) -> None:
        self._bot = bot
        self._queue = queue
        backoff = wait_exponential(pace.retry_seconds, _LAST_RETRY_SECONDS)
        self._retrying = AsyncRetrying(
            retry=retry_if_exception(_is_outage),
            wait=lambda state: seconds_asked(failure_of(state)) or backoff(state),
            before_sleep=_log_outage,
        )
        self._offset = 0

    async def run(self) -> None:
        """Outlasts any outage. Only a rejected token is raised."""
        fetch = self._retrying.wraps(self._bot.get_updates)
        while True:
            for update in await fetch(self._offset, timeout=_LONG_POLL_SECONDS, allowed_updates=_WANTED):
                self._queue.put_nowait(update)
                self._offset = update.update_id + 1

    async def confirm(self) -> None:
        """Telegram would otherwise deliver the last updates again at the next start."""
        with suppress(TelegramError, TimeoutError):
            async with asyncio.timeout(_CONFIRM_SECONDS):
                await self._bot.get_updates(self._offset, limit=1, allowed_updates=_WANTED)


def _is_outage(error: BaseException) -> bool:
    return isinstance(error, TelegramError) and not isinstance(error, InvalidToken)


def _log_outage(state: RetryCallState) -> None:
    if isinstance(error := failure_of(state), Conflict):
        log.error("Telegram: another program is using TELEGRAM_TOKEN; only one may get its updates")
    else:
        log.warning("Telegram: cannot fetch updates, trying again: %s", error)
