"""The word lists, read on first use, with the overrides applied."""

from collections.abc import Mapping, Sequence
from datetime import date
from functools import cache, cached_property, lru_cache
from pathlib import Path
from types import MappingProxyType

from core.lexicon.card import Criteria, Entry, Exclusion, Feeling, Part, Register, WordCard
from core.lexicon.overrides import ANSWER_LENGTHS, MAX_WORD_LENGTH, SetDay, read_overrides, shipped_overrides
from core.lexicon.table import Table
from core.rules import difficulty, hangman
from core.rules.feasts import Feast, Season
from core.rules.letters import fold
from core.rules.rotation import Candidate

__all__ = ["ANSWER_LENGTHS", "Entry", "Lexicon", "Part"]

_EARLY_AGE = 6


class Lexicon:
    """The words that may be played or drawn. Every word given or returned is folded.

    Threads may share one: nothing changes once read, and at worst two of them read the same file.
    """

    def __init__(self, overrides: Path | None = None) -> None:
        self._overrides = shipped_overrides()
        if overrides is not None:
            self._overrides = self._overrides.then(read_overrides(overrides))
        self._tables = cache(Table)
        # The operator's rows for the calendar, and the words of those that can serve.
        self.day_rows: Mapping[date, SetDay] = self._overrides.days
        serving = {
            day: row
            for day, row in self.day_rows.items()
            if row.word not in self.banned and row.word not in self.withheld
        }
        self.set_days: Mapping[date, str] = {day: row.word for day, row in serving.items()}
        # A set word is an answer, or the hints and the analysis of its day would not know of it.
        self._added = self._overrides.answers.union(self.set_days.values())
        self._allowed = {row.word: row.spelling for row in serving.values()} | dict(self._overrides.allowed)
        self._answers = cache(self._read_answers)
        # Whole lists are heavy, and a solver reads them only while it is being built.
        self._valid = lru_cache(1)(self._read_valid)
        self._frequencies = lru_cache(1)(self._read_frequencies)

    def is_valid(self, word: str) -> bool:
        return word in self._allowed or self._find("valid", word) is not None

    def is_vouched_for(self, word: str) -> bool:
        """Whether the dictionary or an override allows the word. Being set for a day is not enough."""
        return word in self._overrides.allowed or self._find("valid", word) is not None

    def valid(self, length: int) -> tuple[str, ...]:
        """The words that may be played, sorted."""
        return self._valid(length)

    def is_answer(self, word: str) -> bool:
        return word in self._added or (word not in self.banned and self._find("answers", word) is not None)

    def answers(self, length: int) -> tuple[str, ...]:
        """The words that may be drawn, by any game, sorted."""
        return self._answers(length)

    def learned_early(self, length: int) -> list[str]:
        """The answers that most children understand by the age of six, sorted."""
        assessed = ((word, _assessment(self._find("criteria", word))[0]) for word in self.answers(length))
        return [word for word, criteria in assessed if criteria and criteria.age <= _EARLY_AGE]

    def candidates(self, length: int) -> Sequence[Candidate]:
        """The answers, with what the calendar needs to know of each."""
        shipped = (
            Candidate(
                word,
                self._overridden(word, int(score)),
                float(suitability),
                _season(season),
                frozenset(map(Feast, "".join(feasts).split())),
            )
            for word, score, suitability, season, *feasts in self._table("answers", length).rows()
            if word not in self.banned
        )
        return (*shipped, *(Candidate(word, self.score(word)) for word in self._added_answers(length)))

    def frequencies(self, length: int) -> Mapping[str, float]:
        """Uses per million words, for the valid forms that the corpus has seen."""
        return self._frequencies(length)

    def entry(self, word: str) -> Entry | None:
        if fields := self._find("valid", word):
            part, spelling, *_ = *fields, ""
            source, definition = self._find("definitions", word) or (None, None)
            return Entry(spelling or word.lower(), Part(part), definition, source == "wiktionnaire")
        spelling = self._allowed.get(word, "")
        return Entry(spelling, Part.OTHER) if spelling else None

    def definition(self, word: str) -> str | None:
        """One everyday sentence that does not give the word away. Every shipped answer has one."""
        fields = self._find("definitions", word)
        return fields[-1] if fields else None

    def score(self, word: str) -> int:
        """The difficulty score, once overrides are applied."""
        return self._overridden(word, difficulty.score(word))

    def card(self, word: str) -> WordCard:
        """Describe any string of letters, folded or not. Anything else is a ValueError."""
        word = fold(word)
        score = self.score(word)
        criteria, suitability, verdict = _assessment(self._find("criteria", word))
        return WordCard(
            word=word,
            entry=self.entry(word),
            components=difficulty.components(word),
            score=score,
            tier=difficulty.tier_of(score),
            hangman_cost=hangman.cost(word),
            criteria=criteria,
            suitability=suitability,
            exclusion=None if self.is_answer(word) else self._exclusion(word, verdict),
        )

    @property
    def banned(self) -> frozenset[str]:
        """The words that the operator or the project has banned from being drawn."""
        return self._overrides.banned

    @cached_property
    def offensive(self) -> frozenset[str]:
        """The valid words that are never drawn or suggested. An `answer` override takes one off the list."""
        return frozenset(Table("offensive.txt").words()) - self._added

    @cached_property
    def withheld(self) -> frozenset[str]:
        """The offensive words that are never even listed: slurs, crude and sexual words, but not DEUIL."""
        return frozenset(Table("withheld.txt").words())

    @cached_property
    def first_names(self) -> frozenset[str]:
        """Valid words that are read first as someone's name."""
        return frozenset(Table("first_names.txt").words())

    def _exclusion(self, word: str, verdict: Exclusion | None) -> Exclusion:
        entry = self.entry(word)
        if entry is None:
            return Exclusion.UNKNOWN
        if word in self.banned:
            return Exclusion.BANNED
        if word in self.offensive:
            return Exclusion.OFFENSIVE
        if len(word) not in ANSWER_LENGTHS:
            return Exclusion.LENGTH
        match self._find("valid", word):
            case [Part.OTHER, *_] if self._is_common(word):
                return verdict or Exclusion.TOO_OBVIOUS
            case None | [_, _, "headword"]:
                return verdict or Exclusion.RARE
        # Any other verdict is on a reading that the card does not show: « grisé », where it shows « grise ».
        return verdict if verdict is Exclusion.TOO_OBVIOUS else Exclusion.INFLECTED

    def _is_common(self, word: str) -> bool:
        fields = self._find("frequency", word)
        return fields is not None and float(fields[0]) >= 1

    def _overridden(self, word: str, score: int) -> int:
        tier = self._overrides.tiers.get(word)
        return score if tier is None else difficulty.moved_into(tier, score)

    def _find(self, folder: str, word: str) -> list[str] | None:
        return self._table(folder, len(word)).find(word) if len(word) <= MAX_WORD_LENGTH else None

    def _table(self, folder: str, length: int) -> Table:
        return self._tables(folder, f"{length:02}.tsv")

    def _read_valid(self, length: int) -> tuple[str, ...]:
        table = self._table("valid", length)
        added = (word for word in self._allowed if len(word) == length and not table.find(word))
        return tuple(sorted([*table.words(), *added]))

    def _read_answers(self, length: int) -> tuple[str, ...]:
        shipped = (word for word in self._table("answers", length).words() if word not in self.banned)
        return tuple(sorted([*shipped, *self._added_answers(length)]))

    def _added_answers(self, length: int) -> list[str]:
        return sorted(word for word in self._added if len(word) == length and not self._find("answers", word))

    def _read_frequencies(self, length: int) -> Mapping[str, float]:
        rows = self._table("frequency", length).rows()
        return MappingProxyType({word: float(frequency) for word, frequency in rows})


def _assessment(fields: list[str] | None) -> tuple[Criteria | None, float | None, Exclusion | None]:
    if fields is None:
        return None, None, None
    frequency, senses, diversity, familiarity, age, register, region, feeling, season, *outcome = fields
    suitability, verdict = outcome
    criteria = Criteria(
        frequency=float(frequency),
        senses=int(senses),
        diversity=float(diversity),
        familiarity=float(familiarity),
        age=int(age),
        register=Register(register),
        regional=region == "regional",
        feeling=Feeling(feeling),
        season=_season(season),
    )
    return criteria, float(suitability), None if verdict == "answer" else Exclusion(verdict)


def _season(name: str) -> Season | None:
    return None if name == "none" else Season(name)
