"""Finds the words and the colour symbols in whatever was typed or pasted."""

import re
import unicodedata
from dataclasses import dataclass
from itertools import groupby, pairwise

from bot.chat.reading.palettes import SQUARES, SYMBOLS, square_named
from core.rules.letters import VOWELS, fold

_LINK = re.compile(r"HTTPS?://\S+|\b[A-Z][A-Z.-]+\.(?:COM|FR|ME|ORG|NET|APP|IO|XYZ)\b\S*")
_EMOJI_NAME = re.compile(r":((?:[A-Z]+_)+[A-Z]+|BULB|FIRE):")
_SCORE = re.compile(r"(?<![\w.-])[\dX-] ?/ ?\d\b(?:\W{1,3}\d+(?:[H:]\d\d)+)?")  # 4/6, with SUTOM's time
# A header that has no score, as when the game is not over.
_TITLE = re.compile(r"\b(?:SUTOM|TUSMO|LE ?MOT|MOTAMOT|WORDLE) (?:#|N°) ?\d+|\bWORDLE [1-9][ ,.]?\d{2,3}\b")
_TAG = re.compile(r"[#@]\w+")
_NUMBERING = re.compile(r"(?:(?<!\S)\d[.)]|^\s*\d ?[:-]?(?=\s))(?=[^\w.-]*[A-Z]*[AEIOU])")
_WORDS_LEFT = re.compile(r"\(\d{1,3}\)")
_ARROW = re.compile("-+>")
_SPELT_OUT = re.compile(r"\b(?=(?:[A-Z] )*[AEIOU]\b)[A-Z](?: [A-Z]\b){3,}")  # T A R I E
_CHUNK = re.compile(rf"[A-Z0-9._{SQUARES}-]+")
_PUNCTUATION = frozenset({"-", "--", "---", ".", "_", "__"})


@dataclass(frozen=True, slots=True)
class Token:
    text: str
    is_word: bool


def tokens(text: str) -> list[Token]:
    """In order, each word and each row of symbols."""
    found = [token for line in _plain(text).splitlines() for token in _line_tokens(line)]
    length = next((len(token.text) for token in found if token.is_word), 0)
    tidy: list[Token] = []
    for is_word, run in groupby(found, key=lambda token: token.is_word):
        texts = [token.text for token in run]
        tidy += (Token(text, is_word) for text in (texts if is_word else _symbol_rows(texts, length)))
    return tidy


def _plain(text: str) -> str:
    """Folded, with plain squares for every emoji that has a colour."""
    # The zeros keep `fold` from trimming dots, which are marks here. Phones turn -- into a long dash.
    text = fold(f"0{text}0")[1:-1].replace("—", "--").replace("–", "-").replace("\u20e3", "")
    text = _EMOJI_NAME.sub(lambda name: square_named(name[1]) or " ", _LINK.sub(" ", text))
    return "".join(
        char if char.isascii() else square_named(unicodedata.name(char, "")) or char for char in text
    )


def _line_tokens(line: str) -> list[Token]:
    before, *after = _SCORE.split(line)
    # What comes before a score is a share's header, unless it holds a row.
    kept = after if after and not _holds_row(before) else [before, *after]
    return _split(" ".join(kept))


def _holds_row(text: str) -> bool:
    """Even one with a mark too many or too few: that deserves a message, not silence."""
    return any(square in text for square in SQUARES) or any(
        word.is_word and set(marks.text) <= SYMBOLS and abs(len(word.text) - len(marks.text)) <= 1
        for word, marks in pairwise(_split(text))
    )


def _split(text: str) -> list[Token]:
    for noise in (_TITLE, _TAG, _WORDS_LEFT, _NUMBERING, _ARROW):
        text = noise.sub(" ", text)
    text = _SPELT_OUT.sub(lambda letters: letters[0].replace(" ", ""), text)
    found = []
    for chunk in _CHUNK.findall(text):
        # A word may touch its marks, as in TARIE01002.
        for is_word, parts in groupby(re.findall("[A-Z]+|[^A-Z]+", chunk), key=_is_word):
            found.append(Token("".join(parts), is_word))
    return found


def _is_word(part: str) -> bool:
    """Colour initials with one slip and no vowel are still taken for marks, so the slip can be named."""
    foreign = set(part) - SYMBOLS
    return part.isalpha() and len(part) > 1 and len(foreign) + (not VOWELS.isdisjoint(part)) > 1


def _symbol_rows(texts: list[str], length: int) -> list[str]:
    """Regroups the symbols that stand between two words."""
    if all(len(text) == 1 for text in texts) and len(texts) > 2:
        texts = ["".join(texts)]
    texts = [text for text in texts if text not in _PUNCTUATION]
    if texts and sum(map(len, texts)) <= length:
        # One row, cut by a space or by a sign that is no colour.
        texts = ["".join(texts)]
    rows = []
    for text in texts:
        if length and len(text) % length == 0:
            rows += [text[start : start + length] for start in range(0, len(text), length)]
        else:
            rows.append(_without_punctuation(text, length))
    return rows


def _without_punctuation(text: str, length: int) -> str:
    """A dash before a row or a full stop after it, when it cannot be one mark too many."""
    if len(text) > length and text.startswith("-") and text.count("-") == 1:
        text = text[1:]
    if len(text) > length and text.endswith(".") and text.count(".") == 1:
        text = text[:-1]
    return text
