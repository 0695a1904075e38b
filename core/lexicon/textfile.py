"""Text files that operators bring, however their editor or spreadsheet saved them."""

import re
import unicodedata
from dataclasses import dataclass
from pathlib import Path

from core.errors import OperatorError
from core.rules.letters import fold, is_word

MAX_MEGABYTES = 10

_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252"]
# Zip (.xlsx, .ods, .numbers) and the older .xls.
_WORKBOOK_MARKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_DAMAGED = re.compile("[\x00-\x08\x0e-\x1f\N{REPLACEMENT CHARACTER}]")
# An MS-DOS or old Mac file passes for cp1252, with "cafŽ" for "café". So there, only French signs are taken.
_NOT_FRENCH = re.compile("[^\t-\r -~àâäçéèêëîïñôöùûüœÀÂÇÉÈÊËÎÏÔÙÛÜŒ’“”«»…–—€°\N{NO-BREAK SPACE}]")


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
    if content.startswith(_WORKBOOK_MARKS):
        raise OperatorError(f"{path}: this is a workbook or an archive; save it as CSV or plain text")
    encoding = match.encoding if (match := from_bytes(content, cp_isolation=_ENCODINGS).best()) else "utf_8"
    # A Mac may store "é" as "e" and a separate accent, and MS-DOS ends a file with Ctrl-Z.
    text = unicodedata.normalize("NFC", content.decode(encoding, "replace")).removesuffix("\x1a")
    text = text.replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n")
    if fault := (_NOT_FRENCH if encoding == "cp1252" else _DAMAGED).search(text):
        number = text.count("\n", 0, fault.start()) + 1
        raise OperatorError(f"{path}, line {number}: not text, or a damaged accent; save the file as UTF-8")
    return text


@dataclass(frozen=True, slots=True)
class WordFile:
    words: list[str]  # folded, in the file's order, each once
    skipped: int  # entries that are not one word of letters, such as `abat-jour`
    first_skipped: str  # its line and its text


def read_words(path: Path) -> WordFile:
    """One word a line. Blank lines and `#` comments are no entries."""
    words, skipped, first = [], 0, ""
    for number, line in enumerate(read_text(path).split("\n"), start=1):
        word = fold(line)
        if is_word(word):
            words.append(word)
        elif word and not word.startswith("#"):
            skipped += 1
            first = first or f"line {number}: {line.strip()[:40]!r}"
    if not words:
        cause = f", {first} is not one word of letters, and" if skipped else ":"
        raise OperatorError(f"{path}{cause} the file holds no word")
    return WordFile(list(dict.fromkeys(words)), skipped, first)
