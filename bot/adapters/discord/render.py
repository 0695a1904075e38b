"""A screen as a Components V2 message."""

import logging
from collections.abc import Awaitable, Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from io import BytesIO
from types import MappingProxyType
from typing import Any, TypeVar, assert_never

import discord
from discord import ui

from bot.adapters.discord.commands import Commands
from bot.adapters.discord.markdown import escape
from bot.adapters.discord.wire import RefusedError
from bot.chat import notices
from bot.chat.drawing import Picture, picture_of
from bot.chat.illustration import captions
from bot.chat.request import isolated
from bot.chat.screen import (
    Block,
    Button,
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
from bot.chat.typography import typeset
from core.rules.letters import ALPHABET

log = logging.getLogger(__name__)

T = TypeVar("T")

_ROW = 5
_LONGEST_LABEL, _LONGEST_ALT = 80, 1024
_LARGEST_FILE = 10 * 2**20  # unless an interaction says more
_FILE_TOO_LARGE = typeset("Ce fichier est trop gros pour Discord : demande-le à qui héberge le bot.")
_UNSYNCED = Commands()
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

Item = ui.Item[ui.LayoutView]


@dataclass(frozen=True, slots=True)
class DiscordMessage:
    view: ui.LayoutView
    uploads: Sequence[File]
    silent: bool
    role: int | None
    without_picture: Callable[[], "DiscordMessage"] | None  # none if it has no picture

    def as_post(self) -> dict[str, Any]:
        mentions = discord.AllowedMentions.none()
        if self.role:
            mentions.roles = [discord.Object(self.role)]
        return {
            "view": self.view,
            "files": self.files,
            "silent": self.silent,
            "allowed_mentions": mentions,
        }

    async def edit_in(self, edit: Callable[["DiscordMessage"], Awaitable[T]]) -> T:
        """Calls `edit` with this message. If Discord refuses its picture, text takes the picture's place."""
        try:
            return await edit(self)
        except RefusedError as error:
            if not (error.is_about_content and self.without_picture):
                raise
            log.warning("Discord refused a picture in an edit, which goes as text: %s", error)
        return await edit(self.without_picture())

    def as_edit(self) -> dict[str, Any]:
        """The arguments of an edit. The role stays written, and is not mentioned again."""
        mentions = discord.AllowedMentions.none()
        return {"view": self.view, "attachments": self.files, "allowed_mentions": mentions}

    @property
    def files(self) -> list[discord.File]:
        """The uploads, as new files for each request, which uses them up."""
        return [discord.File(BytesIO(upload.content), upload.name) for upload in self.uploads]


async def render(
    screen: Screen,
    may_attach: bool,
    commands: Commands = _UNSYNCED,
    guild_id: int | None = None,
    largest_file: int = _LARGEST_FILE,
    in_inbox: bool = False,
) -> DiscordMessage:
    picture = await picture_of(screen.blocks) if may_attach else None
    return _laid_out(screen, commands, guild_id, largest_file if may_attach else 0, in_inbox, picture)


def _laid_out(
    screen: Screen,
    commands: Commands,
    guild_id: int | None,
    largest_file: int,
    in_inbox: bool,
    picture: Picture | None,
) -> DiscordMessage:
    # The role that has the server's own id is @everyone.
    role = int(screen.role) if screen.role and screen.role != str(guild_id) else None
    items: list[Item] = [ui.TextDisplay(f"<@&{role}>")] if role else []
    files: list[File] = []
    prompts = (button.typed for row in screen.buttons for button in row if button.typed and in_inbox)
    for block in (*screen.blocks, *(Text((prompt,), Tone.NOTE) for prompt in prompts)):
        for part in _parts(block, picture, largest_file, files):
            # A message holds 40 components, so lines that follow each other share one.
            if not isinstance(part, Text):
                items.append(part)
            elif items and isinstance(last := items[-1], ui.TextDisplay):
                last.content += "\n" + line(part, commands)
            else:
                items.append(ui.TextDisplay(line(part, commands)))
    view = ui.LayoutView(timeout=None)
    view.add_item(ui.Container(*items, *(ui.ActionRow(*row) for row in _rows(screen))))
    # Presses are routed by their id, so they outlive restarts; a stopped view is not kept in memory.
    view.stop()
    in_words = partial(_laid_out, screen, commands, guild_id, largest_file, in_inbox, None)
    return DiscordMessage(view, files, screen.silent, role, in_words if picture else None)


def _parts(
    block: Block, picture: Picture | None, largest_file: int, files: list[File]
) -> Iterator[Text | Item]:
    match block:
        case Text():
            yield block
        case Tiles() | Gallows() | Figure():
            if picture:
                files.append(File(_PICTURE, picture.png))
                alt = picture.alt[:_LONGEST_ALT]
                yield ui.MediaGallery(discord.MediaGalleryItem(f"attachment://{_PICTURE}", description=alt))
            yield from captions(block, picture is not None)
        case File() if not largest_file:
            yield Text((notices.NO_FILES,))
        case File() if len(block.content) > largest_file:
            yield Text((_FILE_TOO_LARGE,))
        case File():
            files.append(block)
            yield ui.File(f"attachment://{block.name}")
        case _:
            assert_never(block)


def line(text: Text, commands: Commands) -> str:
    return _PREFIXES[text.tone] + "".join(_span(span, commands) for span in text.spans)


def _span(span: Span, commands: Commands) -> str:
    match span:
        case str():
            return commands.text(span)
        case Strong(text):
            return f"**{commands.text(text)}**"
        case Code(text):
            return commands.code(text)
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
    rows = [row for buttons in _distinct(screen) for row in _with_menus_apart(buttons)]
    while len(keys) >= len(ALPHABET) and rows and isinstance(rows[0][0], ui.Button):
        # A row counts as a component, and the alphabet leaves only the four places beside Z.
        keys += rows.pop(0)
    return [*in_rows(keys, _ROW), *rows]


def _distinct(screen: Screen) -> Iterator[list[Button]]:
    """The rows without repeats: Discord refuses a message in which two buttons do the same thing."""
    taken = {key.verb.action for key in screen.keys}
    for row in screen.buttons:
        fresh = {button.id: button for button in row if button.id not in taken}
        taken.update(fresh)
        yield list(fresh.values())


def _with_menus_apart(buttons: Sequence[Button]) -> Iterator[list[Item]]:
    yield from ([_menu(each)] for each in buttons if each.choices)
    if plain := [each for each in buttons if not (each.picks_role or each.choices)]:
        yield [_button(each.label, each.id, each.style) for each in plain]
    yield from ([_role_menu(each)] for each in buttons if each.picks_role)


def _menu(button: Button) -> Item:
    options = [
        discord.SelectOption(label=each.label[:_LONGEST_LABEL], value=each.id) for each in button.choices
    ]
    return ui.Select(custom_id=button.id, placeholder=button.label[:_LONGEST_LABEL], options=options)


def _role_menu(button: Button) -> Item:
    """A menu of roles.

    A role already in the verb's last field shows as chosen, which is what lets it be cleared.
    """
    *_, chosen = vars(button.verb).values()
    return ui.RoleSelect(
        custom_id=button.id,
        placeholder=button.label[:_LONGEST_LABEL],
        min_values=0,
        default_values=[discord.Object(chosen)] if chosen else [],
    )


def _button(label: str, custom_id: str, style: Style, disabled: bool = False) -> Item:
    return ui.Button(
        label=label[:_LONGEST_LABEL], custom_id=custom_id, style=_STYLES[style], disabled=disabled
    )
