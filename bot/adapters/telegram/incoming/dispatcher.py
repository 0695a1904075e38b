"""Updates, each answered in a task of its own."""

import asyncio
import logging
from collections.abc import Iterable

from telegram import Bot, Update
from telegram.error import TelegramError

from bot.adapters.telegram.connection.journal import Journal, Pending
from bot.adapters.telegram.connection.polling import RawUpdate
from bot.adapters.telegram.incoming.updates import Updates
from core.store.errors import StorageError

log = logging.getLogger(__name__)

# Past this, further updates wait on Telegram's side. One chat's queues hold a small part of it.
_AT_ONCE = 2000


class Dispatcher:
    def __init__(self, bot: Bot, journal: Journal, updates: Updates) -> None:
        self._bot = bot
        self._journal = journal
        self._updates = updates
        self._tasks: set[asyncio.Task[None]] = set()

    async def take(self, batch: list[RawUpdate]) -> None:
        """Starts on a batch, and returns when the next may be fetched."""
        new = self._journal.fetched(batch)
        self.start(new)
        await self._journal.secure(new)
        while len(self._tasks) >= _AT_ONCE:
            await asyncio.wait(self._tasks, return_when=asyncio.FIRST_COMPLETED)

    def start(self, updates: Iterable[Pending]) -> None:
        for update in updates:
            task = asyncio.create_task(self._answer(update))
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)

    async def finish(self, seconds: float) -> None:
        """Waits that long for the answers under way. The rest stay in the journal, for the next start."""
        try:
            if self._tasks:
                await asyncio.wait(self._tasks, timeout=seconds)
        finally:
            for task in self._tasks:
                task.cancel()
            await asyncio.gather(*self._tasks, return_exceptions=True)

    async def _answer(self, pending: Pending) -> None:
        try:
            if update := self._parsed(pending):
                await self._updates.handle(update, self._journal.delivery_of(pending))
        except (TelegramError, StorageError) as error:
            log.warning("Telegram: could not answer: %s", error)
        except Exception:
            log.exception("Telegram: unexpected error")
        self._journal.answered(pending)

    def _parsed(self, pending: Pending) -> Update | None:
        try:
            return Update.de_json(pending.raw, self._bot)
        except Exception as error:  # noqa: BLE001
            # Only its type: its message may quote what someone wrote.
            log.warning(
                "Telegram: skipped update %d, which is unreadable (%s)", pending.id, type(error).__name__
            )
            return None
