"""Drawing a screen's picture, for the platforms that show one."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import partial

from bot.chat.screen import Block, Figure, Gallows, GridSummary, Tiles
from bot.pictures.board import draw_board
from bot.pictures.gallows import draw_gallows
from bot.pictures.shared_board import draw_shared_board
from core.play.worker import Worker
from core.rules.refusal import Refusal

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
