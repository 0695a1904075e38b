"""Telegram's updates, turned into requests."""

import re
from dataclasses import replace

from telegram import Bot, CallbackQuery, Chat, Message, Update, User
from telegram.error import ChatMigrated

from bot.adapters.telegram import links, rights
from bot.adapters.telegram.groups import Groups, address_of
from bot.adapters.telegram.messages import Conversation
from bot.adapters.telegram.replies import Replies
from bot.adapters.telegram.throttle import Throttle
from bot.chat import notices
from bot.chat.request import Call, Request, Typed, clean_name
from bot.chat.router import Caller, Router
from bot.chat.screen import ASK, UNFOLD, Handoff, Screen
from bot.features.admin.screens import welcome
from bot.features.catalogue import CATALOGUE
from bot.features.help.verbs import Greet, ShowHelp, Topic
from core.model.people import Account, Platform
from core.rules.letters import fold, is_word

_COMMAND = re.compile(r"/(\w+)(?:@(\w+))?(.*)", re.DOTALL)
_START = Call(Greet.name)
_LONGEST_MOVE = 100  # a longer reply to a board is talk, and not worth folding


class Updates:
    def __init__(self, bot: Bot, router: Router, throttle: Throttle) -> None:
        self._bot = bot
        self._router = router
        self._world = router.world
        self._replies = Replies(router.world, throttle)
        self._groups = Groups(bot, router.world, throttle.pace)

    async def handle(self, update: Update, call: Caller) -> None:
        try:
            if update.message:
                await self._on_message(update.message, call)
            elif update.callback_query:
                await self._on_press(update.callback_query, call)
            elif update.my_chat_member:
                await self._groups.on_own_status(update.my_chat_member)
            elif (change := update.chat_member) and rights.is_absent(change.new_chat_member):
                await self._groups.on_departure(change.chat.id, change.new_chat_member.user.id)
        except ChatMigrated as moved:
            assert update.effective_chat is not None
            await self._groups.on_upgrade(update.effective_chat.id, moved.new_chat_id)

    async def _on_message(self, message: Message, call: Caller) -> None:
        old_id, new_id = message.migrate_from_chat_id, message.migrate_to_chat_id
        if old_id or new_id:
            await self._groups.on_upgrade(old_id or message.chat_id, new_id or message.chat_id)
        elif message.left_chat_member:
            await self._groups.on_departure(message.chat_id, message.left_chat_member.id)
        elif content := self._content(message):
            await self._on_request(message, content, call)

    async def _on_request(self, message: Message, content: Call | Typed, call: Caller) -> None:
        chat = self._conversation(message.chat, message)
        # Anyone may post as their own channel. Only the group itself, or its linked one, is an admin.
        speaks_for_group = message.is_automatic_forward or message.sender_chat == message.chat
        user = None if message.sender_chat else message.from_user
        request = self._request(content, user, message.chat, chat, message.date.timestamp(), speaks_for_group)
        # First of all, since the reply may wait for the database.
        if is_secret := self._router.shows_a_secret(request):
            await chat.delete(message.id)
        reply = await self._router.handle(request, call)
        if not is_secret and self._router.must_conceal(request, reply):
            await chat.delete(message.id)
        if content == _START and isinstance(reply, Handoff):
            # Telegram sends it for whoever adds the bot through a link.
            self._groups.skip_welcome(chat.chat_id)
            reply = welcome()
        await self._replies.to_message(chat, message, reply)

    async def _on_press(self, press: CallbackQuery, call: Caller) -> None:
        data = press.data or ""
        if press.message is None or data.startswith(ASK):
            await press.answer(notices.REPLY_TO_PLAY, show_alert=True)
            return
        chat = self._conversation(press.message.chat, press.message)
        request = self._request(
            Call.of(data.removeprefix(UNFOLD)),
            press.from_user,
            press.message.chat,
            chat,
            self._world.clock.now(),
        )
        reply = await self._router.handle(replace(request, is_press=True), call)
        if data.startswith(UNFOLD) and isinstance(reply, Screen):
            reply = reply.unfolded()
        await self._replies.to_press(chat, press, reply)

    def _content(self, message: Message) -> Call | Typed | None:
        """None for whatever is not meant for this bot."""
        text, is_private = (message.text or "").strip(), message.chat.type == Chat.PRIVATE
        if command := _COMMAND.fullmatch(text):
            name, addressee, rest = command.groups()
            if addressee and addressee.lower() != self._bot.username.lower():
                return None
            if name.lower() == "start":
                return links.call_in(rest.strip()) if is_private else _START if addressee else None
            if name.lower() == "privacy":  # Telegram's terms have every bot answer it
                return Call.of(ShowHelp(Topic.PRIVACY).action)
            return (
                Typed(f"/{name}{rest}") if is_private or addressee or CATALOGUE.typed_command(name) else None
            )
        if is_private:
            return Typed(text) if text else None
        asked = self._asked_by(message.reply_to_message)
        return Call.of(asked, text) if asked and len(text) <= _LONGEST_MOVE and is_word(fold(text)) else None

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
                return await rights.is_admin(self._bot, chat.id, user.id)
            return speaks_for_group

        async def can_post() -> bool:
            return not where.is_group or await rights.can_post(self._bot, chat.id)

        account = None
        if user:
            account = Account(
                Platform.TELEGRAM, str(user.id), clean_name(user.full_name), user.username or ""
            )
        sent_at = min(sent_at, self._world.clock.now())
        address = address_of(chat, where.topic)
        return Request(
            content,
            account,
            address,
            sent_at,
            is_admin,
            not where.is_group,
            can_post,
            is_private_chat=not where.is_group,
        )
