"""Sending and editing a screen in one chat."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from typing import Any

from cachetools import LRUCache, TTLCache
from telegram import (
    Bot,
    CallbackQuery,
    InlineKeyboardMarkup,
    InputMediaDocument,
    InputMediaPhoto,
    LinkPreviewOptions,
    Message,
    ReplyParameters,
)
from telegram.constants import ParseMode
from telegram.error import BadRequest, Forbidden, TelegramError

from bot.adapters.telegram.outgoing.render import TelegramMessage, render
from bot.chat import notices
from bot.chat.screen import File, Screen, Text

_NO_PREVIEW = LinkPreviewOptions(is_disabled=True)
# Telegram refuses an attachment in its own words, or passes on a code such as CHAT_SEND_PHOTOS_FORBIDDEN.
_ATTACHMENT_REFUSED = ("photo", "image", "document", "docs", "media", "file", "too large")
_CHATS_REMEMBERED, _KNOWN_SECONDS = 10_000, 3600


class Shape(StrEnum):
    TEXT = auto()
    PHOTO = auto()
    FILE = auto()


@dataclass(frozen=True, slots=True)
class Sent:
    """A message's id, stored with its shape, since each shape is edited by its own method."""

    id: int
    shape: Shape

    def __str__(self) -> str:
        return f"{self.shape}:{self.id}"

    @classmethod
    def parse(cls, stored: str) -> "Sent":
        shape, number = stored.split(":")
        return cls(int(number), Shape(shape))

    @classmethod
    def of(cls, message: Message) -> "Sent":
        shape = Shape.PHOTO if message.photo else Shape.FILE if message.document else Shape.TEXT
        return cls(message.message_id, shape)


def readable(press: CallbackQuery) -> Message | None:
    """The message that was pressed, unless it has been deleted since."""
    message = press.message
    return message if isinstance(message, Message) and message.is_accessible else None


class Chats:
    """The bot, and what it has learnt of its chats since it started."""

    def __init__(self, bot: Bot) -> None:
        self.bot = bot
        self.last_ids: LRUCache[int, int] = LRUCache(_CHATS_REMEMBERED)
        self.photos_refused: TTLCache[int, None] = TTLCache(_CHATS_REMEMBERED, _KNOWN_SECONDS)
        self.have_channels: TTLCache[int, bool] = TTLCache(_CHATS_REMEMBERED, _KNOWN_SECONDS)
        # The post that each of the bot's comments is under, by chat and message.
        self.posts: LRUCache[tuple[int, int], int] = LRUCache(_CHATS_REMEMBERED)

    def note_message(self, chat_id: int, message_id: int) -> None:
        self.last_ids[chat_id] = max(message_id, self.last_ids.get(chat_id, 0))


@dataclass(frozen=True, slots=True)
class Conversation:
    """Where messages go: a private chat, or a group, one of its topics or a post's comments."""

    chats: Chats
    chat_id: int
    topic: int | None = None
    post: int | None = None  # the channel's post whose comments these are

    @property
    def bot(self) -> Bot:
        return self.chats.bot

    @property
    def is_group(self) -> bool:
        return self.chat_id < 0

    def ends_with(self, message_id: int) -> bool:
        """Whether that message is known to be the chat's last. After a restart, none is."""
        return self.chats.last_ids.get(self.chat_id) == message_id

    def shows(self, message_id: int) -> bool:
        """Whether that message of the bot's is known to be in view. The group itself shows all comments."""
        return self.post in (None, self.chats.posts.get((self.chat_id, message_id)))

    def destination(self, quoted: int | None = None) -> dict[str, Any]:
        """The parameters that put a new message here. Only a reply joins a post's comments."""
        answered = quoted or self.post
        reply = ReplyParameters(answered, allow_sending_without_reply=True) if answered else None
        return {"message_thread_id": self.topic, "reply_parameters": reply}

    async def send(self, screen: Screen, quoted: int | None = None) -> Sent:
        sent = await self._send_what_is_allowed(screen, quoted)
        self.chats.note_message(self.chat_id, sent.id)
        if self.post:
            self.chats.posts[self.chat_id, sent.id] = self.post
        return sent

    async def _send_what_is_allowed(self, screen: Screen, quoted: int | None) -> Sent:
        shown = await self._rendered(screen, with_photo=True)
        with self._unless_attachment_refused(shown):
            return await self._send(shown, screen.silent, quoted)
        blocks = [Text((notices.NO_FILES,)) if isinstance(each, File) else each for each in screen.blocks]
        shown = await self._rendered(replace(screen, blocks=blocks), with_photo=False)
        return await self._send(shown, screen.silent, quoted)

    async def edit(self, sent: Sent, screen: Screen) -> bool:
        """Puts the screen in that message. False if it cannot: an attachment never turns into text."""
        with_photo = sent.shape is Shape.PHOTO or self.chat_id not in self.chats.photos_refused
        shown = await self._rendered(screen, with_photo)
        if (sent.shape is Shape.FILE) != bool(shown.file) or (sent.shape is Shape.PHOTO and not shown.photo):
            return False
        if shown.file and not shown.fits_caption:
            return False
        with self._unless_attachment_refused(shown), _unless_it_has_a_picture():
            await self._edit(sent, shown)
            return True
        return sent.shape is Shape.TEXT and bool(shown.photo) and await self.edit_words(sent, screen)

    async def edit_words(self, sent: Sent, screen: Screen) -> bool:
        """Edits the text and leaves the attachment. False if the text does not fit under it."""
        shown = await self._rendered(screen, with_photo=False)
        how = {"parse_mode": ParseMode.HTML, **self._at(sent, shown)}
        with _even_if_unchanged():
            if sent.shape is Shape.TEXT:
                with _unless_it_has_a_picture():
                    await self.bot.edit_message_text(shown.html, link_preview_options=_NO_PREVIEW, **how)
                    return True
            if not shown.fits_caption:
                return False
            await self.bot.edit_message_caption(caption=shown.html, **how)
        return True

    async def edit_buttons(self, message_id: int, keyboard: InlineKeyboardMarkup | None) -> None:
        with _even_if_unchanged():
            await self.bot.edit_message_reply_markup(self.chat_id, message_id, reply_markup=keyboard)

    async def remove(self, message_id: int) -> None:
        """Deletes a message of the bot's or, if it is older than 48 hours, takes its buttons away."""
        with suppress(TelegramError):
            try:
                await self.bot.delete_message(self.chat_id, message_id)
            except BadRequest as error:
                if "not found" not in error.message.lower():
                    await self.edit_buttons(message_id, None)

    async def delete(self, message_id: int) -> bool:
        """Deletes a message if the bot may, and tells whether it is gone."""
        try:
            return await self.bot.delete_message(self.chat_id, message_id)
        except TelegramError as error:
            return "to delete not found" in error.message.lower()

    async def _edit(self, sent: Sent, shown: TelegramMessage) -> None:
        where = self._at(sent, shown)
        with _even_if_unchanged():
            if shown.file:
                name, content = shown.file.name, shown.file.content
                document = InputMediaDocument(content, shown.html, ParseMode.HTML, filename=name)
                await self.bot.edit_message_media(document, **where)
            elif shown.photo:
                photo = InputMediaPhoto(shown.photo, shown.html, ParseMode.HTML)
                await self.bot.edit_message_media(photo, **where)
            else:
                await self.bot.edit_message_text(
                    shown.html, parse_mode=ParseMode.HTML, link_preview_options=_NO_PREVIEW, **where
                )

    async def _rendered(self, screen: Screen, with_photo: bool) -> TelegramMessage:
        return await render(screen, self.is_group, with_photo, self.bot.username)

    def _at(self, sent: Sent, shown: TelegramMessage) -> dict[str, Any]:
        return {"chat_id": self.chat_id, "message_id": sent.id, "reply_markup": shown.keyboard}

    async def _send(self, shown: TelegramMessage, silent: bool, quoted: int | None) -> Sent:
        where: dict[str, Any] = self.destination(quoted) | {"disable_notification": silent or None}
        common: dict[str, Any] = where | {
            "reply_markup": shown.keyboard if shown.keyboard.inline_keyboard else None,
            "parse_mode": ParseMode.HTML,
        }
        file = shown.file
        if file and shown.fits_caption:
            return Sent.of(
                await self.bot.send_document(
                    self.chat_id, file.content, shown.html, filename=file.name, **common
                )
            )
        if file:
            await self.bot.send_document(self.chat_id, file.content, filename=file.name, **where)
        if shown.photo:
            return Sent.of(await self.bot.send_photo(self.chat_id, shown.photo, shown.html, **common))
        return Sent.of(
            await self.bot.send_message(self.chat_id, shown.html, link_preview_options=_NO_PREVIEW, **common)
        )

    @contextmanager
    def _unless_attachment_refused(self, shown: TelegramMessage) -> Iterator[None]:
        try:
            yield
        except (BadRequest, Forbidden) as error:
            wording = error.message.lower()
            if not (shown.photo or shown.file) or not any(sign in wording for sign in _ATTACHMENT_REFUSED):
                raise
            if shown.photo and self.is_group:
                self.chats.photos_refused[self.chat_id] = None


@contextmanager
def _unless_it_has_a_picture() -> Iterator[None]:
    """Ignores a refused edit of text: a message stored as text may have gained a picture since."""
    try:
        yield
    except BadRequest as error:
        if "no text in the message" not in error.message.lower():
            raise


@contextmanager
def _even_if_unchanged() -> Iterator[None]:
    try:
        yield
    except BadRequest as error:
        if "not modified" not in error.message.lower():
            raise
