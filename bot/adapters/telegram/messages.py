"""Sending and editing a screen in one chat."""

from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from telegram import Bot, InputMediaPhoto, LinkPreviewOptions
from telegram.constants import ParseMode
from telegram.error import BadRequest, TelegramError

from bot.adapters.telegram.render import TelegramMessage, render
from bot.chat.screen import Screen

_NO_PREVIEW = LinkPreviewOptions(is_disabled=True)


@dataclass(frozen=True, slots=True)
class Sent:
    """A photo and a text are edited by different methods, so which it is gets stored with the id."""

    id: int
    is_photo: bool

    def __str__(self) -> str:
        return f"{'photo' if self.is_photo else 'text'}:{self.id}"

    @classmethod
    def parse(cls, stored: str) -> "Sent":
        shape, number = stored.split(":")
        return cls(int(number), shape == "photo")


@dataclass(frozen=True, slots=True)
class Conversation:
    bot: Bot
    chat_id: int
    topic: int | None = None

    @property
    def is_group(self) -> bool:
        return self.chat_id < 0

    async def send(self, screen: Screen) -> Sent:
        shown = await render(screen, self.is_group, with_photo=True, bot_name=self.bot.username)
        try:
            return await self._send(shown)
        except BadRequest as error:
            if shown.photo is None or "rights" not in error.message.lower():
                raise
        return await self._send(
            await render(screen, self.is_group, with_photo=False, bot_name=self.bot.username)
        )

    async def edit(self, sent: Sent, screen: Screen) -> bool:
        """False if the message cannot take that shape: a photo never turns back into text."""
        # In a group, a message without its photo may mean that photos are not allowed.
        shown = await render(
            screen, self.is_group, with_photo=sent.is_photo or not self.is_group, bot_name=self.bot.username
        )
        if sent.is_photo and shown.photo is None:
            return False
        where: dict[str, Any] = {
            "chat_id": self.chat_id,
            "message_id": sent.id,
            "reply_markup": shown.keyboard,
        }
        try:
            if shown.photo:
                await self.bot.edit_message_media(
                    InputMediaPhoto(shown.photo, shown.html, ParseMode.HTML), **where
                )
            else:
                await self.bot.edit_message_text(
                    shown.html, parse_mode=ParseMode.HTML, link_preview_options=_NO_PREVIEW, **where
                )
        except BadRequest as error:
            if "not modified" not in error.message.lower():
                raise
        return True

    async def delete(self, message_id: int) -> bool:
        """If the bot may."""
        with suppress(TelegramError):
            return await self.bot.delete_message(self.chat_id, message_id)
        return False

    async def _send(self, shown: TelegramMessage) -> Sent:
        common: dict[str, Any] = {
            "message_thread_id": self.topic,
            "reply_markup": shown.keyboard if shown.keyboard.inline_keyboard else None,
            "parse_mode": ParseMode.HTML,
        }
        if shown.file:
            message = await self.bot.send_document(
                self.chat_id, shown.file.content, shown.html, filename=shown.file.name, **common
            )
        elif shown.photo:
            message = await self.bot.send_photo(self.chat_id, shown.photo, shown.html, **common)
        else:
            message = await self.bot.send_message(
                self.chat_id, shown.html, link_preview_options=_NO_PREVIEW, **common
            )
        return Sent(message.message_id, shown.photo is not None)
