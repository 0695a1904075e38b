"""Answering a message or a press."""

import asyncio
from collections.abc import AsyncIterator, Hashable
from contextlib import AbstractAsyncContextManager, asynccontextmanager, suppress
from dataclasses import replace
from functools import partial
from weakref import WeakValueDictionary

from cachetools import LRUCache
from telegram import CallbackQuery, Message
from telegram.constants import CallbackQueryLimit
from telegram.error import BadRequest, TelegramError

from bot.adapters.own_boards import OwnBoards, Pressed
from bot.adapters.shared_boards import SharedBoards
from bot.adapters.telegram.connection.throttle import Throttle
from bot.adapters.telegram.connection.transport import may_have_arrived
from bot.adapters.telegram.outgoing import links
from bot.adapters.telegram.outgoing.digest import Digest, Remark
from bot.adapters.telegram.outgoing.handoffs import Handoffs
from bot.adapters.telegram.outgoing.keyboard import after_menu_press
from bot.adapters.telegram.outgoing.messages import Conversation, Sent, readable
from bot.chat.audience import is_for_the_room
from bot.chat.outbox import Outbox, Ticket, Urgency
from bot.chat.request import clean_name
from bot.chat.screen import Audience, Gallows, Handoff, Notice, Reply, Screen, Text
from core.model.people import Platform
from core.play.world import World

# About a minute of a group's rate limit. A private chat has no such limit, and holds one player's burst.
GROUP_CAPACITY, PRIVATE_CAPACITY = 15, 40
# A toast fades before a longer text can be read.
_LONGEST_TOAST = 70
_REPLACEMENTS_REMEMBERED = 1000


class Replies:
    def __init__(self, world: World, throttle: Throttle, handoffs: Handoffs) -> None:
        self._throttle = throttle
        self._pace = throttle.pace
        self._boards = SharedBoards(world)
        self._own_boards = OwnBoards(world, Platform.TELEGRAM, self._pace.private_seconds)
        self._handoffs = handoffs
        self._outboxes: WeakValueDictionary[int, Outbox] = WeakValueDictionary()
        self._replacements: LRUCache[tuple[int, int], Sent] = LRUCache(_REPLACEMENTS_REMEMBERED)
        self._digests: dict[Conversation, Digest] = {}

    async def to_message(self, chat: Conversation, message: Message, reply: Reply) -> None:
        writer = message.from_user
        author = writer.id if writer else None
        if isinstance(reply, Screen):
            await self._show(chat, author, reply, None)
        elif isinstance(reply, Handoff):
            await self._hand_off(chat, author, reply)
        elif reply.optional:
            return
        elif chat.is_group:
            name = clean_name(writer.first_name if writer else "")
            await self._remark(chat, author, Remark(reply.spans, name, None if reply.conceal else message.id))
        else:
            await self._send(chat, author, Screen(Audience.PLAYER, [Text(reply.spans)]))

    async def to_press(self, chat: Conversation, press: CallbackQuery, reply: Reply) -> None:
        async with _answering(chat, press, reply):
            if isinstance(reply, Screen):
                message = readable(press)
                source = Sent.of(message) if message and message.chat_id == chat.chat_id else None
                await self._show(chat, press.from_user.id, reply, source)

    async def to_menu_press(self, chat: Conversation, press: CallbackQuery, screen: Screen) -> None:
        """Unfolds or folds a menu. Only the buttons change, so the picture is not sent again."""
        assert press.message is not None
        message_id, keyboard = (
            press.message.message_id,
            after_menu_press(screen, chat.is_group, press.data or ""),
        )
        ticket = Ticket(Urgency.SCREEN, press.from_user.id, ("menu", message_id))
        async with _answering(chat, press, screen), self._slot(chat, ticket) as may_send:
            if may_send:
                await chat.edit_buttons(message_id, keyboard)

    async def _hand_off(self, chat: Conversation, author: int | None, handoff: Handoff) -> None:
        """Posts a handoff. Its button works for anyone, so those that wait together make one."""
        self._handoffs.note_wish(chat, author, handoff)
        async with self._slot(chat, Ticket(Urgency.SCREEN, author, ("handoff", chat))) as may_send:
            if may_send:
                await self._handoffs.post(chat, handoff)

    async def _remark(self, chat: Conversation, author: int | None, remark: Remark) -> None:
        """Sends a group's notices as one digest, with only what its boards leave of the rate limit."""
        if waiting := self._digests.get(chat):
            if waiting.add(author, remark):
                await waiting.is_over.wait()
            return
        digest = self._digests[chat] = Digest()
        digest.add(author, remark)
        try:
            async with asyncio.timeout(self._pace.notice_seconds) as patience:
                await self._throttle.until_spare(chat.chat_id)
                async with self._slot(chat, Ticket(Urgency.NOTICE)) as may_send:
                    if may_send:
                        patience.reschedule(None)
                        del self._digests[chat]
                        await chat.send(*digest.message())
        except TimeoutError:
            pass
        finally:
            if self._digests.get(chat) is digest:
                del self._digests[chat]
            digest.is_over.set()

    async def _show(
        self, chat: Conversation, author: int | None, screen: Screen, source: Sent | None
    ) -> None:
        if screen.board_of is not None:
            await self._show_own_board(chat, screen.board_of, screen, source if screen.in_place else None)
            return
        if screen.live and screen.live.message_id:
            board = Sent.parse(screen.live.message_id)
            # A board that its player cannot see comes to them.
            source = board if source or chat.shows(board.id) else None
        elif (
            source and not chat.is_group and await self._own_boards.game_in(str(chat.chat_id), str(source.id))
        ):
            source = None
        if screen.in_place and source:
            await self._edit_merged(chat, author, source, screen)
        else:
            await self._send(chat, author, screen)

    async def _show_own_board(
        self, chat: Conversation, game_id: int, screen: Screen, source: Sent | None
    ) -> None:
        async def send() -> str | None:
            sent = await self._send(chat, chat.chat_id, screen)
            return str(sent.id) if sent else None

        async def edit(source: Sent) -> bool:
            with suppress(BadRequest):
                return await chat.edit(source, screen)
            return False

        pressed = None
        if source:
            pressed = Pressed(str(source.id), partial(chat.ends_with, source.id), partial(edit, source))
        await self._own_boards.show(
            str(chat.chat_id), game_id, send, lambda old: chat.remove(int(old)), pressed
        )

    async def _edit_merged(
        self, chat: Conversation, author: int | None, source: Sent, screen: Screen
    ) -> None:
        pause = self._pace.group_seconds if chat.is_group else self._pace.private_seconds
        await self._boards.edit(
            (chat.chat_id, source.id), screen, partial(self._edit, chat, author, source), pause
        )

    async def _edit(self, chat: Conversation, author: int | None, source: Sent, screen: Screen) -> None:
        # Presses that came together name a message that the first of them may have replaced.
        pressed = (chat.chat_id, source.id)
        source = self._replacements.get(pressed, source)
        with suppress(BadRequest):
            # A board's edits are merged, so they are few, and need not queue.
            if screen.live or not chat.is_group:
                if await chat.edit(source, screen):
                    return
            else:
                async with self._slot(chat, Ticket(Urgency.SCREEN, author)) as may_send:
                    if not may_send or await chat.edit(source, screen):
                        return
        if chat.is_group and not is_for_the_room(screen):
            return
        sent = await self._send(chat, author, replace(screen, silent=True), is_editing=True)
        if sent and not screen.live:
            self._replacements[pressed] = sent
            await chat.remove(source.id)

    async def _send(
        self, chat: Conversation, author: int | None, screen: Screen, is_editing: bool = False
    ) -> Sent | None:
        async def delete_board(old: str) -> None:
            # An edit that came after the deletion would fail, and post the board once more.
            if not is_editing:  # an edit must not wait for itself
                await self._boards.stop_editing((chat.chat_id, Sent.parse(old).id))
            await chat.delete(Sent.parse(old).id)

        try:
            async with self._slot(chat, _ticket(chat, author, screen)) as may_send:
                sent = await chat.send(screen) if may_send else None
        except Exception as error:
            if screen.on_posted and not may_have_arrived(error):
                await screen.on_posted(None)
            raise
        if screen.on_posted:
            await screen.on_posted(str(sent) if sent else None)
        if sent:
            await self._boards.posted(
                screen,
                str(sent),
                delete_board,
                partial(self._edit_merged, chat, author, sent),
            )
        return sent

    def _slot(self, chat: Conversation, ticket: Ticket) -> AbstractAsyncContextManager[bool]:
        outbox = Outbox(GROUP_CAPACITY if chat.is_group else PRIVATE_CAPACITY, self._pace.screen_seconds)
        return self._outboxes.setdefault(chat.chat_id, outbox).slot(ticket)


def _ticket(chat: Conversation, author: int | None, screen: Screen) -> Ticket:
    if screen.live:
        # A room has one hangman and one grid at a time: a later game replaces one that was never shown.
        is_hangman = any(isinstance(block, Gallows) for block in screen.blocks)
        return Ticket(Urgency.BOARD, None, (chat.topic, is_hangman), (screen.live.game_id, screen.version))
    is_plain = (
        chat.is_group and not screen.on_posted and all(isinstance(each, Text) for each in screen.blocks)
    )
    same_words: Hashable = (chat, *screen.blocks, *map(tuple, screen.buttons)) if is_plain else None
    return Ticket(Urgency.SCREEN, author, same_words)


@asynccontextmanager
async def _answering(chat: Conversation, press: CallbackQuery, reply: Reply) -> AsyncIterator[None]:
    """Answers the press while the block runs: a slow answer must not hold the screen back."""
    answering = asyncio.create_task(_answer(chat, press, reply))
    try:
        yield
    finally:
        await answering


async def _answer(chat: Conversation, press: CallbackQuery, reply: Reply) -> None:
    # A press that waited through an outage can no longer be answered; its screen can still be shown.
    with suppress(TelegramError):
        if isinstance(reply, Handoff):
            await press.answer(url=links.private_chat_url(chat.bot.username, reply.action))
        else:
            text = reply.plain if isinstance(reply, Notice) else reply.toast
            await press.answer(
                text[: CallbackQueryLimit.ANSWER_CALLBACK_QUERY_TEXT_LENGTH] or None,
                len(text) > _LONGEST_TOAST and isinstance(reply, Notice),
            )
