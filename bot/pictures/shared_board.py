"""A room's grid: what is known of the word, the latest rows, and the keyboard."""

from collections.abc import Sequence
from functools import cache

import numpy as np

from bot.pictures import board
from bot.pictures.board import GAP, Strip
from bot.pictures.encoding import Pixels
from bot.pictures.theme import MUTED, colours
from bot.pictures.tiles import label
from core.rules.hangman import BLANK
from core.rules.knowledge import Knowledge
from core.rules.wordle import Mark, Row

_LARGEST_TILE = 56
_SMALL_TILE = 34
_LETTER_WIDTH, _LINE = 24, 26


def draw_shared_board(
    rows: Sequence[Row],
    height: int,
    heading: str,
    known: Knowledge,
    accessible: bool,
    is_playing: bool,
    refused: str = "",
) -> bytes:
    """Draws `height` rows under their heading. A game in play has its summary and keyboard below them."""
    length = len(known.pattern)
    side = min(board.side_of(length), _LARGEST_TILE)
    strips = [
        Strip([_label(heading)]),
        *board.grid_strips(rows, length, height, side, accessible, refused=refused),
    ]
    if is_playing:
        strips += [*_summary(known, side, accessible), *board.keyboard_strips(known.keys, accessible)]
    return board.stacked(strips)


def _summary(known: Knowledge, side: int, accessible: bool) -> list[Strip]:
    """The letters in place, those ruled out under each empty square, and those still to place."""
    squares = [
        board.unplayed_pixels("", side, False)
        if letter == BLANK
        else board.tile_pixels(letter, Mark.PLACED, accessible, side, side)
        for letter in known.pattern
    ]
    strips = [Strip([_label("Ce qu’on sait du mot")], 2 * GAP), Strip(squares)]
    across, (ink, _) = side // _LETTER_WIDTH, colours(Mark.ELSEWHERE, accessible)
    strips += [
        Strip([_centred(each[first : first + across], side, ink) for each in known.not_here], 2)
        for first in range(0, max(map(len, known.not_here)), across)
    ]
    if any(known.not_here):
        strips.append(Strip([_label("↑ pas à ces places", _LINE)], 0))
    if known.to_place:
        loose = [
            board.tile_pixels(letter, Mark.ELSEWHERE, accessible, _SMALL_TILE, _SMALL_TILE)
            for letter in known.to_place
        ]
        strips.append(Strip([_label("À placer "), *loose]))
    return strips


def _centred(letters: str, width: int, ink: str) -> Pixels:
    pixels = np.zeros((_LINE, width), np.uint8)
    for number, letter in enumerate(letters):
        piece = _label(letter, _LINE, ink)
        left = (width + (2 * number + 1 - len(letters)) * _LETTER_WIDTH - piece.shape[1]) // 2
        pixels[:, left : left + piece.shape[1]] = piece
    return pixels


@cache
def _label(text: str, height: int = _SMALL_TILE, ink: str = MUTED) -> Pixels:
    return np.asarray(label(text, height, ink))
