"""Finds the rows of colours in a text, then the words that go with them. It knows no game's header."""

import re
from bisect import bisect
from itertools import groupby, pairwise
from typing import NamedTuple

from bot.chat.reading.palettes import SYMBOLS
from bot.chat.reading.text import SQUARES
from core.rules.letters import VOWELS

_SHORTEST, _LONGEST = 4, 26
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
_NUMBER = re.compile(r"[1-9][\d.]*")


class Token(NamedTuple):
    typed: str
    line: int
    is_word: bool = False

    @property
    def text(self) -> str:
        return self.typed.upper()

    @property
    def squares(self) -> str:
        return re.sub(f"[^{SQUARES}]", "", self.typed)

    def is_row(self, length: int) -> bool:
        return len(self.typed) == length >= _SHORTEST and SYMBOLS.issuperset(self.text)


def find_grid(text: str) -> list[Token]:
    """The words and the rows, in order. Those that are faulty or unpaired stay, so that they can be named."""
    pieces = [piece for number, line in enumerate(text.splitlines()) for piece in _pieces(line, number)]
    lengths = {min(len(piece.typed), _LONGEST) for piece in pieces} or {0}
    cuts = {length: _without_titles(_regrouped(pieces, length), length) for length in lengths}
    length = max(lengths, key=lambda size: _merit(pieces, cuts[size], size))
    tokens = cuts[length]
    words = [at for at, token in enumerate(tokens) if token.is_word and len(token.typed) == length]
    rows = _rows(tokens, words, length)
    others = [at for at, token in enumerate(tokens) if token.is_word and len(token.typed) >= _SHORTEST]
    if len(words) > len(rows) > 0:
        words = _played(tokens, words, rows)
    elif len(others) == len(rows) or not rows:
        words = others or words
    return [tokens[at] for at in sorted(words + rows)]


def _pieces(line: str, number: int) -> list[Token]:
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


def _merit(pieces: list[Token], tokens: list[Token], length: int) -> tuple[int, ...]:
    """The likeliest length gives a word to the most squares, then puts the most colours beside a word."""
    rows = {at for at, token in enumerate(tokens) if token.is_row(length)}
    words = {at for at, token in enumerate(tokens) if token.is_word and len(token.typed) == length}
    squares = [len(tokens[at].squares) for at in rows if tokens[at].squares]
    beside = sum(at - 1 in words or at + 1 in words for at in rows) * length * (len(words) >= len(rows))
    uncut = sum(piece.is_row(length) for piece in pieces)
    return sum(squares) * (len(words) >= len(squares)), beside, uncut, len(words) * length, length


def _regrouped(pieces: list[Token], length: int) -> list[Token]:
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
        parts = [part for part in parts if not re.fullmatch(r"-{1,3}|\.|__?", part.typed)]
        if (
            len(parts) > 1
            and sum(len(part.typed) for part in parts) <= length
            and parts[0].line == parts[-1].line
        ):
            parts = _joined(parts)
        tokens += (row for part in parts for row in _cut(part, length))
    return tokens


def _joined(parts: list[Token]) -> list[Token]:
    return [Token("".join(part.typed for part in parts), parts[0].line)]


def _cut(part: Token, length: int) -> list[Token]:
    # A lone dash or full stop at the edge of a row is not one mark too many.
    start = part.typed.rfind("-") == 0
    end = -1 if part.typed[-1] in ".-" and part.typed.count(part.typed[-1]) == 1 else None
    for text in (part.typed, part.typed[start:], part.typed[:end], part.typed[start:end], part.squares):
        if len(text) >= length >= _SHORTEST and len(text) % length == 0:
            return [Token(text[at : at + length], part.line) for at in range(0, len(text), length)]
    return [part]


def _without_titles(tokens: list[Token], length: int) -> list[Token]:
    """Before the grid, the word that a number or a score follows is the name of the game."""
    kept: list[Token] = []
    for at, token in enumerate(tokens):
        if token.is_row(length) or len(token.squares) > 1:
            return kept + tokens[at:]
        if token.typed != "#":
            kept.append(token)
            continue
        while kept and _NUMBER.fullmatch(kept[-1].typed):
            kept.pop()
        if kept and kept[-1].is_word and kept[-1].line == token.line:
            kept[-1] = token
    return kept


def _rows(tokens: list[Token], words: list[int], length: int) -> list[int]:
    sound = [at for at, token in enumerate(tokens) if token.is_row(length)]
    if squares := [at for at, token in enumerate(tokens) if len(token.squares) >= _SHORTEST]:
        every = sorted({*sound, *squares})
        # Beside squares, digits that no word is left for are a count.
        return every if len(words) >= len(every) else [at for at in every if tokens[at].squares]
    if not sound:
        return [at for at, token in enumerate(tokens) if not token.is_word and len(token.typed) > 1]
    beside = {at + step for at in words for step in (-1, 1) if _on_one_line(tokens, at, at + step)}
    return sorted({*sound, *(at for at in beside if _is_slip(tokens[at], length))})


def _is_slip(token: Token, length: int) -> bool:
    """A row with a wrong mark or a wrong number of marks, rather than a figure."""
    wrong, missing = sum(mark not in SYMBOLS for mark in token.text), abs(len(token.typed) - length)
    slight = wrong + missing <= 1 if _NUMBER.fullmatch(token.typed) else not (wrong and missing)
    return slight and not token.is_word and len(token.typed) > 2 and token.typed != "..."


def _played(tokens: list[Token], words: list[int], rows: list[int]) -> list[int]:
    """Of too many words, one for each row: the word before it, the word after it, or a list of them."""

    def strain(chosen: list[int]) -> int:
        apart = sum(not _on_one_line(tokens, *pair) for pair in zip(chosen, rows, strict=True))
        gaps = sum(later > at + 1 for at, later in pairwise(sorted(chosen + rows)))
        return 2 * (apart > 0) + 2 * gaps + any(not tokens[at].typed.isupper() for at in chosen)

    after = [bisect(words, row) for row in rows]
    layouts = [[words[place + step] for place in after if 0 <= place + step < len(words)] for step in (-1, 0)]
    layouts += (words[start : start + len(rows)] for start in range(len(words)))
    chosen = min((layout for layout in layouts if len(set(layout)) == len(rows)), key=strain)
    start, end, grid = min(chosen + rows), max(chosen + rows), {*words, *rows}

    def lacks_colours(at: int) -> bool:
        """It is written like the others, and is part of no sentence or heading."""
        word = tokens[at]
        is_heading = (
            word.line < tokens[start].line and bool(tokens[rows[0]].squares) and not word.typed.islower()
        )
        around = [near for near in (at - 1, at + 1) if _on_one_line(tokens, at, near)]
        in_sentence = not grid.issuperset([*around, *range(at, start), *range(end, at)])
        return word.typed.isupper() == tokens[chosen[0]].typed.isupper() and not (is_heading or in_sentence)

    return [at for at in words if at in chosen or lacks_colours(at)]


def _on_one_line(tokens: list[Token], at: int, other: int) -> bool:
    return 0 <= other < len(tokens) and tokens[at].line == tokens[other].line
