"""A verb is something that a player can ask, as a typed record.

Its class gives the slash command, the menu entry and the help. An instance is a button's id, so mypy
checks every button. Ids may change between releases, and one that can no longer be read is answered as stale.
A verb whose fields change their meaning therefore takes a new name.
"""

from collections.abc import Iterable
from dataclasses import MISSING, Field, dataclass, fields, replace
from enum import StrEnum
from typing import Annotated, Any, ClassVar, dataclass_transform, get_args

from bot.chat.arguments import Choice, Flag, Number, Option, Words, is_secret

SEPARATOR = ":"
# Telegram's 64 bytes are the tightest limit, and an adapter may put two signs in front.
LONGEST_BUTTON_ID = 62
HEAVY = 5  # what the flood guard charges for work that keeps a processor busy


@dataclass_transform(frozen_default=True)
@dataclass(frozen=True, repr=False, eq=False)
class Verb:
    name: ClassVar[str]
    description: ClassVar[str]  # only commands have one; other verbs come from buttons
    options: ClassVar[tuple[Option, ...]]
    cost: ClassVar[int] = 1
    for_admins: ClassVar[bool] = False
    is_public: ClassVar[bool] = False  # its reply may be read by a whole group
    reads_own_line: ClassVar[bool] = False  # a typed line goes whole to its first option
    # The title and question of the form that asks for its text, on a platform that has forms.
    form: ClassVar[tuple[str, str]] = ("Ton essai", "Quel mot proposes-tu\u00a0?")

    def __init_subclass__(cls, name: str, description: str = "", flags: Iterable[Flag] = ()) -> None:
        """Makes the subclass a verb.

        `flags` adds a last field for each, under its name, where they come from a table.
        """
        for flag in flags:
            cls.__annotations__ = {**cls.__annotations__, flag.name: Annotated[bool, flag]}
            setattr(cls, flag.name, False)
        # No repr: a field may hold a secret word. Equality is inherited, which spares the start some work.
        dataclass(frozen=True, repr=False, eq=False)(cls)
        cls.name, cls.description, cls.options = name, description, tuple(map(_option, fields(cls)))

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and vars(other) == vars(self)

    def __hash__(self) -> int:
        return hash((self.name, *vars(self).values()))

    @classmethod
    def usage(cls) -> str:
        return " ".join([f"/{cls.name}", *(f"[{_as_typed(each)}]" for each in cls.options)])

    @property
    def needs_privacy(self) -> bool:
        return not self.is_public

    @property
    def action(self) -> str:
        """The verb packed as text, such as `move:12:E`. It names a game, never an answer."""
        values = zip(self.options, vars(self).values(), strict=True)
        texts = (
            "" if value in (None, "") or value is False else option.name if value is True else str(value)
            for option, value in values
        )
        return SEPARATOR.join([self.name, *texts]).rstrip(SEPARATOR)

    def require_short_id(self) -> None:
        """Raises if some platform could not carry this verb on a button."""
        if len(self.action.encode()) > LONGEST_BUTTON_ID:
            raise ValueError(f"the id of a {self.name} button is over {LONGEST_BUTTON_ID} bytes")

    def without_secrets(self) -> "Verb":
        named = zip(vars(self), self.options, strict=True)
        return replace(self, **{name: "" for name, option in named if is_secret(option)})

    def from_link(self) -> "Verb | None":
        """What a link into the private chat may ask. Anyone can write one, so it plays no move."""
        return self.without_secrets() if self.description else None


def _as_typed(option: Option) -> str:
    if isinstance(option, Choice):
        return "|".join(option.values)
    return option.typed if isinstance(option, Flag) else option.name


def _option(field: Field[Any]) -> Option:
    """The field's option: the one given with `Annotated`, or else the one that its type calls for."""
    for option in getattr(field.type, "__metadata__", ()):
        return option  # type: ignore[no-any-return]
    held: Any = next(iter(get_args(field.type)), field.type)
    if held is bool:
        return Flag(field.name)
    if held is int:
        return Number(field.name, required=field.default is MISSING)
    if issubclass(held, StrEnum):
        return Choice(field.name, values=tuple(held), required=field.default is MISSING)
    return Words(field.name, is_secret=True)
