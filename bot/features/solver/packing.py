"""A grid's rows, short enough for a button's id: one character for each letter and its mark."""

from collections.abc import Sequence
from string import ascii_lowercase, ascii_uppercase, digits

from bot.chat.screen import in_rows
from core.rules.wordle import Mark, Row

MOST_TILES = 45  # Telegram gives an id 64 bytes

_ALPHABETS = {
    Mark.ABSENT: ascii_lowercase,
    Mark.ELSEWHERE: digits + "!#$%&()*,-.;<=>_",
    Mark.PLACED: ascii_uppercase,
}
_TILES = {
    sign: (letter, mark)
    for mark, signs in _ALPHABETS.items()
    for sign, letter in zip(signs, ascii_uppercase, strict=True)
}
_SIGNS = {tile: sign for sign, tile in _TILES.items()}


def pack(rows: Sequence[Row]) -> str:
    return "".join(_SIGNS[tile] for row in rows for tile in zip(row.word, row.marks, strict=True))


def unpack(text: str, length: int) -> tuple[Row, ...] | None:
    """The rows that `pack` wrote, or None for text that it cannot have written."""
    if len(text) % length or len(text) > MOST_TILES or not set(text) <= _TILES.keys():
        return None
    rows = in_rows([_TILES[sign] for sign in text], length)
    return tuple(Row("".join(letter for letter, _ in row), tuple(mark for _, mark in row)) for row in rows)
