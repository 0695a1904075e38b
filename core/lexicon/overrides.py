"""Bans, extra words and forced tiers: a CSV file with the columns `word,rule,reason`."""

import csv
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from importlib.resources import files
from pathlib import Path

from core.errors import OperatorError
from core.lexicon.textfile import read_text
from core.rules.difficulty import Tier
from core.rules.letters import fold, is_word

MAX_WORD_LENGTH = 30
_SEPARATORS = ",;\t|"
_HEADER_WITHIN_LINES = 100
_PROBLEMS_SHOWN = 5
_WORD_TITLES = frozenset({"WORD", "MOT"})
_RULE_TITLES = frozenset({"RULE", "REGLE"})
_RULES = ("BAN", "ALLOW", *Tier.__members__)


@dataclass(frozen=True, slots=True)
class Overrides:
    banned: frozenset[str] = frozenset()
    # Each allowed word with its spelling, accents included.
    allowed: Mapping[str, str] = field(default_factory=dict)
    tiers: Mapping[str, Tier] = field(default_factory=dict)

    def then(self, later: "Overrides") -> "Overrides":
        """Apply another file after this one. There, `allow` also lifts a ban made here."""
        return Overrides(
            self.banned.difference(later.allowed) | later.banned,
            {**self.allowed, **later.allowed},
            {**self.tiers, **later.tiers},
        )


def shipped_overrides() -> Overrides:
    file = files("core.lexicon") / "data" / "overrides.csv"
    return _parse(Path(file.name), file.read_text("utf-8"))


def read_overrides(path: Path) -> Overrides:
    return _parse(path, read_text(path))


def unknown_word_warnings(path: Path, is_valid: Callable[[str], bool]) -> list[str]:
    """One for each ban or tier that does nothing, often because of a typing mistake or a misread accent."""
    return [
        f"{path}, line {number}: {word!r} is not in the lexicon, so its rule has no effect"
        for number, word, _ in _rows(path, read_text(path))
        if not is_valid(fold(word))
    ]


def _parse(path: Path, text: str) -> Overrides:
    banned, allowed, problems = set(), {}, []
    tiers: dict[str, Tier] = {}
    for number, typed_word, typed_rule in _rows(path, text):
        word, rule = fold(typed_word), fold(typed_rule)
        if not is_word(word) or len(word) > MAX_WORD_LENGTH:
            problems.append(
                f"line {number}: {typed_word[:40]!r} is not one word of 1 to {MAX_WORD_LENGTH} letters"
            )
        elif rule not in _RULES:
            problems.append(
                f"line {number}: {typed_rule[:40]!r} is not a rule (use {', '.join(_RULES).lower()})"
            )
        elif rule == "BAN":
            banned.add(word)
        elif rule == "ALLOW":
            allowed[word] = typed_word.lower() if typed_word.isalpha() else word.lower()
        elif tiers.setdefault(word, Tier[rule]) is not Tier[rule]:
            problems.append(f"line {number}: {word} already has the tier {tiers[word]}")
    if problems:
        hidden = len(problems) - _PROBLEMS_SHOWN
        more = f"; and {hidden} more" if hidden > 0 else ""
        raise OperatorError(f"{path}, {'; '.join(problems[:_PROBLEMS_SHOWN])}{more}")
    return Overrides(frozenset(banned), allowed, tiers)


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
