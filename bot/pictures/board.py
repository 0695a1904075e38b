"""A Wordle board, above an AZERTY keyboard."""

from collections.abc import Sequence
from functools import cache

from bot.pictures.canvas import png
from bot.pictures.tiles import blank, tile
from core.rules.wordle import Row, best_marks

KEYBOARD = ("AZERTYUIOP", "QSDFGHJKLM", "WXCVBN")

_WIDTH, _MARGIN, _GAP = 520, 18, 6
_LARGEST_TILE = 68
_KEY_WIDTH, _KEY_HEIGHT = 43, 46


def draw_board(rows: Sequence[Row], length: int, height: int, accessible: bool, keyboard: bool) -> bytes:
    """`height` rows, those not yet played being empty."""
    return _drawn(rows, length, height, accessible, keyboard) if rows else _empty(length, height, keyboard)


@cache
def _empty(length: int, height: int, keyboard: bool) -> bytes:
    """Cached, because every player opens the same empty board at midnight."""
    return _drawn((), length, height, False, keyboard)


def _drawn(rows: Sequence[Row], length: int, height: int, accessible: bool, keyboard: bool) -> bytes:
    side = min(_LARGEST_TILE, (_WIDTH - 2 * _MARGIN + _GAP) // length - _GAP)
    lines = [
        [tile(letter, mark, accessible, side, side) for letter, mark in zip(row.word, row.marks, strict=True)]
        for row in rows
    ]
    lines += [[tile("", None, False, side, side)] * length] * (height - len(rows))
    tops = [_MARGIN + number * (side + _GAP) for number in range(len(lines))]
    if keyboard:
        known = best_marks(rows)
        for number, keys in enumerate(KEYBOARD):
            lines.append([tile(key, known.get(key), accessible, _KEY_WIDTH, _KEY_HEIGHT) for key in keys])
            tops.append(tops[-1] + (_KEY_HEIGHT if number else side + 2 * _GAP) + _GAP)
    image = blank(_WIDTH, tops[-1] + lines[-1][0].height + _MARGIN)
    for line, top in zip(lines, tops, strict=True):
        step = line[0].width + _GAP
        left = (_WIDTH + _GAP - len(line) * step) // 2
        for place, piece in enumerate(line):
            image.paste(piece, (left + place * step, top))
    return png(image)
