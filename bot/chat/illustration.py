"""A screen's picture, or the text that stands in for it."""

import asyncio
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import partial

from bot.chat.screen import Block, Code, Figure, Gallows, Text, Tiles, Tone
from bot.pictures.board import draw_board
from bot.pictures.gallows import draw_gallows
from core.rules.wordle import Mark


@dataclass(frozen=True, slots=True)
class Picture:
    png: bytes = field(repr=False)
    alt: str = field(repr=False)


async def picture_of(blocks: Iterable[Block]) -> Picture | None:
    for block in blocks:
        match block:
            case Tiles(rows, length, height, accessible, keyboard):
                draw = partial(draw_board, rows, length, height, accessible, keyboard, block.reminder)
            case Gallows(pattern, missed_letters, lives_left):
                draw = partial(draw_gallows, pattern, missed_letters, lives_left, block.numbered)
            case Figure():
                draw = partial(block.draw)
            case _:
                continue
        return Picture(await asyncio.to_thread(draw), block.alt)
    return None


def squares(marks: Iterable[Mark], accessible: bool) -> str:
    return "".join(("⬛🟦🟧" if accessible else "⬛🟨🟩")[mark] for mark in marks)


def spaced(pattern: str) -> str:
    return " ".join(pattern)


def captions(block: Tiles | Gallows | Figure, has_picture: bool) -> list[Text]:
    """The text that goes with a picture, or that replaces it where it cannot be shown."""
    match block:
        case Gallows():
            return [Text((Code(spaced(block.pattern)),))]
        case _ if has_picture:
            return []
        case Tiles():
            rows = [Text((Code(row.word), " ", squares(row.marks, block.accessible))) for row in block.rows]
            rows += [Text((Code(spaced(block.reminder)),))] if block.reminder else []
            return [*rows, Text((block.absent,), Tone.NOTE)] if block.absent else rows
        case Figure():
            return list(block.instead)
