"""What follows `/defi`: a code, or else the words or their number and length, a game and a duration."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from bot.features.presentations import PRESENTATIONS, by_name
from core.play.challenges.limits import DAY, HOUR, USUAL_SECONDS
from core.rules.letters import fold
from core.rules.variants import Variant

GAMES = by_name(daily_word="grille")
MY_CHALLENGES = "mes défis"

_OTHER_NAMES = {word: name for name, variant in GAMES.items() for word in PRESENTATIONS[variant].asked_as}
_SECONDS = {"min": 60, "mois": 30 * DAY, "h": HOUR, "j": DAY, "sem": 7 * DAY}  # by how a unit begins
_UNITS = "min|minutes?|h|heures?|j|jours?|sem|semaines?|mois"
_NUMBERS = ("un", "deux", "trois", "quatre", "cinq", "six", "sept", "huit", "neuf", "dix", "onze", "douze")
_COUNTED = "mots?|manches?|parties?"
_SPELT = {"une": 1} | {name: number for number, name in enumerate(_NUMBERS, 1)}
_SPELT_NUMBER = re.compile(
    rf"\b({'|'.join(_SPELT)})(?=\s+(?:{_COUNTED}|grilles?|pendus?|lettres?|{_UNITS})\b)",
    re.IGNORECASE,
)
_LIST_NUMBER = re.compile(r"(?<!\S)\d{1,2}[.)](?=\s*[^\W\d])")
_PLURAL_GAME = re.compile(r"(?<=\d\s)(grille|pendu)s\b", re.IGNORECASE)
_DURATION = re.compile(
    rf"\b(?:(?:pendant|pour|sur|en)\s+)?(\d{{1,9}})\s*({_UNITS})\b",
    re.IGNORECASE,
)
_COUNT = re.compile(rf"(?<!\S)(-?\d{{1,9}})(?:\s*(?:{_COUNTED}))?(?![^\s,;])", re.IGNORECASE)
_LENGTH = re.compile(
    r"(?<!\S)(?:(?:mots?\s+de|à)\s+)?(\d{1,3})(?:\s*(?:à|a|ou|-)\s*(\d{1,3}))?\s*lettres?\b", re.IGNORECASE
)
_CODE = re.compile(r"(?=.*\d)(?=.*[A-Z])[A-Z\d]{6,12}", re.ASCII)
# Too short to be one of the author's words, as in `/defi 5 en pendu` and `/defi volcan et séisme`.
_FILLERS = frozenset({"", "ET", "EN", "AU", "DE", "-", "•"})
_COMMAND_LIKE = frozenset(
    {"AIDE", "STOP", "FACILE", "MOYEN", "DIFFICILE", "EXPERT", "JOUR", "LISTE", "CLORE"}
)


@dataclass(frozen=True, slots=True)
class Wanted:
    variant: Variant
    seconds: int
    count: int | None
    words: list[str] = field(repr=False)
    lengths: Sequence[int] = ()  # of the words to draw

    @property
    def is_contradictory(self) -> bool:
        """Whether the words given are not as many, or as long, as the request says."""
        has_other_length = self.lengths and any(len(fold(word)) not in self.lengths for word in self.words)
        return bool(self.words) and (self.count not in (None, len(self.words)) or bool(has_other_length))

    @property
    def is_doubtful(self) -> bool:
        """Whether its only word may have been meant as an order or a number."""
        return len(self.words) == 1 and (
            fold(self.words[0]) in _COMMAND_LIKE or self.words[0].lower() in _SPELT
        )


def code_in(text: str) -> str | None:
    """The challenge code in the text, if it looks like one, pasted with its command or not."""
    signs = fold(text).removeprefix("/DEFI").strip().removeprefix("MOTS:").strip()  # as Discord shows it
    halves = re.fullmatch(r"(\w\d\w\w)[ -](\w{4})", signs)
    signs = "".join(halves.groups()) if halves else signs
    is_a_measure = any(measure.search(signs) for measure in (_DURATION, _COUNT, _LENGTH))
    return signs if _CODE.fullmatch(signs) and not is_a_measure else None


def asks_for_list(text: str) -> bool:
    return fold(text).split() == fold(MY_CHALLENGES).split()


def read(text: str, game: str | None, duration: str | None) -> Wanted:
    """Reads what `/defi` asks for.

    A game's name counts only first or last, and once: `/defi grille pendu` sets the word PENDU.
    """
    text = _SPELT_NUMBER.sub(lambda spelt: str(_SPELT[fold(spelt[1]).lower()]), _LIST_NUMBER.sub(" ", text))
    text = _PLURAL_GAME.sub(r"\1", text)
    asked = _DURATION.search(duration or text)
    seconds = USUAL_SECONDS
    if asked:
        unit = next(each for start, each in _SECONDS.items() if fold(asked[2]).lower().startswith(start))
        seconds = int(asked[1]) * unit
    text = text if duration else _DURATION.sub(" ", text, count=1)
    sized = _LENGTH.search(text)
    bounds = sorted(map(int, filter(None, sized.groups()))) if sized else []
    lengths = range(bounds[0], bounds[-1] + 1) if bounds else ()
    text = _LENGTH.sub(" ", text, count=1)
    count = _COUNT.search(text)
    words = [
        word for word in re.split(r"[\s,;/]+", _COUNT.sub(" ", text, count=1)) if fold(word) not in _FILLERS
    ]
    for end in (0, -1):
        if game is None and words and (name := fold(words[end]).lower()) in GAMES | _OTHER_NAMES:
            game = _OTHER_NAMES.get(name, name)
            del words[end]
    return Wanted(GAMES[game or "grille"], seconds, int(count[1]) if count else None, words, lengths)
