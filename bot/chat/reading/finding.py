"""Finds the rows of colours in a text, then the words that can go with them, and ignores the rest."""

from bisect import bisect
from itertools import pairwise

from bot.chat.reading.tokens import Token, tokenize
from core.solver.wordle.patterns import LENGTHS


def find_grid(text: str) -> list[Token]:
    """The words and the rows, in order. Those that are faulty or unpaired stay, so that they can be named."""
    cuts = {length: list(tokenize(text, length)) for length in LENGTHS}
    length, tokens = max(cuts.items(), key=lambda cut: _merit(*cut))
    rows = [at for at, token in enumerate(tokens) if not token.is_word]
    words = [at for at, token in enumerate(tokens) if token.is_word and len(token.text) > 2]
    if rows and not len(words) == len(rows) == len(tokens[min(words + rows) :]) / 2:  # more than a grid
        words = _played(tokens, [at for at in words if len(tokens[at].text) == length], rows)
    return [tokens[at] for at in sorted(words + rows)]


def _merit(length: int, tokens: list[Token]) -> tuple[int, int]:
    """How well that length fits: the marks next to a word, best on its line, then the marks in rows."""
    pairs = [(one, other) for one, other in pairwise(tokens) if len(one.text) == len(other.text) == length]
    paired = sum(1 + (one.line == other.line) for one, other in pairs if one.is_word != other.is_word)
    return paired * length, sum(length for token in tokens if len(token.text) == length and not token.is_word)


def _played(tokens: list[Token], words: list[int], rows: list[int]) -> list[int]:
    """The words that were played: the one before each row, the one after, or a list.

    It takes whichever reading has every clue that another has.
    """
    indices = [bisect(words, row) for row in rows]
    layouts = [[words[at + side] for at in indices if 0 <= at + side < len(words)] for side in (-1, 0)]
    layouts += words[: indices[0]][-len(rows) :], words[indices[-1] :][: len(rows)]
    layouts.append([at for at in words if rows[0] - 1 <= at <= rows[-1] + 1])  # either side, row by row
    clues = {tuple(some): _clues(tokens, some, rows) for some in layouts if len(set(some)) == len(rows)}
    best = [some for some, own in clues.items() if own - {"one style"} and own == own.union(*clues.values())]
    if len(best) != 1:
        return words if len(words) != len(rows) else []
    grid = {*best[0], *rows}
    # A word like these that touches the grid lacks its colours, unless it is a heading or in a sentence.
    alike = {at for at in words if "one style" in _clues(tokens, sorted({*best[0], at}), [])} - grid
    for at in alike:
        (word, line, _), around = tokens[at], {at - 1, at + 1}.intersection(range(len(tokens)))
        is_heading = line < tokens[min(grid)].line and not (word.islower() or tokens[rows[0]].text.isascii())
        in_sentence = any(tokens[near].line == line for near in around - grid - alike)
        if around & grid and not (is_heading or in_sentence):
            return [*best[0], at]
    return list(best[0])


def _clues(tokens: list[Token], words: list[int], rows: list[int]) -> set[str]:
    typed = " ".join(tokens[at].text for at in words)
    spans = [tokens[min(pair) : max(pair) + 1] for pair in zip(words, rows, strict=False)]
    clues = {
        "capitals": typed.isupper(),
        "one style": typed in (typed.upper(), typed.lower(), typed.title(), typed.capitalize()),
        "touching": all({at - 1, at + 1} & {*words, *rows} for at in words),
        "beside": all(one.line == end.line and all(len(t.text) < 4 for t in gap) for one, *gap, end in spans),
    }
    return {name for name, holds in clues.items() if holds}
