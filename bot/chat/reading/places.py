"""A player's answer in reverse hangman: where a letter stands in their word."""

import re

from bot.chat.reading.pattern import read_blanks
from bot.chat.reading.text import plain
from core.rules.hangman import BLANK
from core.rules.letters import fold
from core.rules.refusal import Reason, Refusal

_NO = re.compile(r"(?:NON?|NAN|NOPE|N|0|AUCUNE?|ABSENTE?|RATE|PERDU|PAS DU TOUT)")
_PLACE = r"\d{1,3}(?:ERE?|RE|I?EME|E)?"
_FILLER = r"(?:OUI|ET|EN|A LA|LA|LE|CASES?|PLACES?|POSITIONS?|LETTRES?|[\s,;/&+.:]|(?<=.)-)"
_PLACES = re.compile(rf"(?:{_FILLER}|{_PLACE}(?!\d))++", re.ASCII)


def parse_places(text: str, known: str, letter: str) -> tuple[int, ...] | Refusal:
    """The places that `non`, `2 et 5` or `_a__a_` gives to `letter`, for the rules to judge."""
    if (typed := plain(text)) is None:
        return Refusal(Reason.UNREADABLE_ANSWER)
    folded = " ".join(fold(typed).split())
    if _NO.fullmatch(folded) or re.fullmatch(rf"(?:NON\W+)?PAS D(?:E |'){re.escape(letter)}", folded):
        return ()
    if folded in ("OUI", "O", "YES", "OUAIS"):
        return Refusal(Reason.PLACES_NEEDED, letter)
    if _PLACES.fullmatch(folded) and (numbers := re.findall(r"\d+", folded)):
        return tuple(sorted(set(map(int, numbers))))
    return _places_in(read_blanks(typed), known, letter)


def _places_in(typed: str, known: str, letter: str) -> tuple[int, ...] | Refusal:
    # Without a blank, only the finished word is an answer: `bravo` is talk.
    talk = BLANK not in typed and (len(typed) != len(known) or letter not in typed)
    if talk or not re.fullmatch("[A-Z_]{2,}", typed):
        return Refusal(Reason.UNREADABLE_ANSWER)
    if len(typed) != len(known):
        return Refusal(Reason.WRONG_LENGTH, typed, len(known))
    for place, (new, old) in enumerate(zip(typed, known, strict=True), 1):
        if new not in (BLANK, letter, old):
            return Refusal(Reason.OTHER_LETTER, new, place)
    places = tuple(place for place, new in enumerate(typed, 1) if new == letter)
    # The unchanged pattern sent back is more likely a slip than a "non", and a slip must cost nothing.
    return places or Refusal(Reason.PLACES_NEEDED, letter)
