"""A time of day as people type it: `20h`, `8 h du soir`, `8:30 PM`, `midi et demi`."""

import re

from core.rules.letters import fold

_UNITS = "ZERO UNE DEUX TROIS QUATRE CINQ SIX SEPT HUIT NEUF DIX ONZE DOUZE TREIZE QUATORZE QUINZE SEIZE"
_SPELT = {word: number for number, word in enumerate(_UNITS.split())}
_SPELT |= {"VINGT": 20, "TRENTE": 30, "QUARANTE": 40, "CINQUANTE": 50}
_ONE = "|".join(_SPELT)
_SPELT_NUMBER = re.compile(rf"\b(?:{_ONE})(?: (?:ET )?(?:{_ONE}))?\b")
_FRACTIONS = {"ET DEMIE?": " 30", "ET QUART": " 15", "TROIS QUARTS": " 45", "(LE |UN )?QUART": "15"}
_FILLER = re.compile(r"\b(?:A|VERS|DES|PILE|PRECISES?|CE|CHAQUE|TOUS|LES?|LA?|DE|DU|JOURS?|MIN|MINUTES?)\b")
_PART = re.compile(r"(?<![A-Z])(?:(MATINS?|MAT|AM)|(APRES MIDI|APREM|PM)|(SOIRS?)|(NUIT))\b")
_TIME = re.compile(r"(\d\d?) ?(?:(?:HEURES?|HRS?|H|:|\.) ?(\d\d?)?)?(?: MOINS (\d\d?))?", re.ASCII)
_LONGEST = 50


def minutes_in(text: str) -> int | None:
    """The minutes since midnight, or None if the text is not just a time of day.

    >>> minutes_in("8 heures et demie du soir") / 60
    20.5
    """
    said = " ".join(re.sub(r"(?<=\w)[-'’]|(?<=[AP])\.(?=M)", _joint, fold(text[:_LONGEST])).split())
    parts = list(_PART.finditer(said))
    said = _PART.sub(" ", said)
    for fraction, minutes in _FRACTIONS.items():
        said = re.sub(fraction, minutes, said)
    said = " ".join(_FILLER.sub(" ", said).replace("MINUIT", "0 H").replace("MIDI", "12 H").split())
    # A number in words is an hour only with its unit: Trois-Rivières is a city.
    time = _TIME.fullmatch(_SPELT_NUMBER.sub(_in_digits, said) if re.search(r"\bH|\dH", said) else said)
    if time is None or len(text) > _LONGEST or len(parts) > 1:
        return None
    hour, past, to = map(int, time.groups("0"))
    if parts:
        is_morning, _, is_evening, is_night = map(bool, parts[0].groups())
        if is_morning and hour > 12:
            return None
        is_early = is_morning or (is_night and hour % 12 < 6) or (is_evening and hour % 12 == 0)
        hour = hour % 12 + (0 if is_early else 12) if hour <= 12 else hour
    return (hour * 60 + past - to) % (24 * 60) if hour <= 24 and max(past, to) < 60 else None


def _joint(sign: re.Match[str]) -> str:
    return "" if sign[0] == "." else " "


def _in_digits(number: re.Match[str]) -> str:
    return str(sum(_SPELT.get(word, 0) for word in number[0].split()))
