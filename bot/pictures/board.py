"""A Wordle board, above an AZERTY keyboard."""

from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np

from bot.pictures.encoding import Bitmap, Pixels
from bot.pictures.theme import KEYBOARD
from bot.pictures.tiles import PALETTE, tile, unplayed
from core.rules.hangman import BLANK
from core.rules.wordle import Mark, Row, best_marks

GAP = 6

_WIDTH, _MARGIN = 520, 18
_LARGEST_TILE = 68
_KEY_WIDTH, _KEY_HEIGHT = 43, 46


class Strip(NamedTuple):
    """A centred line of pieces, all of one height."""

    pieces: Sequence[Pixels]
    space_above: int = GAP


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
    if not (rows or refused):
        return _empty(length, height, keyboard, reminder)
    grid = grid_strips(rows, length, height, side_of(length), accessible, reminder, refused)
    return stacked(grid + (keyboard_strips(best_marks(rows), accessible) if keyboard else []))


@lru_cache(32)
def _empty(length: int, height: int, keyboard: bool, reminder: str) -> bytes:
    """A board with no guess. It is cached, since every player opens the same one at midnight."""
    grid = grid_strips((), length, height, side_of(length), False, reminder)
    return stacked(grid + keyboard_strips({}, False) * keyboard)


def side_of(length: int) -> int:
    """The side of the largest tiles of which that many fit in a row."""
    return min(_LARGEST_TILE, (_WIDTH - 2 * _MARGIN + GAP) // length - GAP)


def grid_strips(
    rows: Sequence[Row],
    length: int,
    height: int,
    side: int,
    accessible: bool,
    reminder: str = "",
    refused: str = "",
) -> list[Strip]:
    lines = [
        [
            tile_pixels(letter, mark, accessible, side, side)
            for letter, mark in zip(row.word, row.marks, strict=True)
        ]
        for row in rows
    ]
    if pending := refused or reminder:
        letters = pending.ljust(length, BLANK)
        lines.append([unplayed_pixels(letter.strip(BLANK), side, bool(refused)) for letter in letters])
    lines += [[unplayed_pixels("", side, False)] * length] * (height - len(lines))
    return list(map(Strip, lines))


def keyboard_strips(known: Mapping[str, Mark], accessible: bool) -> list[Strip]:
    return [
        Strip(
            [tile_pixels(key, known.get(key), accessible, _KEY_WIDTH, _KEY_HEIGHT) for key in keys],
            GAP if number else 3 * GAP,
        )
        for number, keys in enumerate(KEYBOARD)
    ]


def stacked(strips: Sequence[Strip]) -> bytes:
    """The picture of those strips, from the top down."""
    bottom = _MARGIN - strips[0].space_above
    height = bottom + sum(space + len(pieces[0]) for pieces, space in strips) + _MARGIN
    image = Bitmap(_WIDTH, height, PALETTE)
    for pieces, space in strips:
        top, bottom = bottom + space, bottom + space + len(pieces[0])
        band, left = (
            image.pixels[top:bottom],
            (_WIDTH + GAP - sum(each.shape[1] + GAP for each in pieces)) // 2,
        )
        for piece in pieces:
            band[:, left : left + piece.shape[1]] = piece
            left += piece.shape[1] + GAP
    return image.png()


@cache
def tile_pixels(letter: str, mark: Mark | None, accessible: bool, width: int, height: int) -> Pixels:
    return np.asarray(tile(letter, mark, accessible, width, height))


@cache
def unplayed_pixels(letter: str, side: int, is_refused: bool) -> Pixels:
    return np.asarray(unplayed(letter, side, is_refused))
