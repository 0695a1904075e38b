"""Dates as people type them and as spreadsheets save them, in French or in English."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import date, datetime, time, timedelta

from dateutil import parser

from core.rules.letters import fold

_LONGEST = 60
_SERIAL = re.compile(r"([3-7]\d)[ ,]?(\d{3})(?:[.,]\d+)?")  # a spreadsheet's count of days
_SERIAL_ZERO = date(1899, 12, 30)
_YEAR_FIRST = re.compile(r"\d{4}\D|20\d\d[01]\d{3}")
# Québec's short form is 27-03-14. It is a possible reading only if it gives a year that Motamot has known.
_SHORT_YEAR_FIRST = re.compile(r"(?:2[6-9]|[3-9]\d)-\d\d-\d\d\b")
_DAY_AND_MONTH = re.compile(r"(?<![\d/.-])(\d\d?)[/. -]\d\d?[/. -]\d\d")
_WEEKDAY = re.compile(r"^(?:LE )?(?:LUN|MAR|MER|JEU|VEN|SAM|DIM)(?:DI|CREDI|DREDI|EDI|ANCHE)?\b[., ]*")
_FILLERS = re.compile(r"^LE |(?<=\b1)ER\b|\bA(?= \d)|(?<=[A-Z])\.")
_FRENCH_MONTHS = (
    "JANVIER JANV, FEVRIER FEVR FEV, MARS, AVRIL AVR, MAI, JUIN, JUILLET JUILL JUIL, AOUT AOU, "
    "SEPTEMBRE, OCTOBRE, NOVEMBRE, DECEMBRE"
)


class _FrenchToo(parser.parserinfo):
    def month(self, name: str) -> int | None:
        months = enumerate(_FRENCH_MONTHS.split(","), 1)
        return next((number for number, names in months if name in names.split()), super().month(name))


def readings(text: str) -> list[date]:
    """Every day that the text can mean: none if it lacks a day, a month or a year, two for 03/04/2027."""
    if len(text) > _LONGEST:
        return []
    text = " ".join(map(fold, text.split()))
    if serial := _SERIAL.fullmatch(text):
        return [_SERIAL_ZERO + timedelta(int(serial[1] + serial[2]))]
    # "mar." may be a Tuesday or the month of March, so the text is read with and without it.
    spellings = {_FILLERS.sub("", each) for each in (text, _WEEKDAY.sub("", text))}
    return sorted({day for spelling in spellings for day in _in_each_order(spelling)})


def is_day_first(text: str, day: date) -> bool | None:
    """Whether this reading of a date in figures puts the day before the month. None if it shows no order."""
    figures = _DAY_AND_MONTH.search(text)
    if figures is None or day.day == day.month or int(figures[1]) not in (day.day, day.month):
        return None
    return int(figures[1]) == day.day


def _in_each_order(text: str) -> Iterator[date]:
    orders = [] if _YEAR_FIRST.match(text) else [(True, False), (False, False)]
    if not orders or _SHORT_YEAR_FIRST.match(text):
        orders.append((False, True))
    for day_first, year_first in orders:
        with suppress(ValueError, OverflowError):
            # What the text leaves out is taken from the default, so two defaults then give two results.
            one, other = (
                parser.parse(
                    text,
                    _FrenchToo(day_first, year_first),
                    default=default,
                    tzinfos=lambda name, offset: offset,
                )
                for default in (datetime(2000, 1, 1), datetime(2004, 3, 2))  # noqa: DTZ001
            )
            # 23:00 UTC may well be the next day's midnight where the file was written.
            if one == other and (one.tzinfo is None or one.time() == time()):
                yield one.date()
