"""The clue shown with a word from the start: its definition, or what a challenge's author wrote."""

import re
from textwrap import shorten

from core.lexicon.lexicon import Entry, Lexicon
from core.rules.hangman import letters_of
from core.rules.letters import fold

LONGEST_CLUE = 160
_GAP = "…"
_WORD = re.compile(r"[^\W\d_]+")
_HYPHENATED = re.compile(rf"{_WORD.pattern}(?:-{_WORD.pattern})*")
_SPELT_OUT = re.compile(r"\b(?:\w\W{1,3}){2,}\w\b")
_ROOT = 4  # letters
_IRREGULAR = ({"OEIL", "YEUX"}, {"CIEL", "CIEUX"})


def definition(lexicon: Lexicon, spelling: str) -> str:
    """The definition of the word or of its singular, if there is one. CÔTÉ never gets that of CÔTE."""
    for form, entry in _defined_forms(lexicon, spelling):
        if entry.spelling.upper() == form:
            return _without_withheld(lexicon, entry.definition or "")
    return ""


def is_quoted(lexicon: Lexicon, word: str, clue: str) -> bool:
    """Whether the clue is the Wiktionnaire's definition of the word."""
    return any(
        entry.is_quoted and _without_withheld(lexicon, entry.definition or "") == clue
        for _, entry in _defined_forms(lexicon, word)
    )


def made_safe(lexicon: Lexicon, spelling: str, clue: str) -> str:
    """An author's clue on one short line, with a gap for each withheld word and each form of its own."""
    whole = letters_of(fold(spelling))
    secrets = [whole, *(part for part in _WORD.findall(fold(spelling)) if len(part) > 2)]

    def hidden(found: re.Match[str]) -> str:
        letters = "".join(_WORD.findall(fold(found[0])))
        is_telling = letters in lexicon.withheld or any(_gives_away(letters, each) for each in secrets)
        return _GAP if is_telling else found[0]

    clue = _SPELT_OUT.sub(hidden, _without_withheld(lexicon, clue))
    clue = shorten(_HYPHENATED.sub(hidden, clue), LONGEST_CLUE, placeholder=_GAP)
    return clue if re.search(r"[^\s…,.]", clue) else ""


def _defined_forms(lexicon: Lexicon, word: str) -> list[tuple[str, Entry]]:
    forms = (word, re.sub("[SX]$", "", word), re.sub("AUX$", "AL", word))
    return [(form, entry) for form in forms if (entry := lexicon.entry(fold(form))) and entry.definition]


def _without_withheld(lexicon: Lexicon, text: str) -> str:
    def hidden(found: re.Match[str]) -> str:
        word = fold(found[0])
        parts = [letters_of(word)] if lexicon.is_valid(letters_of(word)) else word.split("-")
        return found[0] if lexicon.withheld.isdisjoint(parts) else _GAP

    return _HYPHENATED.sub(hidden, text)


def _gives_away(word: str, secret: str) -> bool:
    """Whether a word of a clue holds the secret, is a long part of it, or shares its root."""
    stem = re.sub("(?:ER|IR|RE|E)$", "", secret)
    return (
        (secret in word if len(secret) >= _ROOT else word.startswith(secret))
        or (len(word) > _ROOT and word.removesuffix("S") in secret)
        or (len(word) >= _ROOT and word[:_ROOT] == secret[:_ROOT])
        or (len(stem) > 2 and re.fullmatch(f"{stem}(?:E?E?S?|ER|ENT|EZ|ONS|AI[ST]|ANT|T)", word) is not None)
        or {word, secret} in _IRREGULAR
    )
