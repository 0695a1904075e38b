"""Cuts a text into words and runs of symbols, leaving out links and figures."""

import re
from itertools import groupby
from typing import NamedTuple

from bot.chat.reading.palettes import SYMBOLS
from bot.chat.reading.text import SQUARES
from core.rules.letters import VOWELS

SHORTEST = 4
# Each pattern has a bounded length or a single place to start, so that the time stays linear.
_NOISE = re.compile(
    r"(?im)https?://\S+|(?<![\w.-])[a-z][a-z.-]+\.(?:com|fr|me|org|net|app|io|xyz)\b\S*|[#@][a-z]\w*"
    r"|\(\d{1,3}\)|(?<!-)-+>"  # the words left, an arrow
    r"|(?:(?<!\S)\d[.)]|^ {0,9}\d ?[:-]?(?=\s))(?=[^\w.-]{0,9}[a-z]{0,9}[aeiou])"  # a row's number
)
# What could pass for colours: a game's number, a date, thousands, a time, a score. Each becomes a `#`.
_FIGURE = re.compile(
    r"(?i)(?:#|\bn°) ?\d+|\b(?:\d{4}-\d\d-\d\d|\d\d?[./]\d\d[./]\d{4}|[1-9]\d?,\d{3}|\d\d?(?:[h:]\d\d)+)\b"
    r"|(?<![\w.-])(?:[\dx-] ?/ ?|/)[3-9]\b|(?<=[a-z]{6} )[1-9][ .]?\d{2,3}\b(?! [0-2]+ )"
)
_SPELT_OUT = re.compile(r"(?i)(?<![\w'’])(?=(?:[a-z] ){0,9}[aeiou]\b)[a-z](?: [a-z]\b){3,}")  # T A R I E
_CHUNK = re.compile(rf"[A-Za-z0-9._{SQUARES}-]+|#")
_PUNCTUATION = frozenset({"-", "--", "---", ".", "_", "__"})


class Token(NamedTuple):
    typed: str
    line: int
    is_word: bool = False

    @property
    def text(self) -> str:
        return self.typed.upper()

    @property
    def squares(self) -> str:
        return "".join(filter(SQUARES.__contains__, self.typed))

    def is_row(self, length: int) -> bool:
        return len(self.typed) == length >= SHORTEST and SYMBOLS.issuperset(self.text)


def pieces_of(line: str, number: int) -> list[Token]:
    line = _FIGURE.sub(" # ", _NOISE.sub(" ", line))
    line = _SPELT_OUT.sub(lambda letters: letters[0].replace(" ", ""), line)
    # A word may touch its marks, as in TARIE01002.
    return [
        Token("".join(parts), number, is_word)
        for chunk in _CHUNK.findall(line)
        for is_word, parts in groupby(re.findall("[A-Za-z]+|[^A-Za-z]+", chunk), key=_is_word)
    ]


def _is_word(part: str) -> bool:
    """Colour initials with one slip and no vowel are still taken for marks, so the slip can be named."""
    letters = set(part.upper())
    return part.isalpha() and len(part) > 1 and len(letters - SYMBOLS) + bool(letters & VOWELS) > 1


def regrouped(pieces: list[Token], length: int) -> list[Token]:
    """Joins or cuts the symbols that stand between two words, to make rows of that length."""
    tokens: list[Token] = []
    for is_text, run in groupby(pieces, key=lambda piece: piece.is_word or piece.typed == "#"):
        if is_text:
            tokens += run
            continue
        parts: list[Token] = []
        for is_spaced, group in groupby(run, key=lambda piece: len(piece.typed) == 1):
            some = list(group)
            parts += _joined(some) if is_spaced and len(some) > 2 else some
        parts = [part for part in parts if part.typed not in _PUNCTUATION]
        is_broken_row = len(parts) > 1 and sum(len(part.typed) for part in parts) <= length
        if is_broken_row and parts[0].line == parts[-1].line:
            parts = _joined(parts)
        tokens += (row for part in parts for row in _cut(part, length))
    return tokens


def _joined(parts: list[Token]) -> list[Token]:
    return [Token("".join(part.typed for part in parts), parts[0].line)]


def _cut(part: Token, length: int) -> list[Token]:
    if len(part.typed) <= length or length < SHORTEST:
        return [part]
    # A lone dash or full stop at the edge of a row is not one mark too many.
    start = part.typed.rfind("-") == 0
    end = -1 if part.typed[-1] in ".-" and part.typed.count(part.typed[-1]) == 1 else None
    for text in (part.typed, part.typed[start:], part.typed[:end], part.typed[start:end], part.squares):
        if text and len(text) % length == 0:
            return [Token(text[at : at + length], part.line) for at in range(0, len(text), length)]
    return [part]
