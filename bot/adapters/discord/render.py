"""A screen as a Components V2 message."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from io import BytesIO
from types import MappingProxyType
from typing import assert_never

import discord
from discord import ui

from bot.chat import notices
from bot.chat.illustration import Picture, captions, picture_of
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
    Style,
    Text,
    Tiles,
    Tone,
    in_rows,
)

_ROW = 5
_LONGEST_LABEL, _LONGEST_ALT = 80, 1024
_PICTURE = "motamot.png"
_STYLES = MappingProxyType(
    {
        Style.PLAIN: discord.ButtonStyle.secondary,
        Style.MAIN: discord.ButtonStyle.primary,
        Style.GOOD: discord.ButtonStyle.success,
        Style.DANGER: discord.ButtonStyle.danger,
    }
)
_PREFIXES = MappingProxyType({Tone.TITLE: "### ", Tone.BODY: "", Tone.NOTE: "-# "})
# Markdown, mentions, emoji names and links; then what starts a list, a quote or a heading.
_SPECIAL = re.compile(r"[\\*_~|`<>@\[\]]|:(?=\S)|(?<=\w)/(?=[^\W\d])|^[-+#]")
_LIST_NUMBER = re.compile(r"^(\d+)\.")

Item = ui.Item[ui.LayoutView]


@dataclass(frozen=True, slots=True)
class DiscordMessage:
    view: ui.LayoutView
    files: list[discord.File]


def escape(text: str) -> str:
    return _LIST_NUMBER.sub(r"\1\\.", _SPECIAL.sub(r"\\\g<0>", text))


async def render(screen: Screen, may_attach: bool) -> DiscordMessage:
    picture = await picture_of(screen.blocks) if may_attach else None
    items: list[Item] = []
    files: list[discord.File] = []
    for block in screen.blocks:
        for part in _parts(block, picture, may_attach, files):
            # A message holds 40 components, so lines that follow each other share one.
            if not isinstance(part, Text):
                items.append(part)
            elif items and isinstance(last := items[-1], ui.TextDisplay):
                last.content += "\n" + _line(part)
            else:
                items.append(ui.TextDisplay(_line(part)))
    view = ui.LayoutView(timeout=None)
    view.add_item(ui.Container(*items, *(ui.ActionRow(*row) for row in _rows(screen))))
    # Presses are routed by their id, so they outlive restarts; a stopped view is not kept in memory.
    view.stop()
    return DiscordMessage(view, files)


def _parts(
    block: Block, picture: Picture | None, may_attach: bool, files: list[discord.File]
) -> Iterator[Text | Item]:
    match block:
        case Text():
            yield block
        case Tiles() | Gallows() | Figure():
            if picture:
                files.append(discord.File(BytesIO(picture.png), _PICTURE))
                alt = picture.alt[:_LONGEST_ALT]
                yield ui.MediaGallery(discord.MediaGalleryItem(f"attachment://{_PICTURE}", description=alt))
            yield from captions(block, picture is not None)
        case File() if may_attach:
            files.append(discord.File(BytesIO(block.content), block.name))
            yield ui.File(f"attachment://{block.name}")
        case File():
            yield Text((notices.NO_FILES,))
        case _:
            assert_never(block)


def _line(text: Text) -> str:
    return _PREFIXES[text.tone] + "".join(map(_span, text.spans))


def _span(span: Span) -> str:
    match span:
        case str():
            return escape(span)
        case Strong(text):
            return f"**{escape(text)}**"
        case Code(text):
            return f"`{text}`"
        case Name(text):
            return escape(isolated(text))
        case Link(text, url):
            return f"[{escape(text)}](<{url}>)"
        case Role(text):
            return f"<@&{int(text)}>"
        case Spoiler(text):
            return f"||{escape(text)}||"
        case PrivateLink():
            return ""
        case _:
            assert_never(span)


def _rows(screen: Screen) -> Iterable[Sequence[Item]]:
    keys = [_button(key.label, key.verb.action, key.style, key.used) for key in screen.keys]
    rows = [
        [_button(button.label, button.id, button.style) for button in row] for row in screen.buttons if row
    ]
    if keys and rows and len(keys) % _ROW == 1:
        # Z has a row to itself, and the message has no component to spare for another.
        keys += rows.pop(0)
    return [*in_rows(keys, _ROW), *rows]


def _button(label: str, custom_id: str, style: Style, disabled: bool = False) -> Item:
    return ui.Button(
        label=label[:_LONGEST_LABEL], custom_id=custom_id, style=_STYLES[style], disabled=disabled
    )
