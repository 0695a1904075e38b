"""What a player sends. Every slash command, button, modal and typed line becomes one `Request`."""

import unicodedata
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field

from bot.chat.screen import Handoff, Notice
from bot.chat.sender import Sender
from bot.chat.verb import SEPARATOR
from core.model.people import Account, Address
from core.store.database import Rider

LONGEST_NAME = 32


@dataclass(frozen=True, slots=True)
class Call:
    """A verb's name and its arguments as text, not checked yet. One that was left out is empty."""

    verb: str
    arguments: tuple[str, ...] = field(default=(), repr=False)

    @classmethod
    def of(cls, action: str, *typed: str) -> "Call":
        verb, *arguments = action.split(SEPARATOR)
        return cls(verb, (*arguments, *typed))


@dataclass(frozen=True, slots=True, kw_only=True)
class Implied(Call):
    """A call for something private, read into a group's talk. It is not run: `invitation` answers it."""

    invitation: Handoff


@dataclass(frozen=True, slots=True)
class Overheard:
    """A group's reply to a message of the bot's that waits for no word. Most are only talk."""

    text: str = field(repr=False)
    account: Account
    address: Address
    answers_notice: bool  # rather than a screen


@dataclass(frozen=True, slots=True)
class Typed:
    """A line that is a command if it starts with a slash, and else a move in the current game."""

    text: str = field(repr=False)


@dataclass(frozen=True, slots=True)
class PressedMessage:
    """The message whose button was pressed, in a room where every reply is public."""

    ids: tuple[str, ...] = ()  # each form in which its id may have been stored
    button_ids: tuple[str, ...] = ()
    has_picture: bool = False
    has_file: bool = False
    is_deleted: bool = False
    is_menu: bool = False  # the press only unfolds or folds one of its menus


@dataclass(slots=True)
class Delivery:
    """What makes a request count once, on a platform that sends it again after a crash."""

    received_at: float
    has_counted: bool  # an earlier run of the bot saved some of it, so it is not run again
    rider: Rider  # records that it has counted, along with whatever its handler saves
    is_started: bool = False  # the router has called its handler


class NoAnswerError(Exception):
    """The platform would not answer a question about a request. The player is told so, not refused."""

    def __init__(self, notice: Notice) -> None:
        self.notice = notice


async def _yes() -> bool:
    return True


@dataclass(frozen=True, slots=True)
class Request:
    """What is asked, by whom and where, with what only the platform knows of that room."""

    content: Call | Typed
    account: Account | None  # none for an anonymous admin, who may configure but not play
    address: Address | None  # none in a private chat
    sent_at: float
    is_admin: Callable[[], Awaitable[bool]]  # asked only when it matters, as it may cost a call
    can_whisper: bool = True  # whether a reply can be shown to this player alone
    can_post: Callable[[], Awaitable[bool]] = _yes  # whether the bot may write in this room unasked
    is_press: bool = False  # it comes from a button or a menu
    is_private_chat: bool = False  # the player and the bot are its only readers
    pressed: PressedMessage = field(default_factory=PressedMessage)
    delivery: Delivery | None = None
    sender: Sender | None = None  # replaces the platform's usual one, to post beside this request


def clean_name(name: str) -> str:
    """The name as one short line, without invisible characters that could rearrange the text around it."""
    joiner = "\u200d"  # it holds some emoji together
    visible = (
        char
        if char == joiner or unicodedata.category(char) not in ("Cc", "Cf", "Cs")
        else " " * char.isspace()
        for char in name
    )
    line = " ".join("".join(visible).split())
    return line[: LONGEST_NAME - 1] + "…" if len(line) > LONGEST_NAME else line or "?"


def isolated(name: str) -> str:
    """The name, isolated if right-to-left, or it would drag the score beside it to the other side."""
    is_reversed = any(unicodedata.bidirectional(char) in ("R", "AL") for char in name)
    return f"\u2068{name}\u2069" if is_reversed else name
