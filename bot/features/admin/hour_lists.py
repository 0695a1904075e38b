"""Reading several hours in one text, such as « midi, 18h et 21 h »."""

import re

from bot.chat.reading.hours import minutes_in

_LINKS = re.compile(r"[,;+&]|\b(?:ET|A|AVEC|PUIS)\b")
_BETWEEN_HOURS = re.compile(r"\s+(?=\d|MIDI|MINUIT)")
# The space in « 20 h 30 » parts no two hours, unlike that in « 12 h 20 h ».
_BEFORE_MINUTES = re.compile(r"(?<=\d) ?(?:H|HEURES?) (?=\d\d\b(?! ?H))")


def hours_in(text: str) -> set[int] | None:
    """The hours of a list such as « 12, 18 h et 21h ». None if one is unreadable, or not on the hour."""
    parts = _LINKS.split(_BEFORE_MINUTES.sub("H", text))
    read = [minutes_in(each) for part in parts for each in _BETWEEN_HOURS.split(part.strip()) if each]
    hours = [minutes // 60 for minutes in read if minutes is not None and minutes % 60 == 0]
    return set(hours) if len(hours) == len(read) else None
