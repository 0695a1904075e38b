"""The symbols that people use for colours, and what they can mean in a given grid."""

import re
from collections.abc import Sequence
from itertools import product

from core.rules.wordle import Mark

Marks = tuple[Mark, ...]

# Right place, elsewhere, absent.
_EVERYWHERE = ("2", "1", "0.-_X⬛")
_LETTERS = (
    ("V", "J", "GNB"),  # vert, jaune, gris (or noir, blanc)
    ("G", "Y", "BW"),  # green, yellow, black (or white)
    ("R", "J", "B"),  # rouge, jaune, bleu
)
_SQUARES = (
    ("🟩", "🟨", ""),  # Wordle, Le Mot
    ("🟧", "🟦", ""),  # high contrast, LeMOT
    ("🟥", "🟨", "🟦"),  # SUTOM
)
SYMBOLS = frozenset("".join(map("".join, (_EVERYWHERE, *_LETTERS, *_SQUARES))))

_SQUARE_OF_COLOUR = {
    "GREEN": "🟩",
    "YELLOW": "🟨",
    "ORANGE": "🟧",
    "BLUE": "🟦",
    "RED": "🟥",
    "BLACK": "⬛",
    "WHITE": "⬛",
    "PURPLE": "🟪",
    "BROWN": "🟫",
}
SQUARES = "".join(dict.fromkeys(_SQUARE_OF_COLOUR.values()))


def square_named(name: str) -> str | None:
    """The plain square for an emoji's name, Unicode's or a chat's: only its colour matters."""
    words = re.split("[ _]", name.upper())
    if {"SQUARE", "CIRCLE", "DIAMOND", "HEART"}.isdisjoint(words):
        return None
    return next((_SQUARE_OF_COLOUR[word] for word in words if word in _SQUARE_OF_COLOUR), None)


def readings(grid: Sequence[str]) -> list[tuple[Marks, ...]]:
    """Each different way to read the whole grid. There is none if it mixes palettes."""
    natural: list[tuple[Marks, ...]] = []
    strained: list[tuple[Marks, ...]] = []
    for palettes in product([_EVERYWHERE], _LETTERS, _SQUARES):
        meaning = {
            symbol: seen
            for palette in palettes
            for symbols, seen in zip(palette, (Mark.PLACED, Mark.ELSEWHERE, Mark.ABSENT), strict=True)
            for symbol in symbols
        }
        if meaning.keys() >= set("".join(grid)):
            # Nobody writes "absent" in two ways on one row: in `g..g.`, G is green.
            two_ways = any(len({s for s in row if meaning[s] is Mark.ABSENT}) > 1 for row in grid)
            (strained if two_ways else natural).append(
                tuple(tuple(map(meaning.__getitem__, row)) for row in grid)
            )
    return list(dict.fromkeys(natural or strained))
