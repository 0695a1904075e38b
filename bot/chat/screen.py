"""What the bot answers. It says what things mean; each adapter decides how they look."""

import re
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import TypeVar

from bot.chat.verb import Verb
from core.rules.knowledge import Knowledge
from core.rules.wordle import Row

T = TypeVar("T")

# Spans. All text is plain until a renderer escapes it.


@dataclass(frozen=True, slots=True)
class Strong:
    text: str


@dataclass(frozen=True, slots=True)
class Code:
    text: str


@dataclass(frozen=True, slots=True)
class Name:
    """A name that a user chose, and that must not turn into a mention or a link either."""

    text: str


@dataclass(frozen=True, slots=True)
class Link:
    text: str
    url: str


@dataclass(frozen=True, slots=True)
class Spoiler:
    """Text that is hidden until its reader asks to see it."""

    text: str = field(repr=False)


@dataclass(frozen=True, slots=True)
class PrivateLink:
    """A link that opens the private chat and asks for the verb there. Left out where there are none."""

    text: str
    verb: Verb


@dataclass(frozen=True, slots=True)
class Role:
    """A role, shown by its name and notifying nobody."""

    text: str  # its id


Span = str | Strong | Code | Name | Link | Spoiler | PrivateLink | Role

# Blocks. A screen holds one picture at most.


class Tone(Enum):
    TITLE = auto()
    BODY = auto()
    NOTE = auto()


@dataclass(frozen=True, slots=True)
class Text:
    spans: tuple[Span, ...]
    tone: Tone = Tone.BODY
    if_unseen: "Text | None" = None  # said instead, if the room that it speaks to is not shown the message


@dataclass(frozen=True, slots=True)
class GridSummary:
    """What a room's grid shows besides its latest rows."""

    heading: str  # which rows they are
    known: Knowledge
    instead: tuple[Text, ...] = field(repr=False)  # what is known, where no picture can be shown


@dataclass(frozen=True, slots=True)
class Tiles:
    rows: tuple[Row, ...] = field(repr=False)
    length: int
    height: int
    accessible: bool
    keyboard: bool
    alt: str = field(repr=False)
    absent: str  # the letters ruled out, for where there is no keyboard to show them
    reminder: str = field(default="", repr=False)  # letters shown on the next row
    refused: str = field(default="", repr=False)  # a word that was not played, shown there instead
    summary: GridSummary | None = None


@dataclass(frozen=True, slots=True)
class Gallows:
    pattern: str = field(repr=False)
    missed_letters: str
    lives_left: int
    alt: str = field(repr=False)
    numbered: bool = False  # each place shows its number
    instead: tuple[Text, ...] = ()  # its lives and misses, where no picture can be shown


@dataclass(frozen=True, slots=True)
class Figure:
    draw: Callable[[], bytes] = field(repr=False)
    alt: str
    instead: tuple[Text, ...] = ()  # where no picture can be shown
    caption: tuple[Text, ...] = ()  # only with the picture, such as who its stand-ins are
    urgent: bool = False  # it is not left out when many charts are waiting


@dataclass(frozen=True, slots=True)
class File:
    name: str
    content: bytes = field(repr=False)


Block = Text | Tiles | Gallows | Figure | File

# Controls

ASK = "?"  # starts the id of a button that asks for text before it acts
UNFOLD = "+"  # starts the id of a menu
BACK = "◀ Retour"


class Style(Enum):
    PLAIN = auto()
    MAIN = auto()
    GOOD = auto()
    DANGER = auto()


@dataclass(frozen=True, slots=True)
class Button:
    label: str
    verb: Verb
    style: Style = Style.PLAIN
    # Set when the player must write the verb's next field. Where there is no form, this tells them to.
    typed: str = ""
    picks_role: bool = False  # a menu of the community's roles fills the last field; only Discord has one
    # These make it a menu. Its verb shows this same screen again, for a platform that unfolds it there.
    choices: Sequence["Button"] = ()

    def __post_init__(self) -> None:
        self.verb.require_short_id()

    @property
    def id(self) -> str:
        return (ASK if self.typed else UNFOLD if self.choices else "") + self.verb.action


@dataclass(frozen=True, slots=True)
class Copy:
    """A button that puts text in the clipboard. Only Telegram has one, so the screen shows the text too."""

    label: str
    text: str = field(repr=False)


@dataclass(frozen=True, slots=True)
class Key:
    label: str
    verb: Verb
    style: Style = Style.PLAIN
    used: bool = False

    def __post_init__(self) -> None:
        self.verb.require_short_id()


def in_rows(items: Sequence[T], width: int) -> list[Sequence[T]]:
    return [items[start : start + width] for start in range(0, len(items), width)]


# Replies

_QUOTED_COMMAND = re.compile(r"`(/[^`]+)`")


class Audience(Enum):
    PLAYER = auto()  # nobody else may see it
    ASKER = auto()  # no secret, but hidden from others where that is possible
    CHANNEL = auto()


@dataclass(frozen=True, slots=True)
class Live:
    """Marks a screen as the one message of a shared game."""

    game_id: int
    message_id: str | None


@dataclass(frozen=True, slots=True)
class Screen:
    audience: Audience
    blocks: Sequence[Block]
    buttons: Sequence[Sequence[Button]] = ()
    keys: Sequence[Key] = ()  # letters or places to pick from; a terminal has a keyboard already
    copy: Copy | None = None
    in_place: bool = False  # it replaces the screen that it came from
    board_of: int | None = None  # the id of the player's own game. A chat needs only its latest board
    live: Live | None = None
    version: int = 0  # of two screens for one message, the higher is the later
    toast: str = ""  # for the player who moved, while the board's edit may have to wait
    is_refusal: bool = False  # what was typed was not played, so a correction of it may be
    silent: bool = False  # it rings nobody's phone
    role: str | None = None  # the id of a role to mention
    # For a reply sent as a new message: told its id, or None if it surely did not reach its audience.
    on_posted: Callable[[str | None], Awaitable[None]] | None = None

    def offers(self, action: str) -> bool:
        """Whether one of its buttons, choices or keys has that action."""
        buttons = (each for row in self.buttons for button in row for each in (button, *button.choices))
        return action in [each.verb.action for each in buttons] + [key.verb.action for key in self.keys]


@dataclass(frozen=True, slots=True)
class Notice:
    text: str
    pattern: str = ""  # in hangman, the word so far
    optional: bool = False  # where an answer is not required, silence is better
    conceal: bool = False  # the request itself may spoil a game
    is_refusal: bool = False  # as for a screen

    @property
    def spans(self) -> tuple[Span, ...]:
        """The text as spans. A command with its arguments is written between backticks."""
        parts = enumerate(_QUOTED_COMMAND.split(self.text))
        return tuple(Code(part) if number % 2 else part for number, part in parts if part)

    @property
    def plain(self) -> str:
        return _QUOTED_COMMAND.sub(r"\1", self.text)


@dataclass(frozen=True, slots=True)
class Handoff:
    """An invitation to the private chat, for what cannot be answered here."""

    text: str
    label: str
    action: str
    conceal: bool  # the request itself may spoil a game
    # What no link can carry: a screen to show or a verb to run there. `action` serves if it is lost.
    kept: Screen | Verb | None = None


Reply = Screen | Notice | Handoff
