"""Finds the rows of colours in a text, then the words that go with them. It knows no game's header."""

import re
from bisect import bisect
from itertools import pairwise

from bot.chat.reading.palettes import SYMBOLS
from bot.chat.reading.tokens import SHORTEST, Token, pieces_of, regrouped

_LONGEST = 10
_NUMBER = re.compile(r"[1-9][\d.]*")


def find_grid(text: str) -> list[Token]:
    """The words and the rows, in order. Those that are faulty or unpaired stay, so that they can be named."""
    pieces = [piece for number, line in enumerate(text.splitlines()) for piece in pieces_of(line, number)]
    lengths = {len(piece.typed) for piece in pieces if 2 < len(piece.typed) <= _LONGEST} or {SHORTEST}
    cuts = {length: _without_titles(regrouped(pieces, length), length) for length in lengths}
    length = max(lengths, key=lambda size: _merit(pieces, cuts[size], size))
    tokens = cuts[length]
    words = [at for at, token in enumerate(tokens) if token.is_word and len(token.typed) == length]
    rows = _rows(tokens, words, length)
    others = [at for at, token in enumerate(tokens) if token.is_word and len(token.typed) >= SHORTEST]
    if len(words) > len(rows) > 0:
        words = _played(tokens, words, rows)
    elif len(others) == len(rows) or not rows:
        words = others or words
    return [tokens[at] for at in sorted(words + rows)]


def _merit(pieces: list[Token], tokens: list[Token], length: int) -> tuple[int, ...]:
    """The likeliest length gives a word to the most squares, then puts the most colours beside a word."""
    rows = {at for at, token in enumerate(tokens) if token.is_row(length)}
    words = {at for at, token in enumerate(tokens) if token.is_word and len(token.typed) == length}
    squares = [len(tokens[at].squares) for at in rows if tokens[at].squares]
    beside = sum(at - 1 in words or at + 1 in words for at in rows) * length * (len(words) >= len(rows))
    uncut = sum(piece.is_row(length) for piece in pieces)
    return sum(squares) * (len(words) >= len(squares)), beside, uncut, len(words) * length, length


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
    if squares := [at for at, token in enumerate(tokens) if len(token.squares) >= SHORTEST]:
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
