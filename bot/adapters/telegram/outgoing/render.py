"""A screen as Telegram HTML and an inline keyboard."""

import re
from dataclasses import dataclass, field
from html import escape
from typing import assert_never

from telegram import InlineKeyboardMarkup
from telegram.constants import MessageLimit

from bot.adapters.telegram.outgoing import links
from bot.adapters.telegram.outgoing.keyboard import keyboard
from bot.chat import notices
from bot.chat.drawing import picture_of
from bot.chat.illustration import captions
from bot.chat.request import isolated
from bot.chat.screen import (
    Block,
    Code,
    Figure,
    File,
    Gallows,
    Link,
    Name,
    PrivateLink,
    Role,
    Screen,
    Span,
    Spoiler,
    Strong,
    Text,
    Tiles,
    Tone,
)

# Outside <code>, Telegram turns these into mentions, commands, tags and links by itself.
_AUTOLINKED = re.compile(r"[@/#$]\w|\w\.\w|\d{5}")


@dataclass(frozen=True, slots=True)
class TelegramMessage:
    html: str = field(repr=False)
    keyboard: InlineKeyboardMarkup
    photo: bytes | None = field(repr=False)
    file: File | None
    fits_caption: bool


async def render(screen: Screen, in_group: bool, with_photo: bool, bot_name: str = "") -> TelegramMessage:
    file = next((block for block in screen.blocks if isinstance(block, File)), None)
    picture = await picture_of(screen.blocks) if with_photo and is_a_photo(screen, in_group) else None
    lines = _text_of(screen, in_group, picture is not None)
    html = "\n".join(_line(line, bot_name) for line in lines)
    return TelegramMessage(
        html, keyboard(screen, in_group), picture.png if picture else None, file, _fits_caption(lines)
    )


def is_a_photo(screen: Screen, in_group: bool) -> bool:
    """Whether it goes as a photo: a picture, no other attachment, and words that fit under it."""
    kinds = set(map(type, screen.blocks))
    has_picture = File not in kinds and not kinds.isdisjoint((Tiles, Gallows, Figure))
    return has_picture and _fits_caption(_text_of(screen, in_group, has_photo=True))


def _text_of(screen: Screen, in_group: bool, has_photo: bool) -> list[Text]:
    lines = [line for block in screen.blocks for line in _lines(block, has_photo)]
    # After a move or a refusal, the player has found out how to type.
    if (
        screen.version
        or screen.toast
        or any(isinstance(block, Tiles) and block.rows for block in screen.blocks)
    ):
        return lines
    prompts = (button.typed for row in screen.buttons for button in row if button.typed)
    return lines + [Text((notices.REPLY_HINT if in_group else prompt,), Tone.NOTE) for prompt in prompts]


def _lines(block: Block, has_photo: bool) -> list[Text]:
    match block:
        case Text():
            return [block]
        case Tiles() | Gallows() | Figure():
            return captions(block, has_photo)
        case File():
            return []
        case _:
            assert_never(block)


def _fits_caption(lines: list[Text]) -> bool:
    """Whether they fit a caption, counted in UTF-16 units, with room for the marks around a name."""
    texts = [
        span if isinstance(span, str) else span.text + "  " for line in lines for span in (*line.spans, "\n")
    ]
    return len("".join(texts).encode("utf-16-le")) // 2 <= MessageLimit.CAPTION_LENGTH


def _line(text: Text, bot_name: str) -> str:
    html = "".join(_span(span, bot_name) for span in text.spans)
    match text.tone:
        case Tone.TITLE:
            return f"<b>{html}</b>"
        case Tone.NOTE:
            return f"<i>{html}</i>"
        case Tone.BODY:
            return html


def _span(span: Span, bot_name: str) -> str:
    match span:
        case str():
            return escape(span)
        case Strong(text):
            return f"<b>{escape(text)}</b>"
        case Code(text) | Role(text):
            return f"<code>{escape(text)}</code>"
        case Name(text):
            shown = escape(isolated(text))
            return f"<code>{shown}</code>" if _AUTOLINKED.search(text) else shown
        case Link(text, url):
            return f'<a href="{escape(url)}">{escape(text)}</a>'
        case Spoiler(text):
            return f"<tg-spoiler>{escape(text)}</tg-spoiler>"
        case PrivateLink(text, verb):
            return _span(Link(text, links.private_chat_url(bot_name, verb.action)), bot_name)
        case _:
            assert_never(span)
