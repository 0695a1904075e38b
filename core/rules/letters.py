"""From what people type to the upper-case A-Z that every rule works on."""

import re
import unicodedata
from string import ascii_uppercase

ALPHABET = ascii_uppercase
VOWELS = frozenset("AEIOUY")

_WORD = re.compile("[A-Z]+")
# Spaces, quotes, punctuation and chat markup around a word.
_WRAPPING = " \t\r\n\"'`«»‹›“”„‘’‚.,;:!?¡¿*|~()[]"


def fold(text: str) -> str:
    """Upper case, without accents, ligatures or the punctuation around the word.

    Anything else is kept, so that a caller can tell a player why `plag3` is no word.

    >>> fold(" « Cœur ! » ")
    'COEUR'
    """
    if text.isascii():
        return text.upper().strip(_WRAPPING)
    decomposed = unicodedata.normalize("NFKD", unicodedata.normalize("NFKD", text).upper())
    # Mn: accents. Cf: the invisible characters that phones and copy-paste leave behind.
    bare = "".join(char for char in decomposed if unicodedata.category(char) not in ("Mn", "Cf"))
    # Unicode does not decompose these two.
    return bare.replace("Œ", "OE").replace("Æ", "AE").strip(_WRAPPING)


def is_word(folded: str) -> bool:
    return _WORD.fullmatch(folded) is not None
