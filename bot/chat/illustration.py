"""A screen's picture, or the text that stands in for it."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import partial

from bot.chat.screen import Block, Code, Figure, Gallows, GridSummary, Text, Tiles, Tone
from bot.pictures.board import draw_board
from bot.pictures.gallows import draw_gallows
from bot.pictures.shared_board import draw_shared_board
from core.play.worker import Worker
from core.rules.refusal import Refusal
from core.rules.wordle import Mark

# A thread each, so that a game or an announcement never waits behind a chart.
_URGENT = Worker(longest_queue=1000, rest_seconds=0)
_CHARTS = Worker()


@dataclass(frozen=True, slots=True)
class Picture:
    png: bytes = field(repr=False)
    alt: str = field(repr=False)


async def picture_of(blocks: Iterable[Block]) -> Picture | None:
    """The blocks' picture, if any. None too when so many wait that the text had better go alone."""
    for block in blocks:
        match block:
            case Tiles(rows, _, height, accessible, keyboard, summary=GridSummary(heading, known)):
                board = draw_shared_board(rows, height, heading, known, accessible, keyboard, block.refused)
                return Picture(board, block.alt)
            case Tiles(rows, length, height, accessible, keyboard):
                # It takes under a millisecond, so a trip to a thread would only add to it.
                board = draw_board(rows, length, height, accessible, keyboard, block.reminder, block.refused)
                return Picture(board, block.alt)
            case Gallows(pattern, missed_letters, lives_left):
                draw = partial(draw_gallows, pattern, missed_letters, lives_left, block.numbered)
            case Figure():
                draw = partial(block.draw)
            case _:
                continue
        png = await (_CHARTS if isinstance(block, Figure) and not block.urgent else _URGENT).run(draw)
        return None if isinstance(png, Refusal) else Picture(png, block.alt)
    return None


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
