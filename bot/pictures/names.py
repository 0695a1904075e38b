"""Names in pictures. One that the font cannot draw gets a stand-in, explained beside the picture."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping
from functools import lru_cache
from zlib import crc32

from PIL import ImageDraw

from bot.pictures import canvas, theme

_FLAG = re.compile("[\U0001f1e6-\U0001f1ff]{2}")
_FILLERS = "\u115f\u1160\u3164\uffa0"  # letters to Unicode, but invisible
_DROPPED = "\0"
_DROPPED_INSIDE_A_WORD = re.compile(rf"[^\W_]{_DROPPED}+[^\W_]")


@lru_cache(128)
def legible(name: str) -> str | None:
    """The name as the font can draw it, less its decoration. None if part of the name itself would be lost.

    >>> [legible(name) for name in ("𝓛é𝓪", "Léa 🌸", "L🌸a", "田中 K", "🌸")]
    ['Léa', 'Léa', None, None, None]
    """
    plain = "".join(char if _in_font(char) else unicodedata.normalize("NFKC", char) for char in name)
    kept = ""
    for char in _FLAG.sub(_DROPPED, unicodedata.normalize("NFC", plain)):
        if char.isspace():
            kept += " "
        elif unicodedata.category(char)[0] == "M" or unicodedata.category(char) == "Cf" or char in _FILLERS:
            continue
        elif _in_font(char):
            kept += char
        elif char.isalnum() or "LETTER" in unicodedata.name(char, ""):
            return None
        else:
            kept += _DROPPED
    if _DROPPED_INSIDE_A_WORD.search(kept) or not any(map(str.isalnum, kept)):
        return None
    return " ".join(kept.replace(_DROPPED, " ").split())


def stand_ins(names: Iterable[str]) -> dict[str, str]:
    """What is drawn for each of a picture's names that is illegible, or that would pass for another's.

    The letter comes from the name, so that a player keeps it from one picture to the next.

    >>> stand_ins(["Léa", "田中", "Léa 🌸", "Zoé 🦊"])
    {'田中': 'Joueur O', 'Léa 🌸': 'Joueur W'}
    """
    drawn = {name: legible(name) for name in names}
    uses = Counter(drawn.values())
    unclear = [name for name, text in drawn.items() if text is None or (text != name and uses[text] > 1)]
    sharing: Counter[int] = Counter()
    numbers = {}
    for name in sorted(unclear):
        letter = crc32(name.encode(errors="replace")) % 26
        numbers[name] = letter + 26 * sharing[letter]
        sharing[letter] += 1
    return {name: f"Joueur {_letters(numbers[name])}" for name in unclear}


def label(name: str, replaced: Mapping[str, str]) -> str:
    """What a picture shows for a name, given the picture's `stand_ins`."""
    return replaced.get(name) or legible(name) or stand_ins([name])[name]


def draw_name(
    draw: ImageDraw.ImageDraw,
    at: tuple[float, float],
    name: str,
    replaced: Mapping[str, str],
    size: int,
    width: float,
    anchor: str = "lm",
) -> None:
    colour = theme.MUTED if name in replaced else theme.INK
    canvas.write(draw, at, label(name, replaced), size, width, colour, anchor)


def _letters(number: int) -> str:
    """A stand-in's letters: A to Z, then AA. A number would be read as a rank."""
    before, last = divmod(number, 26)
    return (_letters(before - 1) if before else "") + chr(ord("A") + last)


@lru_cache(1024)
def _in_font(char: str) -> bool:
    if char.isascii() or unicodedata.category(char)[0] == "C":
        return char.isprintable()
    font = canvas.font(canvas.SMALL)
    return bytes(font.getmask(char)) != bytes(font.getmask("\U0010ffff"))
