"""A Wordle board, above an AZERTY keyboard."""

from collections.abc import Sequence
from functools import cache, lru_cache

import numpy as np

from bot.pictures.encoding import Bitmap, Pixels
from bot.pictures.tiles import PALETTE, tile, unplayed
from core.rules.hangman import BLANK
from core.rules.wordle import Mark, Row, best_marks

KEYBOARD = ("AZERTYUIOP", "QSDFGHJKLM", "WXCVBN")

_WIDTH, _MARGIN, _GAP = 520, 18, 6
_LARGEST_TILE = 68
_KEY_WIDTH, _KEY_HEIGHT = 43, 46


def draw_board(
    rows: Sequence[Row],
    length: int,
    height: int,
    accessible: bool,
    keyboard: bool,
    reminder: str = "",
    refused: str = "",
) -> bytes:
    """Draws a board of `height` rows. The first unplayed one shows a refused word, or else the reminder."""
    if rows or refused:
        return _drawn(rows, length, height, accessible, keyboard, reminder, refused)
    return _empty(length, height, keyboard, reminder)


@lru_cache(32)
def _empty(length: int, height: int, keyboard: bool, reminder: str) -> bytes:
    """A board with no guess. It is cached, since every player opens the same one at midnight."""
    return _drawn((), length, height, False, keyboard, reminder, "")


def _drawn(
    rows: Sequence[Row],
    length: int,
    height: int,
    accessible: bool,
    keyboard: bool,
    reminder: str,
    refused: str,
) -> bytes:
    side = min(_LARGEST_TILE, (_WIDTH - 2 * _MARGIN + _GAP) // length - _GAP)
    lines = [
        [
            _tile(letter, mark, accessible, side, side)
            for letter, mark in zip(row.word, row.marks, strict=True)
        ]
        for row in rows
    ]
    if pending := refused or reminder:
        lines.append(
            [_unplayed(letter.strip(BLANK), side, bool(refused)) for letter in pending.ljust(length, BLANK)]
        )
    lines += [[_unplayed("", side, False)] * length] * (height - len(lines))
    tops = [_MARGIN + number * (side + _GAP) for number in range(len(lines))]
    if keyboard:
        known = best_marks(rows)
        for number, keys in enumerate(KEYBOARD):
            lines.append([_tile(key, known.get(key), accessible, _KEY_WIDTH, _KEY_HEIGHT) for key in keys])
            tops.append(tops[-1] + (_KEY_HEIGHT if number else side + 2 * _GAP) + _GAP)
    image = Bitmap(_WIDTH, tops[-1] + len(lines[-1][0]) + _MARGIN, PALETTE)
    for line, top in zip(lines, tops, strict=True):
        tall, wide = line[0].shape
        strip, left = image.pixels[top : top + tall], (_WIDTH + _GAP - len(line) * (wide + _GAP)) // 2
        for piece in line:
            strip[:, left : left + wide] = piece
            left += wide + _GAP
    return image.png()


@cache
def _tile(letter: str, mark: Mark | None, accessible: bool, width: int, height: int) -> Pixels:
    return np.asarray(tile(letter, mark, accessible, width, height))


@cache
def _unplayed(letter: str, side: int, is_refused: bool) -> Pixels:
    return np.asarray(unplayed(letter, side, is_refused))
