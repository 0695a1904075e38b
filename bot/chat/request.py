"""What a player sends. Every slash command, button, modal and typed line becomes one `Request`."""

import unicodedata
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field

from bot.chat.screen import Notice
from bot.chat.verb import SEPARATOR
from core.model.people import Account, Address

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


@dataclass(frozen=True, slots=True)
class Typed:
    """A line that is a command if it starts with a slash, and else a move in the current game."""

    text: str = field(repr=False)


class NoAnswerError(Exception):
    """The platform would not answer one of a request's questions. The player is told so, instead of a no."""

    def __init__(self, notice: Notice) -> None:
        self.notice = notice


async def _yes() -> bool:
    return True


@dataclass(frozen=True, slots=True)
class Request:
    content: Call | Typed
    account: Account | None  # none for an anonymous admin, who may configure but not play
    address: Address | None  # none in a private chat
    sent_at: float
    is_admin: Callable[[], Awaitable[bool]]  # asked only when it matters, as it may cost a call
    can_whisper: bool = True  # whether a reply can be shown to this player alone
    can_post: Callable[[], Awaitable[bool]] = _yes  # whether the bot may write in this room unasked
    is_press: bool = False  # it comes from a button or a menu
    is_private_chat: bool = False  # the player and the bot are its only readers


def clean_name(name: str) -> str:
    """One short line, without the invisible characters that could rearrange the text around it."""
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
    """A right-to-left name would otherwise drag the score beside it to the other side."""
    is_reversed = any(unicodedata.bidirectional(char) in ("R", "AL") for char in name)
    return f"\u2068{name}\u2069" if is_reversed else name
