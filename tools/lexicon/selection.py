"""Which words may be answers: the frequency rule, the floors, and one suitability value."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import replace
from statistics import fmean
from types import MappingProxyType

from core.lexicon.card import Criteria, Exclusion, Feeling, Part, Register
from core.lexicon.lexicon import ANSWER_LENGTHS
from core.rules.difficulty import LETTER_PERCENT
from core.rules.letters import VOWELS
from tools.lexicon.labelled import OFFENSIVE_FEELINGS, Label
from tools.lexicon.lexique import Usage
from tools.lexicon.readings import without_ligatures

# A label is the age at which most children know a word. A year later, nearly all do.
MAX_AGE = 11
MIN_FAMILIARITY = 2.2
MIN_SUITABILITY = 0.47
# Adults seldom say CARIBOU, yet every child knows it: words learned by this age skip the two floors above.
CHILD_AGE = 9
# Uses per million. Rarer words, and those that the corpus has never seen, count as this rare.
LOWEST_FREQUENCY = 0.1
# Uses per million from which a word is one of the commonest: AVOIR, FAIRE, HOMME.
OBVIOUS_FREQUENCY = 1000
# Many would find these at the first try. The set is fixed, since the solver's own openers depend on the pool.
USUAL_OPENERS = frozenset({"TAIRE", "TIARE", "CARIE"})
_FEELING_POINTS = MappingProxyType({Feeling.PLEASANT: 1.0, Feeling.NEUTRAL: 0.5})


def candidates(usages: Iterable[Usage]) -> dict[str, Usage]:
    """The words that must be labelled: headwords that pass the frequency rule, each in its commonest use."""
    return _commonest(usage for usage in map(as_headword, usages) if usage and _is_frequent(usage))


def labelled_uses(usages: Iterable[Usage], labels: Mapping[str, Label]) -> dict[str, Usage]:
    """The commonest use of each labelled word, as it is spelt in its label, whatever its frequency."""
    spelt = [
        usage
        for usage in usages
        if usage.word in labels and usage.spelling == without_ligatures(labels[usage.word].spelling)
    ]
    unseen = {
        word: Usage(word, without_ligatures(label.spelling), label.spelling, Part.NOUN, 0, 0, None)
        for word, label in labels.items()
    }
    plurals = _commonest(_on_its_own(usage) for usage in spelt if usage.part is Part.NOUN)
    return unseen | plurals | _commonest(filter(None, map(as_headword, spelt)))


def as_headword(usage: Usage) -> Usage | None:
    """Lexique files `princesse` under `prince`. A feminine noun is a headword, with its own frequency."""
    if usage.part is Part.OTHER or len(usage.word) not in ANSWER_LENGTHS:
        return None
    if usage.spelling == usage.lemma:
        return usage
    return _on_its_own(usage) if usage.part is Part.NOUN and usage.spelling[-1] not in "sx" else None


def criteria(usage: Usage, label: Label, senses: int) -> Criteria:
    """Rounded as the data files store them, so that the verdict can be checked from those alone."""
    return Criteria(
        frequency=round(usage.lemma_frequency, 2),
        senses=senses,
        diversity=round(diversity(usage.word), 2),
        familiarity=round(familiarity(label.familiarity, usage.lemma_frequency, usage.known_percent), 2),
        age=label.age,
        register=label.register,
        regional=label.regional,
        feeling=label.feeling,
        season=label.season,
    )


def familiarity(labelled: float, frequency: float, known_percent: float | None) -> float:
    """From 1 to 7. The share of people who know the word counts for little: it rests on few respondents."""
    from_frequency = min(7, 2.5 + 1.3 * math.log10(max(frequency, LOWEST_FREQUENCY)))
    unknown_share = 0 if known_percent is None else 1 - known_percent / 100
    return max(1, 0.7 * labelled + 0.3 * from_frequency - unknown_share)


def diversity(word: str) -> float:
    """From 0 to 1: distinct letters, two or three vowels in five, and common consonants."""
    distinct = len(set(word)) / len(word)
    vowel_share = fmean([letter in VOWELS for letter in word])
    balance = _within_unit(1 - (abs(vowel_share - 0.5) - 0.1) / 0.3)
    consonants = [min(1, LETTER_PERCENT[letter] / 5) for letter in word if letter not in VOWELS]
    return 0.5 * distinct + 0.25 * balance + 0.25 * fmean(consonants or [0])


def suitability(known: Criteria) -> float:
    """From 0 to 1."""
    return round(
        0.35 * (known.familiarity - 1) / 6
        + 0.25 * _within_unit((13 - known.age) / 8)
        + 0.20 * known.diversity
        + 0.10 * _within_unit(math.log2(1 + known.senses) / 3)
        + 0.10 * _FEELING_POINTS.get(known.feeling, 0),
        3,
    )


def exclusion(word: str, known: Criteria) -> Exclusion | None:
    """The first filter that removes a candidate, if any does."""
    learned_early = known.age <= CHILD_AGE
    filters = {
        Exclusion.OFFENSIVE: known.feeling in OFFENSIVE_FEELINGS,
        Exclusion.TOO_OBVIOUS: (
            known.register is Register.FUNCTION
            or known.frequency >= OBVIOUS_FREQUENCY
            or word in USUAL_OPENERS
        ),
        Exclusion.INFLECTED: known.register is Register.FORM,
        Exclusion.VARIANT: known.register is Register.VARIANT,
        Exclusion.SENSITIVE: known.feeling is Feeling.SENSITIVE,
        Exclusion.REGISTER: known.register not in (Register.STANDARD, Register.INFORMAL),
        Exclusion.REGIONAL: known.regional,
        Exclusion.LEARNED_LATE: known.age > MAX_AGE,
        Exclusion.UNFAMILIAR: known.familiarity < MIN_FAMILIARITY and not learned_early,
        Exclusion.UNSUITABLE: suitability(known) < MIN_SUITABILITY and not learned_early,
    }
    return next((reason for reason, applies in filters.items() if applies), None)


def _on_its_own(usage: Usage) -> Usage:
    return replace(usage, lemma=usage.spelling, lemma_frequency=usage.frequency)


def _commonest(usages: Iterable[Usage]) -> dict[str, Usage]:
    return {usage.word: usage for usage in sorted(usages, key=lambda usage: usage.lemma_frequency)}


def _is_frequent(usage: Usage) -> bool:
    frequency, known = usage.lemma_frequency, usage.known_percent or 0
    return frequency >= 2 or (frequency >= 1 and known >= 80) or (frequency >= 0.3 and known >= 90)


def _within_unit(value: float) -> float:
    return min(1, max(0, value))
