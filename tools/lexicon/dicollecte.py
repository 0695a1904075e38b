"""Every inflected form of the Dicollecte spelling dictionary."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from core.lexicon.card import Part
from core.rules.letters import fold, is_word
from tools.lexicon.sources import DICOLLECTE

_NEEDS_AFFIX = "()"
_FORBIDDEN = "{}"
_KEEP_CASE = "||"  # in this dictionary: unit symbols and abbreviations
_UNIT_MULTIPLES = frozenset({"Um", "Ui"})  # prefix rules: kilo-, centi-...
# Affixes, elided forms, and three kinds of proper nouns.
_NOT_WORDS = frozenset({"pfx", "sfx", "err", "prn", "patr", "npr"})
# The dictionary tags these like any other word.
_ABBREVIATIONS = frozenset(
    {"janv", "févr", "avr", "juil", "juill", "oct", "nov", "déc", "av", "cf", "env", "etc", "fig", "hab"}
)
_PARTS = (("nom", Part.NOUN), ("adj", Part.ADJECTIVE), ("v", Part.VERB), ("adv", Part.ADVERB))


@dataclass(frozen=True, slots=True)
class Form:
    word: str  # folded
    spelling: str
    stem: str  # its dictionary entry, with accents
    part: Part

    @property
    def is_headword(self) -> bool:
        """The dictionary files `princesse` under `prince`, but any singular noun is a word of its own."""
        return self.spelling == self.stem or (self.part is Part.NOUN and self.spelling[-1] not in "sx")


@dataclass(frozen=True, slots=True)
class _Affix:
    strip: str
    add: str
    condition: re.Pattern[str]
    flags: frozenset[str]


_Entry = tuple[str, frozenset[str], list[str]]  # stem, flags, part-of-speech tags


def forms(supplement: Iterable[tuple[str, str]] = ()) -> list[Form]:
    """With those of the `supplement`: missing words, each with an entry that it inflects like."""
    own = list(_forms(_with_unit_multiples(_entries())))
    models = {stem: (flags, tags) for stem, flags, tags in _entries()}
    added = _forms((stem, *models[like]) for stem, like in supplement)
    # A word that the dictionary has keeps its readings.
    known = {form.word for form in own}
    return own + [form for form in added if form.word not in known]


def _forms(entries: Iterable[_Entry]) -> Iterator[Form]:
    suffixes = _affixes("SFX")
    for stem, flags, tags in entries:
        if _NOT_WORDS & set(tags) or flags & {_FORBIDDEN, _KEEP_CASE} or stem in _ABBREVIATIONS:
            continue
        parts = [part for tag in tags for start, part in _PARTS if tag.startswith(start)] or [Part.OTHER]
        for spelling in _inflect(stem, flags, suffixes):
            if is_common_spelling(spelling) and is_word(word := fold(spelling)):
                yield from (Form(word, spelling, stem, part) for part in parts)


def is_common_spelling(spelling: str) -> bool:
    """Lower-case letters only. `str.islower` would let in superscripts, and so ordinals such as xviiiᵉ."""
    return all(unicodedata.category(letter) == "Ll" for letter in spelling)


def first_names() -> set[str]:
    return {fold(stem) for stem, _, tags in _entries() if "prn" in tags and is_word(fold(stem))}


def _inflect(stem: str, flags: frozenset[str], suffixes: dict[str, list[_Affix]]) -> Iterator[str]:
    if _NEEDS_AFFIX not in flags:
        yield stem
    for flag in sorted(flags):
        for suffix in suffixes.get(flag, ()):
            if suffix.condition.search(stem) and _NEEDS_AFFIX not in suffix.flags:
                yield stem.removesuffix(suffix.strip) + suffix.add


def _entries() -> Iterator[_Entry]:
    for line in _lines("fr.dic")[1:]:
        head, *fields = line.split()
        stem, _, flags = head.partition("/")
        yield stem, _flags(flags), [field[3:] for field in fields if field.startswith("po:")]


def _with_unit_multiples(entries: Iterator[_Entry]) -> Iterator[_Entry]:
    """`mètre` and `kilomètre` exist only through a prefix rule. The other prefixes are elisions (l', qu')."""
    prefixes = _affixes("PFX")
    for stem, flags, tags in entries:
        yield stem, flags, tags
        for flag in sorted(flags & _UNIT_MULTIPLES):
            yield from ((prefix.add + stem, prefix.flags, tags) for prefix in prefixes[flag])


def _affixes(kind: str) -> dict[str, list[_Affix]]:
    affixes = defaultdict(list)
    for fields in map(str.split, _lines("fr.aff")):
        if len(fields) >= 5 and fields[0] == kind:
            _, flag, strip, added, condition = fields[:5]
            add, _, flags = added.partition("/")
            affixes[flag].append(
                _Affix(strip.strip("0"), add.strip("0"), re.compile(f"{condition}$"), _flags(flags))
            )
    return affixes


def _flags(text: str) -> frozenset[str]:
    """`FLAG long`: two characters each."""
    return frozenset(text[start : start + 2] for start in range(0, len(text), 2))


def _lines(name: str) -> list[str]:
    return DICOLLECTE.read(f"./usr/share/hunspell/{name}").decode().splitlines()
