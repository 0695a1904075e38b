"""Text files that operators bring, however their editor or spreadsheet saved them."""

import math
import re
import unicodedata
from dataclasses import dataclass
from pathlib import Path

from core.errors import OperatorError
from core.rules.letters import fold, is_word

MAX_MEGABYTES = 10

# In order of preference: text that is valid UTF-8 is never anything else.
_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252"]
# Signs that no French word has, and that the accents of an MS-DOS or old Mac file become in Windows-1252.
# An accented capital is one after a small letter: "boîte" becomes "boŒte".
_FOREIGN_SIGN = re.compile("[€‚ƒ„…†‡ˆ‰Š‹Ž‘“”•–—˜™š›ž¢-ª¬®-º¼-¿ÒÓ×Ø]|(?<=[a-z])[ŒÀ-Þ]")
_QUOTED = re.compile("[“„].*[”“]|‘.*’|‹.*›")


def read_text(path: Path) -> str:
    """The file's text, without byte-order marks, every line ending in a plain line feed."""
    from charset_normalizer import from_bytes  # slow to import, and many commands read no file

    limit = MAX_MEGABYTES * 1_000_000
    try:
        with path.open("rb") as file:
            content = file.read(limit + 1)
    except OSError as error:
        raise OperatorError(f"{path}: cannot read the file ({error.strerror})") from None
    if len(content) > limit:
        raise OperatorError(f"{path}: the file is larger than {MAX_MEGABYTES} MB")
    # No limit on what the library calls noise: by its measure, a short list of accented words can be.
    readings = from_bytes(content, cp_isolation=_ENCODINGS, threshold=math.inf)
    if not readings:
        raise OperatorError(f"{path}: this is not text; save it as CSV or plain text, in UTF-8")
    text = str(min(readings, key=lambda reading: _ENCODINGS.index(reading.encoding)))
    # A Mac may store "é" as "e" and a separate accent, and MS-DOS ends a file with Ctrl-Z.
    text = unicodedata.normalize("NFC", text).removesuffix("\x1a")
    return text.replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n")


def require_french_signs(path: Path, line: int, typed: str) -> None:
    """Refuse a word with a sign that no French word has: folded, a garbled "café" would pass as CAF.

    The message leaves the word out, since it may be a day's secret. A phrase, such as a title, passes.
    """
    typed = typed.strip()
    sign = _FOREIGN_SIGN.search(typed[1:-1] if _QUOTED.fullmatch(typed) else typed)
    if sign and len(typed.strip("«» ").split()) == 1:
        raise OperatorError(
            f"{path}, line {line}: this entry is not one word of French letters, as it holds {sign[0]!r}; "
            "correct it or, if it should be an accent, save the file as UTF-8"
        )


@dataclass(frozen=True, slots=True)
class WordFile:
    words: list[str]  # folded, in the file's order, each once
    skipped: int  # entries that are not one word of letters, such as `abat-jour`
    first_skipped: str  # its line and its text


def read_words(path: Path) -> WordFile:
    """Read a list of one word a line. Blank lines and `#` comments are no entries."""
    words, skipped, first = [], 0, ""
    for number, line in enumerate(read_text(path).split("\n"), start=1):
        word = fold(line)
        if word.startswith("#"):
            continue
        require_french_signs(path, number, line)
        if is_word(word):
            words.append(word)
        elif word:
            skipped += 1
            first = first or f"line {number}: {line.strip()[:40]!r}"
    if not words:
        cause = f", {first} is not one word of letters, and" if skipped else ":"
        raise OperatorError(f"{path}{cause} the file holds no word")
    return WordFile(list(dict.fromkeys(words)), skipped, first)
