"""The text that goes with a screen's picture, or stands in for it."""

from collections.abc import Iterable

from bot.chat.screen import Code, Figure, Gallows, Text, Tiles, Tone
from core.rules.wordle import Mark


def squares(marks: Iterable[Mark], accessible: bool) -> str:
    return "".join(("⬛🟦🟧" if accessible else "⬛🟨🟩")[mark] for mark in marks)


def spaced(pattern: str) -> str:
    return " ".join(pattern)


def captions(block: Tiles | Gallows | Figure, has_picture: bool) -> list[Text]:
    """The text that goes with a picture, or that replaces it where it cannot be shown."""
    match block:
        case Gallows() | Tiles() if has_picture:
            return []
        case Gallows():
            return [Text((Code(spaced(block.pattern)),)), *block.instead]
        case Figure():
            return list(block.caption if has_picture else block.instead)
        case Tiles():
            rows = [Text((Code(row.word), " ", squares(row.marks, block.accessible))) for row in block.rows]
            rows += [Text((Code(spaced(block.reminder)),))] if block.reminder else []
            rows += block.summary.instead if block.summary else []
            return [*rows, Text((block.absent,), Tone.NOTE)] if block.absent else rows
