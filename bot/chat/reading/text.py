"""What every reader starts from: plain text, of bounded size."""

import re
import unicodedata

from core.rules.letters import fold

MAX_CHARACTERS = 2000

_COLOURS = ("GREEN", "YELLOW", "ORANGE", "BLUE", "RED", "PURPLE", "BROWN", "BLACK", "WHITE")
SQUARES = "🟩🟨🟧🟦🟥🟪🟫⬛⬛"
_EMOJI_NAME = re.compile(r":((?:[a-z]+_)+[a-z]+|bulb|fire):", re.IGNORECASE)
# Phones turn `--` into a long dash, and a digit into a key by putting a frame after it.
_RETYPED = {"—": "--", "–": "-", "−": "-", "‐": "-", "\N{COMBINING ENCLOSING KEYCAP}": ""}


def plain(text: str) -> str | None:
    """The text without accents, and with a square for each emoji that has a colour.

    None if it is too long.
    """
    folded = "".join(char if char.isascii() else _plain(char) for char in text[:MAX_CHARACTERS])
    # One character can stand for eighteen.
    if max(len(text), len(folded)) > MAX_CHARACTERS:
        return None
    return _EMOJI_NAME.sub(lambda name: _square_named(name[1]) or " ", folded)


def _plain(char: str) -> str:
    # The zeros keep `fold` from trimming punctuation.
    folded = _square_named(unicodedata.name(char, "")) or fold(f"0{char}0")[1:-1]
    return _RETYPED.get(folded, folded.lower() if char.islower() else folded)


def _square_named(name: str) -> str | None:
    words = re.split("[ _]", name.upper())
    is_tile = not {"SQUARE", "CIRCLE", "DIAMOND", "HEART"}.isdisjoint(words)
    return next((SQUARES[_COLOURS.index(word)] for word in words if is_tile and word in _COLOURS), None)
