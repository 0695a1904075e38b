"""Answering a message or a press."""

import asyncio
from contextlib import suppress
from functools import partial
from weakref import WeakValueDictionary

from telegram import CallbackQuery, InlineKeyboardButton, InlineKeyboardMarkup, Message, ReplyParameters
from telegram.constants import CallbackQueryLimit
from telegram.error import BadRequest, TelegramError

from bot.adapters.shared_boards import SharedBoards
from bot.adapters.telegram import links
from bot.adapters.telegram.messages import Conversation, Sent
from bot.adapters.telegram.throttle import Pace
from bot.chat.screen import Audience, Handoff, Notice, Reply, Screen
from core.play.world import World

# A toast fades before a longer text can be read.
_LONGEST_TOAST = 70


class Replies:
    def __init__(self, world: World, pace: Pace) -> None:
        self._pace = pace
        self._boards = SharedBoards(world)
        self._order: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    async def to_message(self, chat: Conversation, message: Message, reply: Reply) -> None:
        if isinstance(reply, Screen):
            await self._show(chat, reply, None)
            return
        if reply.conceal:
            await chat.delete(message.message_id)
        if isinstance(reply, Handoff):
            button = InlineKeyboardButton(reply.label, callback_data=links.shortened(reply.action))
            # Not as a reply, which would quote the spoiler.
            await chat.bot.send_message(
                chat.chat_id,
                reply.text,
                message_thread_id=chat.topic,
                reply_markup=InlineKeyboardMarkup([[button]]),
            )
        elif not reply.optional:
            quoted = (
                ReplyParameters(message.message_id, allow_sending_without_reply=True)
                if chat.is_group and not reply.conceal
                else None
            )
            async with self._in_order(chat):
                await chat.bot.send_message(
                    chat.chat_id, reply.text, message_thread_id=chat.topic, reply_parameters=quoted
                )

    async def to_press(self, chat: Conversation, press: CallbackQuery, reply: Reply) -> None:
        # Side by side: an answer that is slow to go through must not hold the screen back.
        answering = asyncio.create_task(_answer(chat, press, reply))
        try:
            if isinstance(reply, Screen):
                pressed = press.message
                source = (
                    Sent(pressed.message_id, bool(pressed.photo)) if isinstance(pressed, Message) else None
                )
                await self._show(chat, reply, source)
        finally:
            await answering

    async def _show(self, chat: Conversation, screen: Screen, source: Sent | None) -> None:
        if screen.audience is Audience.PLAYER and chat.is_group:
            raise RuntimeError("a private screen was about to be shown in a group")
        if screen.live and screen.live.message_id:
            source = Sent.parse(screen.live.message_id)
        if screen.in_place and source:
            await self._edit_merged(chat, source, screen)
        else:
            await self._send(chat, screen)

    async def _edit_merged(self, chat: Conversation, source: Sent, screen: Screen) -> None:
        pause = self._pace.group_seconds if chat.is_group else self._pace.private_seconds
        await self._boards.edits.submit(
            (chat.chat_id, source.id), screen, partial(self._edit, chat, source), pause
        )

    async def _edit(self, chat: Conversation, source: Sent, screen: Screen) -> None:
        with suppress(BadRequest):
            if await chat.edit(source, screen):
                return
        await self._send(chat, screen)
        if not screen.live:
            await chat.delete(source.id)

    async def _send(self, chat: Conversation, screen: Screen) -> None:
        async with self._in_order(chat):
            sent = await chat.send(screen)
        await self._boards.posted(
            screen,
            str(sent),
            lambda old: chat.delete(Sent.parse(old).id),
            partial(self._edit_merged, chat, sent),
        )

    def _in_order(self, chat: Conversation) -> asyncio.Lock:
        """A notice would otherwise overtake the board before it, whose picture takes longer."""
        return self._order.setdefault(chat.chat_id, asyncio.Lock())


async def _answer(chat: Conversation, press: CallbackQuery, reply: Reply) -> None:
    # A press that waited through an outage can no longer be answered; its screen can still be shown.
    with suppress(TelegramError):
        if isinstance(reply, Handoff):
            await press.answer(url=links.private_chat_url(chat.bot.username, reply.action))
        else:
            text = reply.text if isinstance(reply, Notice) else reply.toast
            await press.answer(
                text[: CallbackQueryLimit.ANSWER_CALLBACK_QUERY_TEXT_LENGTH] or None,
                len(text) > _LONGEST_TOAST and isinstance(reply, Notice),
            )
