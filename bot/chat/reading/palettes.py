"""The symbols that people use for colours, and what they can mean in a given grid."""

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
