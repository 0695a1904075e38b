"""A finished grid, with the worth and the luck of each guess."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.pictures import canvas
from bot.pictures.canvas import HEADING, MARGIN, MEDIUM, SMALL
from bot.pictures.theme import INK, MUTED
from bot.pictures.tiles import tile
from core.rules.wordle import Row

_HEADER, _ROW = HEADING + 40, 68
_WORD_WIDTH = 310
_COLUMNS = (420, 544, 654)


class AnalysedRow(NamedTuple):
    row: Row
    grade: str
    luck: str
    left: int | None  # words; none once it is found


def draw_analysis(
    rows: Sequence[AnalysedRow], accessible: bool, headings: tuple[str, str, str], title: str, subtitle: str
) -> bytes:
    """Draws the analysis. The headings are those of the grade, the luck, and the words left."""
    image, draw = canvas.headed(_HEADER + _ROW * len(rows) + MARGIN // 2, title, subtitle)
    for centre, heading in zip(_COLUMNS, headings, strict=True):
        draw.text((centre, HEADING + 14), heading, MUTED, canvas.font(SMALL), "mm")
    for index, (row, grade, luck, left) in enumerate(rows):
        middle = _HEADER + _ROW * index + _ROW // 2 - 4
        pitch = min(62, _WORD_WIDTH // len(row.word))
        for place, (letter, mark) in enumerate(zip(row.word, row.marks, strict=True)):
            piece = tile(letter, mark, accessible, pitch - 4, pitch - 4)
            image.paste(piece, (MARGIN + place * pitch, middle - piece.height // 2))
        for centre, text in zip(_COLUMNS, (grade, luck, str(left or "✓")), strict=True):
            draw.text((centre, middle), text, INK, canvas.font(MEDIUM), "mm")
    return canvas.png(image)
