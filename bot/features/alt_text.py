"""A picture's description, from the lines that say the same."""

from collections.abc import Iterable

from bot.chat.screen import Text


def alt_of(lines: Iterable[Text]) -> str:
    return "\n".join(
        "".join(span if isinstance(span, str) else span.text for span in line.spans) for line in lines
    )
