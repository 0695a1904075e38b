"""Reading a request's content as a verb with checked arguments."""

import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from bot.chat import notices
from bot.chat.arguments import BadArgumentError, assign, values_of
from bot.chat.catalogue import Catalogue
from bot.chat.request import Call, Typed
from bot.chat.screen import Notice, Screen
from bot.chat.verb import Verb
from core.rules.letters import fold

LONGEST_INPUT = 2000
UNKNOWN_COMMAND = Notice("")  # stands for the catalogue's answer, which is worked out after the flood guard


class Parsed(NamedTuple):
    """A request's verb, or the notice that says why it has none."""

    verb: Verb | Notice
    asked: type[Verb] | None
    given: str | Sequence[str]  # the arguments, as one string if they were typed

    @property
    def cost(self) -> int:
        return self.asked.cost if self.asked else 1


def parse(catalogue: Catalogue, content: Call | Typed) -> Parsed:
    given: str | Sequence[str]
    if isinstance(content, Call):
        asked, given = catalogue.verbs.get(content.verb), content.arguments
    elif (line := content.text.strip()).startswith("/"):
        name, given = split_command(line)
        asked = catalogue.typed_command(name)
    else:
        asked, given = catalogue.plain_text, (line,)
    return Parsed(_verb(asked, given), asked, given)


def with_way_on(catalogue: Catalogue, parsed: Parsed, told: Notice) -> Screen | Notice:
    """A notice that answers a command's arguments with how to use it, and that command as a button."""
    asked, home = parsed.asked, catalogue.typed_command("start")
    if asked and asked.description and home and any(parsed.given) and f"/{asked.name}" in told.text:
        return notices.with_way_on(told, asked(), home())
    return told


def split_command(command: str) -> tuple[str, str]:
    name, *rest = command.strip()[1:].split(maxsplit=1) or [""]
    return name, "".join(rest)


def _verb(asked: type[Verb] | None, given: str | Sequence[str]) -> Verb | Notice:
    if _is_too_long("".join(given)):
        return notices.too_long(LONGEST_INPUT)
    if asked is None:
        return UNKNOWN_COMMAND if isinstance(given, str) else notices.stale_button()
    if isinstance(given, str) and asked.reads_own_line:
        given = (given,)
    try:
        return asked(
            *values_of(asked.options, assign(asked.options, given) if isinstance(given, str) else given)
        )
    except BadArgumentError as error:
        return (
            notices.bad_argument(asked.usage(), error.option) if asked.description else notices.stale_button()
        )


def _is_too_long(text: str) -> bool:
    """Whether it is over the limit, before or after folding, which turns some characters into eighteen."""
    return (
        len(text) > LONGEST_INPUT
        or len(unicodedata.normalize("NFKD", text)) > 2 * LONGEST_INPUT
        or len(fold(f"A{text}A")) - 2 > LONGEST_INPUT  # the letters keep its ends from being trimmed
    )
