"""A day as people type it: `hier`, `mardi dernier`, `25/12`, `1er janvier`, `2027-01-05`, or its number."""

import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import date, timedelta

from core.rules.letters import fold

_WEEKDAYS = ("LUNDI", "MARDI", "MERCREDI", "JEUDI", "VENDREDI", "SAMEDI", "DIMANCHE")
_MONTHS = "JANVIER FEVRIER MARS AVRIL MAI JUIN JUILLET AOUT SEPTEMBRE OCTOBRE NOVEMBRE DECEMBRE"
_DAYS_AGO = {
    "AVANT AVANT HIER": 3,
    "AVANT HIER": 2,
    "AVANTHIER": 2,
    "HIER": 1,
    "VEILLE": 1,
    "SEMAINE DERNIERE": 7,
    "AUJOURD HUI": 0,
    "AUJOURDHUI": 0,
    "DEMAIN": -1,
    "APRES DEMAIN": -2,
}
_COUNTS = ("UNE?", "DEUX", "TROIS", "QUATRE", "CINQ", "SIX", "SEPT", "HUIT", "NEUF", "DIX")
_LEAD_IN = re.compile(r"^(?:(?:LE MOT|LE|LA|CE|CELUI|JOUR|DU|DE|D) )+| (?:SOIR|MATIN)$")
_NUMBER = re.compile(r"(?:N[°O]?|NUM|NUMERO|#)\.? ?([1-9]\d{0,5})", re.ASCII)
_AGO = re.compile(r"(IL Y A|DANS) (\w{1,6}?) ?(?:(J|JOURS?)|SEMAINES?)", re.ASCII)
_WEEKDAY = re.compile(r"([A-Z]{3,})\.?(?: (DERNIER|PASSE|PROCHAIN))?")
_YEAR_FIRST = re.compile(r"(\d{4})[ /.](\d\d?)[ /.](\d\d?)", re.ASCII)
_DAY_FIRST = re.compile(
    r"(?:([A-Z]{3,})[.,]? )?(\d\d?)(?: ?ER)?(?:(?:[/. ] ?(\d\d?)| ?([A-Z]{3,})\.?)(?:[/. ] ?(\d{4}|\d\d))?)?",
    re.ASCII,
)
_LONGEST = 50
_LEAP_YEARS = 4


def day_in(text: str, today: date) -> date | int | None:
    """The date or the puzzle's number that the text is, if any. A date with no year is the latest such.

    >>> day_in("25 déc.", date(2027, 1, 4)), day_in("n° 3", date(2027, 1, 4))
    (datetime.date(2026, 12, 25), 3)
    """
    typed = " ".join(
        re.sub(r"(?<=\w)[-'’](?=\w)| (?=/)", " ", fold(text[:_LONGEST])).replace(" /", "/").split()
    )
    said = _LEAD_IN.sub("", typed).replace("PREMIER", "1")
    # « Le 5 » is a date, and « 5 » a number.
    if number := _NUMBER.fullmatch(said if typed.startswith("LE ") or said[:1] in "N#" else f"#{said}"):
        return None if len(text) > _LONGEST else int(number[1])
    if (ago := _days_ago(said, today)) is not None:
        return today - timedelta(ago)
    return _date_in(said, today) if len(text) <= _LONGEST else None


def _days_ago(said: str, today: date) -> int | None:
    if ago := _AGO.fullmatch(said):
        spelt = (count for count, word in enumerate(_COUNTS, 1) if re.fullmatch(word, ago[2]))
        count = int(ago[2]) if ago[2].isdigit() and len(ago[2]) < 5 else next(spelt, None)
        return count and count * (1 if ago[3] else 7) * (-1 if ago[1] == "DANS" else 1)
    if (named := _WEEKDAY.fullmatch(said)) and (weekday := _rank(named[1], _WEEKDAYS)):
        since = (today.isoweekday() - weekday) % 7
        return since - 7 if named[2] == "PROCHAIN" else since or 7
    return _DAYS_AGO.get(said)


def _date_in(said: str, today: date) -> date | None:
    if found := _YEAR_FIRST.fullmatch(said):
        year, month, day = found.groups()
        said = f"{day}/{month}/{year}"
    if not (found := _DAY_FIRST.fullmatch(said)) or (found[1] and not _rank(found[1], _WEEKDAYS)):
        return None
    _, day, month, month_name, year = found.groups()
    years = (
        [int(year) + 2000 * (len(year) == 2)] if year else range(today.year, today.year - _LEAP_YEARS - 1, -1)
    )
    months = (
        [int(month) if month else _rank(month_name, _MONTHS.split())] if month or month_name else range(1, 13)
    )
    dates = []
    for each in ((one_year, one_month) for one_year in years for one_month in months):
        with suppress(ValueError):  # such as 31 April
            dates.append(date(*each, int(day)))
    return max((each for each in dates if year or each <= today), default=None)


def _rank(word: str, names: Sequence[str]) -> int:
    """The rank, from 1, of the only name that starts with the word. Otherwise 0."""
    ranks = [rank for rank, name in enumerate(names, 1) if name.startswith(word)]
    return ranks[0] if len(ranks) == 1 else 0
