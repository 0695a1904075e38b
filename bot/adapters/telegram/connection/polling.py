"""Fetching updates. The library's own loop dies unnoticed when the token is revoked."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from typing import Any, cast

from telegram import Bot, Update
from telegram.error import Conflict, InvalidToken, TelegramError
from tenacity import AsyncRetrying, RetryCallState, retry_if_exception, wait_exponential

from bot.adapters.telegram.connection.throttle import Pace, failure_of, seconds_asked

log = logging.getLogger(__name__)

RawUpdate = dict[str, Any]

_WANTED = (
    Update.MESSAGE,
    Update.EDITED_MESSAGE,
    Update.CALLBACK_QUERY,
    Update.MY_CHAT_MEMBER,
    Update.CHAT_MEMBER,
)
_LONG_POLL_SECONDS = 30
_SLACK_SECONDS = 5
_LAST_RETRY_SECONDS = 30
_CONFIRM_SECONDS = 2


class Poller:
    def __init__(self, bot: Bot, pace: Pace) -> None:
        self._bot = bot
        backoff = wait_exponential(pace.retry_seconds, _LAST_RETRY_SECONDS)
        self._retrying = AsyncRetrying(
            retry=retry_if_exception(_is_outage),
            wait=lambda state: seconds_asked(failure_of(state)) or backoff(state),
            before_sleep=_log_outage,
        )
        self._offset = 0

    async def run(self, take: Callable[[list[RawUpdate]], Awaitable[None]]) -> None:
        """Fetches for ever, each batch confirming the one before. Only a rejected token is raised."""
        fetch = self._retrying.wraps(self._fetch)
        while True:
            batch = await fetch(timeout=_LONG_POLL_SECONDS)
            if batch:
                self._offset = batch[-1]["update_id"] + 1
            await take(batch)

    async def confirm(self) -> bool:
        """Confirms the last updates, which Telegram would otherwise deliver again at the next start."""
        try:
            async with asyncio.timeout(_CONFIRM_SECONDS):
                await self._fetch(limit=1)
        except (TelegramError, TimeoutError):
            return False
        return self._offset > 0

    async def _fetch(self, **how: int) -> list[RawUpdate]:
        asked = {"offset": self._offset, "allowed_updates": _WANTED, **how}
        try:
            # Not `get_updates`: one update that it cannot parse makes it fail, and log the whole batch.
            batch = await self._bot._post(
                "getUpdates", asked, read_timeout=_LONG_POLL_SECONDS + _SLACK_SECONDS
            )
        except Conflict as error:
            if "webhook" not in error.message.lower():
                raise
            await self._bot.delete_webhook()
            return []
        return cast("list[RawUpdate]", batch)


def _is_outage(error: BaseException) -> bool:
    return isinstance(error, TelegramError) and not isinstance(error, InvalidToken)


def _log_outage(state: RetryCallState) -> None:
    if isinstance(error := failure_of(state), Conflict):
        log.error("Telegram: another program is using TELEGRAM_TOKEN; only one may get its updates")
    else:
        log.warning("Telegram: cannot fetch updates, trying again: %s", error)
