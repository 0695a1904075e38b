"""The line that says who a picture's stand-ins are."""

from collections.abc import Mapping

from bot.chat.screen import Name, Text
from bot.chat.typography import joined, note, say
from bot.pictures.names import legible


def owner(name: str) -> tuple[Text, ...]:
    """The line that names a picture's one player, if the picture cannot draw their name."""
    return () if legible(name) else (say("👤 ", Name(name)),)


def legend(stand_ins: Mapping[str, str]) -> tuple[Text, ...]:
    """The line that says whom each stand-in names. It is empty when the picture could draw every name."""
    pairs = joined((f"{stand_in} = ", Name(name)) for name, stand_in in stand_ins.items())
    return (note(*pairs),) if stand_ins else ()
