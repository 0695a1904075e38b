"""Telegram's updates, turned into requests, and each reply sent back where it belongs."""

import re
import unicodedata
from dataclasses import replace

from telegram import CallbackQuery, Chat, Message, Update
from telegram.error import ChatMigrated

from bot.adapters.telegram import french
from bot.adapters.telegram.connection.throttle import Throttle
from bot.adapters.telegram.incoming import requests
from bot.adapters.telegram.incoming.asides import Asides, fallback_of
from bot.adapters.telegram.incoming.corrections import Corrections
from bot.adapters.telegram.incoming.groups import Groups, address_of
from bot.adapters.telegram.outgoing import links
from bot.adapters.telegram.outgoing.handoffs import HANDOFF, Handoffs
from bot.adapters.telegram.outgoing.keyboard import FOLD
from bot.adapters.telegram.outgoing.messages import Chats, Conversation, readable
from bot.adapters.telegram.outgoing.replies import Replies
from bot.chat import notices
from bot.chat.audience import is_for_the_room
from bot.chat.request import Call, Delivery, Overheard, Typed
from bot.chat.router import Router
from bot.chat.screen import ASK, UNFOLD, Handoff, Notice, Reply, Screen
from bot.features.admin.screens import welcome
from bot.features.catalogue import CATALOGUE
from bot.features.help.verbs import Greet, ShowHelp, Topic
from bot.features.understanding.vocabulary import is_surely_ours
from core.rules.letters import fold, is_word

_COMMAND = re.compile(r"/(\w+)(?:@(\w+))?(.*)", re.DOTALL)
_START = Call(Greet.name)
_LONGEST_MOVE = 100  # a longer reply to a board is talk, and not worth folding


class Updates:
    def __init__(self, chats: Chats, router: Router, throttle: Throttle, handoffs: Handoffs) -> None:
        self._chats, self._bot = chats, chats.bot
        self._router = router
        self._world = router.world
        self._handoffs = handoffs
        self._asides = Asides(router.world.clock)
        self._corrections = Corrections(router.world.clock)
        self._replies = Replies(router.world, throttle, handoffs)
        self._groups = Groups(chats, router.world, throttle.pace)

    async def handle(self, update: Update, delivery: Delivery) -> None:
        if update.message:
            self._chats.note_message(update.message.chat_id, update.message.id)
        try:
            if change := self._groups.change_in(update):
                if not delivery.has_counted:
                    with self._world.db.carrying(delivery.rider):
                        await change()
            elif update.message:
                await self._on_message(update.message, delivery)
            elif edited := update.edited_message:
                if delivery.has_counted or await self._corrections.claim(edited):
                    await self._on_message(edited, delivery)
            elif update.callback_query:
                await self._on_press(update.callback_query, delivery)
        except ChatMigrated as moved:
            assert update.effective_chat is not None
            await self._groups.on_upgrade(update.effective_chat.id, moved.new_chat_id)

    async def _on_press(self, press: CallbackQuery, delivery: Delivery) -> None:
        data = press.data or ""
        if press.message is None or data.startswith(ASK):
            await press.answer(notices.REPLY_TO_PLAY, show_alert=True)
            return
        user, where = press.from_user, press.message.chat
        chat = origin = await requests.conversation(self._chats, where, press.message)
        is_menu = data.startswith((UNFOLD, FOLD))
        action = self._handoffs.action_for(chat, user.id, data) if data.startswith(HANDOFF) else data
        action = action.lstrip(UNFOLD + FOLD)
        call = Call.of(fallback_of(action))
        aside = self._asides.screens.get(chat.chat_id)
        if aside and aside.screen.offers(action):
            # It was only shown in private for want of a better place: its buttons are still about the group.
            where, origin = aside.group, Conversation(self._chats, aside.group.id, aside.topic)
        request = requests.request_of(
            self._world, call, user, where, origin, self._world.clock.now(), delivery
        )
        pressed = requests.pressed_message(readable(press), is_menu)
        request = replace(request, is_press=True, pressed=pressed, can_whisper=not chat.is_group)
        reply = await self._corrections.note(user.id, None, self._router.handle(request))
        if isinstance(reply, Handoff) and action != fallback_of(action):
            reply = replace(reply, action=action)  # its link still has to fetch what was kept
        if not isinstance(reply, Screen):
            await self._replies.to_press(chat, press, self._asides.keep(reply, user.id, where, origin.topic))
        elif is_menu:
            await self._replies.to_menu_press(chat, press, reply)
        elif is_for_the_room(reply):
            await self._replies.to_press(origin, press, reply)
        else:
            if aside and origin is not chat:
                self._asides.screens[user.id] = replace(aside, screen=reply)
            await self._replies.to_press(chat, press, reply)

    async def _on_message(self, message: Message, delivery: Delivery) -> None:
        if (content := self._content(message) or await self._overheard(message)) is None:
            return
        chat = await requests.conversation(self._chats, message.chat, message)
        reply = content if isinstance(content, Screen) else await self._ask(chat, message, content, delivery)
        await self._replies.to_message(chat, message, reply)

    async def _ask(
        self, chat: Conversation, message: Message, content: Call | Typed, delivery: Delivery
    ) -> Reply:
        """The router's reply to a message, which is deleted if it shows a secret."""
        # Anyone may post as their own channel. Only the group itself, or its linked one, is an admin.
        speaks_for_group = message.is_automatic_forward or message.sender_chat == message.chat
        user, sent_at = (
            None if message.sender_chat else message.from_user,
            (message.edit_date or message.date).timestamp(),
        )
        request = requests.request_of(
            self._world, content, user, message.chat, chat, sent_at, delivery, bool(speaks_for_group)
        )
        # First of all, since the reply may wait for the database.
        is_secret = self._router.shows_a_secret(request)
        is_exposed = is_secret and not await chat.delete(message.id)
        answering = self._router.handle(request)
        reply = await (self._corrections.note(user.id, message, answering) if user else answering)
        if not is_secret and self._router.must_conceal(request, reply):
            is_exposed = not await chat.delete(message.id)
        if content == _START and isinstance(reply, Handoff):
            # Telegram sends it for whoever adds the bot through a link.
            self._groups.skip_welcome(chat.chat_id)
            return welcome()
        if user:
            reply = self._asides.keep(reply, user.id, message.chat, chat.topic)
        return _with_warning(reply) if is_exposed else reply

    async def _overheard(self, message: Message) -> Call | None:
        """What a member asks for by a reply to the bot that is neither a command nor a move, if anything."""
        answered, user = message.reply_to_message, message.from_user
        address = address_of(message.chat, message.message_thread_id if message.is_topic_message else None)
        if not (answered and self._is_ours(answered) and user and address) or message.sender_chat:
            return None
        text, is_notice = (message.text or "").strip(), not answered.reply_markup
        return await self._router.overhear(Overheard(text, requests.account_of(user), address, is_notice))

    def _content(self, message: Message) -> Call | Typed | Screen | None:
        """What a message asks of this bot, if anything. A link may fetch a screen that was kept for it."""
        text, is_private = (message.text or "").strip(), message.chat.type == Chat.PRIVATE
        if command := _COMMAND.fullmatch(unicodedata.normalize("NFC", text) if text[:1] == "/" else ""):
            name, addressee, rest = command.groups()
            if addressee and addressee.lower() != self._bot.username.lower():
                return None
            if name.lower() == "start":
                if is_private:
                    return self._asides.follow_link(message.chat_id, links.action_in(rest.strip()))
                return _START if addressee else None
            if name.lower() == "privacy":  # Telegram's terms have every bot answer it
                return Call.of(ShowHelp(Topic.PRIVACY).action)
            is_ours = is_private or addressee or CATALOGUE.typed_command(name) or is_surely_ours(name)
            return Typed(f"/{name}{rest}") if is_ours else None
        if is_private:
            return Typed(text) if text else None
        asked = self._asked_by(message.reply_to_message)
        return Call.of(asked, text) if asked and len(text) <= _LONGEST_MOVE and is_word(fold(text)) else None

    def _is_ours(self, message: Message) -> bool:
        return bool(message.from_user and message.from_user.id == self._bot.id)

    def _asked_by(self, message: Message | None) -> str | None:
        """The action of a board that waits for a word. In a group, a reply to it is how one types."""
        ids = requests.button_ids(message) if message and self._is_ours(message) else ()
        return next((each.removeprefix(ASK) for each in ids if each.startswith(ASK)), None)


def _with_warning(reply: Reply) -> Reply:
    """The reply, with a warning that the request's secret could not be deleted."""
    if isinstance(reply, Handoff):
        return replace(reply, text=f"{french.STILL_VISIBLE} {french.PLAYED_IN_PRIVATE}")
    return replace(reply, text=f"{reply.text} {french.STILL_VISIBLE}") if isinstance(reply, Notice) else reply
