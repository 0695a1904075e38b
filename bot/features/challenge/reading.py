"""What follows `/defi`: settings alone, or a list of words with settings before or after it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from bot.features.challenge import lists
from bot.features.challenge.settings import GAMES, SETTING, SPELT, value_of
from core.play.challenges.limits import USUAL_SECONDS
from core.play.challenges.words import Cause, ListedWord, SetAside
from core.rules.letters import fold
from core.rules.variants import Variant

_COMMAND_LIKE = frozenset({"AIDE", "STOP", "MOYEN", "DIFFICILE", "EXPERT", "JOUR", "LISTE", "CLORE"})


@dataclass(frozen=True, slots=True)
class OtherReading:
    """Words that were kept in the list, and may have been meant as its title, its game or its duration."""

    text: str = field(repr=False)
    variant: Variant | None = None
    seconds: int | None = None

    @property
    def words(self) -> list[str]:
        return [fold(word.text) for word in lists.read(self.text).entries]


@dataclass(frozen=True, slots=True)
class Wanted:
    variant: Variant = Variant.WORDLE
    seconds: int = USUAL_SECONDS
    count: int | None = None  # of the words to draw
    lengths: Sequence[int] = ()  # of the words to draw
    is_easy: bool = False
    has_definitions: bool = False
    words: Sequence[ListedWord] = ()
    set_aside: Sequence[SetAside] = ()
    is_doubtful: bool = False
    other_reading: OtherReading | None = None

    @property
    def is_a_list(self) -> bool:
        return bool(self.words or self.set_aside)


def read(text: str, game: str | None, duration: str | None) -> Wanted:
    """Reads what `/defi` asks for. Each setting counts once: `/defi grille pendu` sets the word PENDU."""
    given: dict[str, Any] = {"variant": GAMES[game]} if game else {}
    if duration and (found := SETTING.fullmatch(duration)):
        given |= value_of(found)
    text = re.sub(r"^mots:", "", text.strip())
    line = " ".join(text.split())
    settings = [*given.items(), *(item for each in SETTING.finditer(line) for item in value_of(each).items())]
    if not re.search(r"\w|\t", SETTING.sub("", line)) and len(dict(settings)) == len(settings):
        return Wanted(**dict(settings))
    return _with_list(lists.tidy(text), given)


def _with_list(text: str, settings: dict[str, Any]) -> Wanted:
    """Takes the settings off both ends of a list. One that could as well be an entry stays in it."""
    set_aside: list[SetAside] = []
    other = None
    while (found := SETTING.match(text)) and _is_for_a_list(found, settings):
        rest = text[found.end() :]
        if _may_be_entry(found, rest) or (rest.lstrip(" ")[:1] in (",", ";") and found[0].isalpha()):
            other = _other_reading(found)
            break
        settings |= value_of(found)
        text = re.sub(r"^[ ,;:]*(?:mots:)?", "", rest).lstrip()
    while (found := _last_setting(text)) and _is_for_a_list(found, settings):
        rest = text[: found.start()].rstrip(" ")
        if not (found["has_definitions"] or ":" in found[0]) and _ends_in_clue(text):
            break
        is_apart = rest.endswith((",", ";", "\n", "•", "-"))
        if _may_be_entry(found, "") or (found["variant"] and not found["link"] and _is_entry(text, is_apart)):
            other = other or _other_reading(found)
            break
        if is_apart or (found["variant"] and not found["link"]):
            set_aside.append(SetAside(found[0], Cause.SETTING))
        settings |= value_of(found)
        text = rest.rstrip(" ,;\n")
    listed = lists.read(text)
    is_titled = any(each.cause is Cause.TITLE for each in listed.set_aside)
    if not (other or is_titled) and (title := lists.opening_title(text)):
        other = OtherReading(title)
    typed = [word.text for word in listed.entries]
    is_an_order = len(typed) == 1 and (fold(typed[0]) in _COMMAND_LIKE or typed[0].lower() in SPELT)
    wanted = Wanted(**settings, words=listed.entries, set_aside=[*listed.set_aside, *set_aside])
    return replace(wanted, is_doubtful=listed.is_doubtful or is_an_order or bool(other), other_reading=other)


def _last_setting(text: str) -> re.Match[str] | None:
    return next((found for found in SETTING.finditer(text) if found.end() == len(text)), None)


def _is_for_a_list(found: re.Match[str], settings: dict[str, Any]) -> bool:
    """Whether a list can take that setting: it is not about drawing words, and has not been given yet."""
    return value_of(found).keys() <= {"variant", "seconds", "has_definitions"} - settings.keys()


def _may_be_entry(found: re.Match[str], rest: str) -> bool:
    """Whether a setting reads as well as words: « une heure », or the usual game, which needs no naming."""
    if found["link"]:
        return False
    if found["variant"]:
        is_needless = value_of(found)["variant"] is Variant.WORDLE and not SETTING.match(rest.lstrip(" "))
        return is_needless or found["variant"].lower() not in GAMES
    return not found["seconds"].isdigit() if found["seconds"] else not found[0].lower().endswith("s")


def _is_entry(text: str, is_apart: bool) -> bool:
    """Whether a list's last word is an entry like the others: it stands apart, or has an article."""
    return is_apart or bool(re.search(r"(?:\b(?:les?|la|une?) |’)\w+$", text, re.IGNORECASE))


def _ends_in_clue(text: str) -> bool:
    return any(word.clue for word in lists.read(text.rpartition("\n")[2]).entries[-1:])


def _other_reading(found: re.Match[str]) -> OtherReading:
    value = value_of(found)
    return OtherReading(found[0], value.get("variant"), value.get("seconds"))
