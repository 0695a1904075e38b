"""A Wordle board, above an AZERTY keyboard.

Tiles are joined as bytes, not pasted. Pillow releases the GIL at each paste, so in a busy bot a board
would wait for it sixty times.
"""

from collections.abc import Sequence
from functools import cache

from bot.pictures.canvas import png
from bot.pictures.tiles import GROUND, Scanlines, from_scanlines, scanlines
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
    lines = _space(_MARGIN)
    for row in rows:
        marked = zip(row.word, row.marks, strict=True)
        lines += _centred([scanlines(letter, mark, accessible, side, side) for letter, mark in marked])
    lines += _centred([scanlines("", None, False, side, side)] * length) * (height - len(rows))
    if keyboard:
        known = best_marks(rows)
        lines += _space(2 * _GAP)
        for keys in KEYBOARD:
            lines += _centred(
                [scanlines(key, known.get(key), accessible, _KEY_WIDTH, _KEY_HEIGHT) for key in keys]
            )
    return png(from_scanlines(lines + _space(_MARGIN - _GAP)))


def _centred(tiles: Sequence[Scanlines]) -> list[bytes]:
    """Side by side, with a gap between them and below."""
    gap = GROUND * _GAP
    return [gap.join(pieces).center(_WIDTH, GROUND) for pieces in zip(*tiles, strict=True)] + _space(_GAP)


def _space(height: int) -> list[bytes]:
    return [GROUND * _WIDTH] * height
