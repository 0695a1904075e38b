"""A hangman played elsewhere, as people type it: `_A__ON ers`, `. a . . o n sans E, R, S`."""

import re
from dataclasses import dataclass
from enum import Enum, auto

from bot.chat.reading.text import MAX_CHARACTERS, SQUARES, plain
from core.rules.hangman import BLANK
from core.solver.hangman.position import Position

LENGTHS = range(2, 27)

_BLANKS = "_.?*-"
# Chat apps add quotes, and backslashes before `_` and `*`.
_RETYPED = str.maketrans("·•", "..", "\\\"'`«»“”‘’")
_LABEL = r"\b(?:SANS|SAUF|PAS DE|PAS|NON|NI|ET|RATEES?|RATES?)\b"
_SEPARATOR = re.compile(rf"[/|;:,(\n]|\s{_LABEL}|\s(?=-[A-Z]|[A-Z],[A-Z])")
_MINUS = re.compile(r"\s-")
# Digits or squares for colours, or a whole word that opens the text, perhaps after the bullet of a list.
_WORDLE_ROW = re.compile(rf"\d(?:\W?\d){{2}}|[={SQUARES}]|^(?:[-*.]\s+|\d+[.)]\s*)?[A-Z]{{4,}}[\s:,]")
_LIST_FILLER = re.compile(r"[\s/|;:,()!.?-]")


class PatternFault(Enum):
    LENGTH = auto()  # number: the places read, which is outside LENGTHS
    CHARACTER = auto()  # subject: neither a letter nor a blank
    NO_BLANK = auto()  # subject: the complete word
    MISSED_IS_SHOWN = auto()  # subject: the letters that are both in the pattern and missed
    NO_LETTER_LEFT = auto()  # all 26 are shown or missed


@dataclass(frozen=True, slots=True)
class PatternProblem:
    fault: PatternFault
    subject: str = ""
    number: int = 0


def parse_pattern(text: str, missed: str = "") -> Position | PatternProblem:
    """Reads a pattern and its missed letters, which may follow it in `text`, be in `missed`, or both.

    >>> position = parse_pattern(". a . . o n sans E, R")
    >>> position.pattern, position.missed
    ('_A__ON', 'ER')
    """
    typed, apart = plain(text), plain(missed)
    if typed is None or apart is None:
        return PatternProblem(PatternFault.LENGTH, number=max(len(text), len(missed), MAX_CHARACTERS + 1))
    shown, listed = _split(_tidy(typed))
    pattern = read_blanks(shown)
    letters = _LIST_FILLER.sub("", _without_labels(listed) + _without_labels(_tidy(apart)))
    if stray := re.search("[^A-Z_]", pattern) or re.search("[^A-Z]", letters):
        return PatternProblem(PatternFault.CHARACTER, stray[0])
    if len(pattern) not in LENGTHS:
        return PatternProblem(PatternFault.LENGTH, number=len(pattern))
    if BLANK not in pattern:
        return PatternProblem(PatternFault.NO_BLANK, pattern)
    if both := set(pattern) & set(letters):
        return PatternProblem(PatternFault.MISSED_IS_SHOWN, "".join(sorted(both)))
    position = Position(pattern, "".join(dict.fromkeys(letters)))
    return position if position.untried else PatternProblem(PatternFault.NO_LETTER_LEFT)


def looks_like_pattern(text: str) -> bool:
    """Tells a pattern, even a faulty one, from Wordle rows, which open with a whole word."""
    tidy = _tidy(plain(text) or "")
    if _WORDLE_ROW.search(tidy):
        return False
    return any(char in _BLANKS for char in _split(tidy)[0])


def read_blanks(text: str) -> str:
    """A pattern alone, from plain text, with `_` for each blank and no spaces. Stray characters are kept."""
    compact = "".join(_tidy(text).split())
    # After a pattern drawn with another sign, a full stop or a question mark only ends the sentence.
    return re.sub(f"[{_BLANKS}]", BLANK, compact.rstrip("!.?".replace(_blank_sign(compact), "")))


def _tidy(text: str) -> str:
    return text.translate(_RETYPED).upper().strip()


def _split(text: str) -> tuple[str, str]:
    """The pattern, and the list of missed letters after it."""
    marks = [_SEPARATOR.search(text), None if _blank_sign(text) == "-" else _MINUS.search(text)]
    end = min((mark.start() for mark in marks if mark), default=len(text))
    words = text[:end].split()
    size = _pattern_words(words)
    return " ".join(words[:size]), " ".join([*words[size:], text[end:]])


def _pattern_words(words: list[str]) -> int:
    """How many of the words belong to the pattern, when only a space parts it from the missed letters."""
    sign = _blank_sign("".join(words))
    # In `.a..on ers.` and `. a . . o n ers.`, the last stop is no blank.
    cores = [
        word if index == 0 else re.sub(r"^([A-Z]{2,})[.?]$", r"\1", word) for index, word in enumerate(words)
    ]
    size = max((index + 1 for index, word in enumerate(cores) if sign in word), default=1)
    if size > 1 or all(len(word) == 1 for word in words[:1]):
        while size < len(words) and len(words[size].rstrip("!.?")) <= 1:
            size += 1
    return size


def _without_labels(listed: str) -> str:
    """The missed letters, without the words around them.

    `sans E, R et S` lists three letters, while `et` or `pas` with nothing after it lists its own.
    """
    return re.sub(rf"{_LABEL}(?=[\s:]+\w)", " ", listed)


def _blank_sign(text: str) -> str:
    return BLANK if BLANK in text else next((char for char in text if char in _BLANKS), BLANK)
