"""French spacing, numbers and plurals, and the blocks that apply them."""

import re
from collections.abc import Iterable, Sequence
from datetime import date

from bot.chat.screen import Notice, Span, Strong, Text, Tone
from core.rules.rounding import round_half_up

GAP = Text(())

_WEEKDAYS = ("lundi", "mardi", "mercredi", "jeudi", "vendredi", "samedi", "dimanche")
_MONTHS = "janvier février mars avril mai juin juillet août septembre octobre novembre décembre"
_NO_BREAK = "\u00a0"
_TIED_SPACE = re.compile(r" (?=[:;!?»%])|(?<=«) |(?<=n°) |(?<=\d) (?=(?:XP|h|min|s)\b)|(?<=\d h) (?=\d\d\b)")


def typeset(text: str) -> str:
    """The text with French no-break spaces, so that sentences can be written with ordinary ones."""
    return _TIED_SPACE.sub(_NO_BREAK, text)


def say(*spans: Span) -> Text:
    return Text(tuple(map(_typeset_span, spans)))


def title(*spans: Span) -> Text:
    return Text(tuple(map(_typeset_span, spans)), Tone.TITLE)


def note(*spans: Span) -> Text:
    return Text(tuple(map(_typeset_span, spans)), Tone.NOTE)


def notice(text: str) -> Notice:
    return Notice(typeset(text))


def whole(value: float) -> str:
    return f"{round_half_up(value):,}".replace(",", _NO_BREAK)


def decimal(value: float, digits: int = 1) -> str:
    return f"{round_half_up(value * 10**digits) / 10**digits:.{digits}f}".replace(".", ",")


def percent(share: float) -> str:
    return f"{round_half_up(share * 100)} %"


def counted(count: int, one: str, several: str = "") -> str:
    """A number with its noun. In French, zero is singular."""
    return f"{whole(count)}{_NO_BREAK}{one if count < 2 else several or one + 's'}"


def about(count: float, one: str) -> str:
    """A mean with its noun. The plural starts at two, as it is shown."""
    return f"{decimal(count)} {one}{'s' if round_half_up(count * 10) >= 20 else ''}"


def ordinal(number: int, feminine: bool = False) -> str:
    return f"{number}e" if number > 1 else "1re" if feminine else "1er"


def stopwatch(seconds: float) -> str:
    minutes, rest = divmod(round_half_up(seconds), 60)
    return f"{minutes} min {rest:02} s" if minutes else f"{rest} s"


def delay(seconds: float) -> str:
    hours, minutes = divmod(max(1, int(seconds // 60)), 60)
    return f"{hours} h {minutes:02}" if hours else f"{minutes} min"


def month_name(day: date) -> str:
    return _MONTHS.split()[day.month - 1]


def short_date(day: date) -> str:
    return f"{day.day if day.day > 1 else '1er'} {month_name(day)}"


def long_date(day: date) -> str:
    return f"{_WEEKDAYS[day.weekday()]} {short_date(day)}"


def listing(items: Sequence[str]) -> str:
    return " et ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))


def joined(items: Iterable[Sequence[Span]], separator: str = ", ") -> list[Span]:
    return [span for item in items for span in (separator, *item)][1:]


def _typeset_span(span: Span) -> Span:
    if isinstance(span, Strong):
        return Strong(typeset(span.text))
    return typeset(span) if isinstance(span, str) else span
