"""A group's invitations to the private chat: one at a time in a room, and not for long."""

import asyncio
import time
from contextlib import suppress

from cachetools import LRUCache, TTLCache
from telegram import Bot, InlineKeyboardButton, InlineKeyboardMarkup
from telegram.constants import KeyboardButtonStyle
from telegram.error import BadRequest, ChatMigrated, Forbidden, TelegramError

from bot.adapters.telegram.outgoing import links
from bot.adapters.telegram.outgoing.messages import Conversation
from bot.chat.screen import Handoff
from core.store.database import Database
from core.store.errors import StorageError
from core.store.messages import handoffs

HANDOFF = ">"  # starts the id of its button

_REMEMBERED, _WISH_SECONDS = 10_000, 180
_SWEEPS_A_LIFETIME = 10


class Handoffs:
    def __init__(self, bot: Bot, db: Database, seconds: float) -> None:
        self._bot, self._db, self._seconds = bot, db, seconds
        self._latest: LRUCache[Conversation, int] = LRUCache(_REMEMBERED)
        self._due: dict[tuple[int, int], float] = {}  # when to delete each message
        self._wishes: TTLCache[tuple[int, int | None], str] = TTLCache(_REMEMBERED, _WISH_SECONDS)

    def note_wish(self, chat: Conversation, author: int | None, handoff: Handoff) -> None:
        self._wishes[chat.chat_id, author] = handoff.action

    def action_for(self, chat: Conversation, presser: int, data: str) -> str:
        """What a press on a handoff asks: its presser's own wish or, for a passer-by, the last one."""
        return self._wishes.get((chat.chat_id, presser), data.removeprefix(HANDOFF))

    async def post(self, chat: Conversation, handoff: Handoff) -> None:
        """Posts it in place of the last one in that room, or under that post. It quotes no request."""
        data = HANDOFF + links.shortened(handoff.action)
        button = InlineKeyboardButton(handoff.label, callback_data=data, style=KeyboardButtonStyle.PRIMARY)
        message = await self._bot.send_message(
            chat.chat_id,
            handoff.text,
            reply_markup=InlineKeyboardMarkup([[button]]),
            disable_notification=True,
            **chat.destination(),
        )
        previous, self._latest[chat] = self._latest.get(chat), message.id
        self._due[chat.chat_id, message.id] = time.monotonic() + self._seconds
        with suppress(StorageError):  # the row only matters after a crash
            async with self._db.transaction(quick=True) as tx:
                await handoffs.save(tx, chat.chat_id, message.id)
        if previous:
            await self._delete(chat.chat_id, previous)

    async def keep_sweeping(self) -> None:
        """Deletes each handoff when it is due, starting with those that the last run left."""
        self._due = dict.fromkeys(await handoffs.load(self._db.reader), 0.0) | self._due
        while True:
            for message in [message for message, due in self._due.items() if due <= time.monotonic()]:
                await self._delete(*message)
            await asyncio.sleep(self._seconds / _SWEEPS_A_LIFETIME)

    async def delete_all(self, patience: float) -> None:
        """Deletes every handoff, since their buttons would do nothing while the bot is away."""
        with suppress(TimeoutError):
            async with asyncio.timeout(patience):
                await asyncio.gather(*(self._delete(*message) for message in self._due))

    async def _delete(self, chat_id: int, message_id: int) -> None:
        if self._due.pop((chat_id, message_id), None) is None:
            return
        try:
            with suppress(BadRequest, Forbidden, ChatMigrated):  # it is gone, or out of reach for good
                await self._bot.delete_message(chat_id, message_id)
        except TelegramError:
            self._due[chat_id, message_id] = 0
            return
        with suppress(StorageError):
            async with self._db.transaction(quick=True) as tx:
                await handoffs.drop(tx, chat_id, message_id)
