"""Wordle rows as people type or paste them: `TARIE=01002`, `tarie gjggv`, `TARIE ⬛🟨⬛⬛🟩`."""

import re
from dataclasses import dataclass
from enum import Enum, auto
from itertools import pairwise

from bot.chat.reading.finding import find_grid
from bot.chat.reading.palettes import SYMBOLS, readings
from bot.chat.reading.text import MAX_CHARACTERS, SQUARES, plain
from core.rules.wordle import Row
from core.solver.wordle.contradictions import contradiction
from core.solver.wordle.patterns import LENGTHS

MAX_ROWS = 12

# A row of squares, or the number and score that head a share.
_SHARED = re.compile(rf"(?:[{SQUARES}] ?){{4}}|\d [1-6Xx-]/6\b")


class RowFault(Enum):
    TOO_LONG = auto()  # number: the most characters allowed
    TOO_MANY_ROWS = auto()  # number: the most rows allowed
    UNREADABLE = auto()  # neither a word nor a colour in the text
    NO_WORDS = auto()  # colours alone, as in a shared grid
    MISSING_WORD = auto()  # rows: the one that has colours but no word
    MISSING_MARKS = auto()  # rows; subject: the word that has no colours
    UNSUPPORTED_LENGTH = auto()  # rows; subject: the word; number: its length
    MIXED_LENGTHS = auto()  # rows: the first, and one of another length
    WRONG_MARK_COUNT = auto()  # rows; subject: the word; number: how many marks it was given
    UNKNOWN_MARK = auto()  # rows; subject: the symbol
    MIXED_PALETTES = auto()  # no single game has all these colours
    AMBIGUOUS_MARK = auto()  # subject: G (gris or green) or blue (absent or elsewhere)
    CONTRADICTION = auto()  # rows: one or more that cannot all be true


@dataclass(frozen=True, slots=True)
class RowProblem:
    fault: RowFault
    rows: tuple[int, ...] = ()  # from 1
    subject: str = ""
    number: int = 0


@dataclass(frozen=True, slots=True)
class TypedGrid:
    rows: tuple[Row, ...]
    first: str = ""  # with SUTOM's colours, the letter that every guess must start with


def is_shared_grid(text: str) -> bool:
    """Whether the text is what a game of this kind gives its players to share."""
    return bool(_SHARED.search(plain(text) or ""))


def parse_rows(text: str) -> TypedGrid | RowProblem:
    """Reads a grid. Blank text has no rows. Words are not looked up: another game may accept other words."""
    if (typed := plain(text)) is None:
        return RowProblem(RowFault.TOO_LONG, number=MAX_CHARACTERS)
    if not text.strip():
        return TypedGrid(())
    found = find_grid(typed)
    words = [token.text.upper() for token in found if token.is_word]
    grid = [token.text.upper() for token in found if not token.is_word]
    if not words:
        return RowProblem(RowFault.NO_WORDS if grid else RowFault.UNREADABLE)
    if len(grid) > MAX_ROWS:
        return RowProblem(RowFault.TOO_MANY_ROWS, number=MAX_ROWS)
    if len(words) == len(grid):
        return _misshapen(words, grid) or _read(words, grid)
    # Where words and colours alternate, the fault is where two of a kind first follow each other.
    twins = [at for at, (one, other) in enumerate(pairwise(found), 1) if one.is_word == other.is_word]
    number = 1 + (twins[0] // 2 if 0 < len(twins) < len(found) - 2 else min(len(words), len(grid)))
    if len(words) > len(grid):
        return RowProblem(RowFault.MISSING_MARKS, (number,), words[min(number, len(words)) - 1])
    return RowProblem(RowFault.MISSING_WORD, (number,))


def _misshapen(words: list[str], grid: list[str]) -> RowProblem | None:
    for number, (word, symbols) in enumerate(zip(words, grid, strict=True), start=1):
        if len(word) not in LENGTHS:
            return RowProblem(RowFault.UNSUPPORTED_LENGTH, (number,), word, len(word))
        if len(word) != len(words[0]):
            return RowProblem(RowFault.MIXED_LENGTHS, (1, number))
        if unknown := [symbol for symbol in symbols if symbol not in SYMBOLS]:
            return RowProblem(RowFault.UNKNOWN_MARK, (number,), unknown[0])
        if len(symbols) != len(word):
            return RowProblem(RowFault.WRONG_MARK_COUNT, (number,), word, len(symbols))
    return None


def _read(words: list[str], grid: list[str]) -> TypedGrid | RowProblem:
    if not (versions := [tuple(map(Row, words, marks)) for marks in readings(grid)]):
        return RowProblem(RowFault.MIXED_PALETTES)
    # A reading that contradicts itself was not the one meant.
    coherent = [rows for rows in versions if not contradiction(rows)]
    if len(coherent) == 1:
        return TypedGrid(coherent[0], words[0][0] if all(row[0] in "R🟥" for row in grid) else "")
    if coherent:
        return RowProblem(RowFault.AMBIGUOUS_MARK, subject="G" if "G" in "".join(grid) else "🟦")
    return RowProblem(RowFault.CONTRADICTION, contradiction(versions[0]))
