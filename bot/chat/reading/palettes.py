"""The symbols that people use for colours, and what they can mean in a given grid."""

from itertools import product

from core.rules.wordle import Mark

# Each palette gives the symbols for absent, elsewhere and right place.
_EVERYWHERE = ("0.-_X⬛", "1", "2")
_LETTERS = (("GNB", "J", "V"), ("BW", "Y", "G"), ("B", "J", "R"))  # French, English, SUTOM
_SQUARES = (("", "🟨", "🟩"), ("", "🟦", "🟧"), ("🟦", "🟨", "🟥"))  # Wordle, high contrast, SUTOM
_KEYS = [
    {symbol: Mark(value) for palette in mix for value, symbols in enumerate(palette) for symbol in symbols}
    for mix in product([_EVERYWHERE], _LETTERS, _SQUARES)
]
SYMBOLS = frozenset(symbol for key in _KEYS for symbol in key)


def readings(grid: list[str]) -> list[tuple[tuple[Mark, ...], ...]]:
    """Each different way to read the whole grid. There is none if it mixes palettes."""
    fitting = [key for key in _KEYS if set(key) >= set("".join(grid))]
    # Nobody writes "absent" in two ways on one row: in `g..g.`, G is green.
    natural = [key for key in fitting if all(sum(key[s] is Mark.ABSENT for s in {*row}) < 2 for row in grid)]
    read = (tuple(tuple(key[symbol] for symbol in row) for row in grid) for key in natural or fitting)
    return list(dict.fromkeys(read))
