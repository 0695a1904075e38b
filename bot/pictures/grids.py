"""Several players' grids side by side, with their letters."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from PIL import Image

from bot.pictures import canvas, names
from bot.pictures.canvas import HEADING, MARGIN, SMALL, WIDTH
from bot.pictures.theme import MUTED
from bot.pictures.tiles import tile
from core.rules.wordle import Mark, Row

_LINES, _MOST_COLUMNS = 3, 3  # of grids. A fourth column would cut ordinary names
_GUTTER, _GAP, _LABEL = 28, 3, 36
_SMALLEST_PITCH, _LARGEST_PITCH = 34, 44  # a smaller tile's letter cannot be read on a phone
_HINT = "*"


@dataclass(frozen=True, slots=True)
class NamedGrid:
    name: str
    score: str
    rows: Sequence[Row] = field(repr=False)
    hinted: bool


def most_grids(width: int) -> int:
    """How many grids of that many tiles across fit one picture."""
    return _LINES * _columns(width)


def draw_grids(title: str, subtitle: str, grids: Sequence[NamedGrid], width: int, accessible: bool) -> bytes:
    columns = _columns(width)
    step = (WIDTH - 2 * MARGIN + _GUTTER) // columns
    pitch = min(_LARGEST_PITCH, (step - _GUTTER) // width)
    lines = [grids[start : start + columns] for start in range(0, len(grids), columns)]
    heights = [_LABEL + pitch * max(len(grid.rows) for grid in line) + _GUTTER for line in lines]
    subtitle += f" · {_HINT} avec indice" * any(grid.hinted for grid in grids)
    image, draw = canvas.headed(HEADING + sum(heights), title, subtitle)
    stand_ins, across = names.stand_ins(grid.name for grid in grids), width * pitch - _GAP
    for number, line in enumerate(lines):
        top = HEADING + sum(heights[:number])
        for column, grid in enumerate(line):
            left, middle, score = (
                MARGIN + column * step,
                top + _LABEL // 2 - 2,
                grid.score + _HINT * grid.hinted,
            )
            draw.text((left + across, middle), score, MUTED, canvas.font(SMALL), "rm")
            room = across - canvas.font(SMALL).getlength(score) - 8
            names.draw_name(draw, (left, middle), grid.name, stand_ins, SMALL + 2, room)
            for rank, row in enumerate(grid.rows):
                for place, (letter, mark) in enumerate(zip(row.word, row.marks, strict=True)):
                    at = (left + place * pitch, top + _LABEL + rank * pitch)
                    image.paste(_tile(letter, mark, accessible, pitch - _GAP), at)
    return canvas.png(image)


def _columns(width: int) -> int:
    return min(_MOST_COLUMNS, (WIDTH - 2 * MARGIN + _GUTTER) // (width * _SMALLEST_PITCH + _GUTTER))


@lru_cache(128)
def _tile(letter: str, mark: Mark, accessible: bool, side: int) -> Image.Image:
    return tile(letter, mark, accessible, side, side).convert("RGB")
