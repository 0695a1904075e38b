"""Cuts a text into words and rows of marks, leaving out links, figures and the name of the game."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from bot.chat.reading.palettes import SYMBOLS
from bot.chat.reading.text import SQUARES

# Each pattern has a bounded length or a single place to start, so that the time stays linear.
_NOISE = re.compile(
    r"(?im)#(?=[a-z]{1,20} (?:#|n°)? ?\d)"  # the sign before a game's name, which is then its title
    r"|https?://\S+|(?<![\w.-])[a-z][a-z.-]+\.(?:com|fr|me|org|net|app|io|xyz)\b\S*|[#@][a-z]\w*"
    rf"|\(\w{{1,3}}\)|(?<=[{SQUARES}]{{4}})\d+|(?<!-)-+>"  # the words left, an arrow
    r"|(?:(?<!\S)\d[.)]|^ {0,9}\d ?[:-]?(?=\s))(?=[^\w.-]{0,40}(?:[aeiou]|[a-z]{2}))"  # a row's number
)
_FIGURE = re.compile(
    r"(?i)(?:#|\bn°) ?\d+|(?<=wordle )[1-9][ .]?\d{2,3}\b|(?<![\w.-])(?:[\dx-] ?/ ?|/)[3-9]\b"  # #12, 4/6
    r"|(?<=[a-z] )(?<!\b[a-z]{4} )[1-9] ?\d{1,3}(?= [2-9x-]/|(?<=[a-z] \d\d)\s[^\d.-])"  # Motus 1021 4/6
    r"|\b(?:\d{4}-\d\d-\d\d|\d\d[./]\d\d[./]20\d\d|[1-9]\d?,\d{3}|\d\d?(?:[h:]\d\d)+)\b"  # a date, a time
)
_HEAD = re.compile(rf"(?is)^.*?(?:[{re.escape(''.join(SYMBOLS))}][ ,]?){{4}}")  # up to the first marks
_TITLE = r"\b[A-Za-z]+[^\w\n]{0,3}#|^[A-Z][a-z]+ ?!"  # the name of the game, a greeting
_SPELT_OUT = re.compile(r"(?i)(?<![\w'’])(?=(?:[a-z] ){0,9}[aeiou]\b)[a-z](?: [a-z]\b){3,}")  # T A R I E
# Colour initials are no word, even with a wrong consonant among them, so that the slip can be named.
_INITIALS = "(?:[vjgnbwrxy]+|[vjgnbwrx]*+[cdfhklmpqstz][vjgnbwrx]*)(?![a-z])"
_WORD = re.compile(rf"(?ai)(?<![a-z])(?!{_INITIALS})([a-z]{{2,}})")


class Token(NamedTuple):
    text: str
    line: int
    is_word: bool


def tokenize(text: str, length: int) -> Iterator[Token]:
    """The words, and the marks that make a row of that length or were meant to."""
    text = _SPELT_OUT.sub(lambda spelt: spelt[0].replace(" ", ""), _FIGURE.sub("#\n", _NOISE.sub(" ", text)))
    head = "".join(_HEAD.findall(text))
    # A figure (now `#`) ends a header. If words follow it, those before it are chat, unless in capitals.
    has_words = length in map(len, _WORD.findall(text, head.rfind("#") + 1))
    text = re.sub(_TITLE + r"|\b[A-Z]?[a-z]+\b(?=.{0,99}#)" * has_words, "", head) + text[len(head) :]
    letters = sum(length for word in _WORD.findall(text) if len(word) == length)
    for number, line in enumerate(text.splitlines()):
        parts = ["", *_WORD.split(line)]
        for word, between in zip(parts[::2], parts[1::2], strict=True):
            if word:
                yield Token(word, number, True)
            for marks in _marks(between.upper(), length, letters):
                is_number = re.fullmatch(r"[1-9][\d.]*", marks) and not re.fullmatch("[0-2.]" * length, marks)
                # A number about as long as the word before it may be a row with a slip.
                may_be_slip = word and len(marks) >= max(4, len(word) - 1) and f"({marks})" not in between
                if len(marks) > (2 if head else 1) and (may_be_slip or not is_number):
                    yield Token(marks, number, False)


def _marks(text: str, length: int, letters: int) -> Iterator[str]:
    runs = re.findall(f"[A-Z0-9._{SQUARES}-]+", text)
    is_spaced = len(runs) >= max(3, len("".join(runs)) - 1)  # 0 1 0 0 2.
    runs = [run for run in runs if is_spaced or not re.fullmatch("[._-]{1,3}", run)]
    for run in ["".join(runs)] if is_spaced or len("".join(runs)) <= length else runs:
        # A lone dash or full stop at the edge of a row is not a mark too many.
        for edge in (r"^-([^-]+)$", r"^([^.]+)\.$", r"^([^-]+)-$"):
            run = re.sub(edge, r"\1", run) if len(run) > length else run
        yield from [run] if len(run) % length or len(run) > letters else re.findall("." * length, run)
