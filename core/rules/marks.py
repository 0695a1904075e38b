"""What a board says of a letter."""

from enum import IntEnum


class Mark(IntEnum):
    ABSENT = 0
    ELSEWHERE = 1
    PLACED = 2


Letterless = tuple[tuple[Mark, ...], ...]
