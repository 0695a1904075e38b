"""Which edited messages are corrections to play: those refused, if nothing has happened since."""

import asyncio
from collections.abc import Awaitable
from dataclasses import dataclass, field

from cachetools import TTLCache
from telegram import Message

from bot.chat.screen import Handoff, Reply
from core.model.clock import Clock

_PLAYERS, _SECONDS = 10_000, 3600
_EACH = 5  # messages


@dataclass(slots=True)
class _Refused:
    """A player's messages that were refused since their last request that was not."""

    texts: dict[tuple[int, int], int] = field(default_factory=dict)  # the hash of each, by chat and id
    answering: set[asyncio.Event] = field(default_factory=set)


class Corrections:
    """It is held in memory. After a restart an edit is ignored, which spends nothing."""

    def __init__(self, clock: Clock) -> None:
        self._by_user: TTLCache[int, _Refused] = TTLCache(_PLAYERS, _SECONDS, clock.now)

    async def note(self, user_id: int, message: Message | None, answering: Awaitable[Reply]) -> Reply:
        """Awaits the reply to a message, or to a press, and remembers whether it was a refusal."""
        refused = self._by_user[user_id] = self._by_user.get(user_id) or _Refused()
        refused.answering.add(is_answered := asyncio.Event())
        try:
            reply = await answering
            if isinstance(reply, Handoff) or not reply.is_refusal:
                refused.texts.clear()
            elif message:
                refused.texts[message.chat_id, message.id] = hash(message.text)
                refused.texts = dict(list(refused.texts.items())[-_EACH:])
            return reply
        finally:
            refused.answering.remove(is_answered)
            is_answered.set()

    async def claim(self, edited: Message) -> bool:
        """Whether to play that edit. It waits for the original's reply, and is true once for each refusal."""
        if edited.from_user is None or (refused := self._by_user.get(edited.from_user.id)) is None:
            return False
        while refused.answering:
            await next(iter(refused.answering)).wait()
        key = edited.chat_id, edited.id
        # Telegram also tells of edits that leave the text as it was.
        if refused.texts.get(key) in (None, hash(edited.text)):
            return False
        del refused.texts[key]
        return True
