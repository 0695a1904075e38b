"""A Wordle board, above an AZERTY keyboard."""

from collections.abc import Sequence
from functools import lru_cache

from bot.pictures.canvas import png
from bot.pictures.tiles import blank, tile, unplayed
from core.rules.hangman import BLANK
from core.rules.wordle import Row, best_marks

KEYBOARD = ("AZERTYUIOP", "QSDFGHJKLM", "WXCVBN")

_WIDTH, _MARGIN, _GAP = 520, 18, 6
_LARGEST_TILE = 68
_KEY_WIDTH, _KEY_HEIGHT = 43, 46


def draw_board(
    rows: Sequence[Row], length: int, height: int, accessible: bool, keyboard: bool, reminder: str = ""
) -> bytes:
    """`height` rows. Those not yet played are empty, but for the reminder's letters on the first of them."""
    return (
        _drawn(rows, length, height, accessible, keyboard, reminder)
        if rows
        else _empty(length, height, keyboard, reminder)
    )


@lru_cache(32)
def _empty(length: int, height: int, keyboard: bool, reminder: str) -> bytes:
    """Cached, because every player opens the same empty board at midnight."""
    return _drawn((), length, height, False, keyboard, reminder)


def _drawn(
    rows: Sequence[Row], length: int, height: int, accessible: bool, keyboard: bool, reminder: str
) -> bytes:
    side = min(_LARGEST_TILE, (_WIDTH - 2 * _MARGIN + _GAP) // length - _GAP)
    lines = [
        [tile(letter, mark, accessible, side, side) for letter, mark in zip(row.word, row.marks, strict=True)]
        for row in rows
    ]
    if reminder:
        lines.append([unplayed(letter.strip(BLANK), side) for letter in reminder])
    lines += [[unplayed("", side)] * length] * (height - len(lines))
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
