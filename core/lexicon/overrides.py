"""Bans, extra words, forced tiers and set days: a CSV file with the columns `word,rule,reason`."""

import csv
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from datetime import date
from importlib.resources import files
from pathlib import Path

from core.errors import OperatorError
from core.lexicon import dates
from core.lexicon.table import Table
from core.lexicon.textfile import read_text, require_french_signs
from core.rules.difficulty import Tier
from core.rules.letters import fold, is_word
from core.rules.rotation import DAILY_LENGTHS

MAX_WORD_LENGTH = 30
ANSWER_LENGTHS = range(4, 13)
_SEPARATORS = ",;\t|"
_HEADER_WITHIN_LINES = 100
_PROBLEMS_SHOWN = 5
_WORD_TITLES = frozenset({"WORD", "MOT"})
_RULE_TITLES = frozenset({"RULE", "REGLE"})
_RULES = ("BAN", "ALLOW", "ANSWER", *Tier.__members__)


@dataclass(frozen=True, slots=True)
class SetDay:
    """A row that sets a day's word. Messages may end up in a log, so they name its line, never its word."""

    word: str = field(repr=False)
    spelling: str = field(repr=False)
    line: int = field(default=0, compare=False)
    is_inferred: bool = field(default=False, compare=False)  # only the file's other dates settle its date


@dataclass(frozen=True, slots=True)
class Overrides:
    banned: frozenset[str] = frozenset()
    # Each allowed word with its spelling, accents included.
    allowed: Mapping[str, str] = field(default_factory=dict)
    tiers: Mapping[str, Tier] = field(default_factory=dict)
    answers: frozenset[str] = frozenset()  # they are among the allowed words too
    days: Mapping[date, SetDay] = field(default_factory=dict)

    def then(self, later: "Overrides") -> "Overrides":
        """Apply another file after this one. There, `allow`, `answer` and a date lift a ban made here."""
        lifted = {*later.allowed, *(row.word for row in later.days.values())}
        return Overrides(
            self.banned.difference(lifted) | later.banned,
            {**self.allowed, **later.allowed},
            {**self.tiers, **later.tiers},
            self.answers | later.answers,
            {**self.days, **later.days},
        )


def shipped_overrides() -> Overrides:
    file = files("core.lexicon") / "data" / "overrides.csv"
    return _parse(Path(file.name), file.read_text("utf-8"))


def read_overrides(path: Path) -> Overrides:
    return _parse(path, read_text(path))


def unknown_word_warnings(path: Path, is_valid: Callable[[str], bool]) -> list[str]:
    """A warning for each ban or tier on a word that the lexicon lacks, often a typing mistake."""
    return [
        f"{path}, line {number}: {word!r} is not in the lexicon, so its rule has no effect"
        for number, word, rule in _rows(path, read_text(path))
        if fold(rule) in _RULES and not is_valid(fold(word))
    ]


class _WrongRowError(Exception):
    pass


def _parse(path: Path, text: str) -> Overrides:
    rows = list(_rows(path, text))
    banned = frozenset(fold(word) for _, word, rule in rows if fold(rule) == "BAN")
    readings = {rule: dates.readings(rule) for *_, rule in rows if fold(rule) not in _RULES}
    orders = {dates.is_day_first(rule, found[0]) for rule, found in readings.items() if len(found) == 1}
    withheld = Table("withheld.txt")
    allowed, answers, problems = {}, set(), []
    tiers: dict[str, Tier] = {}
    days: dict[date, SetDay] = {}
    for number, typed_word, typed_rule in rows:
        word, rule = fold(typed_word), fold(typed_rule)
        spelling = typed_word.lower() if typed_word.isalpha() else word.lower()
        try:
            if rule not in _RULES and any(map(str.isdigit, rule)):
                day = _day(typed_rule, readings[typed_rule], orders - {None})
                _require_letters("the word of a day", word, DAILY_LENGTHS)
                row = SetDay(word, spelling, number, is_inferred=len(readings[typed_rule]) > 1)
                if days.setdefault(day, row).word != word:
                    raise _WrongRowError(f"{day} already has another word, on line {days[day].line}")
                continue
            _require_letters(repr(typed_word[:40]), word, range(1, MAX_WORD_LENGTH + 1))
            if rule not in _RULES:
                choices = ", ".join(_RULES).lower()
                raise _WrongRowError(f"{typed_rule[:40]!r} is not a rule (use {choices} or a date)")
            if rule == "ANSWER":
                _require_letters("an answer", word, ANSWER_LENGTHS)
                if word in banned or withheld.find(word) is not None:
                    raise _WrongRowError(
                        "a word that is banned in this file, or offensive, cannot be an answer"
                    )
                answers.add(word)
            if rule in ("ALLOW", "ANSWER"):
                allowed[word] = spelling
            elif rule != "BAN" and tiers.setdefault(word, Tier[rule]) is not Tier[rule]:
                raise _WrongRowError(f"{word} already has the tier {tiers[word]}")
        except _WrongRowError as error:
            problems.append(f"line {number}: {error}")
    if problems:
        hidden = len(problems) - _PROBLEMS_SHOWN
        more = f"; and {hidden} more" if hidden > 0 else ""
        raise OperatorError(f"{path}, {'; '.join(problems[:_PROBLEMS_SHOWN])}{more}")
    return Overrides(banned, allowed, tiers, frozenset(answers), days)


def _require_letters(name: str, word: str, lengths: range) -> None:
    if not is_word(word) or len(word) not in lengths:
        raise _WrongRowError(f"{name} is not one word of {lengths[0]} to {lengths[-1]} letters")


def _day(typed: str, readings: list[date], orders: set[bool | None]) -> date:
    """The day that a date means. A file's dates share one order, so 25/12/2027 settles 03/04/2027."""
    if not readings:
        raise _WrongRowError(
            f"{typed[:40]!r} is not a date with a day, a month and a year; write it like 2027-03-14"
        )
    if len(readings) == 1:
        return readings[0]
    settled = [day for day in readings if dates.is_day_first(typed, day) in orders]
    if len(orders) == len(settled) == 1:
        return settled[0]
    raise _WrongRowError(
        f"{typed!r} is ambiguous; write {' or '.join(map(str, readings))}, or the month in letters"
    )


def _rows(path: Path, text: str) -> Iterator[tuple[int, str, str]]:
    """The line number, word and rule of each row below the header."""
    if not text.strip():
        return
    lines = text.split("\n")
    above, separator, word_column, rule_column = _find_header(path, lines)
    # Strict, or a quote left open would quietly swallow every row after it.
    reader = csv.reader(
        (f"{line.rstrip(' ')}\n" for line in lines[above:]),
        delimiter=separator,
        skipinitialspace=True,
        strict=True,
    )
    number = above + 1
    try:
        for row in reader:
            cells = dict(enumerate(map(str.strip, row)))
            word, rule = cells.get(word_column, ""), cells.get(rule_column, "")
            is_header = fold(word) in _WORD_TITLES and fold(rule) in _RULE_TITLES
            if (word or rule) and not is_header and not cells[0].startswith("#"):
                require_french_signs(path, number, word)
                yield number, word, rule
            number = above + reader.line_num + 1
    except csv.Error as error:
        raise OperatorError(f"{path}, line {number}: check this row's quotes ({error})") from None


def _find_header(path: Path, lines: list[str]) -> tuple[int, str, int, int]:
    """How many lines stand above the header, its separator, and the columns of the word and the rule."""
    for above, line in enumerate(lines[:_HEADER_WITHIN_LINES]):
        for separator in _SEPARATORS:
            titles = [fold(title) for title in line[:1000].split(separator)]
            words = [column for column, title in enumerate(titles) if title in _WORD_TITLES]
            rules = [column for column, title in enumerate(titles) if title in _RULE_TITLES]
            if words and rules:
                return above, separator, words[0], rules[0]
    raise OperatorError(f"{path}, line 1: the header is missing; start the file with word,rule,reason")
