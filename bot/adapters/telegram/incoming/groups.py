"""A group's comings and goings: the bot's, its members', and its upgrade to a supergroup."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial

from cachetools import FIFOCache
from telegram import Chat, ChatMemberUpdated, Update
from telegram.error import ChatMigrated

from bot.adapters.telegram.connection.throttle import Pace
from bot.adapters.telegram.outgoing.messages import Chats, Conversation
from bot.adapters.telegram.rights import is_absent
from bot.chat.request import clean_name
from bot.features.admin.screens import welcome
from core.model.people import Address, Platform
from core.play.people import administration
from core.play.world import World

_REMEMBERED = 1000


class Groups:
    def __init__(self, chats: Chats, world: World, pace: Pace) -> None:
        self._chats = chats
        self._world = world
        self._pace = pace
        self._arriving: set[int] = set()  # those whose welcome is waiting
        self._upgraded: FIFOCache[int, None] = FIFOCache(_REMEMBERED)

    def change_in(self, update: Update) -> Callable[[], Awaitable[None]] | None:
        """What to do about that update, if it tells of an arrival, a departure or an upgrade."""
        if update.my_chat_member:
            return partial(self._on_own_status, update.my_chat_member)
        if (status := update.chat_member) and is_absent(status.new_chat_member):
            return partial(self._on_departure, status.chat.id, status.new_chat_member.user.id)
        if (message := update.message) is None:
            return None
        old_id, new_id = message.migrate_from_chat_id, message.migrate_to_chat_id
        if old_id or new_id:
            return partial(self.on_upgrade, old_id or message.chat_id, new_id or message.chat_id)
        if message.left_chat_member:
            return partial(self._on_departure, message.chat_id, message.left_chat_member.id)
        return None

    async def _on_own_status(self, change: ChatMemberUpdated) -> None:
        if (address := address_of(change.chat, None)) is None:
            return
        if is_absent(change.new_chat_member):
            self.skip_welcome(change.chat.id)
            await administration.leave(self._world, address.platform, address.external_id)
        elif is_absent(change.old_chat_member):
            await self._welcome(change.chat.id, address)

    async def _on_departure(self, chat_id: int, user_id: int) -> None:
        if user_id != self._chats.bot.id:
            await administration.member_departed(self._world, Platform.TELEGRAM, str(chat_id), str(user_id))

    async def on_upgrade(self, old_id: int, new_id: int) -> None:
        self._upgraded[new_id] = None
        await administration.follow_new_id(self._world, Platform.TELEGRAM, str(old_id), str(new_id))

    def skip_welcome(self, chat_id: int) -> None:
        self._arriving.discard(chat_id)

    async def _welcome(self, chat_id: int, address: Address) -> None:
        """Greets a new group, after a wait: an upgrade looks like an arrival, and may be told second."""
        self._arriving.add(chat_id)
        await asyncio.sleep(self._pace.welcome_seconds)
        is_due = chat_id in self._arriving and chat_id not in self._upgraded
        self._arriving.discard(chat_id)
        if is_due and await administration.join(self._world, address):
            try:
                await Conversation(self._chats, chat_id).send(welcome())
            except ChatMigrated as moved:
                # Making the bot an admin as it is added upgrades a group.
                await self.on_upgrade(chat_id, moved.new_chat_id)
                await Conversation(self._chats, moved.new_chat_id).send(welcome())


def address_of(chat: Chat, topic: int | None) -> Address | None:
    if chat.type not in (Chat.GROUP, Chat.SUPERGROUP):
        return None
    return Address(Platform.TELEGRAM, str(chat.id), clean_name(chat.title or ""), str(topic or ""))
