"""What may follow `/defi` besides a list of words: settings, a code, or a request for one's challenges."""

import re
from typing import Any

from bot.features.presentations import PRESENTATIONS, by_name
from core.play.challenges.limits import DAY, HOUR
from core.rules.letters import fold

GAMES = by_name(daily_word="grille")
MY_CHALLENGES = "mes défis"

_GAME_NAMES = GAMES | {word: each for each in GAMES.values() for word in PRESENTATIONS[each].asked_as}
_SECONDS = {"min": 60, "mois": 30 * DAY, "h": HOUR, "j": DAY, "sem": 7 * DAY}  # by how a unit begins
_NUMBERS = ("un", "deux", "trois", "quatre", "cinq", "six", "sept", "huit", "neuf", "dix", "onze", "douze")
SPELT = {"une": 1, "quinze": 15, "vingt": 20} | {name: number for number, name in enumerate(_NUMBERS, 1)}
_NUMBER = rf"(?:\d{{1,9}}|(?:{'|'.join(SPELT)})\b)"
_GAME = "|".join(_GAME_NAMES)
SETTING = re.compile(
    r"(?<![^\s,;])(?P<link>(?:pendant|pour|sur|en|au|de|à|avec(?: les| des)?) |(?:jeu|durée): ?)?(?:"
    rf"(?P<seconds>{_NUMBER}) ?(?P<unit>min|minutes?|h|heures?|j|jours?|sem|semaines?|mois)"
    rf"|(?:mots? de )?(?P<lengths>{_NUMBER})(?: ?(?:à|a|ou|-) ?(?P<longest>{_NUMBER}))? ?lettres?"
    rf"|(?P<count>-?\d{{1,9}}|{_NUMBER}(?= (?:mot|manche|partie|{_GAME})))(?: ?(?:mot|manche|partie)s?)?"
    rf"|(?P<variant>{_GAME})s?|(?:mots )?(?P<is_easy>faciles?)|(?P<has_definitions>d[ée]finitions?)"
    r")(?![^\s,;:])",
    re.IGNORECASE,
)
_CODE = re.compile(r"(?=.*\d)(?=.*[A-Z])[A-Z\d]{6,12}", re.ASCII)


def code_in(text: str) -> str | None:
    """The challenge code in the text, if it looks like one, pasted with its command or not."""
    signs = fold(text).removeprefix("/DEFI").strip().removeprefix("MOTS:").strip()  # as Discord shows it
    halves = re.fullmatch(r"(\w\d\w\w)[ -](\w{4})", signs)
    signs = "".join(halves.groups()) if halves else signs
    return signs if _CODE.fullmatch(signs) and not SETTING.fullmatch(signs) else None


def asks_for_list(text: str) -> bool:
    return fold(text).removeprefix("MOTS:").split() == fold(MY_CHALLENGES).split()


def value_of(found: re.Match[str]) -> dict[str, Any]:
    """A setting, under the name of its field in `Wanted`."""
    if found["seconds"]:
        unit = next(each for start, each in _SECONDS.items() if fold(found["unit"]).lower().startswith(start))
        return {"seconds": _number(found["seconds"]) * unit}
    if found["lengths"]:
        bounds = sorted(_number(each) for each in (found["lengths"], found["longest"]) if each)
        return {"lengths": range(bounds[0], bounds[-1] + 1)}
    if found["count"]:
        return {"count": _number(found["count"])}
    if found["variant"]:
        return {"variant": _GAME_NAMES[fold(found["variant"]).lower()]}
    return {"is_easy" if found["is_easy"] else "has_definitions": True}


def _number(text: str) -> int:
    return SPELT.get(fold(text).lower()) or int(text)
