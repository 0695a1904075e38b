"""Telegram's updates, turned into requests."""

import re
from contextlib import suppress

from telegram import (
    Bot,
    CallbackQuery,
    Chat,
    ChatMember,
    ChatMemberRestricted,
    ChatMemberUpdated,
    Message,
    Update,
    User,
)
from telegram.error import ChatMigrated, TelegramError

from bot.adapters.repeats import Repeats
from bot.adapters.telegram import links
from bot.adapters.telegram.messages import Conversation
from bot.adapters.telegram.replies import Replies
from bot.adapters.telegram.throttle import Pace
from bot.chat import notices
from bot.chat.request import Call, Request, Typed, clean_name
from bot.chat.router import Router
from bot.chat.screen import ASK
from bot.features.admin.screens import welcome
from bot.features.catalogue import CATALOGUE
from core.model.people import Account, Address, Platform
from core.play.people import administration
from core.rules.letters import fold, is_word

_COMMAND = re.compile(r"/(\w+)(?:@(\w+))?(.*)", re.DOTALL)


class Updates:
    def __init__(self, bot: Bot, router: Router, pace: Pace) -> None:
        self._bot = bot
        self._router = router
        self._world = router.world
        self._replies = Replies(router.world, pace)
        self._repeats = Repeats()

    async def handle(self, update: Update, _context: object) -> None:
        if self._repeats.is_repeat(update.update_id):
            return
        try:
            if update.message:
                await self._on_message(update.message)
            elif update.callback_query:
                await self._on_press(update.callback_query)
            elif update.my_chat_member:
                await self._on_own_status(update.my_chat_member)
        except ChatMigrated as moved:
            assert update.effective_chat is not None
            old, new = str(update.effective_chat.id), str(moved.new_chat_id)
            await administration.follow_new_id(self._world, Platform.TELEGRAM, old, new)

    async def _on_message(self, message: Message) -> None:
        if message.migrate_to_chat_id or message.migrate_from_chat_id:
            old, new = (
                str(chat or message.chat_id)
                for chat in (message.migrate_from_chat_id, message.migrate_to_chat_id)
            )
            await administration.follow_new_id(self._world, Platform.TELEGRAM, old, new)
        elif content := self._content(message):
            chat = self._conversation(message.chat, message)
            # Anyone may post as their own channel. Only the group itself, or its linked one, is an admin.
            speaks_for_group = message.is_automatic_forward or message.sender_chat == message.chat
            user = None if message.sender_chat else message.from_user
            request = self._request(
                content, user, message.chat, chat, message.date.timestamp(), bool(speaks_for_group)
            )
            await self._replies.to_message(chat, message, await self._router.handle(request))

    async def _on_press(self, press: CallbackQuery) -> None:
        data = press.data or ""
        if press.message is None or data.startswith(ASK):
            await press.answer(notices.REPLY_TO_PLAY, show_alert=True)
            return
        chat = self._conversation(press.message.chat, press.message)
        request = self._request(
            Call.of(data), press.from_user, press.message.chat, chat, self._world.clock.now()
        )
        await self._replies.to_press(chat, press, await self._router.handle(request))

    async def _on_own_status(self, change: ChatMemberUpdated) -> None:
        if (address := _address(change.chat, None)) is None:
            return
        if _is_absent(change.new_chat_member):
            await administration.leave(self._world, address.platform, address.external_id)
        elif _is_absent(change.old_chat_member) and await administration.join(self._world, address):
            await Conversation(self._bot, change.chat.id).send(welcome())

    def _content(self, message: Message) -> Call | Typed | None:
        """None for whatever is not meant for this bot."""
        text, is_private = (message.text or "").strip(), message.chat.type == Chat.PRIVATE
        if command := _COMMAND.fullmatch(text):
            name, addressee, rest = command.groups()
            if addressee and addressee.lower() != self._bot.username.lower():
                return None
            if name == "start":
                return links.call_in(rest.strip()) if is_private else None
            return (
                Typed(f"/{name}{rest}") if is_private or addressee or CATALOGUE.typed_command(name) else None
            )
        if is_private:
            return Typed(text) if text else None
        asked = self._asked_by(message.reply_to_message)
        return Call.of(asked, text) if asked and is_word(fold(text)) else None

    def _asked_by(self, message: Message | None) -> str | None:
        """The action of a board that waits for a word. In a group, a reply to it is how one types."""
        if not (
            message and message.reply_markup and message.from_user and message.from_user.id == self._bot.id
        ):
            return None
        ids = (str(button.callback_data) for row in message.reply_markup.inline_keyboard for button in row)
        return next((each.removeprefix(ASK) for each in ids if each.startswith(ASK)), None)

    def _conversation(self, chat: Chat, message: object) -> Conversation:
        # Outside a topic a reply has a thread id too, which sending would reject.
        topic = (
            message.message_thread_id if isinstance(message, Message) and message.is_topic_message else None
        )
        return Conversation(self._bot, chat.id, topic)

    def _request(
        self,
        content: Call | Typed,
        user: User | None,
        chat: Chat,
        where: Conversation,
        sent_at: float,
        speaks_for_group: bool = False,
    ) -> Request:
        async def is_admin() -> bool:
            if user and where.is_group:
                with suppress(TelegramError):
                    member = await self._bot.get_chat_member(chat.id, user.id)
                    return member.status in (ChatMember.OWNER, ChatMember.ADMINISTRATOR)
            return speaks_for_group

        account = None
        if user:
            account = Account(
                Platform.TELEGRAM, str(user.id), clean_name(user.full_name), user.username or ""
            )
        sent_at = min(sent_at, self._world.clock.now())
        return Request(
            content, account, _address(chat, where.topic), sent_at, is_admin, can_whisper=not where.is_group
        )


def _is_absent(member: ChatMember) -> bool:
    if isinstance(member, ChatMemberRestricted):
        return not member.is_member
    return member.status in (ChatMember.LEFT, ChatMember.BANNED)


def _address(chat: Chat, topic: int | None) -> Address | None:
    if chat.type not in (Chat.GROUP, Chat.SUPERGROUP):
        return None
    return Address(Platform.TELEGRAM, str(chat.id), clean_name(chat.title or ""), str(topic or ""))
